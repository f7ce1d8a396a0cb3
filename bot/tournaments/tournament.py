"""A tournament as it is stored. Its chips are on its tables, and never in the ledger."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import ClassVar

from bot.core.game import HostedGame
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.stored import Json, key, stored
from bot.tables.manager import Barred, Ending, TournamentStatus, bar_entries
from bot.tables.table import Seat
from bot.tournaments.phase import STANDING_STILL, TRANSITIONS, Phase
from engine.chips import CHIP, Chips
from engine.rules import Rules
from engine.tournament import Ladder, ladder, percentages_for, prizes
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
    """Until the end, only what was settled when somebody was cashed out."""
    entries: int = key("entries", default=1)
    """Each has paid a fee."""
    out_at_level: int = key("out_at_level", default=0)
    disqualified: bool = key("disqualified", default=False)
    """By a ban. The fee stays in the prizes, and they get no prize and no points."""
    settled: bool = key("settled", default=False)
    """They were out when the prizes were last refitted, and have won all that they will."""
    cashed_out: bool = key("cashed_out", default=False)
    """After a kick. They have been paid."""
    last_stack: Chips = key("last_stack", default=0)
    """If still in when it was cancelled."""


@stored(kw_only=True)
class Tournament(HostedGame):
    KIND: ClassVar[str] = "tournament"

    phase: Phase = key("phase", default=Phase.LOBBY)
    night_id: int | None = key("night_id", default=None)
    starts_at: float | None = key("starts_at", default=None)
    """When its night will start it."""
    entrants: list[Entrant] = key("entrants", default_factory=list)
    entries: int = key("entries", default=0)
    """Numbers its fees and refunds, for their ledger keys."""
    refitted: tuple[Chips, ...] = key("refitted", default=())
    """After a cash-out, the prizes are in these proportions."""
    fitted: Ladder | None = key("fitted", default=None)
    """Fixed at the start."""
    status: TournamentStatus | None = key("stage", default=None)
    played: float = key("played", default=0)
    """The level clock, in deals a table."""
    seen_at: float = key("seen_at", default=0)
    """When the level clock was last brought up to date, which it is not while it stands still."""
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
    """When the latest one ends."""
    milestones: list[Milestone] = key("milestones", default_factory=list)
    """Those that the home channel is told of."""
    ending: Ending | None = key("ending", default=None)
    """Why it is cancelled, if it is."""

    @staticmethod
    def from_version_5(state: Json) -> None:
        state["opener"] = state["host"]

    @staticmethod
    def from_version_6(state: Json) -> None:
        flags = {
            Phase.OVER: not state["open"],
            Phase.ENDING: state["ending"],
            Phase.LOBBY: not state["fitted"],
            Phase.PAUSED: state.pop("paused"),
            Phase.BREAK: state.get("break_until"),
            Phase.DESERTED: state.pop("deserted"),
        }
        state["phase"] = next((it for it in flags if flags[it]), Phase.PLAYING)
        state.pop("cancel_at", None)

    def enter(self, phase: Phase) -> None:
        if phase not in TRANSITIONS[self.phase]:
            raise RuntimeError(f"{self.where} cannot go from {self.phase} to {phase}")
        self.phase = phase

    def end(self, why: Ending) -> None:
        """Cancel it, unless that is already under way."""
        if not self.ending:
            self.enter(Phase.ENDING)
            self.ending = why

    @property
    def started(self) -> bool:
        return self.fitted is not None

    @property
    def standing_still(self) -> bool:
        return self.phase in STANDING_STILL

    @property
    def gives_up_at(self) -> float:
        """When it stops waiting, if it stands still or never starts."""
        pace, alone = self.terms.pace, self.phase == Phase.LAST_PRESENT
        return self.seen_at + (pace.warning_s if alone else pace.pause_limit_s)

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
        return len(self.left) == len(self.prizes) + 1

    @property
    def in_the_money(self) -> bool:
        return len(self.left) <= len(self.prizes) < len(self.entrants)

    @property
    def pool(self) -> Account:
        return Account(self.guild_id, AccountKind.PRIZES, holder_id=self.id)

    @property
    def contenders(self) -> list[Entrant]:
        """Those whose place can still win a prize. They take the first places."""
        return [it for it in self.entrants if not (it.disqualified or it.settled)]

    @property
    def at_stake(self) -> Chips:
        return sum(self.terms.buy_in * it.entries - it.prize for it in self.entrants)

    @property
    def prizes(self) -> tuple[Chips, ...]:
        """What the contenders play for, first place first."""
        shares = self.shares()
        return prizes(self.at_stake, len(shares), CHIP, shares)

    def shares(self, newcomers: int = 0) -> Sequence[int]:
        """The proportions of the prizes, were there so many more entrants."""
        usual = percentages_for(len(self.entrants) + newcomers, self.terms.structure.payouts)
        return (self.refitted or usual)[: max(1, len(self.contenders) + newcomers)]

    def bars(self, member: Member) -> bool:
        return any(it in self.barred for it in bar_entries(self.guild_id, member))

    def stack_of(self, member: Member) -> Chips:
        """At the start."""
        return (self.terms.invited or {}).get(member.id) or self.terms.structure.stack

    def may_reenter(self, entrant: Entrant) -> bool:
        spare = entrant.entries <= self.terms.structure.reentries
        return (
            entrant.outlasted is not None
            and spare
            and not (entrant.disqualified or entrant.cashed_out)
        )

    def unplace(self, entrant: Entrant) -> None:
        """Take back a player's finish, so that those who went out later close the gap."""
        outlasted, entrant.outlasted, entrant.tied = entrant.outlasted, None, 1
        entrant.settled = False
        for other in self.entrants:
            if outlasted is not None and other.outlasted is not None:
                other.tied -= other.outlasted == outlasted
                other.outlasted -= other.outlasted > outlasted

    def place(self, entrant: Entrant, places: range) -> None:
        entrant.outlasted, entrant.tied = len(self.entrants) - places[-1], len(places)
        entrant.out_at_level = self.level

    def place_last(self, entrant: Entrant) -> None:
        self.unplace(entrant)
        for other in self.entrants:
            if other.outlasted is not None:
                other.outlasted += 1
        entrant.outlasted, entrant.out_at_level = 0, self.level

    def next_key(self) -> str:
        self.entries += 1
        return f"tournament:{self.id}:{self.entries}"

    def entrant_at(self, seat: Seat) -> Entrant:
        return next(it for it in self.entrants if it.member.id == seat.member.id)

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
