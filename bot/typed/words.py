"""Tidies typed text, and lists the calendar's words."""

import re
import unicodedata

from babel import Locale

ENGLISH = Locale("en")
"""Its data takes megabytes, and is loaded at its first use. So no constant is made from it."""
MAX_TEXT = 100

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY, MONTH = (f"(?:{'|'.join(names)})" for names in (WEEKDAYS, MONTHS))
"""Patterns for any one of them."""
UNITS = {"minute": 60, "hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}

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
