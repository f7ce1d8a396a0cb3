"""A table's deal as it is stored: rules, stacks, deck and actions. The rest comes by replay."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from bot.storage.members import Member
from engine.cards import Card
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action
from engine.rules import Rules


class PreAction(StrEnum):
    """An action chosen before the turn comes. It lasts for the round."""

    CHECK_FOLD = "check/fold"
    CHECK = "check"
    CALL_ANY = "call any"
    NONE = "none"


@dataclass
class LiveDeal:
    number: int
    rules: Rules
    players: list[Member]
    places: list[int]
    stacks: list[Chips]
    deck: list[Card] = field(repr=False)
    secret: str = field(repr=False)
    seal: str
    started_at: float
    actions: list[Action] = field(default_factory=list)
    rounds: int = 0
    dealt_at: float = 0
    """When the latest cards came."""
    finished: bool = False
    volunteers: list[int] = field(default_factory=list)
    advances: dict[int, PreAction] = field(default_factory=dict, repr=False)

    @cached_property
    def game(self) -> Deal:
        return Deal.replay(self.rules, self.stacks, self.deck, self.actions, self.rounds)

    @property
    def turn(self) -> int:
        """The number of the next action. Buttons carry it."""
        return len(self.actions)

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, who in enumerate(self.players) if who.user_id == user_id), None)

    def act(self, action: Action) -> None:
        self.game.act(action)
        self.actions.append(action)
        if self.game.to_act is None:
            self.advances.clear()
        elif action.to:
            self.advances = {at: it for at, it in self.advances.items() if it != PreAction.CHECK}

    def deal_street(self, now: float) -> None:
        self.game.deal_street(self.deck)
        self.rounds, self.dealt_at = self.game.round, now
