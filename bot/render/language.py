"""Translates a sentence with gettext, and fills in its values.

A placeholder names how its value is written, as in ``{amount:chips}`` or ``{at:R}``: see
``FORMATS``. Without a format, a number is grouped and a string stands as it is.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache, partial
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal
from babel.units import format_unit

from bot.typed.length import Length
from engine.chips import CHIP, Chips

Phrase = Callable[..., str]
"""A sentence that is translated when it is called with its values."""


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    catalogue: gettext.NullTranslations


ENGLISH = Language(Locale("en", "GB"), gettext.NullTranslations())
language = ContextVar("language", default=ENGLISH)

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#-]|(?<=\d)\.(?= )")
# Controls, line breaks, and the marks that would turn the rest of a line round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@contextmanager
def speaking(spoken: Language) -> Iterator[None]:
    """Also for the tasks that are started meanwhile, and for ``asyncio.to_thread``."""
    before = language.set(spoken)
    try:
        yield
    finally:
        language.reset(before)


def _(text: str, /, **values: object) -> str:
    return _fill(language.get().catalogue.gettext(text), values)


def ngettext(one: str, many: str, /, count: int, **values: object) -> str:
    return _fill(language.get().catalogue.ngettext(one, many, count), {"count": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> str:
    """For a short text that has several meanings, such as "Deal"."""
    return _fill(language.get().catalogue.pgettext(context, text), values)


def N_(text: str, /) -> Phrase:
    """``_`` for a table of sentences, which is built before the language is known."""
    return partial(_, text)


def Nn_(one: str, many: str, /) -> Phrase:
    """Likewise ``ngettext``. The value ``count`` chooses the form."""
    return partial(ngettext, one, many)


def plain(text: str) -> str:
    """Make a user's text stay text: no formatting, mention, link or line break."""
    text = _MARKDOWN.sub(r"\\\g<0>", _UNPRINTABLE.sub(" ", text))
    return text.replace("@", "@\u200b").replace(":/", ":\u200b/")


def chips(amount: Chips) -> str:
    return _decimal(amount / CHIP, "#,##0.00" if amount % CHIP else "#,##0", language.get())


def signed(amount: Chips) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)


def number(value: float, pattern: str = "#,##0") -> str:
    return _decimal(value, pattern, language.get())


def ordinal(place: int) -> str:
    """``1st``. CLDR says which form a number takes, and a language may have just the last."""
    match language.get().locale.ordinal_form(place):
        case "one":
            # Translators: the forms are CLDR's ordinal ones. If yours lacks one, repeat the last.
            return pgettext("ordinal, form one", "{place}st", place=place)
        case "two":
            return pgettext("ordinal, form two", "{place}nd", place=place)
        case "few":
            return pgettext("ordinal, form few", "{place}rd", place=place)
        case _:
            return pgettext("ordinal", "{place}th", place=place)


def listing(items: Iterable[str]) -> str:
    """``a, b and c``."""
    return format_list(list(items), locale=language.get().locale)


def alternatives(items: Iterable[str]) -> str:
    """``a, b or c``, each as something to type."""
    return format_list([f"`{it}`" for it in items], "or", language.get().locale)


def moment(at: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's zone. ``R`` counts down by itself."""
    return f"<t:{round(at)}:{style}>"


def time_and_day(at: float) -> str:
    """``20:00 (5 March 2027)``. A time never stands alone, as "today" differs by reader."""
    return f"{moment(at, 't')} ({moment(at, 'D')})"


def duration(seconds: float) -> str:
    """``1 hour 30 minutes``, to the minute."""
    return _duration(round(seconds / 60), language.get()) or _("under a minute")


def length(agreed: Length) -> str:
    if agreed.deals:
        return ngettext("{count} hand", "{count} hands", agreed.deals)
    return duration(agreed.seconds or 0)


def day(when: date, skeleton: str = "MMMMd") -> str:
    """``5 March``, in whichever order the language has it."""
    return format_skeleton(skeleton, datetime.combine(when, time()), locale=language.get().locale)


FORMATS: dict[str, Callable[[Any], str]] = {
    "chips": chips,
    "signed": signed,
    "percent": partial(number, pattern="#,##0%"),
    "id": str,  # a deal's or an entry's number, which people type back
    "ordinal": ordinal,
    "text": plain,
    "duration": duration,
    "length": length,
    "day": day,
    "list": listing,
    "or": alternatives,
    "user": "<@{}>".format,
    "role": "<@&{}>".format,
    "channel": "<#{}>".format,
    "channels": lambda ids: " ".join(f"<#{it}>" for it in ids),
    "t": time_and_day,
    **{style: partial(moment, style=style) for style in "RdDfF"},
}


@lru_cache(maxsize=10_000)
def _decimal(value: float, pattern: str, used: Language) -> str:
    return format_decimal(value, pattern, used.locale)


@lru_cache(maxsize=1000)
def _duration(minutes: int, used: Language) -> str:
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24) if hours > 24 else (0, hours)
    parts = {"duration-day": days, "duration-hour": hours, "duration-minute": minutes}
    return " ".join(format_unit(it, unit, locale=used.locale) for unit, it in parts.items() if it)


@lru_cache(maxsize=10_000)
def _parts(text: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(text))


def _fill(text: str, values: dict[str, object]) -> str:
    if not values and "{" not in text:
        return text
    return "".join(
        [
            words + _write(values[name], how) if name else words
            for words, name, how, __ in _parts(text)
        ]
    )


def _write(value: object, how: str | None) -> str:
    if how:
        return FORMATS[how](value)
    return number(value) if isinstance(value, int | float) else str(value)
