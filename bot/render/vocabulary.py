"""The words that members type and that CLDR lacks, as each language's catalogue lists them.

An entry's translation is every way to type it, with commas between, or a dash if there is none.
"""

from datetime import datetime
from functools import cache

from babel.dates import format_date

from bot.core.typed.glossary import Topic, Vocabulary
from bot.core.typed.translation import Typist
from bot.render.language import ENGLISH, Language, language, pgettext, speaking

NONE = "-"
NUMBERS = (*map(str, range(1, 13)), "15", "20", "30", "40", "45", "50", "100")


def typist(own: Language, servers: Language) -> Typist:
    return Typist(*(None if it is ENGLISH else vocabulary(it) for it in (own, servers)))


def describe(moment: datetime) -> str:
    """``Friday 5 March 2027, 20:00 (Europe/London)``, which reads back as that moment."""
    day = format_date(moment, "full", language.get().locale).replace(",", "")
    words = f"{day}, {moment:%H:%M} ({moment.tzinfo})"
    return f"{words}, {_second_time()}" if moment.fold else words


@cache
def vocabulary(spoken: Language) -> Vocabulary:
    with speaking(spoken):
        numbers, shares = _numbers(), _shares()
        words = {
            Topic.TIME: [_times(), _lengths(), numbers, shares, _zones()],
            Topic.LENGTH: [_lengths(), numbers, shares],
            Topic.AMOUNT: [_amounts(), numbers, shares],
            Topic.ZONE: [_zones()],
        }
    return Vocabulary(spoken.locale, {topic: _entries(it) for topic, it in words.items()})


def _entries(lists: list[dict[str, str]]) -> list[tuple[str, str]]:
    return [
        (word.strip(), meaning)
        for listed in lists
        for meaning, words in listed.items()
        for word in words.split(",")
        if word.strip() != NONE
    ]


def _second_time() -> str:
    # Translators: follows a time that happens twice as the clocks go back. No commas.
    return pgettext("clock change", "the second time")


def _numbers() -> dict[str, str]:
    # Translators: keep the order and the semicolons. Commas part the ways to type one number.
    words = pgettext(
        "typed numbers",
        "one, a; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; fifteen; "
        "twenty; thirty; forty; forty-five; fifty; a hundred",
    )
    return dict(zip(NUMBERS, words.split(";"), strict=True))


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
    """CLDR has the weekdays, months, units, today, tomorrow, now and next week."""
    return {
        # Translators: before a time of day. A word may stand in several entries: the first
        # meaning that makes sense of the text is taken.
        "at": pgettext("typed time", "at"),
        # Translators: this and the next are as in "from 8 to 11pm" and "Monday to Friday".
        "from": pgettext("typed time", "from"),
        "to": pgettext("typed time", "to, until"),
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


def _zones() -> dict[str, str]:
    # Translators: skipped beside a place, as in "London time".
    return {"": pgettext("typed time zone", "time")}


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
    """CLDR has thousands and millions."""
    return {
        # Translators: skipped in an amount or a bet, as in "raise to 50 chips", "half of my chips".
        "": pgettext("typed amount", "chips, bet, raise, to, of, the, my"),
        # Translators: all of one's chips. Also a first prize of everything.
        "all": pgettext("typed amount", "all, everything, winner takes all"),
        "none": pgettext("typed amount", "none, no, free, off"),
        "min": pgettext("typed amount", "minimum"),
        "max": pgettext("typed amount", "maximum"),
        "pot": pgettext("typed amount", "pot"),
        "stack": pgettext("typed amount", "stack"),
        # Translators: the fraction.
        "third": pgettext("typed amount", "third"),
        # Translators: before an amount that goes on top of the bet, as in "raise by 10".
        "by": pgettext("typed amount", "by"),
        "yes": pgettext("typed amount", "yes"),
        "unlimited": pgettext("typed amount", "unlimited"),
    }
