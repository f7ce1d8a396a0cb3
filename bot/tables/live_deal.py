"""A table's deal as it is stored: rules, stacks, deck and actions. The rest comes by replay."""

from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple

from bot.storage.members import Member
from bot.stored import key, stored
from engine.cards import PACK, Card
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action
from engine.rules import Rules
from engine.seal import SECRET_BYTES


class PreAction(StrEnum):
    """An action chosen before the turn comes. It lasts for the round."""

    CHECK_FOLD = "check/fold"
    CHECK = "check"
    CALL_ANY = "call any"
    CALL = "call"
    """Of the price that showed when it was chosen."""
    CALL_UP_TO = "call up to"
    PRICE = "price"
    """No action yet: the player has asked what a call costs."""
    NONE = "none"


_PRICED = PreAction.CALL, PreAction.PRICE
_CANCELLED_BY_A_RAISE = PreAction.CHECK, *_PRICED


class Cause(StrEnum):
    """Why an action was played for a player. History stores the values."""

    TIME = auto()
    AWAY = auto()
    AHEAD = auto()
    FORCED = auto()
    """A bring-in that a slow table does not wait for."""


class Lesson(StrEnum):
    """Something that is explained to a newcomer. The database stores the values."""

    CARDS = auto()
    BRING_IN = auto()
    COMPLETE = auto()
    CALL = auto()
    CHECK = auto()
    OPENER = auto()
    BIG_BET = auto()
    AMOUNTS = auto()
    HINT = auto()
    SHOWDOWN = auto()
    UNOPPOSED = auto()
    SIDE_POT = auto()


class Pack(NamedTuple):
    """The cards of one deal, in order, and the secret that salts their seal."""

    deck: list[Card]
    secret: str

    def __repr__(self) -> str:
        return "<pack>"  # never the cards


def shuffled(rng: Random) -> Pack:
    deck, secret = list(PACK), rng.randbytes(SECRET_BYTES)
    rng.shuffle(deck)
    return Pack(deck, secret.hex())


@stored()
class LiveDeal:
    number: int = key("number")
    rules: Rules = key("rules")
    players: list[Member] = key("players")
    places: list[int] = key("places")
    stacks: list[Chips] = key("stacks")
    deck: list[Card] = key("deck", repr=False)
    secret: str = key("secret", repr=False)
    seal: str = key("seal")
    started_at: float = key("started_at")
    actions: list[Action] = key("actions", default_factory=list)
    rounds: int = key("rounds", default=0)
    dealt_at: float = key("dealt_at", default=0)
    """When the latest cards came."""
    volunteers: list[int] = key("volunteers", default_factory=list)
    pre_actions: dict[int, PreAction] = key("advances", default_factory=dict, repr=False)
    call_limits: dict[int, Chips] = key("call_limits", default_factory=dict, repr=False)
    """By seat: what is left of the amount to call up to, while that is its pre-action."""
    unchosen: dict[int, Cause] = key("unchosen", default_factory=dict)
    """The actions that no click on the table chose, by their index."""
    lessons: dict[int, tuple[int, Lesson | None]] = key("lessons", default_factory=dict)
    """By seat: what is being explained, and after how many events it was picked."""
    awake_at_end: list[bool] = key("awake_at_end", default_factory=list)
    """By seat, at a slow table: whether its result may notify that player."""

    @cached_property
    def game(self) -> Deal:
        return Deal.replay(self.rules, self.stacks, self.deck, self.actions, self.rounds)

    @property
    def turn(self) -> int:
        """The number of the next action. Buttons carry it."""
        return len(self.actions)

    def seat_of(self, user_id: int | None) -> int | None:
        return next((at for at, who in enumerate(self.players) if who.user_id == user_id), None)

    def act(self, action: Action, cause: Cause | None = None) -> None:
        if (at := self.game.to_act) is not None and self.pre_actions.get(at) in _PRICED:
            del self.pre_actions[at]
        self.game.act(action)
        if cause:
            self.unchosen[self.turn] = cause
        self.actions.append(action)
        if self.game.to_act is None:
            self.pre_actions.clear()
        elif action.to:
            kept = self.pre_actions.items()
            self.pre_actions = {at: it for at, it in kept if it not in _CANCELLED_BY_A_RAISE}

    def deal_street(self, now: float) -> None:
        self.game.deal_street(self.deck)
        self.rounds, self.dealt_at = self.game.round, now
