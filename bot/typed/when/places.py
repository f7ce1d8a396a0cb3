"""Which time zones go by each name, and how many people live there.

The names come from the tz database, CLDR and GeoNames. They are loaded when first asked for.
"""

import json
import lzma
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from babel import Locale
from babel.core import get_global

from bot.typed.words import ENGLISH, fold

Zones = Counter[str]
"""Thousands of people, by zone."""

# The database's own abbreviations and fixed offsets, which may miss a clock change.
_PLACELESS = re.compile(r"Etc/.*|.*\d.*|[A-Z]{2}T|Factory")
# What people call a country, where none of the sources does.
_NICKNAMES = {
    "AE": ["uae"],
    "GB": ["uk", "britain", "great britain"],
    "KR": ["korea"],
    "NL": ["holland"],
    "US": ["usa", "america"],
}
_ABBREVIATION = re.compile(r"<.*?>|[A-Z][A-Za-z]{2,}")


class Area(NamedTuple):
    """The part of a state or region that is in one zone."""

    zone: str
    country: str
    code: str
    """A US state's."""
    name: str


class Town(NamedTuple):
    thousands: int
    area: Area


@dataclass(frozen=True)
class Places:
    towns: dict[str, list[Town]]
    aliases: dict[str, list[Town]]
    """Big cities' other names: München, Bombay, NYC."""
    areas: Counter[Area]
    zones: Zones
    abbreviations: dict[str, list[str]]
    """CLDR's metazones, by what any country calls them."""


@cache
def places() -> Places:
    data = json.loads(lzma.decompress((files(__package__) / "data/places.json.xz").read_bytes()))
    found = Places({}, {}, Counter(), Counter(), data["abbreviations"])
    for *where, towns in data["areas"]:
        area = Area(*where)
        for thousands, name, *aliases in towns:
            town = Town(thousands, area)
            found.towns.setdefault(name, []).append(town)
            for alias in aliases:
                found.aliases.setdefault(alias, []).append(town)
        found.areas[area] = people = sum(town[0] for town in towns)
        found.zones[area.zone] += people
    return found


@cache
def identifiers() -> dict[str, str]:
    """The tz database's names, such as ``Europe/London``, by their folded form."""
    names = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return {fold(it): it for it in names if not _PLACELESS.fullmatch(it)} | {"etc utc": "UTC"}


@cache
def zone_cities() -> dict[str, str]:
    """The cities that zones are named after."""
    return {fold(zone.rpartition("/")[2]): zone for zone in reversed(by_population())}


@cache
def by_population() -> list[str]:
    return sorted((row[2] for row in _table("zone.tab")), key=lambda zone: -places().zones[zone])


@cache
def regions(locale: Locale) -> dict[str, list[Area]]:
    """Countries and states, by name."""
    names: dict[str, set[str]] = defaultdict(set)
    for code, name in (*ENGLISH.territories.items(), *locale.territories.items()):
        names[code] |= {fold(name), fold(re.sub(r" (SAR|\(|-).*", "", name))}
    for code, name in _table("iso3166.tab"):
        names[code] |= {fold(name), *_NICKNAMES.get(code, ())}
    found = defaultdict(list)
    for area in places().areas:
        for name in {*names[area.country], area.name} - {""}:
            found[name].append(area)
    return dict(found)


@cache
def countries() -> set[str]:
    """Their English names."""
    names = (*ENGLISH.territories.values(), *(it for row in _NICKNAMES.values() for it in row))
    return set(map(fold, names)) & regions(ENGLISH).keys()


@cache
def clock_names(locale: Locale) -> dict[str, Zones]:
    """``est``, ``jst``, ``pacific``. A locale's own meaning is the only one."""
    members: dict[str, Zones] = defaultdict(Counter)
    found: dict[str, Zones] = defaultdict(Counter)
    for zone, people in places().zones.items():
        members[metazones().get(zone, "")][zone] = people
        for name in abbreviations(zone):
            found[name][zone] = people
    for name, meant in places().abbreviations.items():
        for metazone in meant:
            found[name] |= members[metazone]
    for speaker in (ENGLISH, locale):
        for metazone, widths in speaker.meta_zones.items():
            for name in _names(widths):
                found[name] = members[metazone] or found[name]
    return {name: zones for name, zones in found.items() if name and zones}


@cache
def metazones() -> dict[str, str]:
    """CLDR's name for the time that each zone keeps, such as ``America_Pacific``."""
    return dict(get_global("meta_zones"))


def without_time(name: str) -> str:
    """``pacific`` for ``pacific standard time``."""
    return re.sub(r"( standard| daylight( savings?)?| summer)?( time( ?zone)?)?$", "", name)


def abbreviations(zone: str) -> list[str]:
    return [it.lower() for it in _ABBREVIATION.findall(_rule(zone)) if it.isalpha()]


def clock(zone: str) -> str:
    """The same for zones whose clocks always agree: an offset, then any changes after a comma."""
    return _ABBREVIATION.sub("", _rule(zone))


@cache
def _rule(zone: str) -> str:
    """A zone's file ends with its rule from now on, as in ``EST5EDT,M3.2.0,M11.1.0``."""
    return files("tzdata").joinpath(f"zoneinfo/{zone}").read_bytes().split(b"\n")[-2].decode()


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(f"zoneinfo/{name}").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _names(widths: Any) -> set[str]:
    return {without_time(fold(name)) for names in widths.values() for name in names.values()}
