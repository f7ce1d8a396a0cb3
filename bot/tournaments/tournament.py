"""A tournament as it is stored. Its chips are on its tables, and never in the ledger."""

from enum import StrEnum, auto
from typing import ClassVar

from bot.core.game import HostedGame
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.tables.manager import Barred, Ending, TournamentStatus
from engine.chips import CHIP, Chips
from engine.rules import Rules
from engine.tournament import Ladder, ladder, on_the_bubble, prizes
from engine.tournament.ladder import MIN_DEALS


class Milestone(StrEnum):
    BUBBLE = auto()
    IN_THE_MONEY = auto()
    FINAL_TABLE = auto()


@stored()
class Entrant:
    member: Member = key("member")
    outlasted: int | None = key("outlasted", default=None)
    """How many had gone before, once out. Late entries change places, but never this."""
    tied: int = key("tied", default=1)
    """How many went out together on equal stacks."""
    prize: Chips = key("prize", default=0)
    entries: int = key("entries", default=1)
    """Each has paid a fee."""
    out_at_level: int = key("out_at_level", default=0)
    disqualified: bool = key("disqualified", default=False)
    last_stack: Chips = key("last_stack", default=0)
    """If still in when it was cancelled."""


@stored(kw_only=True)
class Tournament(HostedGame):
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
    barred: Barred = key("barred", default_factory=list)
    admitted: list[int] = key("admitted", default_factory=list)
    """Members whom the host lets enter, however late and whatever their roles."""
    breaks: int = key("breaks", default=0)
    """How many have begun."""
    break_until: float | None = key("break_until", default=None)
    milestones: list[Milestone] = key("milestones", default_factory=list)
    """Those that the home channel is told of."""
    paused: bool = key("paused", default=False)
    deserted: bool = key("deserted", default=False)
    """Everybody left is away, or cannot see their table. It waits as if paused."""
    cancel_at: float | None = key("cancel_at", default=None)
    """Set as a warning, when it has stood still for nearly too long."""
    ending: Ending | None = key("ending", default=None)
    """Why it is being cancelled."""

    @staticmethod
    def from_version_5(state: Json) -> None:
        state["opener"] = state["host"]

    @property
    def started(self) -> bool:
        return self.fitted is not None

    @property
    def standing_still(self) -> bool:
        return self.paused or self.deserted

    @property
    def gives_up_at(self) -> float:
        """When it is cancelled, if it stands still or never starts."""
        return self.seen_at + self.terms.pace.pause_limit_s

    @property
    def ladder(self) -> Ladder:
        if self.fitted:
            return self.fitted
        terms, structure = self.terms, self.terms.structure
        deals = terms.planned_deals
        if structure.break_every:  # breaks come out of the agreed length
            share = structure.break_every / (structure.break_every + structure.break_minutes)
            deals = max(MIN_DEALS, round(deals * share))
        stacks = [self.stack_of(it.member) for it in self.entrants] or [structure.stack]
        average = sum(stacks) // len(stacks)
        return ladder(max(2, len(stacks)), deals, terms.rules.game, terms.rules.limit, average)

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
        in_time = not self.started or self.played < self.late_deals
        return self.open and in_time and not self.ending

    @property
    def late_deals(self) -> float:
        """How long late entry lasts, on the level clock."""
        terms, ladder = self.terms, self.ladder
        if (chosen := terms.structure.late_minutes) is None:
            return ladder.late_levels * ladder.deals_per_level
        return chosen if terms.length.deals else chosen * 60 / terms.deal_s

    @property
    def on_the_bubble(self) -> bool:
        return on_the_bubble(len(self.left), len(self.entrants), self.terms.structure.payouts)

    @property
    def in_the_money(self) -> bool:
        return len(self.left) <= len(self.prizes) < len(self.entrants)

    @property
    def pool(self) -> Account:
        return Account(self.guild_id, AccountKind.PRIZES, holder_id=self.id)

    @property
    def prizes(self) -> tuple[Chips, ...]:
        pool = self.terms.buy_in * sum(entrant.entries for entrant in self.entrants)
        return prizes(pool, len(self.entrants), CHIP, self.terms.structure.payouts)

    def stack_of(self, member: Member) -> Chips:
        """At the start."""
        return (self.terms.invited or {}).get(member.id) or self.terms.structure.stack

    def may_reenter(self, entrant: Entrant) -> bool:
        spare = entrant.entries <= self.terms.structure.reentries
        return entrant.outlasted is not None and spare and not entrant.disqualified

    def unplace(self, entrant: Entrant) -> None:
        """Take back a player's finish, so that those who went out later close the gap."""
        outlasted, entrant.outlasted, entrant.tied = entrant.outlasted, None, 1
        for other in self.entrants:
            if outlasted is not None and other.outlasted is not None:
                other.tied -= other.outlasted == outlasted
                other.outlasted -= other.outlasted > outlasted

    def place_last(self, entrant: Entrant) -> None:
        self.unplace(entrant)
        for other in self.entrants:
            if other.outlasted is not None:
                other.outlasted += 1
        entrant.outlasted, entrant.out_at_level = 0, self.level

    def next_key(self) -> str:
        self.entries += 1
        return f"tournament:{self.id}:{self.entries}"

    def entrant(self, user_id: int | None) -> Entrant | None:
        return next((it for it in self.entrants if it.member.user_id == user_id), None)

    def places(self, entrant: Entrant) -> range:
        """Where an entrant finished; more than one place when tied."""
        if entrant.outlasted is None:
            stacks = [it.last_stack for it in self.left]
            best = 1 + sum(stack > entrant.last_stack for stack in stacks)
            return range(best, best + stacks.count(entrant.last_stack))
        worst = len(self.entrants) - entrant.outlasted
        return range(worst - entrant.tied + 1, worst + 1)
