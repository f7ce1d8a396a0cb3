"""Finished deals as one reader may see them: the shown cards, and their own hole card."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.actor import Actor
from bot.history.format import ACTIONS, RESULT, RULES, Kind
from bot.storage import history, members
from bot.storage.connection import Connection
from bot.storage.history import Hand, Kept
from bot.storage.members import Member
from engine import phh
from engine.cards import Card
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action
from engine.refusal import Refusal
from engine.rules import Rules
from engine.view import View

PAGE = 5


@dataclass(frozen=True)
class Summary:
    """All of it is public."""

    number: int
    kind: Kind
    at_night: bool
    at: float
    seal: str
    pot: Chips
    hands: list[Hand]
    reader: int | None
    """The reader's seat."""


@dataclass(frozen=True)
class Story:
    summary: Summary
    public: View
    own: View
    """For the reader's eyes alone."""


class Page(NamedTuple):
    member: Member | None
    number: int
    deals: list[Summary]
    more: bool
    reader: Member | None


def page(db: Connection, actor: Actor, member_id: int, number: int) -> Page:
    """One member's deals, or with an id of 0 the server's."""
    member = members.by_id(db, actor.guild_id, member_id) if member_id else None
    if member:
        ids = history.of_member(db, member.id, PAGE + 1, number * PAGE)
    else:
        ids = history.in_server(db, actor.guild_id, PAGE + 1, number * PAGE)
    deals = [_summary(history.kept(db, deal_id), actor) for deal_id in ids[:PAGE]]
    reader = members.find(db, actor.guild_id, actor.user_id)
    return Page(member, number, deals, len(ids) > PAGE, reader)


def story(db: Connection, actor: Actor, number: int | None) -> Story:
    kept = find(db, actor, number)
    summary, volunteers = _summary(kept, actor), _showing(kept)
    deal = Deal.replay(*_play(kept))
    deal.result = RESULT.validate_json(
        kept.deal.result
    )  # what was paid, whatever the rules are now
    return Story(summary, deal.view(None, volunteers), deal.view(summary.reader, volunteers))


def hand_file(kept: Kept, actor: Actor, *, one_of_many: bool = False) -> str:
    number = kept.deal.number
    return phh.export(
        *_play(kept),
        kept.deal.secret,
        reader=kept.seat_of(actor.user_id),
        volunteers=_showing(kept),
        names=[hand.member.name for hand in kept.hands],
        number=number,
        at=kept.deal.started_at,
        table=f"deal-{number}" if one_of_many else None,
    )


def export_deal(db: Connection, actor: Actor, number: int) -> str:
    return hand_file(find(db, actor, number), actor)


def find(db: Connection, actor: Actor, number: int | None) -> Kept:
    """With no number, the actor's latest deal, or else the server's."""
    guild_id = actor.guild_id
    if number is None:
        member = members.find(db, guild_id, actor.user_id)
        own = history.of_member(db, member.id, 1) if member else []
        if latest := own or history.in_server(db, guild_id, 1):
            return history.kept(db, latest[0])
        raise Refusal("No deal has been finished here yet. `/stud open` starts a game.")
    if not 1 <= number <= history.last_number(db, guild_id):
        raise Refusal(f"There is no deal {number}. `/stud history` lists them.")
    if kept := history.by_number(db, guild_id, number):
        return kept
    raise Refusal(f"Deal {number} has not been played to its end. Only then can it be read.")


def _summary(kept: Kept, actor: Actor) -> Summary:
    deal, hands = kept
    return Summary(
        deal.number,
        Kind(deal.kind),
        deal.night_id is not None,
        deal.ended_at,
        deal.seal,
        deal.pot,
        hands,
        kept.seat_of(actor.user_id),
    )


def _play(kept: Kept) -> tuple[Rules, list[Chips], list[Card], list[Action]]:
    deal, stacks = kept.deal, [hand.stack for hand in kept.hands]
    rules, actions = RULES.validate_json(deal.rules), ACTIONS.validate_json(deal.actions)
    return rules, stacks, list(deal.deck), actions


def _showing(kept: Kept) -> list[int]:
    return [seat for seat, hand in enumerate(kept.hands) if hand.shown is not None]
