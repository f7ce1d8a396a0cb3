"""A table as it is stored."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import ClassVar

from bot.core.record import Record
from bot.core.terms import Terms
from bot.history.format import Kind
from bot.history.results import Results
from bot.storage.members import Member
from bot.tables.live_deal import LiveDeal
from engine.chips import Chips
from engine.players import Level
from engine.rules import MAX_PLAYERS

LATEST_NEWS = 12


class Ending(StrEnum):
    HOST = auto()
    LENGTH = auto()
    IDLE = auto()
    UNREACHABLE = auto()
    GAVE_WAY = auto()
    BROKEN_UP = auto()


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


@dataclass(frozen=True)
class Notice:
    what: NoticeKind
    member: Member
    at: float
    number: int = 0
    """Chips, protections left, a finishing place or a channel, as fits."""


@dataclass
class Seat:
    member: Member
    place: int
    stack: Chips
    """As of the last finished deal."""
    timeouts: int = 0
    """In a row."""
    away: bool = False
    out_since: float | None = None
    """Since when they have been away, or without chips."""
    leaving: bool = False
    top_up: Chips = 0
    """Asked for, and due when the deal is over."""
    expected_by: float | None = None
    """A player sent here from elsewhere is waited for until then."""
    computer: Level | None = None


@dataclass(frozen=True)
class Waiting:
    member: Member
    buy_in: Chips


@dataclass(frozen=True)
class TournamentStatus:
    """Where the tournament that a table belongs to stands."""

    level: int
    rises_at: float | None
    rises_in_deals: int | None
    players_left: int
    bubble: bool
    entry_open: bool
    cancelled: bool
    deserted: bool


@dataclass(kw_only=True)
class Table(Record):
    KIND: ClassVar[str] = "table"

    kind: Kind = Kind.CASH
    terms: Terms
    host: Member
    host_left: bool = False
    name: str = ""
    home_id: int = 0
    """The channel under which it gets a thread, if it has no channel yet."""
    night_id: int | None = None
    tournament_id: int | None = None
    stage: TournamentStatus | None = None

    seats: list[Seat] = field(default_factory=list)
    """In the order of sitting down."""
    waiting: list[Waiting] = field(default_factory=list)
    reserved: int = 0
    """Seats that its night holds for those who said that they are going."""
    barred: list[int] = field(default_factory=list)
    dealer: int | None = None
    deal: LiveDeal | None = None
    """The one in progress, or else the last."""
    deals: int = 0
    transfers: int = 0
    """Numbers its buy-ins and cash-outs, for their ledger keys."""
    news: list[Notice] = field(default_factory=list)

    started: bool = False
    paused: bool = False
    held: bool = False
    """Its tournament wants no new deal yet."""
    ends_at: float | None = None
    deals_left: int | None = None
    """Not counting the one in progress."""
    ending: Ending | None = None
    results: Results | None = None

    clock_at: float = 0
    deadline: float = 0
    """Of whatever it waits for: an action, the next card or the next deal."""
    nudged: bool = False
    idle_since: float | None = None

    @property
    def where(self) -> str:
        return super().where + (f" deal={self.deal.number}" if self.deal else "")

    @property
    def in_progress(self) -> LiveDeal | None:
        return self.deal if self.deal and not self.deal.finished else None

    @property
    def parent_id(self) -> int | None:
        """The tournament or night that runs it."""
        return self.tournament_id or self.night_id

    @property
    def closing(self) -> bool:
        """No further deal will start."""
        return bool(self.ending) or self.deals_left == 0

    @property
    def full(self) -> bool:
        return len(self.seats) + self.reserved >= MAX_PLAYERS

    @property
    def on_the_floor(self) -> bool:
        """Whether it is a night's cash table, whose seating and clock are the night's business."""
        return bool(self.night_id) and self.kind == Kind.CASH

    @property
    def ready(self) -> list[Seat]:
        """Those who would be dealt in now. Nobody sits out a tournament."""
        always = self.kind == Kind.TOURNAMENT
        return [seat for seat in self.seats if seat.stack and (always or not seat.away)]

    @property
    def to_act(self) -> Seat | None:
        deal = self.in_progress
        if not deal or deal.game.to_act is None:
            return None
        return self.seat_at(deal.places[deal.game.to_act])

    @property
    def computer_to_act(self) -> bool:
        seat = self.to_act if self.open and self.kind == Kind.PRACTICE else None
        return bool(seat and seat.computer)

    def seat_at(self, place: int) -> Seat:
        return next(seat for seat in self.seats if seat.place == place)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.member.user_id == user_id), None)

    def is_dealt_in(self, seat: Seat) -> bool:
        deal = self.in_progress
        return deal is not None and seat.place in deal.places

    def tell(self, what: NoticeKind, member: Member, at: float, number: int = 0) -> None:
        self.news = [*self.news[1 - LATEST_NEWS :], Notice(what, member, at, number)]

    def clear_news(self, now: float) -> None:
        """Before a deal. The call to a seat stays up for that player's first."""
        played = [member.id for member in self.deal.players] if self.deal else []
        self.news = [
            news
            for news in self.news
            if news.at == now or (news.what == NoticeKind.SEATED and news.member.id not in played)
        ]

    def start_clock(self, now: float, seconds: float) -> None:
        self.clock_at, self.deadline, self.nudged = now, now + seconds, False
