"""Rewrites what a member typed as the English that means the same.

So one grammar serves every language, and text that is stored means one thing whoever uses it next.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from babel.numbers import get_decimal_symbol

from bot.core.message import Refusal
from bot.core.typed.amounts import parse_amount
from bot.core.typed.glossary import Topic, Vocabulary, readings
from bot.core.typed.length import parse_length
from bot.core.typed.when import parse_when, parse_zone
from bot.core.typed.when.phrase import read_phrase
from bot.core.typed.words import MAX_TEXT, MONTHS, WEEKDAYS

_NOT_UNDERSTOOD = {
    *("when.unreadable", "when.doubled", "when.repeat"),
    *("amount.unreadable", "length.unreadable", "zone.unknown", "zone.misspelt"),
}
_SMALL = ("", "at", "from", "to")
_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
_MONTH = f"(?:{'|'.join(MONTHS)})"
_NO_LENGTH = "(?<!in )(?<!for )"
_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth"}

Rewrites = list[tuple[str, str | Callable[[re.Match[str]], str]]]

# Word for word is not yet English.
_LENGTHS: Rewrites = [(r"\b1 (half|quarter)\b", r"\1"), (r"^(?=quarter)", "a ")]
_TIMES: Rewrites = [
    *_LENGTHS,
    (rf"(?<=\d) from (?={_MONTH})|(?<=[a-z]) from (?=20\d\d\b)", " "),  # or 2027 is a time
    (r" ?o'clock", "h"),
    (r"\b(\d\d?)[.:](\d\d) ?h(?:ours)?\b", r"\1:\2"),
    (rf"{_NO_LENGTH}\b(\d\d?)h ?(\d\d)(?: ?minute)?\b(?![.:h/]| {_MONTH})", r"\1:\2"),
    (rf"{_NO_LENGTH}\b(\d\d?)(?: ?h| hours)? and a half", r"\1:30"),
    (r"( to \d\d?) hours", r"\1h"),
    (rf"\b([1-4])\.?[.ºª°] (?={_WEEKDAY})", lambda it: f"{_ORDINALS[it[1]]} "),
    (r"(?<!every )(?<!\d )\bday (\d\d?)\b", r"\1th"),
    (r"(?<![\d.])(\d\d?)(?:\.?[ºª°]|\.(?= (?:at )?\d|$))", r"\1th"),
    (rf"({_WEEKDAY} \d\d?)(?= (?:at )?\d)", r"\1th"),
    (rf"\b({_WEEKDAY}|week) next\b(?! week)", r"next \1"),
    (r"\bthis night\b", "tonight"),
    (r"\bevery 1[45] day\b", "fortnightly"),
    (rf"\bevery (?:other|second)(?= {_WEEKDAY}s? .*month)", "second"),
    (r"(?<!every )\b(?:in )?month\b", "monthly"),
]
_AMOUNTS: Rewrites = [(r"^(?=[kmb]\b)", "1"), (r"^1 (?=half|third|quarter)", "")]

_THREE_DIGITS = r"(?<![\d.,])([1-9]\d{{0,2}}){}(\d{{3}})(?![\d.,]?\d)"
_SHORT_DATE = re.compile(
    r"(?<![\d./:-])(\d\d?)(?:/(\d\d?)(?:/(20\d\d|\d\d))?|\.(\d\d?)\.(20\d\d|\d\d)?)(?![\d./:])"
)


@dataclass(frozen=True)
class Typist:
    """The languages that a member may type in, beside English."""

    own: Vocabulary | None
    """None if it is English."""
    servers: Vocabulary | None
    """Likewise."""

    @property
    def _vocabularies(self) -> list[Vocabulary]:
        return [it for it in dict.fromkeys((self.own, self.servers)) if it]

    def amount(self, text: str) -> str:
        """Their own word wins: `2 mil` is thousands in Brazil, and millions only in English."""
        text = self._numerals(text)
        if (english := self.words(text)) == text:
            return text
        return next(_sensible((english, text), parse_amount), english)

    def words(self, text: str) -> str:
        """For text that holds several numbers, where a comma may only part them."""
        for vocabulary in self._vocabularies if len(text) <= MAX_TEXT else ():
            text = _rewritten(next(readings(text, vocabulary, Topic.AMOUNT)), _AMOUNTS)
        return text

    def length(self, text: str) -> str:
        return self._understood(self._numerals(text), Topic.LENGTH, _LENGTHS, parse_length)

    def intervals(self, text: str) -> str:
        """Such as `5 minutes every hour`, or `none`."""
        for vocabulary in self._vocabularies if len(text) <= MAX_TEXT else ():
            text = next(readings(text, vocabulary, Topic.LENGTH))
            text = _rewritten(text, [*_LENGTHS, (r"(?<!\d )(?<!\d)\bhours\b", "hour")])
        return self.words(text)

    def when(self, text: str) -> str:
        return self._understood(self._short_dates(text), Topic.TIME, _TIMES, parse_when)

    def day(self, text: str) -> str:
        def parse(english: str) -> None:
            if english != "next":
                read_phrase(english, day_only=True)

        return self._understood(self._short_dates(text), Topic.TIME, _TIMES, parse)

    def zone(self, text: str) -> str:
        return self._understood(text, Topic.ZONE, [], parse_zone)

    def _understood(
        self, text: str, topic: Topic, rewrites: Rewrites, parse: Callable[[str], object]
    ) -> str:
        """The first reading that makes sense, even if it then earns a question."""
        if not self._vocabularies or len(text) > MAX_TEXT:
            return text
        # As typed comes first, or German's `am` would take the morning from `12:30 am`.
        # Not after an opening preposition, though: Portuguese's `às` would pass for a zone.
        opening, translated = text.strip().partition(" ")[0], list[str]()
        prefixed = any(next(readings(opening, it, topic)) in _SMALL for it in self._vocabularies)
        for vocabulary in self._vocabularies:
            translated += (_rewritten(it, rewrites) for it in readings(text, vocabulary, topic))
        candidates = (
            [*translated, text] if prefixed and topic == Topic.TIME else [text, *translated]
        )
        return next(
            _sensible(dict.fromkeys(filter(None, candidates)), parse), translated[0] or text
        )

    def _numerals(self, text: str) -> str:
        """Where the comma is the decimal mark. English already reads `1,5` and `1.000,25`."""
        if not any(get_decimal_symbol(it.locale) == "," for it in self._vocabularies):
            return text
        own_comma = self.own and get_decimal_symbol(self.own.locale) == ","
        if own_comma and re.search(_THREE_DIGITS.format(","), text):
            raise Refusal("amount.ambiguous")
        text = re.sub(_THREE_DIGITS.format(r"\."), r"\1\2", text)
        return re.sub(r"(?<![\d.,])(\d+),00\b", r"\1", text)

    def _short_dates(self, text: str) -> str:
        """`5/3` is in March for whoever writes the day first. English speakers differ."""
        if not (self.own and self.own.locale.date_formats["short"].pattern.startswith("d")):
            return text

        def in_words(match: re.Match[str]) -> str:
            month, year = int(match[2] or match[4]), match[3] or match[5]
            if not 1 <= month <= len(MONTHS):
                return match[0]
            return f"{match[1]} {MONTHS[month - 1]}" + (f" 20{year[-2:]}" if year else "")

        return _SHORT_DATE.sub(in_words, text)


def _sensible(texts: Iterable[str], parse: Callable[[str], object]) -> Iterator[str]:
    for text in texts:
        try:
            parse(text)
        except Refusal as refusal:
            if refusal.message.key in _NOT_UNDERSTOOD:
                continue
        yield text


def _rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text
