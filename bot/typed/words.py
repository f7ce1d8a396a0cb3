"""Tidies typed text, and lists the calendar's words."""

import re
import unicodedata

from babel import Locale
from babel.units import format_unit

ENGLISH = Locale("en")
MAX_TEXT = 100

WEEKDAYS = tuple(ENGLISH.days["format"]["wide"][day].lower() for day in range(7))
MONTHS = tuple(ENGLISH.months["format"]["wide"][month].lower() for month in range(1, 13))
WEEKDAY, MONTH = (f"(?:{'|'.join(names)})" for names in (WEEKDAYS, MONTHS))
"""Patterns for any one of them."""
UNITS = {"minute": 60, "hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}

COUNTS = (1, 2, 3, 5, 11, 100)
"""Between them they take each form of a language's plural."""

_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae"})
_SHORT_FORMS = {"saint": "st", "fort": "ft", "mount": "mt", "and": ""}


def fold(name: str) -> str:
    """A place's name without case, accents or punctuation."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’‘ʻ.]", "", unaccented(name)))
    return " ".join(filter(None, (_SHORT_FORMS.get(word, word) for word in words)))


def unaccented(text: str) -> str:
    """Text without accents or case. A phone's keyboard makes `manana` of `Mañana`."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNSPLIT))
    return re.sub(r"[\u0300-\u036f]", "", letters)


def tidy(text: str) -> str:
    """Text in lower case, with single spaces and plain hyphens."""
    return " ".join(re.sub("[‐-―−]", "-", unicodedata.normalize("NFC", text)).lower().split())


def unit_names(unit: str, locale: Locale = ENGLISH) -> set[str]:
    """What a language calls a unit of time: ``hour``, ``hours``, ``hr`` and ``h``."""
    forms = (
        format_unit(count, f"duration-{unit}", width, locale=locale)
        for count in COUNTS
        for width in ("long", "short", "narrow")
    )
    return {re.sub(r"\d", "", form).strip().strip(".").lower() for form in forms}
