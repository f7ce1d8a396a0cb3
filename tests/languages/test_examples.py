"""What people type, read through the catalogues that are shipped.

Each line of a file in ``examples`` is ``typed = English that means the same``. ``= ?`` is a
refusal, and may name its key.
"""

from configparser import ConfigParser
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.actions import bans
from bot.message import Refusal
from bot.render import locales
from bot.render.language import ENGLISH
from bot.render.vocabulary import in_english
from bot.typed.amounts import parse_amount
from bot.typed.bets import parse_bet
from bot.typed.length import parse_length
from bot.typed.payouts import read_payouts
from bot.typed.translation import InEnglish
from bot.typed.when import parse_when, parse_zone
from engine.events import Amounts

HOME = ZoneInfo("Asia/Kathmandu")  # which no example names, so a lost zone shows
NOW = datetime(2027, 3, 2, 15, tzinfo=HOME)  # a Tuesday
BET = Amounts(least=800, most=10**6, chip=100, stack=10**6, level=400, pot_after_call=2400)
FILES = sorted(Path(__file__).with_name("examples").glob("*.txt"))


def meaning(text):
    when = parse_when(text, HOME)
    return when.start(NOW, when.zone or HOME), when.repeat, when.length


KINDS = {
    "when": (InEnglish.when, meaning),
    "length": (InEnglish.length, parse_length),
    "ban": (InEnglish.length, bans._seconds),
    "amount": (InEnglish.amount, lambda it: parse_amount(it, whole=900)),
    "bet": (InEnglish.amount, lambda it: parse_bet(it, BET)),
    "payouts": (InEnglish.words, lambda it: [*read_payouts(it)]),
    "zone": (InEnglish.zone, parse_zone),
}


def examples(path, kind):
    sections = ConfigParser(delimiters=["="], interpolation=None)
    sections.optionxform = str
    sections.read(path, "utf-8")
    return sections[kind].items()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("path", FILES, ids=lambda it: it.stem)
def test_it_means_what_the_english_means_or_is_refused(path, kind):
    reader = in_english(locales.named(path.stem), ENGLISH, NOW.date())
    translate, parse = KINDS[kind]
    wrong = []
    for typed, english in examples(path, kind):
        try:
            read = translate(reader, typed)
            found = parse(read)
            right = not english.startswith("?") and found == parse(english)
        except Refusal as refusal:
            read = refusal.message.key
            right = english in ("?", f"? {read}")
        if not right:
            wrong.append(f"{typed}: {read}, not {english}")
    assert not wrong, "\n".join(wrong)
