import pytest

from bot.typed.bets import parse_bet
from engine.events import Amounts
from tests.refusals import refused

# Facing 4, with 20 in the pot after a call.
NO_LIMIT = Amounts(least=800, most=9900, chip=100, stack=9900, level=400, pot_after_call=2000)
POT_LIMIT = NO_LIMIT._replace(most=2400)
MEANINGS = {
    12: (
        "12",
        " $12 ",
        "12 chips",
        "Raise to 12",
        "to 12",
        "twelve",
        "3x",
        "x3",
        "triple",
        "three times the bet",
        "+8",
        "raise by 8",
    ),
    14: ("half pot", "Half the pot", "½ pot", "1/2 pot", "50%", "half", ".5 pot", "half-pot"),
    19: ("75%", "3/4", "75% of the pot", "three quarters pot"),
    24: ("pot", "bet the pot", "full pot", "1x pot", "pot size", "pot-sized bet"),
    44: ("2x pot", "2 pot", "double the pot", "twice the pot", "pot x2"),
    8: ("min", "min raise", "double", "double it", "twice the bet", "20%"),
    34: ("one and a half pot", "a pot and a half", "150 percent"),
    33: ("a third of my stack",),
    49: ("half my stack",),
    99: ("all in", "All-in", "allin", "all", "max", "shove", "99"),
}


@pytest.mark.parametrize(("to", "texts"), MEANINGS.items())
def test_a_bet_is_read_as_people_type_it(to, texts):
    assert {text: parse_bet(text, NO_LIMIT) for text in texts} == dict.fromkeys(texts, to * 100)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *(
            (text, "bet.out_of_range")
            for text in ("7", "25", "all in", "1k", "10%", "2x pot", "0%")
        ),
        *((text, "amount.unreadable") for text in ("", "lots", "1/0 pot", "nan", "x")),
        ("-9", "amount.negative"),
        ("9.5", "amount.too_fine"),
        ("9" * 50, "amount.too_long"),
    ],
)
def test_any_other_is_refused(text, key):
    with refused(key):
        parse_bet(text, POT_LIMIT)


def test_with_no_bet_there_is_nothing_to_multiply():
    with refused("bet.nothing_to_multiply"):
        parse_bet("3x", NO_LIMIT._replace(level=0))
