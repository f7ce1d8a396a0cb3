"""Rewrites what a member typed as the English that means the same.

So one grammar serves every language, and text that is stored means one thing whoever uses it next.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from babel.numbers import get_decimal_symbol

from bot.message import Refusal
from bot.typed.amounts import parse_amount
from bot.typed.doubts import refuse_twelve_in_the_morning, surely_a_zone, undoubted
from bot.typed.glossary import Subject, Vocabulary, knows, readings
from bot.typed.length import parse_length
from bot.typed.rewrites import AMOUNTS, INTERVALS, LENGTHS, TIMES, Rewrites, rewritten
from bot.typed.when import parse_when, parse_zone
from bot.typed.when.grammar import Parts, read_parts, read_range
from bot.typed.when.zones import names_zone
from bot.typed.words import MAX_TEXT, MONTHS, WEEKDAYS, tidy

_NOT_UNDERSTOOD = {
    *("when.unreadable", "when.doubled", "when.repeat"),
    *("amount.unreadable", "length.unreadable", "zone.unknown", "zone.misspelt"),
}
_ENGLISH_DAYS = {*WEEKDAYS, *MONTHS, *(it[:3] for it in WEEKDAYS), "today", "tomorrow", "tonight"}
_GROUPED = re.compile(r"\d \d{3}")
_THREE_DIGITS = r"(?<![\d.,])([1-9]\d{{0,2}}){}(\d{{3}})(?![\d.,]?\d)"


@dataclass(frozen=True)
class InEnglish:
    """Puts a member's text into English, from their own language or the server's."""

    own: Vocabulary | None
    """The member's language, or None if it is English."""
    servers: Vocabulary | None
    """The server's, likewise."""
    today: date | None = None
    """Tells a day from an hour in `sexta 20 às 23h`. Without it, the number is a day."""

    @property
    def _vocabularies(self) -> list[Vocabulary]:
        return [it for it in dict.fromkeys((self.own, self.servers)) if it]

    def amount(self, text: str) -> str:
        """An amount or a bet. The member's own word wins: `2 mil` is thousands in Brazil."""
        text = self._numerals(text)
        if (english := self.words(text)) == text:
            return text
        return next(_sensible((english, text), parse_amount), english)

    def words(self, text: str) -> str:
        """Text that holds several numbers, where a comma may only part them."""
        for vocabulary in self._vocabularies if len(text) <= MAX_TEXT else ():
            english = rewritten(next(readings(text, vocabulary, Subject.AMOUNT)), AMOUNTS)
            if _GROUPED.search(tidy(text)) or not _GROUPED.search(english):
                text = english  # two numbers in words never pass for one such as 2 100
        return text

    def length(self, text: str) -> str:
        """How long a game or a ban lasts."""
        return self._understood(self._numerals(text), Subject.LENGTH, LENGTHS, parse_length)

    def intervals(self, text: str) -> str:
        """One or two lengths, such as `5 minutes every hour`, or `none`."""
        for vocabulary in self._vocabularies if len(text) <= MAX_TEXT else ():
            text = rewritten(next(readings(text, vocabulary, Subject.LENGTH)), INTERVALS)
        return text if re.search(r"\d|hour", text) else self.words(text)

    def when(self, text: str) -> str:
        """A day and a time."""
        return self._day_and_time(text, parse_when, day_only=False)

    def day(self, text: str) -> str:
        """A day alone."""
        return self._day_and_time(text, lambda it: it == "next" or _day_parts(it), day_only=True)

    def zone(self, text: str) -> str:
        """A time zone or a place."""
        return self._understood(text, Subject.ZONE, [], parse_zone)

    def _understood(
        self, text: str, subject: Subject, rewrites: Rewrites, parse: Callable[[str], object]
    ) -> str:
        """The first reading that makes sense, even if it then earns a question."""
        if not self._vocabularies or len(text) > MAX_TEXT:
            return text
        translated = [rewritten(it, rewrites) for it in self._readings(text, subject)]
        return next(_sensible([text, *translated], parse), translated[0] or text)

    def _day_and_time(self, text: str, parse: Callable[[str], object], day_only: bool) -> str:
        """The first reading that makes sense without taking an ordinary word for a place."""
        if not self._vocabularies or not 0 < len(text) <= MAX_TEXT:
            return text
        words = re.findall(r"[^\W\d_]+", text)
        english = any(it.lower() in _ENGLISH_DAYS and not self._knows(it) for it in words)
        literal = undoubted(self._readings(text, Subject.TIME), self.today)
        last = text.strip().rpartition(" ")[2]
        if (
            last.isupper()
            and not (english or text.isupper())
            and self._skips(last)
            and names_zone(last)
        ):
            raise Refusal("when.unsure_place")  # `LA` is no article
        translated = {rewritten(it, TIMES): it for it in literal}
        # Their own language comes first, unless German's `am` could take the morning from 12:30 am.
        as_typed = english or not self.own or re.search(r"(?i)\d ?am\b(?! \d)", text)
        unsure = False
        for it in _sensible([text, *translated] if as_typed else [*translated, text], parse):
            parts = _parts(it, day_only)[0]
            zone = parts.get("zone")
            if not zone or surely_a_zone(zone, translated.get(it, ""), text):
                if not english:
                    refuse_twelve_in_the_morning(parts)
                return self._month_in_words(it, day_only)
            if english and it == text and (tidy(text).endswith(zone) or not self._knows(zone)):
                return self._month_in_words(it, day_only)
            unsure = unsure or it != text or not self._knows(zone)
        if unsure:
            raise Refusal("when.unsure_place")
        if not (refused := next(filter(None, translated), None)):
            raise Refusal("when.unreadable")
        return refused

    def _readings(self, text: str, subject: Subject) -> list[str]:
        return [it for own in self._vocabularies for it in readings(text, own, subject)]

    def _knows(self, word: str) -> bool:
        return any(knows(word, it, Subject.TIME) for it in self._vocabularies)

    def _skips(self, word: str) -> bool:
        return "" in self._readings(word, Subject.TIME)

    def _numerals(self, text: str) -> str:
        """Rewrites `1.000` and `10,00` where the comma is the decimal mark. English reads `1,5`."""
        if not any(get_decimal_symbol(it.locale) == "," for it in self._vocabularies):
            return text
        own_comma = self.own and get_decimal_symbol(self.own.locale) == ","
        if own_comma and re.search(_THREE_DIGITS.format(","), text):
            raise Refusal("amount.ambiguous")
        text = re.sub(_THREE_DIGITS.format(r"\."), r"\1\2", text)
        return re.sub(r"(?<![\d.,])(\d+),00\b", r"\1", text)

    def _month_in_words(self, text: str, day_only: bool) -> str:
        """`5/3` is in March for whoever writes the day first. English speakers differ."""
        if not (self.own and self.own.locale.date_formats["short"].pattern.startswith("d")):
            return text
        for parts in _parts(text, day_only):
            day, month = re.split(r"\D+", parts.get("numbers", "0/0"))
            if 1 <= int(month) <= len(MONTHS):
                year = parts.get("year", "")
                typed = rf"(?<![\d.:]){re.escape(parts['numbers'])}(?:[-/.]{year})?(?!\d)"
                words = f"{day} {MONTHS[int(month) - 1]}" + (year and f" 20{year[-2:]}")
                text = re.sub(typed, words, text, count=1)
        return text


def _sensible(texts: Iterable[str], parse: Callable[[str], object]) -> Iterator[str]:
    for text in dict.fromkeys(filter(None, texts)):
        try:
            parse(text)
        except Refusal as refusal:
            if refusal.message.key in _NOT_UNDERSTOOD:
                continue
        yield text


def _day_parts(text: str) -> Parts:
    return read_parts(text, day_only=True)


def _parts(text: str, day_only: bool) -> tuple[Parts, Parts]:
    """Those of the start and of the end, which are empty if the text cannot be read."""
    try:
        return read_range(text, day_only=day_only)
    except Refusal:
        return {}, {}
