"""Rewrites what a member typed as the English that means the same.

So one grammar serves every language, and text that is stored means one thing whoever uses it next.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from babel.numbers import get_decimal_symbol

from bot.message import Refusal
from bot.typed.amounts import parse_amount
from bot.typed.doubts import surely_a_zone, undoubted
from bot.typed.glossary import Topic, Vocabulary, knows, readings
from bot.typed.length import parse_length
from bot.typed.rewrites import AMOUNTS, INTERVALS, LENGTHS, TIMES, Rewrites, rewritten
from bot.typed.when import parse_when, parse_zone
from bot.typed.when.phrase import Phrase, read_phrase
from bot.typed.when.zones import names_zone
from bot.typed.words import MAX_TEXT, MONTHS, WEEKDAYS, tidy

_NOT_UNDERSTOOD = {
    *("when.unreadable", "when.doubled", "when.repeat"),
    *("amount.unreadable", "length.unreadable", "zone.unknown", "zone.misspelt"),
}
_ENGLISH_DAYS = {*WEEKDAYS, *MONTHS, *(it[:3] for it in WEEKDAYS), "today", "tomorrow", "tonight"}
_GROUPED = re.compile(r"\d \d{3}")
_TWELVE_IN_THE_MORNING = re.compile(r"(?<![\d:.])(12(?::\d\d)?)(?:h| hours)? morning")
_THREE_DIGITS = r"(?<![\d.,])([1-9]\d{{0,2}}){}(\d{{3}})(?![\d.,]?\d)"
_SHORT_DATE = re.compile(
    r"(?<![\d./:-])(\d\d?)(?:/(\d\d?)(?:/(20\d\d|\d\d))?|\.(\d\d?)\.(20\d\d|\d\d)?)(?![\d./:])"
)


@dataclass(frozen=True)
class InEnglish:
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
            english = rewritten(next(readings(text, vocabulary, Topic.AMOUNT)), AMOUNTS)
            if _GROUPED.search(tidy(text)) or not _GROUPED.search(english):
                text = english  # two numbers in words never pass for one such as 2 100
        return text

    def length(self, text: str) -> str:
        return self._understood(self._numerals(text), Topic.LENGTH, LENGTHS, parse_length)

    def intervals(self, text: str) -> str:
        """Such as `5 minutes every hour`, or `none`."""
        for vocabulary in self._vocabularies if len(text) <= MAX_TEXT else ():
            text = rewritten(next(readings(text, vocabulary, Topic.LENGTH)), INTERVALS)
        return text if re.search(r"\d|hour", text) else self.words(text)

    def when(self, text: str) -> str:
        return self._day_and_time(text, parse_when, day_only=False)

    def day(self, text: str) -> str:
        return self._day_and_time(text, lambda it: it == "next" or _phrase(it), day_only=True)

    def zone(self, text: str) -> str:
        return self._understood(text, Topic.ZONE, [], parse_zone)

    def _understood(
        self, text: str, topic: Topic, rewrites: Rewrites, parse: Callable[[str], object]
    ) -> str:
        """The first reading that makes sense, even if it then earns a question."""
        if not self._vocabularies or len(text) > MAX_TEXT:
            return text
        translated = [rewritten(it, rewrites) for it in self._readings(text, topic)]
        return next(_sensible([text, *translated], parse), translated[0] or text)

    def _day_and_time(self, text: str, parse: Callable[[str], object], day_only: bool) -> str:
        """The same, but any word that is left over could pass for a place."""
        if not self._vocabularies or not 0 < len(text) <= MAX_TEXT:
            return text
        text = self._short_dates(text)
        words = re.findall(r"[^\W\d_]+", text)
        english = any(it.lower() in _ENGLISH_DAYS and not self._knows(it) for it in words)
        literal = undoubted(self._readings(text, Topic.TIME))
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
            zone = _zone_in(it, day_only)
            if not zone or surely_a_zone(zone, translated.get(it, ""), text):
                if twelve := not english and _TWELVE_IN_THE_MORNING.search(it):  # noon, in Spain
                    raise Refusal("when.am_or_pm", times=[f"{twelve[1]}am", f"{twelve[1]}pm"])
                return it
            if english and it == text and (tidy(text).endswith(zone) or not self._knows(zone)):
                return it
            unsure = unsure or it != text or not self._knows(zone)
        if unsure:
            raise Refusal("when.unsure_place")
        if not (refused := next(filter(None, translated), None)):
            raise Refusal("when.unreadable")
        return refused

    def _readings(self, text: str, topic: Topic) -> list[str]:
        return [it for own in self._vocabularies for it in readings(text, own, topic)]

    def _knows(self, word: str) -> bool:
        return any(knows(word, it, Topic.TIME) for it in self._vocabularies)

    def _skips(self, word: str) -> bool:
        return "" in self._readings(word, Topic.TIME)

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
    for text in dict.fromkeys(filter(None, texts)):
        try:
            parse(text)
        except Refusal as refusal:
            if refusal.message.key in _NOT_UNDERSTOOD:
                continue
        yield text


def _phrase(text: str) -> Phrase:
    return read_phrase(text, day_only=True)


def _zone_in(text: str, day_only: bool) -> str | None:
    try:
        return read_phrase(text, day_only=day_only).get("zone")
    except Refusal:
        return None
