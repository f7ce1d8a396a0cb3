"""The pieces that a day and a time are made of. Each named group is a part of the meaning.

Other languages arrive here word for word, so some pieces are English that nobody speaks, such as
`half short of 8` for German's `halb acht`.
"""

import re

from bot.typed.words import MONTHS, WEEKDAYS

WEEKS = {"1": 0, "2": 1, "3": 2, "4": 3, "last": 4, "final": 4}
"""Which of a month's Fridays, say, the part ``week`` names."""


def _shortened(names: tuple[str, ...]) -> str:
    """Any name, cut to three letters or more."""
    return "|".join(name[:end] for name in names for end in range(len(name), 2, -1))


_TH = r"(?:st|nd|rd|th|\.?[ºª°])"
_DAY = rf"(?P<day>\d\d?){_TH}?"
_ANY_MONTH = _shortened(MONTHS)
_MONTH = rf"(?P<month>{_ANY_MONTH})\.?"
_WEEKDAY = rf"(?P<weekday>{_shortened(WEEKDAYS)}|weds)\.?"
_YEAR = r"(?:,?[ -](?P<year>20[2-9]\d)(?! ?(?:[ap]\.?m|h)))?"
_COUNT = r"(?P<count>\d{1,4}|an?) (?P<unit>day|week|fortnight)s?"
_OF = r"(?:of |from |in )?(?:the )?"

_HOUR = r"(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>\d\d)"
_AM_OR_PM = r" ?(?P<half>[ap])(?:\.? ?m\.?)?"
_O_CLOCK = r"(?: ?h(?:rs?|ours)?| ?o['’]? ?clock)"
_ON_THE_HOUR = rf"(?:{_HOUR}{_O_CLOCK}?(?:{_AM_OR_PM})?|(?P<named>noon|midday|midnight))"
_MINUTES = r"(?:quarter|5|[1-5][05])"
_MINS = r"(?: ?min(?:ute)?s?)"
_OFFSET = r"[-+]\d\d?(?::?\d\d)?"

_EXACT = (
    r"(?P<second_time>the 2nd time)",  # of a time that happens twice as the clocks go back
    r"(?P<iso>(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?))"  # 2027-03-05T20:00Z
    rf"(?:t{_HOUR}:{_MINUTE}(?::00(?:\.0+)?)?(?P<offset>z|{_OFFSET})|t)?",
    rf"(?:utc|gmt) ?(?P<offset>{_OFFSET})",  # UTC+2
    r"(?P<offset>\+\d\d:?\d\d)",  # +01:00
    r"`?<t:(?P<timestamp>\d{1,11})(?::[a-z])?>`?",  # <t:1804276800:F>
    r"(?P<timestamp>\d{10})",
)
_REPEATS = (
    r"(?P<weekdays>(?:every |each )?(?:week ?(?:day|night)s?"
    r"|mon(?:day)?(?: ?- ?| to )fri(?:day)?))",
    r"(?P<daily>daily|nightly|(?:every|each)(?: ?day|(?= (?:morning|evening|night))))",
    r"(?P<fortnightly>fortnightly|bi-?weekly"
    r"|every (?:fortnight|(?:other|2|2nd) weeks?|1[45] days?))",
    rf"(?P<fortnightly>every other|alternat(?:e|ing)) {_WEEKDAY}s?",
    r"(?P<weekly>weekly|(?:every|each|once a) week)",
    rf"(?P<monthly>monthly|{_OF}(?:every|each) month|(?:of|in) (?:the )?month|once a month)",
    # every first Friday, 2. Freitag im Monat, the last Friday of March
    rf"(?P<every>every |each )?(?P<week>[1-4]|last|final)(?:(?<=\d)(?:{_TH}|\.)|(?<!\d)) "
    rf"{_WEEKDAY}s?(?: {_OF}(?:(?P<monthly>month)(?! next)|{_MONTH}(?! \d\d?{_TH})))?",
    rf"(?P<every>every|each) {_WEEKDAY}s?",
    rf"(?P<every>(?P<weekday>{'|'.join(WEEKDAYS)})(?:'?s| (?P<part>night|evening)s))",  # Fridays
    r"(?P<every>every|each)(?= \D)",
)
_DATES = (
    # 5/3, 5-3-27, and 8-11 until the other parts say that it is a range
    rf"(?:day )?(?P<numbers>\d\d?(?:/\d\d?|-\d\d?(?! ?[ap]\.?m|{_O_CLOCK}\b| and )))"
    r"(?:[-/](?P<year>\d\d|\d{4}))?",
    rf"(?:the |day )?{_DAY}(?: of | de |[ -]|\. ?)?{_MONTH}{_YEAR}",  # the 5th of March 2027
    rf"{_MONTH} ?(?:the )?{_DAY}(?! [ap]\.?m\b){_YEAR}",  # March 5
    r"(?:day )?(?P<numbers>\d\d?\. ?\d\d?)\.(?P<year>\d\d|\d{4})?",  # 5.3. and 5.3.27
    rf"(?:day )?(?P<numbers>\d\d?\.\d)(?! ?[ap]\.?m|{_O_CLOCK}\b)",  # 5.3
    # 15th, 15. um 20 Uhr
    rf"(?:day )?(?P<day>\d\d?)(?:{_TH}|\.(?= ))",
    r"day (?P<day>\d\d?)",
    # the 15 at 8pm
    r"the (?P<day>\d\d?)(?=$|,| (?:\d|at |from |noon|midnight|(?:this |next )?month))",
    # Friday 12 at 8pm, but not Friday 8 30 pm
    rf"{_WEEKDAY},? (?P<day>\d\d?)"
    r"(?=,? (?:at |from |(?<!12 ))(?:noon|midnight)|,? (?:at|from) \d"
    r"|,? (?![0-5]\d ?[ap]\.?m|(?:00|30|45)\b(?!:))\d)",
    rf"{_OF}(?P<which_month>this|next) month",
    rf"{_OF}month (?P<which_month>next)",
)
_CLOCKS = (
    rf"{_HOUR}(?:(?:[:.]?| (?=15|30|45)){_MINUTE})?(?::00)?{_O_CLOCK}?{_AM_OR_PM}",  # 8.30pm
    rf"(?:a )?(?P<past>half|{_MINUTES}){_MINS}? (?:past|after) {_ON_THE_HOUR}",  # ten past 8
    rf"(?:a )?(?P<short>half(?= short)|quarter|{_MINUTES}(?= ?min| short)){_MINS}? "  # quarter to 9
    rf"(?:short of|to|till?) {_ON_THE_HOUR}",
    rf"{_ON_THE_HOUR} less (?P<short>{_MINUTES}){_MINS}?",  # las nueve menos diez
    rf"{_ON_THE_HOUR} and (?:a )?(?P<past>half|{_MINUTES}){_MINS}?(?! hours)",  # oito e meia
    rf"{_HOUR}{_O_CLOCK} ?{_MINUTE}{_MINS}?(?![-.]| (?:{_ANY_MONTH})\b)",  # 20 Uhr 30
    rf"{_HOUR} (?P<minute>00|30|45)(?! (?:of )?(?:{_ANY_MONTH})\b){_O_CLOCK}?",  # 20 30
    rf"(?P<dotted>\d\d?\.\d\d)(?!{_O_CLOCK}\b)",  # 20.30, or 12.03 beside a time
    r"(?:12(?::00)? ?)?(?P<named>noon|midday|midnight)",
)
_DAYS_FROM_NOW = (
    rf"(?:in )?{_COUNT} from now",
    rf"(?:in )?{_COUNT} (?P<counted_from>from|after)(?= [a-z])",  # two weeks from Friday
    rf"{_COUNT} (?P<counted_from>on)(?= [a-z])",  # a week on Friday
    rf"in {_COUNT}(?:['’]?s?['’]? time)?",  # in two weeks
    rf"{_OF}(?P<which_week>this|next) week(?:['’]s)?",
    rf"{_OF}week (?P<which_week>next|after next)",
    rf"{_OF}(?P<which_week>after next) week",
    rf"{_WEEKDAY} (?P<which>next|after next)(?! week| month)",
    rf"(?:(?P<which>this|next|after next) )?(?:(?:up)?coming )?{_WEEKDAY}",
    r"(?P<relative>today|(?:day after )?tomorrow|yesterday)",
    r"(?P<relative>this) (?P<part>morning|afternoon|evening)",
    r"(?P<relative>(?:to|this )(?P<part>night))",
)
_OTHERS = (
    rf"{_HOUR}(?:[:.h]?{_MINUTE})?(?::00)?(?P<clock>{_O_CLOCK})?",  # 20:30, 20h, 8 o'clock
    r"(?:in the )?(?P<part>morning|afternoon|evening|night)",
    r"for (?P<length>.*?(?:\d ?[hm]|h\d\d|hours?|hrs?|mins?|minutes?|half|deals?|hands?"
    r"|days?|weeks?))(?! (?:and |\d+ ?m))",
    r"(?P<to>to|'?till?|until|end(?:s|ing)(?= at))",
    r"at|on|the|from|start(?:s|ing)?|beginning|sharp|about|around|[@,]",
)

# The first to match is taken, so longer forms come before what they start with.
PIECES = [
    *(
        re.compile(rf"(?:{piece})(?:$|[ ,@;]+|(?<=\dt)|(?=-))", re.ASCII)
        for piece in (*_EXACT, *_REPEATS, *_DATES, *_DAYS_FROM_NOW, *_CLOCKS, *_OTHERS)
    ),
    re.compile(r"(?P<to>-) ?"),
]
SPELLINGS = {
    r"\b(?:tmrw?|tmw|tomm?orr?ow|tomoz?)\b": "tomorrow",
    r"nite\b": "night",  # tonite
    r"\beve\b": "evening",
    r"(?<=[\dm])-?ish\b": "",  # 8ish
    r"\bbetween (.+?) and (?!a half)": r"from \1 to ",  # between 8 and 11pm
    r"\b(mon|tues?|wed|thur?s?|fri|sat|sun|[a-z]+day)(?=\d)": r"\1 ",  # fri8pm
    r"(?<=[\d ][ap]m)(?=[a-z]{2,4}\b)": " ",  # 8pmEST
    r"[()]|(?<=[a-z]): ": " ",  # Friday: 8pm (EST)
    r" (?:through|thru) |(?<=[\dm]) ?~ ?(?=\d)": " to ",  # 8pm thru 11, 8~11pm
    # 8pm, 3 hours
    r"(?<=[ap]m)(?:,? +(?=[\d.]+ ?h)|,? +(?:- )?(?=[\d.]+ ?(?:hour|hr|min|deal|hand)))": " for ",
    r"(?<= \d\d:\d\d)z$": " utc",  # friday 20:00Z
    r"(?<=:\d\d )(?=-0\d[03]0\b)": "utc",  # friday 20:00 -0500
    r"(?<=[\dm]) at$": " atlantic",  # 8pm AT
    r"\b(?:server|local) time\b": "",
}
"""Other ways to write what the pieces read."""
