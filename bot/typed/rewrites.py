"""Mends text that was put into English word for word, where the grammar cannot take it as it is.

A new way to say something belongs in the grammar. What is here would misread real English, so it
is done only to translations. The rules of a list run in order, and a test runs each example.
"""

import re
from typing import NamedTuple

from bot.typed.words import MONTH, WEEKDAY


class Rewrite(NamedTuple):
    pattern: str
    replacement: str
    example: tuple[str, str]
    """A text before and after."""


Rewrites = list[Rewrite]


def rewritten(text: str, rewrites: Rewrites) -> str:
    for it in rewrites:
        text = re.sub(it.pattern, it.replacement, text)
    return " ".join(text.split())


LENGTHS = [
    # eine Dreiviertelstunde
    Rewrite(r"\b(?:1 )?3 quarter hours\b", "45 minute", ("1 3 quarter hours", "45 minute")),
    # in einem halben Tag
    Rewrite(r"\b1 (half|quarter)\b", r"\1", ("in 1 half day", "in half day")),
    # dos horas y cuarto
    Rewrite(
        r"(?<=hours and )quarter$", "15 minute", ("2 hours and quarter", "2 hours and 15 minute")
    ),
    # um quarto de hora
    Rewrite(r"\bquarter hours\b", "15 minute", ("1 quarter hours", "15 minute")),
]
INTERVALS = [
    *LENGTHS,
    # 5 Minuten jede Stunde
    Rewrite(r"(?<!\d )(?<!\d)\bhours\b", "hour", ("5 minute every hours", "5 minute every hour")),
]
TIMES = [
    # hora de Sevilla: the word has done its job of marking a place
    Rewrite(r"\bzone\b ?", "", ("21h zone sevilla", "21h sevilla")),
    *LENGTHS,
    # 5 de abril de 2027, where `from` would make times of 5 and 2027
    Rewrite(
        rf"(?:(?<=\d)|(?<=st|nd|rd|th|\d[ºª°])) from (?={MONTH})|(?<=[a-z]) from (?=20\d\d\b)",
        " ",
        ("5 from april from 2027", "5 april 2027"),
    ),
    # daqui a 2 dias 20h, which in English is 68 hours from now
    Rewrite(
        r"\b(in \d+ (?:day|week)),? (?=\d\d?(?: ?h\b|h\d|:| ?o'clock))",
        r"\1 at ",
        ("in 2 day 20h", "in 2 day at 20h"),
    ),
    # sexta para as 20h. After a number it may count minutes, and stays unreadable.
    Rewrite(r"(?<!\d )\bbefore\b", "at", ("friday before 20h", "friday at 20h")),
    # todo dia 5 às 20h
    Rewrite(
        r"\b(?:daily|every day) (\d\d?)(?= at |$)",
        r"monthly \1th",
        ("daily 5 at 20h", "monthly 5th at 20h"),
    ),
    # 20 Uhr, 15., where the dot ends no sentence
    Rewrite(r"(?<![\d.:])(\d\d?)\.$", r"\1th", ("20h, 15.", "20h, 15th")),
    # jeden zweiten Freitag im Monat
    Rewrite(
        rf"\bevery (?:other|second)(?= {WEEKDAY}s? .*month)",
        "second",
        ("every other friday month", "second friday month"),
    ),
]
AMOUNTS = [
    # mil fichas
    Rewrite(r"^(by )?(?=[kmb]\b)", r"\g<1>1", ("k", "1k")),
    # dois mil e quinhentos
    Rewrite(r"\b(\d+) ?k (?:and )?(\d{3})$", r"\1\2", ("2 k and 500", "2500")),
]
