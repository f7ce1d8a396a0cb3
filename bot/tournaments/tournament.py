"""A tournament as it is stored. Its chips are on its tables, and never in the ledger."""

from dataclasses import dataclass, field
from typing import ClassVar

from bot.core.record import Record
from bot.core.terms import Terms, deals_in
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.table import Ending, TournamentStatus
from engine.chips import CHIP, Chips
from engine.tournament import MAX_ENTRANTS, Ladder, ladder, prizes


@dataclass
class Entrant:
    member: Member
    outlasted: int | None = None
    """How many had gone before, once out. Late entries change places, but never this."""
    tied: int = 1
    """How many went out together on equal stacks."""
    prize: Chips = 0


@dataclass(kw_only=True)
class Tournament(Record):
    KIND: ClassVar[str] = "tournament"

    terms: Terms
    host: Member
    name: str = ""
    night_id: int | None = None
    starts_at: float | None = None
    """When its night will start it."""
    entrants: list[Entrant] = field(default_factory=list)
    entries: int = 0
    """Numbers its fees and refunds, for their ledger keys."""

    fitted: Ladder | None = None
    """Fixed at the start."""
    stage: TournamentStatus | None = None
    played: float = 0
    """The level clock, in deals a table."""
    seen_at: float = 0
    """When the level clock was last wound on."""
    tables: dict[int, int] = field(default_factory=dict)
    """Each open table, and how many of its deals have been accounted for."""
    channels: list[int] = field(default_factory=list)
    deals: int = 0
    tables_opened: int = 0
    tables_lost: int = 0
    paused: bool = False
    deserted: bool = False
    """Everybody left is away. It waits as if paused, and does not deal to an empty room."""
    ending: Ending | None = None
    """Why it is being cancelled."""

    @property
    def started(self) -> bool:
        return self.fitted is not None

    @property
    def standing_still(self) -> bool:
        return self.paused or self.deserted

    @property
    def ladder(self) -> Ladder:
        return self.fitted or ladder(max(2, len(self.entrants)), deals_in(self.terms.length))

    @property
    def level(self) -> int:
        return int(self.played // self.ladder.deals_per_level)

    @property
    def left(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.outlasted is None]

    @property
    def entry_open(self) -> bool:
        in_time = not self.started or self.level < self.ladder.late_levels
        return self.open and in_time and not self.ending and len(self.entrants) < MAX_ENTRANTS

    @property
    def pool(self) -> Account:
        return Account(self.guild_id, AccountKind.PRIZES, holder_id=self.id)

    @property
    def prizes(self) -> tuple[Chips, ...]:
        return prizes(self.terms.buy_in * len(self.entrants), len(self.entrants), CHIP)

    def next_key(self) -> str:
        self.entries += 1
        return f"tournament:{self.id}:{self.entries}"

    def entrant(self, user_id: int) -> Entrant | None:
        return next((it for it in self.entrants if it.member.user_id == user_id), None)

    def places(self, entrant: Entrant) -> range:
        """Where an entrant finished; more than one place when tied."""
        worst = (
            len(self.left) if entrant.outlasted is None else len(self.entrants) - entrant.outlasted
        )
        return range(1 if entrant.outlasted is None else worst - entrant.tied + 1, worst + 1)
