"""A table as it is stored."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import ClassVar

from bot.core.game import HostedGame
from bot.history.format import Kind
from bot.history.results import Results
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.tables import upgrade
from bot.tables.live_deal import LiveDeal
from bot.tables.manager import Manager, Orders, bar_entries
from bot.tables.phase import TRANSITIONS, Phase
from engine.cards import Card
from engine.chips import Chips
from engine.games import Game
from engine.players import Level
from engine.rules import MAX_PLAYERS, Rules

MAX_NOTICES = 12
MAX_WAITING = 20


class NoticeKind(StrEnum):
    TIMED_OUT = auto()
    SAT_OUT = auto()
    PROTECTED = auto()
    TOPPED_UP = auto()
    SHORT = auto()
    LEFT = auto()
    HOSTS = auto()
    SEATED = auto()
    MOVED = auto()
    BUSTED = auto()
    KICKED = auto()
    WON = auto()
    VOIDED = auto()
    CALLED = auto()


@stored(frozen=True)
class Notice:
    kind: NoticeKind = key("what")
    member: Member = key("member")
    at: float = key("at")
    number: int = key("number", default=0)
    """Chips, timeouts, protections left, a finishing place or a channel, as fits."""


@stored()
class Seat:
    member: Member = key("member")
    place: int = key("place")
    stack: Chips = key("stack")
    """As of the last finished deal."""
    timeouts: int = key("timeouts", default=0)
    """In a row."""
    away: bool = key("away", default=False)
    out_since: float | None = key("out_since", default=None)
    """Since when they have been away, or without chips."""
    leaving: bool = key("leaving", default=False)
    banned: bool = key("banned", default=False)
    """They leave after the deal, and no host can keep them."""
    top_up: Chips = key("top_up", default=0)
    """Asked for, and due when the deal is over."""
    expected_by: float | None = key("expected_by", default=None)
    """A player sent here from elsewhere is waited for until then."""
    computer: Level | None = key("computer", default=None)
    bank_spent_s: float = key("bank_spent_s", default=0)
    """What is missing from their time bank."""
    asks_bring_in: bool = key("asks_bring_in", default=False)
    """A slow table waits for them to choose between the bring-in and a bet."""
    no_show: bool = key("no_show", default=False)
    """In a tournament, they have pressed nothing since they were seated."""
    waiting_since: float | None = key("waiting_since", default=None)
    """Since when they have waited, with nothing heard from them, for play to start."""

    @property
    def answering(self) -> bool:
        """Whether they are known to be there."""
        return not (self.no_show or self.timeouts or self.away)


@stored(frozen=True)
class Waiting:
    member: Member = key("member")
    buy_in: Chips = key("buy_in")


@stored()
class Clock:
    """Times whatever a table waits for: an action, the next card or the next deal."""

    started_at: float = key("started_at", default=0)
    deadline: float = key("deadline", default=0)
    called: bool = key("called", default=False)
    """The player has been pinged for the start of the turn."""
    nudged: bool = key("nudged", default=False)
    """And reminded."""
    held_until: float = key("held_until", default=0)
    """Just after downtime, it does not run out before this."""
    on_bank: bool = key("on_bank", default=False)
    """The player's own clock has run out, and this is their time bank."""

    @property
    def runs_out_at(self) -> float:
        return max(self.deadline, self.held_until)


@stored(frozen=True)
class Orbit:
    """The deals that one game lasts for, counted at this table."""

    game: Game | None = key("game", default=None)
    """None for that of the table's terms."""
    first_deal: int = key("first_deal", default=1)
    last_deal: int = key("last_deal", default=1)
    next_game: Game | None = key("next_game", default=None)


@stored()
class LastHand:
    """One that was mucked or won unopposed in the deal before. Its owner may still show it."""

    member: Member = key("member")
    number: int = key("number")
    seat: int = key("seat")
    game: Game = key("game")
    cards: tuple[Card, ...] = key("cards", repr=False)
    shown: bool = key("shown", default=False)


@stored(kw_only=True)
class Table(HostedGame):
    KIND: ClassVar[str] = "table"

    kind: Kind = key("kind", default=Kind.CASH)
    """Chooses its cashier, which says whether its chips are real."""
    manager: Manager = key("manager", default_factory=Manager)
    orders: Orders = key("orders", default_factory=Orders)
    number: int = key("number", default=0)
    """Among its parent's tables. It names the thread."""
    phase: Phase = key("phase", default=Phase.LOBBY)
    phase_since: float = key("phase_since")
    clock: Clock = key("clock", default_factory=Clock)
    seats: list[Seat] = key("seats", default_factory=list)
    """In the order of sitting down."""
    waiting: list[Waiting] = key("waiting", default_factory=list)
    dealer: int | None = key("dealer", default=None)
    deal: LiveDeal | None = key("deal", default=None)
    """The one in progress, or else the last."""
    deals: int = key("deals", default=0)
    transfers: int = key("transfers", default=0)
    """Numbers its buy-ins and cash-outs, for their ledger keys."""
    notices: list[Notice] = key("news", default_factory=list)
    results: Results | None = key("results", default=None)
    orbit: Orbit = key("orbit", default_factory=Orbit)
    last_hands: list[LastHand] = key("last_hands", default_factory=list)
    warned: list[Member] = key("warned", default_factory=list)
    """Those who have been told that a slow table which stands still will soon close."""

    @staticmethod
    def from_version_5(state: Json) -> None:
        upgrade.from_version_5(state)

    def enter(self, phase: Phase, now: float) -> None:
        if phase not in TRANSITIONS[self.phase]:
            raise RuntimeError(f"{self.where} cannot go from {self.phase} to {phase}")
        self.phase, self.phase_since = phase, now

    @property
    def where(self) -> str:
        return super().where + (f" deal={self.deal.number}" if self.deal else "")

    @property
    def rules(self) -> Rules:
        """A parent may set the stakes. The game and the limit are the table's own."""
        rules = self.orders.rules or self.terms.rules
        return replace(rules, game=self.game, limit=self.terms.rules.limit)

    @property
    def game(self) -> Game:
        return self.orbit.game or self.terms.rules.game

    @property
    def started(self) -> bool:
        return self.phase != Phase.LOBBY

    @property
    def in_progress(self) -> LiveDeal | None:
        return self.deal if self.phase == Phase.DEALING else None

    @property
    def deals_left(self) -> int | None:
        """Not counting the one in progress."""
        return None if self.orders.last_deal is None else self.orders.last_deal - self.deals

    @property
    def closing(self) -> bool:
        """No further deal will start."""
        return bool(self.orders.ending) or self.deals_left == 0

    @property
    def full(self) -> bool:
        return len(self.seats) + self.orders.reserved >= MAX_PLAYERS

    @property
    def list_full(self) -> bool:
        return len(self.waiting) >= MAX_WAITING

    @property
    def ready(self) -> list[Seat]:
        """Those who would be dealt in now."""
        always = self.manager.holds_players
        return [seat for seat in self.seats if seat.stack and (always or not seat.away)]

    @property
    def to_act(self) -> Seat | None:
        deal = self.in_progress
        if not deal or deal.game.to_act is None:
            return None
        return self.seat_at(deal.places[deal.game.to_act])

    @property
    def computer_to_act(self) -> bool:
        # The first test spares a table of people the replay of its deal.
        seat = self.to_act if any(it.computer for it in self.seats) else None
        return bool(seat and seat.computer)

    def seat_at(self, place: int) -> Seat:
        return next(seat for seat in self.seats if seat.place == place)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.member.user_id == user_id), None)

    def last_hand_of(self, user_id: int | None) -> LastHand | None:
        return next((it for it in self.last_hands if it.member.user_id == user_id), None)

    def has_waiting(self, user_id: int | None) -> bool:
        return any(it.member.user_id == user_id for it in self.waiting)

    def is_dealt_in(self, seat: Seat) -> bool:
        deal = self.in_progress
        return deal is not None and seat.place in deal.places

    def bars(self, member: Member) -> bool:
        barred = self.orders.barred
        return bool(barred) and any(it in barred for it in bar_entries(self.guild_id, member))

    def tell(self, kind: NoticeKind, member: Member, at: float, number: int = 0) -> None:
        self.notices = [*self.notices[1 - MAX_NOTICES :], Notice(kind, member, at, number)]

    def clear_notices(self, now: float) -> None:
        """Before a deal. The call to a seat stays up for that player's first."""
        lasting = NoticeKind.SEATED, NoticeKind.VOIDED
        played = [member.id for member in self.deal.players] if self.deal else []
        self.notices = [
            it
            for it in self.notices
            if it.at == now or (it.kind in lasting and it.member.id not in played)
        ]

    def start_clock(self, now: float, seconds: float) -> None:
        self.clock = Clock(now, now + seconds)
