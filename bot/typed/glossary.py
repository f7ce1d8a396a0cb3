"""What a language's words mean in English: from CLDR, and else from its catalogue."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import cache
from itertools import islice, product
from math import inf
from typing import Any, cast

from babel import Locale
from babel.dates import format_timedelta
from babel.units import format_unit

from bot.typed.when import gazetteer, places
from bot.typed.when.gazetteer import NameKind
from bot.typed.words import ENGLISH, MONTHS, UNITS, WEEKDAYS, fold, tidy, unaccented

MAX_WORDS = 8
"""In one entry of a glossary."""
MAX_READINGS = 64
COUNTS = (1, 2, 3, 5, 11, 100)
"""Between them they take each form of a language's plural."""

# A zone's identifier is one word, so that Santo_Domingo holds no Sunday.
_WORD = re.compile(r"[a-z]+/[a-z_/-]{3,}|[^\W\d_ªº]+|\d+(?:[ap]m\b|ª)?")
_AM_OR_PM = re.compile(r"(?<=\d) ?([ap])(?:\. ?m\b\.?|m$)")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")

Entries = Iterable[tuple[str, str]]
"""A language's words, each with a meaning. The likelier of a word's meanings comes first."""


class Subject(StrEnum):
    """What a text is about, which decides the words that it may hold."""

    TIME = "time"
    LENGTH = "length"
    AMOUNT = "amount"
    ZONE = "zone"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words of one language."""

    locale: Locale
    words: Mapping[Subject, Entries]
    """Those that CLDR lacks, such as `every` and `deals`."""


def readings(text: str, vocabulary: Vocabulary, subject: Subject) -> Iterator[str]:
    """The text word for word in English, once for each choice among its words' meanings."""
    glossary, text = _glossary(vocabulary, subject), _AM_OR_PM.sub(r"\1m", tidy(text))
    words = list(_WORD.finditer(text))
    keys = [unaccented(it[0]) for it in words]
    pieces: list[Sequence[str]] = []
    at = done = 0
    while at < len(words):
        ends = range(min(at + MAX_WORDS, len(words)), at, -1)
        if end := next((it for it in ends if " ".join(keys[at:it]) in glossary), None):
            pieces += [text[done : words[at].start()]], glossary[" ".join(keys[at:end])]
            done = words[end - 1].end()
            done += text.startswith(".", done)  # an abbreviation's
        at = end or at + 1
    for choice in islice(product(*pieces, [text[done:]]), MAX_READINGS):
        yield " ".join("".join(choice).split())


def knows(words: str, vocabulary: Vocabulary, subject: Subject) -> bool:
    """Whether the language has these words."""
    return _key(words) in _glossary(vocabulary, subject)


def _key(words: str) -> str:
    return " ".join(map(unaccented, _WORD.findall(words.lower())))


@cache
def _glossary(vocabulary: Vocabulary, subject: Subject) -> dict[str, tuple[str, ...]]:
    locale, own = vocabulary.locale, list(vocabulary.words.get(subject, ()))
    own += _compounds(own, subject)
    entries = {
        Subject.TIME: lambda: [*_calendar(locale, own), *_units(locale), *own, *_places(locale)],
        Subject.LENGTH: lambda: [*_units(locale), *_long_units(locale), *own],
        Subject.AMOUNT: lambda: [*_scales(locale, own), *own],
        Subject.ZONE: lambda: [*_places(locale), *own],
    }
    glossary: dict[str, tuple[str, ...]] = {}
    for words, meaning in entries[subject]():
        for spelling in dict.fromkeys((words.lower(), words.lower().translate(_SPELT_OUT))):
            known = glossary.get(key := _key(spelling), ())
            if meaning not in known:
                glossary[key] = (*known, meaning)
    return glossary


def _compounds(own: Entries, subject: Subject) -> Entries:
    """Numbers made of others: `vinte e cinco`, `fünfundzwanzig`, `zweihundert`, `zweieinhalb`."""
    numbers = [(word, int(meaning)) for word, meaning in own if meaning.isdigit()]
    ands = [word for word, meaning in own if meaning == "and"]
    units = [it for it in numbers if it[1] < 10]
    tens = [it for it in numbers if it[1] in range(20, 100, 10)]
    made = []
    for (ten, many), (unit, few), joint in product(tens, units, ands):
        made += [(f"{ten} {joint} {unit}", many + few), (unit + joint + ten, many + few)]
    if subject in (Subject.AMOUNT, Subject.LENGTH):
        rest = [it for it in numbers + made if it[1] < 100 and not it[1] % 5]
        most = 900 if subject == Subject.AMOUNT else 100
        hundreds = [it for it in numbers if 100 <= it[1] <= most]
        made += ((f"{a} {b}", few * 100) for a, few in units for b, it in hundreds if it == 100)
        for joint in ("", " ", *(f" {it} " for it in ands)):
            made += ((a + joint + b, many + few) for a, many in hundreds for b, few in rest)
    halves = [word for word, meaning in own if meaning == "and a half"]
    return [
        *((words, str(number)) for words, number in made),
        *((unit + half, f"{few}.5") for unit, few in units for half in halves),
    ]


def _calendar(locale: Locale, own: Entries) -> Entries:
    parts = [(word, meaning) for word, meaning in own if meaning in _PARTS_OF_DAY]
    for day, name in locale.days["format"]["wide"].items():
        # Portuguese drops the `-feira`, and German writes `freitags` and `Freitagabend`.
        for form in (name, name.partition("-")[0]):
            yield form, WEEKDAYS[day]
            yield f"{form.replace('-', 's-')}s", f"{WEEKDAYS[day]}s"
            yield from ((form + word, f"{WEEKDAYS[day]} {part}") for word, part in parts)
    yield from ((it, WEEKDAYS[day]) for day, it in locale.days["format"]["abbreviated"].items())
    for width in ("wide", "abbreviated"):
        yield from ((it, MONTHS[at - 1]) for at, it in locale.months["format"][width].items())
    for (unit, seconds), count in product(UNITS.items(), COUNTS):
        ahead = format_timedelta(
            timedelta(seconds=count * seconds),
            granularity=cast(Any, unit),
            threshold=inf,
            add_direction=True,
            locale=locale,
        )
        before, _, after = ahead.partition(str(count))
        yield from ((before, "in"), (after, _unit(unit)))
    yield from ((name, "month") for name in _unit_names("month", locale) if len(name) > 2)


def _units(locale: Locale) -> Entries:
    """Units of time, without the single letters, which are English's or would pass for filler."""
    return ((it, _unit(unit)) for unit in UNITS for it in _unit_names(unit, locale) if len(it) > 1)


def _long_units(locale: Locale) -> Entries:
    """Months and years, for a ban."""
    return (
        (it, unit) for unit in ("month", "year") for it in _unit_names(unit, locale) if len(it) > 2
    )


def _unit_names(unit: str, locale: Locale) -> set[str]:
    """What a language calls a unit of time: ``stunde``, ``stunden`` and ``std``."""
    forms = (
        format_unit(count, f"duration-{unit}", width, locale=locale)
        for count in COUNTS
        for width in ("long", "short", "narrow")
    )
    return {re.sub(r"\d", "", form).strip().strip(".").lower() for form in forms}


def _unit(unit: str) -> str:
    """The unit as the grammar has it: `every week`, but `20 hours` as a time of day."""
    return "hours" if unit == "hour" else unit


def _scales(locale: Locale, own: Entries) -> Entries:
    numbers = [(word, it) for word, it in own if it.isdigit() and int(it) <= 100]
    for width in locale.compact_decimal_formats.values():
        for patterns in width.values():
            for size, meaning in ((10**3, "k"), (10**6, "m"), (10**9, "b")):
                pattern = patterns[str(size)].pattern if str(size) in patterns else ""
                if pattern.count("0") == 1 and (name := re.sub("[0']", "", pattern)):
                    yield name, meaning
                    if size == 10**3:  # zweitausend
                        yield from ((word + name.strip(), f"{it} k") for word, it in numbers)


def _places(locale: Locale) -> Entries:
    cities = (*places.summary().cities, *places.zone_cities())
    yield from ((name, name) for name in cities if " " in name)  # Rio de Janeiro is no month
    for code, name in locale.territories.items():
        town = any(it.thousands >= 100 for it in gazetteer.named(fold(name), NameKind.TOWN))
        yield name, (name if town else ENGLISH.territories.get(code, name)).lower()  # Granada
    for zone, names in locale.time_zones.items():
        if "city" in names and not zone.startswith("Etc/"):
            yield names["city"], zone.lower()
    for metazone, names in locale.meta_zones.items():
        english = ENGLISH.meta_zones.get(metazone, {}).get("long", {})
        if meaning := english.get("generic") or english.get("standard"):
            for width in ("long", "short"):
                yield from ((it, meaning.lower()) for it in names.get(width, {}).values())
