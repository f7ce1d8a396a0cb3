"""Rules out readings of a day and a time that the grammar would accept, but that may be wrong."""

import re

from bot.typed.rewrites import MONTH, WEEKDAY
from bot.typed.when import places
from bot.typed.when.zones import METROPOLIS, WELL_KNOWN
from bot.typed.words import ENGLISH, fold

_BARE = r"(?<![\d:.h])\d\d?"
# Where one reading of a text matches the first, no reading that matches the second is taken.
_RIVALS = (
    # `5 às 20h` is the fifth at eight, as well as from five to eight.
    (rf"{_BARE} at \d", rf"(?<!from ){_BARE} to \d"),
    # `segunda quarta` is Monday and Wednesday, as well as the second Wednesday.
    (rf"{WEEKDAY} {WEEKDAY}", rf"\b(?:second|third|fourth) {WEEKDAY}(?!.*(?:month|{MONTH}))"),
    # `Freitag Morgen` is a morning, though `morgen` alone is tomorrow.
    (rf"(?:{WEEKDAY}|tomorrow) morning", rf"(?:{WEEKDAY}|tomorrow) tomorrow"),
    # `daqui a 2 dias 20 horas` ends with a time of day or with a length.
    ("", r"^in \d+ (?:day|week) \d+ hours$"),
)


def undoubted(readings: list[str]) -> list[str]:
    """Of all the ways to put one text into English word for word."""
    doubts = [doubt for rival, doubt in _RIVALS if any(re.search(rival, it) for it in readings)]
    return [it for it in readings if not any(re.search(doubt, it) for doubt in doubts)]


def surely_a_zone(name: str, reading: str, typed: str) -> bool:
    """Nearly every short word is a place somewhere: `mesa`, `casa`, `Essen`, `às`.

    We cannot list a language's ordinary words. So only the names of countries and of the biggest
    cities stand alone, and a smaller city needs a word for "time" beside it.
    """
    known, key = places.places(), fold(name)
    if name in ("utc", "gmt") or name.endswith(" time") or ("/" in name and name in typed.lower()):
        return True
    marked = f"zone {name}" in reading or f"{name} zone" in reading
    if "/" in name:
        return marked or known.zones[places.identifiers().get(key, "")] >= METROPOLIS
    if key in places.clock_names(ENGLISH) and re.search(
        rf"\b{re.escape(name.upper())}\b|(?i:[ap]m ?{re.escape(name)}\b)", typed
    ):
        return True
    if key in places.countries():
        return marked or sum(known.areas[it] for it in places.regions(ENGLISH)[key]) >= METROPOLIS
    towns = known.towns.get(key, [])
    if len(key) > 4 and (marked or name.title() in typed):  # `perto` is somebody's Perth
        towns = towns + known.aliases.get(key, [])
    return any(it.thousands >= (WELL_KNOWN if marked else METROPOLIS) for it in towns)
