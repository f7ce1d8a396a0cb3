"""Who runs a table, and what they have ordered."""

from enum import StrEnum, auto

from bot.storage import erasures
from bot.storage.members import Member
from bot.stored import key, stored
from engine.rules import Rules

Barred = list[str | int]
"""Those who were kicked, by the mark that outlasts erasure. Version 5 stored member ids."""


@stored(frozen=True)
class Manager:
    """With neither id, the host runs the table. A scheduled tournament's table has both."""

    night_id: int | None = key("night_id", default=None)
    tournament_id: int | None = key("tournament_id", default=None)

    @property
    def parent_id(self) -> int | None:
        """The record that is woken when a deal ends or a seat changes hands."""
        return self.tournament_id or self.night_id

    @property
    def stands_alone(self) -> bool:
        """The table keeps its own time, host and results, and closes if it loses its channel."""
        return self.parent_id is None

    @property
    def holds_players(self) -> bool:
        """Nobody leaves or sits out, and only the parent takes a seat away or closes the table."""
        return self.tournament_id is not None


class Ending(StrEnum):
    HOST = auto()
    LENGTH = auto()
    IDLE = auto()
    PAUSED = auto()
    NEVER_STARTED = auto()
    ONLY_COMPUTERS = auto()
    UNREACHABLE = auto()
    GAVE_WAY = auto()
    BROKEN_UP = auto()


@stored(frozen=True)
class TournamentStatus:
    """Where a tournament stands, for its tables to show."""

    level: int = key("level")
    rises_at: float | None = key("rises_at")
    rises_in_deals: int | None = key("rises_in_deals")
    players_left: int = key("players_left")
    bubble: bool = key("bubble")
    entry_open: bool = key("entry_open")
    cancelled: bool = key("cancelled")
    deserted: bool = key("deserted")
    break_until: float | None = key("break_until", default=None)
    won_at: float | None = key("won_at", default=None)
    """When the only player who is not away wins."""


@stored()
class Orders:
    """All that a host, a night or a tournament may ask of a table. None of it stops a deal."""

    paused: bool = key("paused", default=False)
    held: bool = key("held", default=False)
    """No new deal yet, as when other tables have to catch up."""
    ending: Ending | None = key("ending", default=None)
    ends_at: float | None = key("ends_at", default=None)
    last_deal: int | None = key("last_deal", default=None)
    """The table closes once it has played this many."""
    warning: int = key("warning", default=0)
    """Above 0 once the end is near. A new number is a new warning, after an extension."""
    reserved: int = key("reserved", default=0)
    """Seats that are held for those who said that they are going."""
    barred: Barred = key("barred", default_factory=list)
    rules: Rules | None = key("rules", default=None)
    """In place of those of its terms, as the stakes rise."""
    status: TournamentStatus | None = key("status", default=None)


def bar_entries(guild_id: int, member: Member) -> Barred:
    """The ways in which a ``Barred`` list can name a member. The first is the one to store."""
    return [erasures.mark(guild_id, member.user_id), member.id] if member.user_id else []
