import unicodedata

import pytest

from bot.render.pictures.lettering import TEXT, drawable, fit, font, label, spoken, written
from bot.render.pictures.paint import WHITE


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Zoë", "Дмитрий", "Σοφία", "Nguyễn", "**x**", "007", ":)")),
        ("Zoe\u0308", "Zoë"),
        ("🔥 Bob 🔥", "Bob"),
        ("Big🔥Bob", "Big Bob"),
        ("👨‍👩‍👧 Ann ❤️", "Ann"),
        ("꧁༒Bob༒꧂", "Bob"),
        ("𝓒𝓪𝓻𝓸𝓵", "Carol"),
        ("B\u0336o\u0336b\u0336", "Bob"),
        ("Robert (ボブ)", "Robert"),
        ("\u202eAnn\nLee", "Ann Lee"),
        *(
            (name, "user")
            for name in ("山田太郎", "山田 A", "山田12345", "محمد", "שרה", "🔥", "-🔥-")
        ),
        *((name, "user") for name in ("", "  ", "\u200b", "\u3164", "\u2800", "\ud800")),
    ],
)
def test_a_name_is_drawn_if_a_real_name_is_left_and_otherwise_the_username(name, drawn):
    assert written([name, "user"]) == drawn


def test_somebody_with_no_usable_name_still_gets_a_label():
    assert written(["山田"]) == written([]) == spoken([" "]) == "Player"


def test_a_screen_reader_gets_the_name_in_its_own_script():
    assert spoken(["山田太郎", "user"]) == "山田太郎"
    assert spoken(["\u202eAnn\nLee"]) == "Ann Lee"


def test_the_font_has_nothing_that_runs_backward_or_stacks_up():
    kept = {char for code in range(0x2300) for char in drawable(chr(code))}
    assert len(kept) > 1000
    assert not {unicodedata.bidirectional(char) for char in kept} & {"R", "AL", "AN", "NSM"}


def test_a_long_name_is_cut_as_late_as_it_can_be():
    assert fit("Ann", 100) == "Ann"
    cut = fit("W" * 32, 100)
    assert cut.endswith("W…")
    assert font(TEXT).getlength(cut) <= 100 < font(TEXT).getlength("W" + cut)


@pytest.mark.parametrize("length", range(1, 33, 3))
def test_a_label_is_never_wider_than_its_place(length):
    assert label(("Wj" * length,), 120, WHITE).width <= 120
