"""A tournament as it is stored. Its chips are on its tables, and never in the ledger."""

from typing import ClassVar

from bot.core.game import Game
from bot.core.stored import Json, key, stored
from bot.core.terms import deals_in
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.manager import Ending, TournamentStatus
from engine.chips import CHIP, Chips
from engine.rules import Rules
from engine.tournament import MAX_ENTRANTS, Ladder, ladder, prizes


@stored()
class Entrant:
    member: Member = key("member")
    outlasted: int | None = key("outlasted", default=None)
    """How many had gone before, once out. Late entries change places, but never this."""
    tied: int = key("tied", default=1)
    """How many went out together on equal stacks."""
    prize: Chips = key("prize", default=0)


@stored(kw_only=True)
class Tournament(Game):
    KIND: ClassVar[str] = "tournament"

    night_id: int | None = key("night_id", default=None)
    starts_at: float | None = key("starts_at", default=None)
    """When its night will start it."""
    entrants: list[Entrant] = key("entrants", default_factory=list)
    entries: int = key("entries", default=0)
    """Numbers its fees and refunds, for their ledger keys."""
    fitted: Ladder | None = key("fitted", default=None)
    """Fixed at the start."""
    status: TournamentStatus | None = key("stage", default=None)
    played: float = key("played", default=0)
    """The level clock, in deals a table."""
    seen_at: float = key("seen_at", default=0)
    """When the level clock was last wound on."""
    tables: dict[int, int] = key("tables", default_factory=dict)
    """Each open table, and how many of its deals have been accounted for."""
    channels: list[int] = key("channels", default_factory=list)
    deals: int = key("deals", default=0)
    tables_opened: int = key("tables_opened", default=0)
    tables_lost: int = key("tables_lost", default=0)
    threads: bool = key("threads", default=True)
    """False once they have proved impossible."""
    turned_away: list[Member] = key("turned_away", default_factory=list)
    """Refunded, because there was no table for them."""
    paused: bool = key("paused", default=False)
    deserted: bool = key("deserted", default=False)
    """Everybody left is away, or cannot see their table. It waits as if paused."""
    cancel_at: float | None = key("cancel_at", default=None)
    """Set as a warning, when it has stood still for nearly too long."""
    ending: Ending | None = key("ending", default=None)
    """Why it is being cancelled."""

    @staticmethod
    def upgrade(state: Json) -> None:
        state["opener"] = state["host"]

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
    def rules(self) -> Rules:
        return self.ladder.rules(self.level)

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
