"""What a host has chosen so far. It is stored, as it would not fit in a button's id."""

from enum import StrEnum, auto
from typing import ClassVar

from bot.actions.leagues.running import USUAL_FINALISTS
from bot.actions.nights.scheduling import SessionOptions
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage.leagues import Scoring
from bot.stored import key, stored

MAX_DRAFTS = 50
"""In one server. The oldest makes room."""


class Goal(StrEnum):
    TABLE = auto()
    NIGHT = auto()
    LEAGUE = auto()
    FINAL = auto()
    EDIT = auto()
    """Of a series."""


@stored(kw_only=True)
class Draft(Record):
    """It is closed from the start, and so goes by itself an hour after its last change."""

    KIND: ClassVar[str] = "draft"

    goal: Goal = key("goal")
    revision: int = key("revision", default=0)
    """Rises with each change, so that `Confirm` does only what its screen showed."""
    asked: SessionOptions = key("asked", default=SessionOptions())
    """A table has only its ``options``."""
    target_id: int = key("target_id", default=0)
    """The series of an edit, or the league of a final."""
    league_name: str = key("league_name", default="")
    nights: int = key("nights", default=0)
    best: int = key("best", default=0)
    scoring: Scoring = key("scoring", default=Scoring.POINTS)
    top: int = key("top", default=USUAL_FINALISTS)
    stacks: bool = key("stacks", default=False)
    other_series: list[SessionOptions] = key("other_series", default_factory=list)
    """Of a league that is run again, and had several."""
    cohost_ids: list[int] = key("cohost_ids", default_factory=list)
    """Member ids, from what is run again."""
    mistyped: dict[str, str] = key("mistyped", default_factory=dict)
    """The fields of a form that was refused, so that they need not be typed again."""


def add(tx: Transaction, draft: Draft) -> Draft:
    for old in tx.in_server(Draft, draft.guild_id)[: 1 - MAX_DRAFTS]:
        old.gone = True
    draft.close(tx.now)
    return tx.add(draft)


def find(tx: Transaction, draft_id: int) -> Draft:
    if draft := tx.get(Draft, draft_id):
        return draft
    raise Refusal("draft.gone")


def to_change(tx: Transaction, draft_id: int) -> Draft:
    draft = find(tx, draft_id)
    draft.revision += 1
    draft.close(tx.now)
    return draft
