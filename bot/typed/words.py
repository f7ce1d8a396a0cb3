"""Tidies typed text, and lists the calendar's words."""

import re
import unicodedata

from babel import Locale

ENGLISH = Locale("en")
MAX_TEXT = 100

WEEKDAYS = tuple(ENGLISH.days["format"]["wide"][day].lower() for day in range(7))
MONTHS = tuple(ENGLISH.months["format"]["wide"][month].lower() for month in range(1, 13))
UNITS = {"minute": 60, "hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}

_PLURALS = ("one", "two", "few", "many", "other")
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae"})
_SHORT_FORMS = {"saint": "st", "fort": "ft", "mount": "mt", "and": ""}


def fold(name: str) -> str:
    """A place's name without case, accents or punctuation."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’‘ʻ.]", "", unaccented(name)))
    return " ".join(filter(None, (_SHORT_FORMS.get(word, word) for word in words)))


def unaccented(text: str) -> str:
    """Also without case. A phone's keyboard makes `manana` of `Mañana`."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNSPLIT))
    return re.sub(r"[\u0300-\u036f]", "", letters)


def tidy(text: str) -> str:
    """In lower case, with single spaces and plain hyphens."""
    return " ".join(re.sub("[‐-―−]", "-", unicodedata.normalize("NFC", text)).lower().split())


def unit_names(unit: str, locale: Locale = ENGLISH) -> set[str]:
    """``hour``, ``hours``, ``hr`` and ``h``."""
    widths = locale._data["unit_patterns"][f"duration-{unit}"].values()
    forms = (it for width in widths for plural, it in width.items() if plural in _PLURALS)
    return {form.replace("{0}", "").strip(" .\xa0").lower() for form in forms}
