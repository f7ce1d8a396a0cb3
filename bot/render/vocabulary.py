"""The words that members type and that CLDR lacks, as each language's catalogue lists them.

An entry's translation is every way to type it, with commas between, or a dash if there is none.
"""

from datetime import date, datetime
from functools import cache

from babel.dates import format_date

from bot.render.language import ENGLISH, Language, language, pgettext, speaking
from bot.typed.glossary import Subject, Vocabulary
from bot.typed.numbers import ordinal
from bot.typed.translation import InEnglish

NONE = "-"
NUMBERS = tuple(map(str, (*range(1, 30), *range(30, 100, 10), *range(100, 1000, 100))))
ORDINALS = tuple(map(ordinal, range(5, 32)))


def in_english(own: Language, servers: Language, today: date | None = None) -> InEnglish:
    """Reads a member's own language and their server's."""
    mine, theirs = (None if it is ENGLISH else vocabulary(it) for it in (own, servers))
    return InEnglish(mine, theirs, today)


def describe(moment: datetime) -> str:
    """``Friday 5 March 2027, 20:00 (Europe/London)``, which reads back as that moment."""
    day = format_date(moment, "full", language.get().locale).replace(",", "")
    words = f"{day}, {moment:%H:%M} ({moment.tzinfo})"
    return f"{words}, {_second_time()}" if moment.fold else words


@cache
def vocabulary(spoken: Language) -> Vocabulary:
    """The words that a language's catalogue lists, each with its English."""
    with speaking(spoken):
        numbers, shares, lengths = _numbers(), _shares(), _lengths()
        # Translators: any other words for a day, a time or a length, each with its English.
        # Words that could mean two things get `?`, and are refused.
        others = _pairs(pgettext("typed pairs", "tmrw = tomorrow, weds = wednesday"))
        # Translators: what people call their clock where no country or city is named.
        zones = _pairs(pgettext("typed pairs", "British time = Europe/London"))
        calendar = _days(), _times(), _ordinals()
        words = {
            Subject.TIME: [*calendar, lengths, numbers, shares, others, zones, {"zone": _time()}],
            Subject.LENGTH: [lengths, _no_end(), numbers, shares, others],
            Subject.AMOUNT: [_amounts(), numbers, shares, {"and": lengths["and"]}],
            Subject.ZONE: [zones, {"": _time()}],
        }
    return Vocabulary(spoken.locale, {subject: _entries(it) for subject, it in words.items()})


def _entries(lists: list[dict[str, str]]) -> list[tuple[str, str]]:
    return [
        (word.strip(), meaning)
        for listed in lists
        for meaning, words in listed.items()
        for word in words.split(",")
        if word.strip() != NONE
    ]


def _pairs(text: str) -> dict[str, str]:
    listed: dict[str, list[str]] = {}
    for pair in text.split(",") if text != NONE else ():
        word, _, meaning = pair.partition("=")
        listed.setdefault(meaning.strip().lower(), []).append(word)
    return {meaning: ",".join(words) for meaning, words in listed.items()}


def _second_time() -> str:
    # Translators: follows a time that happens twice as the clocks go back. No commas.
    return pgettext("clock change", "the second time")


def _numbers() -> dict[str, str]:
    # Translators: each number in words. Keep the order and the semicolons. Commas part the ways to
    # type one number. Give a dash for one such as "twenty and one" or "oneandtwenty".
    words = pgettext(
        "typed numbers",
        "1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 11; 12; 13; 14; 15; 16; 17; 18; 19; 20; 21; 22; 23; 24; "
        "25; 26; 27; 28; 29; 30; 40; 50; 60; 70; 80; 90; 100; 200; 300; 400; 500; 600; 700; 800; "
        "900",
    )
    return dict(zip(NUMBERS, words.split(";"), strict=True))


def _ordinals() -> dict[str, str]:
    # Translators: the days of the month in words, from the fifth on. Keep the order and the
    # semicolons. Give a dash where a date takes the plain number.
    words = pgettext(
        "typed ordinals",
        "5th; 6th; 7th; 8th; 9th; 10th; 11th; 12th; 13th; 14th; 15th; 16th; 17th; 18th; 19th; "
        "20th; 21st; 22nd; 23rd; 24th; 25th; 26th; 27th; 28th; 29th; 30th; 31st",
    )
    return dict(zip(ORDINALS, words.split(";"), strict=False))


def _days() -> dict[str, str]:
    return {
        "now": pgettext("typed time", "now"),
        "yesterday": pgettext("typed time", "yesterday"),
        "today": pgettext("typed time", "today"),
        "tomorrow": pgettext("typed time", "tomorrow"),
        "day after tomorrow": pgettext("typed time", "the day after tomorrow"),
        # Translators: before or after a weekday or "week", as German's "übernächste" is.
        "after next": pgettext("typed time", "after next"),
    }


def _shares() -> dict[str, str]:
    return {
        # Translators: as in "half an hour", "half my chips" and "half pot".
        "half": pgettext("typed", "half"),
        "quarter": pgettext("typed", "quarter"),
        # Translators: after a number: "2 hours and a half", and "8 and a half" for 8:30.
        "and a half": pgettext("typed", "and a half"),
        # Translators: only where it is one word, as German's "anderthalb" is.
        "1.5": pgettext("typed", "one and a half"),
    }


def _times() -> dict[str, str]:
    """The small words of a day and a time. CLDR has the weekdays, months and units."""
    return {
        # Translators: before a time of day. A word may stand in several entries: the first
        # meaning that makes sense of the text is taken.
        "at": pgettext("typed time", "at"),
        # Translators: this and the next are as in "from 8 to 11pm" and "Monday to Friday".
        "from": pgettext("typed time", "from"),
        "to": pgettext("typed time", "to, until"),
        # Translators: before a day of the month alone, as in "the 15 at 8pm".
        "the": pgettext("typed time", "the"),
        # Translators: articles and other small words that add nothing, and are skipped.
        "": pgettext("typed time", "on, the, of"),
        "every": pgettext("typed time", "every, each"),
        # Translators: before a weekday, for one week in two.
        "every other": pgettext("typed time", "every other"),
        "daily": pgettext("typed time", "daily"),
        # Translators: Monday to Friday.
        "weekdays": pgettext("typed time", "weekdays"),
        "weekly": pgettext("typed time", "weekly"),
        "fortnightly": pgettext("typed time", "fortnightly"),
        "monthly": pgettext("typed time", "monthly"),
        # Translators: this and the next four are as in "the first Friday of the month".
        "first": pgettext("typed time", "first"),
        "second": pgettext("typed time", "second"),
        "third": pgettext("typed time", "third"),
        "fourth": pgettext("typed time", "fourth"),
        "last": pgettext("typed time", "last"),
        # Translators: as in "this Friday".
        "this": pgettext("typed time", "this"),
        # Translators: before or after a weekday or "week".
        "next": pgettext("typed time", "next"),
        # Translators: as in "in 2 hours".
        "in": pgettext("typed time", "in"),
        # Translators: before a length, as in "8pm for 2 hours".
        "for": pgettext("typed time", "for"),
        # Translators: after an hour on either clock, as German's "Uhr" is.
        "o'clock": pgettext("typed time", "o'clock"),
        # Translators: before the hour that is still to come, as German's "halb acht" is 7:30.
        "half short of": pgettext("typed time", "half to"),
        # Translators: before the hour, as in "quarter to nine".
        "quarter short of": pgettext("typed time", "quarter to"),
        # Translators: between minutes and an hour, as in "ten past nine".
        "past": pgettext("typed time", "past"),
        # Translators: between an hour and minutes, as in "nine less ten" for 8:50.
        "less": pgettext("typed time", "less"),
        # Translators: words for "at" that after a number may mean minutes, as in "ten to nine".
        "before": pgettext("typed time", "at, or minutes to"),
        "noon": pgettext("typed time", "noon"),
        "midnight": pgettext("typed time", "midnight"),
        # Translators: 0:00 to 11:59. Where the bare word also means "tomorrow", give it only
        # with its preposition.
        "morning": pgettext("typed time", "in the morning"),
        # Translators: 12:00 to 21:59.
        "afternoon": pgettext("typed time", "afternoon"),
        # Translators: 16:00 to midnight.
        "evening": pgettext("typed time", "evening"),
        # Translators: 17:00 to 4:59 on the next day.
        "night": pgettext("typed time", "night"),
        "the second time": _second_time(),
    }


def _time() -> str:
    # Translators: beside a place, as in "London time". No bare preposition.
    return pgettext("typed time zone", "time")


def _no_end() -> dict[str, str]:
    # Translators: of a ban.
    return {"forever": pgettext("typed length", "forever")}


def _lengths() -> dict[str, str]:
    return {
        # Translators: skipped in a length, as in "for about 2 hours" and "a break of 5 minutes".
        "": pgettext("typed length", "for, about, of, break"),
        # Translators: as in "1 hour and 30 minutes". List it in no entry that is skipped.
        "and": pgettext("typed length", "and"),
        # Translators: as in "40 deals". Give the singular too.
        "deals": pgettext("typed length", "deals, hands"),
        # Translators: only short forms and slang: the full words are known.
        "hours": pgettext("typed length", "hrs"),
        "minute": pgettext("typed length", "mins"),
        # Translators: as in "a break of 5 minutes every hour".
        "every": pgettext("typed length", "every"),
    }


def _amounts() -> dict[str, str]:
    """The words of an amount or a bet. CLDR has thousands and millions."""
    return {
        # Translators: skipped in an amount or a bet, as in "raise to 50 chips", "half of my chips".
        "": pgettext("typed amount", "chips, bet, raise, to, of, the, my"),
        # Translators: all of one's chips. Also a first prize of everything.
        "all": pgettext("typed amount", "all, everything, winner takes all"),
        "none": pgettext("typed amount", "none, no, free, off"),
        # Translators: only short forms: the full word is known.
        "k": pgettext("typed amount", "thou"),
        "min": pgettext("typed amount", "minimum"),
        "max": pgettext("typed amount", "maximum"),
        "pot": pgettext("typed amount", "pot"),
        # Translators: also "my chips", or a bet of half of them would be half the pot.
        "stack": pgettext("typed amount", "stack"),
        # Translators: the fraction.
        "third": pgettext("typed amount", "third"),
        # Translators: before or after an amount that goes on top of the bet, as in "raise by 10".
        "by": pgettext("typed amount", "by"),
        # Translators: this and the next are of the bet, or of the pot if that follows.
        "double": pgettext("typed amount", "double, twice"),
        "triple": pgettext("typed amount", "triple"),
        # Translators: as in "3 times the bet".
        "times": pgettext("typed amount", "times"),
        "%": pgettext("typed amount", "percent"),
        "yes": pgettext("typed amount", "yes"),
        "unlimited": pgettext("typed amount", "unlimited"),
    }
