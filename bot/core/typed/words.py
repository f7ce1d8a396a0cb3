"""Tidies typed text, and turns a language's calendar words into English with CLDR's data."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from babel import Locale

ENGLISH = Locale("en")
MAX_TEXT = 100

WEEKDAYS = tuple(ENGLISH.days["format"]["wide"][day].lower() for day in range(7))
MONTHS = tuple(ENGLISH.months["format"]["wide"][month].lower() for month in range(1, 13))
UNITS = {"minute": 60, "hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}

_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae"})
_SHORT_FORMS = {"saint": "st", "fort": "ft", "mount": "mt", "and": ""}


def fold(name: str) -> str:
    """A place's name without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_UNSPLIT))
    words = re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f'’‘ʻ.]", "", letters))
    return " ".join(filter(None, (_SHORT_FORMS.get(word, word) for word in words)))


def in_english(text: str, locale: Locale) -> str:
    """In lower case with single spaces, so that one grammar serves every language."""
    text = " ".join(re.sub("[‐-―−]", "-", text).lower().split())
    if locale.language == ENGLISH.language:
        return text
    pattern, english = _glossary(locale)
    return pattern.sub(lambda match: english[match[1]], text)


def unit_names(unit: str, locale: Locale = ENGLISH) -> set[str]:
    """``hour``, ``hours``, ``hr`` and ``h``."""
    widths = locale._data["unit_patterns"][f"duration-{unit}"].values()
    forms = (it for width in widths for plural, it in width.items() if plural in ("one", "other"))
    return {form.replace("{0}", "").strip(" .\xa0").lower() for form in forms}


@cache
def _glossary(locale: Locale) -> tuple[re.Pattern[str], dict[str, str]]:
    """Without the words that would translate in two ways, as Spanish `mar` does."""
    meanings: dict[str, set[str]] = {}
    for word, meaning in _translations(locale):
        meanings.setdefault(word.lower().rstrip("."), set()).add(meaning)
    english = {word: min(it) for word, it in meanings.items() if len(it) == 1 and len(word) > 1}
    words = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d])({words})(?![^\W\d])\.?"), english


def _translations(locale: Locale) -> Iterator[tuple[str, str]]:
    for width in ("wide", "abbreviated"):
        yield from ((it, WEEKDAYS[day]) for day, it in locale.days["format"][width].items())
        yield from ((it, MONTHS[at - 1]) for at, it in locale.months["format"][width].items())
    for unit in UNITS:
        yield from ((name, f"{unit}s") for name in unit_names(unit, locale))
    days = locale._data["date_fields"]["day"]
    for ahead, word in ((0, "today"), (1, "tomorrow"), (2, "day after tomorrow")):
        if ahead in days.get("relative", ()):
            yield days["relative"][ahead], word
    yield days["future"]["other"].partition(" {0}")[0], "in"
    periods = ENGLISH.day_periods["format"]["wide"]
    for period, word in locale.day_periods["format"]["wide"].items():
        if period in periods:
            yield word, periods[period].lower()
