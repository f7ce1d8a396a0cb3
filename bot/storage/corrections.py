"""Stores a host's corrections to a league, with their reasons. An undone one stays listed."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.leagues import League


class CorrectionKind(StrEnum):
    ADJUST = auto()
    VOID = auto()
    REMOVE = auto()
    # What a night's host did that bears on its scores. These are only listed, and cannot be undone.
    CLOSE = auto()
    EXTEND = auto()
    PAUSE = auto()
    KICK = auto()
    ADMIT = auto()

    @property
    def by_hand(self) -> bool:
        """Whether it changes the standings by itself."""
        return self in (CorrectionKind.ADJUST, CorrectionKind.VOID, CorrectionKind.REMOVE)


class Correction(NamedTuple):
    kind: CorrectionKind
    member_id: int | None
    night_id: int | None
    amount: int
    reason: str
    actor_id: int
    at: float
    request: int
    undone: bool = False
    number: int = 0


_COLUMNS = ", ".join(Correction._fields)


def of_league(db: Connection, league_id: int) -> list[Correction]:
    """The latest first."""
    sql = f"SELECT {_COLUMNS} FROM corrections WHERE league_id = ? ORDER BY number DESC"
    return [
        Correction(CorrectionKind(kind), *rest) for kind, *rest in db.execute(sql, (league_id,))
    ]


def save(db: Connection, league: League, correction: Correction) -> None:
    db.execute(
        f"""REPLACE INTO corrections (league_id, guild_id, {_COLUMNS})
            VALUES (?, ?{", ?" * len(correction)})""",
        (league.id, league.guild_id, *correction),
    )


def count(db: Connection, league_id: int) -> int:
    sql = "SELECT count(*) FROM corrections WHERE league_id = ?"
    return int(db.execute(sql, (league_id,)).fetchone()[0])
