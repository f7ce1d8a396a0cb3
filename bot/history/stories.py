"""A finished deal as one reader sees it: the shown cards, and their own hole card."""

from dataclasses import dataclass

from bot.history.format import ACTIONS, RESULT, RULES, UNCHOSEN, Kind
from bot.storage.history import DealtIn, StoredDeal
from engine import phh
from engine.cards import Card
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action
from engine.rules import Rules
from engine.view import View


@dataclass(frozen=True)
class Summary:
    """It holds no hole card that was not shown."""

    number: int
    kind: Kind
    rules: Rules
    at_night: bool
    at: float
    seal: str
    pot: Chips
    hands: list[DealtIn]
    reader: int | None
    """The reader's seat."""


@dataclass(frozen=True)
class Story:
    summary: Summary
    public: View
    own: View
    """For the reader's eyes alone."""
    unchosen: dict[int, str]


def summary(stored: StoredDeal, user_id: int) -> Summary:
    deal, hands = stored
    return Summary(
        deal.number,
        Kind(deal.kind),
        RULES.validate_json(deal.rules),
        deal.night_id is not None,
        deal.ended_at,
        deal.seal,
        deal.pot,
        hands,
        stored.seat_of(user_id),
    )


def story(stored: StoredDeal, user_id: int) -> Story:
    brief, volunteers = summary(stored, user_id), _showing(stored)
    deal = Deal.replay(*_play(stored))
    # What was paid, whatever the rules are now.
    deal.result = RESULT.validate_json(stored.deal.result)
    unchosen = UNCHOSEN.validate_json(stored.deal.unchosen or "{}")
    return Story(brief, deal.view(None, volunteers), deal.view(brief.reader, volunteers), unchosen)


def hand_file(stored: StoredDeal, user_id: int, *, one_of_many: bool = False) -> str:
    number = stored.deal.number
    return phh.export(
        *_play(stored),
        stored.deal.secret,
        reader=stored.seat_of(user_id),
        volunteers=_showing(stored),
        names=[hand.member.name for hand in stored.hands],
        number=number,
        at=stored.deal.started_at,
        table=f"deal-{number}" if one_of_many else None,
    )


def _play(stored: StoredDeal) -> tuple[Rules, list[Chips], list[Card], list[Action]]:
    deal, stacks = stored.deal, [hand.stack for hand in stored.hands]
    rules, actions = RULES.validate_json(deal.rules), ACTIONS.validate_json(deal.actions)
    return rules, stacks, list(deal.deck), actions


def _showing(stored: StoredDeal) -> list[int]:
    return [seat for seat, hand in enumerate(stored.hands) if hand.shown is not None]
