"""Reads a time zone from its name, an abbreviation, a city, a state or a country."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from zoneinfo import ZoneInfo

from babel import Locale

from bot.message import Refusal
from bot.typed.when import gazetteer, places
from bot.typed.when.gazetteer import NameKind, Place
from bot.typed.when.places import Zones, clock
from bot.typed.words import ENGLISH, MAX_TEXT, fold

MAX_SUGGESTIONS = 25
MAX_NAMED = 4
CLEAR_LEAD = 10
"""A name means the clock that has this many times the people of any other."""
METROPOLIS = 1000
"""A city of this many thousands needs only twice the people of a namesake."""
WELL_KNOWN = 400
"""In a sentence, a smaller town's name is more likely an ordinary word, as Nice is."""

_OFFSET = re.compile(r"(etc/)?(utc|gmt)? ?[-+−] ?\d[\d:.]*", re.IGNORECASE)
_LOOSE = {
    # In a British summer, these may or may not mean the clock on the wall.
    **dict.fromkeys(["gmt", "greenwich", "greenwich mean"], ("Europe/London", "UTC")),
    "west": ("America/Los_Angeles", "Europe/Lisbon"),
    "west coast": ("America/Los_Angeles",),
    "east coast": ("America/New_York",),
}


def parse_zone(text: str, locale: Locale = ENGLISH, home: ZoneInfo | None = None) -> ZoneInfo:
    """Reads a zone. Where a name could mean several and ``home`` is one, it means that."""
    if len(text) > MAX_TEXT:
        raise Refusal("zone.too_long")
    if _OFFSET.fullmatch(text.strip()):
        raise Refusal("zone.offset")
    key = _key(text)
    if home and (key in places.abbreviations(home.key) or home.key in _clocks(key, locale)):
        return home
    meant = _meant(key, locale)
    if len(meant) > 1:
        raise Refusal("zone.ambiguous", zones=meant[:MAX_NAMED])
    if meant:
        return ZoneInfo(meant[0])
    if key and (near := suggest_zones(text, locale)):
        raise Refusal("zone.misspelt", zones=near[:MAX_NAMED])
    raise Refusal("zone.unknown")


def names_zone(text: str, locale: Locale = ENGLISH) -> bool:
    """Whether these words, met beside a day and a time, can only be there to name a zone."""
    key = _key(text)
    if not _meant(key, locale):
        return False
    if len(key) <= 2:  # "my time" is not Malaysia's
        city = _by_zone(_towns(key)).total() >= WELL_KNOWN  # LA, but not Tô
        return city or key in places.clock_names(locale) or bool(places.regions(key, locale))
    return (
        key != fold(text)
        or " " in key
        or key in ("utc", *places.zone_cities())
        or key in places.clock_names(locale)
        or (_in_regions(key, locale) + _by_zone(_towns(key))).total() >= WELL_KNOWN
    )


def suggest_zones(text: str, locale: Locale = ENGLISH) -> list[str]:
    """Zones for what has been typed so far, the most populous first."""
    key = _key(text[:MAX_TEXT])
    if not key:
        return _ranked(places.clock_names(locale)["et"])[:1] + _ranked(places.summary().zones)[:24]
    found = _meant(key, locale) + _ranked(_in_regions(key, locale) + _by_zone(_towns(key)))
    begun = _by_zone(_begun(key, locale))
    if "/" in text or not (found or begun):
        found += [zone for zone in places.by_population() if f" {key}" in f" {fold(zone)}"]
    found += [zone for zone, _ in begun.most_common()]
    if not found:
        known = {*places.identifiers(), *places.zone_cities(), *places.summary().cities}
        known |= places.country_codes(locale).keys()
        known |= {it.name for it in gazetteer.starting(key[0]) if it.kind == NameKind.REGION}
        near = get_close_matches(key, [it for it in known if it[:1] == key[:1]], cutoff=0.8)
        found = [zone for name in near for zone in _meant(name, locale)]
    return list(dict.fromkeys(found))[:MAX_SUGGESTIONS]


def _begun(key: str, locale: Locale) -> Iterator[Place]:
    """The towns, regions and countries whose names start with the key."""
    yield from (it for it in gazetteer.starting(key) if it.kind in (NameKind.TOWN, NameKind.REGION))
    for name in places.country_codes(locale):
        if name.startswith(key):
            yield from places.regions(name, locale)


def _key(text: str) -> str:
    return places.without_time(fold(text)).removeprefix("the ")


def _meant(key: str, locale: Locale) -> list[str]:
    """One zone if the name is clear, or else one for each clock that it could mean."""
    identifier = places.identifiers().get(key)
    if key in _LOOSE:
        return list(_LOOSE[key])
    if identifier and ("/" in identifier or identifier == "UTC"):
        return [identifier]
    areas, towns = _in_regions(key, locale), _by_zone(gazetteer.named(key, NameKind.TOWN))
    clocks = _clocks(key, locale)
    # "Central" is a clock before it is a region, but "Brazil" and "Moscow" are places first.
    if clocks and (len(key) <= 4 or not _is_country_or_city(key, locale)):
        return _by_clock_name(clocks)
    towns = towns if areas else _by_zone(_towns(key))
    ranked = _ranked(people := areas | towns)
    if (city := places.zone_cities().get(key)) and (city.count("/") == 1 or not ranked):
        agreed = not ranked or clock(ranked[0]) == clock(city)
        return [city] if agreed else list(dict.fromkeys([*ranked, city]))
    if len(ranked) > 1:
        first, second = (_sharing(zone, people) for zone in ranked[:2])
        lead = 2 if towns[ranked[0]] >= METROPOLIS and not areas[ranked[1]] else CLEAR_LEAD
        return ranked[:1] if first >= lead * second else ranked
    return ranked or _qualified(key, locale) or ([identifier] if identifier else [])


def _clocks(key: str, locale: Locale) -> Zones:
    """With or without its country, as in `US Eastern`."""
    names = places.clock_names(locale)
    return names.get(key) or names.get(re.sub(r"^usa? | usa?$", "", key), Counter())


def _is_country_or_city(key: str, locale: Locale) -> bool:
    return key in places.zone_cities() or key in map(fold, locale.territories.values())


def _by_clock_name(zones: Zones) -> list[str]:
    """People write EST for New York's time all year, so a clock that changes is preferred."""
    ranked, kept = _ranked(zones), list[str]()
    for zone in sorted(ranked, key=lambda it: "," not in clock(it)):
        if not any(_same_time(zone, other) for other in kept):
            kept.append(zone)
    return [zone for zone in ranked if zone in kept]


def _same_time(zone: str, other: str) -> bool:
    """Apart from summer time."""
    offsets = {clock(it).partition(",")[0] for it in (zone, other)}
    return len(offsets) == 1 or places.metazones().get(zone) == places.metazones().get(other)


def _towns(key: str) -> list[Place]:
    """The towns of this name. A village does not hide a city's other name: Roma is Rome."""
    named = gazetteer.named(key, NameKind.TOWN)
    if any(town.thousands >= 100 for town in named):
        return named
    return named + gazetteer.named(key, NameKind.ALIAS)


def _qualified(key: str, locale: Locale) -> list[str]:
    """`Portland, Maine`, `Paris TX`, `Washington state`, or a code alone."""
    words = key.split()
    for cut in range(len(words) - 1, 0, -1):
        name, within = " ".join(words[:cut]), " ".join(words[cut:])
        if within in ("state", "province"):
            return _ranked(_by_zone(gazetteer.named(name, NameKind.REGION)))[:1]
        areas = places.regions(within, locale) + gazetteer.named(within, NameKind.CODE)
        if areas and (towns := [it for it in _towns(name) if any(map(it.within, areas))]):
            return _ranked(_by_zone(towns))
    people = _by_zone(gazetteer.named(key, NameKind.CODE))
    return [it for it in _ranked(people) if _sharing(it, people) * 2 * CLEAR_LEAD > people.total()]


def _by_zone(found: Iterable[Place]) -> Zones:
    people: Zones = Counter()
    for place in found:
        people[place.zone] += max(place.thousands, 1)
    return people


def _in_regions(key: str, locale: Locale) -> Zones:
    return _by_zone(places.regions(key, locale))


def _sharing(zone: str, people: Zones) -> int:
    return sum(count for other, count in people.items() if clock(other) == clock(zone))


def _ranked(people: Zones) -> list[str]:
    """The most populous zone of each clock, the most populous clock first."""
    leaders: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for zone, count in people.most_common():
        totals[leaders.setdefault(clock(zone), zone)] += count
    return [zone for zone, _ in totals.most_common()]
