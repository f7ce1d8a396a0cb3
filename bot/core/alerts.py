"""News for some members, which a record's channel tells them once, with a ping."""

from enum import StrEnum, auto

from bot.stored import key, stored

MAX_ALERTS = 70
"""Kept on one record: enough for everybody in a full tournament at once."""


class AlertKind(StrEnum):
    KICKED = auto()
    CASHED_OUT = auto()
    LET_BACK = auto()
    ADMITTED = auto()
    CAN_START = auto()
    PRIZES_CHANGED = auto()
    REFUNDED = auto()
    NO_SHOW = auto()
    STANDING_STILL = auto()
    ABOUT_TO_LOSE = auto()


@stored(frozen=True)
class Alert:
    number: int = key("number")
    kind: AlertKind = key("what")
    user_ids: list[int] = key("user_ids")
    value: float = key("value", default=0)
    """Chips or a time, as fits."""
