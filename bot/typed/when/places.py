"""Which time zones go by each name, and how many people live there.

The names come from the tz database, CLDR and GeoNames. Towns and regions are in the gazetteer.
"""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from babel import Locale
from babel.core import get_global

from bot.typed.when import gazetteer
from bot.typed.when.gazetteer import NameKind, Place
from bot.typed.words import ENGLISH, fold

SUMMARY = gazetteer.DATA / "summary.json"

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


class PlaceSummary(NamedTuple):
    """What is needed of all the places at once, so that nothing reads the whole gazetteer."""

    zones: Zones
    cities: list[str]
    """The names of the well-known ones."""
    abbreviations: dict[str, list[str]]
    """CLDR's metazones, by what any country calls them."""


@cache
def summary() -> PlaceSummary:
    data = json.loads(SUMMARY.read_bytes())
    return PlaceSummary(Counter(data["zones"]), data["cities"], data["abbreviations"])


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
    """The zones, the most populous first."""
    return sorted((row[2] for row in _table("zone.tab")), key=lambda zone: -summary().zones[zone])


def regions(name: str, locale: Locale) -> list[Place]:
    """The countries and states that have this name, in one part for each of their zones."""
    found = gazetteer.named(name, NameKind.REGION)
    if code := country_codes(locale).get(name):
        parts = [it for it in gazetteer.named(code.lower(), NameKind.CODE) if not it.region]
        found = parts + [it for it in found if it.country != code]
    return found


@cache
def country_codes(locale: Locale) -> dict[str, str]:
    """By each country's names, in English and in this language."""
    names = [(row[0], row[1]) for row in _table("iso3166.tab")]
    names += ((code, it) for code, nicknames in _NICKNAMES.items() for it in nicknames)
    for code, name in (*ENGLISH.territories.items(), *locale.territories.items()):
        names += (code, name), (code, re.sub(r" (SAR|\(|-).*", "", name))
    return {fold(name): code for code, name in names}


@cache
def clock_names(locale: Locale) -> dict[str, Zones]:
    """The zones that go by `est`, `jst` or `pacific`. A locale's own meaning is the only one."""
    members: dict[str, Zones] = defaultdict(Counter)
    found: dict[str, Zones] = defaultdict(Counter)
    for zone, people in summary().zones.items():
        members[metazones().get(zone, "")][zone] = people
        for name in abbreviations(zone):
            found[name][zone] = people
    for name, meant in summary().abbreviations.items():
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
    """``est`` and ``edt`` for New York."""
    return [it.lower() for it in _ABBREVIATION.findall(_rule(zone)) if it.isalpha()]


def clock(zone: str) -> str:
    """An offset, then any changes after a comma: the same for zones whose clocks always agree."""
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
