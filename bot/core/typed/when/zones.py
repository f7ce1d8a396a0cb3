"""Time zones, by name or by city."""

import re
import unicodedata
from difflib import get_close_matches
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.core.typed.length import MAX_TEXT
from engine.refusal import Refusal

MAX_SUGGESTIONS = 25

# Words that are no zone's name, under each zone that people mean by them. Populous zones first.
_LOOSELY = {
    "America/New_York": "et, est, edt, eastern, boston, miami, atlanta, washington, nyc, usa",
    "America/Chicago": "ct, cst, cdt, central, dallas, houston, texas, usa",
    "America/Denver": "mt, mst, mdt, mountain, usa",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, san francisco, seattle, las vegas, usa",
    "Europe/London": "gmt, bst, wet, uk, united kingdom, england, scotland, wales, greenwich",
    "Europe/Berlin": "cet, cest, met, central european",
    "Europe/Paris": "cet, cest, central european",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "America/Sao_Paulo": "brt, rio de janeiro",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai",
    "Asia/Shanghai": "cst, beijing",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest, aedt, eastern",
    "Australia/Brisbane": "aest",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst, nzdt",
    "Africa/Johannesburg": "sast",
    "UTC": "gmt, greenwich, zulu, universal",
    "America/Phoenix": "mst, arizona",
    "America/Halifax": "ast, adt, atlantic",
    "America/Puerto_Rico": "ast, san juan",
    "America/Anchorage": "akst, akdt, alaska",
    "Pacific/Honolulu": "hst, hawaii",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet, west",
    "Asia/Jerusalem": "ist",
}
# The database's own abbreviations and fixed offsets, which may miss a clock change.
_PLACELESS = re.compile(r"Etc/.*|.*\d.*|[A-Z]{2}T|Factory")
_OFFSET = re.compile(r"(etc/)?(utc|gmt)? ?[-+−] ?\d[\d:.]*", re.IGNORECASE)


def _key(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = " ".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))
    return re.sub(r"( standard| daylight)? time( ?zone)?$", "", words)


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


_COUNTRIES = dict(_rows("zoneinfo/iso3166.tab"))
_COUNTRY_OF = {row[2]: _key(_COUNTRIES[row[0]]) for row in _rows("zoneinfo/zone.tab")}
_ALL = [name for (name,) in _rows("zones") if not _PLACELESS.fullmatch(name)]
_NAMES = {_key(name): name for name in _ALL} | {"etc utc": "UTC"}
# Where a city has an old name and a current one, the current one comes later and wins.
_CITIES = {
    _key(name.rpartition("/")[2]): name
    for name in (*_ALL, *_COUNTRY_OF)
    if not name.startswith(("US/", "Canada/", "Brazil/", "Mexico/", "Chile/"))
    and name not in ("Australia/North", "Australia/South")
}
_KNOWN = _NAMES | _CITIES
_SEARCHED = {
    name: f" {_key(name)} {_COUNTRY_OF.get(name, '')} {_LOOSELY.get(name, '')}"
    for name in (*_LOOSELY, *sorted(_COUNTRY_OF))
}


def parse_zone(text: str) -> ZoneInfo:
    """Read `Europe/London`, `new york` or `UTC`, in any case."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is too much text for a time zone. {_try([])}")
    if _OFFSET.fullmatch(text.strip()):
        raise Refusal(f"A fixed offset would miss clock changes. {_try([])}")
    key = _key(text)
    if meant := _loosely(key):
        raise Refusal(f"That can stand for different clocks, so I need a city. {_try(meant)}")
    if key not in _KNOWN:
        near = suggest_zones(text) if key else []
        raise Refusal(f"I don't know a time zone by that name. {_try(near)}")
    return ZoneInfo(_KNOWN[key])


def zones_meant(text: str) -> list[str]:
    """Each zone that a whole name, city or abbreviation may stand for."""
    key = _key(text)
    return _loosely(key) or ([_KNOWN[key]] if key in _KNOWN else [])


def suggest_zones(text: str) -> list[str]:
    """Zones for what has been typed so far, the likeliest first. Countries and typos find them."""
    text = text[:MAX_TEXT]
    key = _key(text)
    found = zones_meant(text) + [name for name, words in _SEARCHED.items() if f" {key}" in words]
    found = found or [_KNOWN[near] for near in get_close_matches(key, _KNOWN, cutoff=0.8)]
    offered = [name for name in dict.fromkeys(found) if not _loosely(_key(name))]
    return offered[:MAX_SUGGESTIONS]


def _loosely(key: str) -> list[str]:
    return [name for name, words in _LOOSELY.items() if key in words.split(", ")]


def _try(names: list[str]) -> str:
    examples = " or ".join(f"`{name}`" for name in names[:4])
    return f"Try {examples or 'a big city near you, such as `London` or `New York`'}."
