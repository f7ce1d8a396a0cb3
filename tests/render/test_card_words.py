import pytest

from bot.render import card_words, language
from engine.cards import parse_cards
from engine.rankings import HIGH, LOW, SOKO, strength


def hand(text):
    return strength(parse_cards(text))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ah", "ace high"),
        ("6h6c", "pair of sixes"),
        ("KhKc2d2s9c", "two pairs, kings and twos"),
        ("7h7c7d2s9c", "three sevens"),
        ("Ah2c3d4s5c", "five-high straight"),
        ("2h4h6h8hJh", "jack-high flush"),
        ("2h2c2dAsAc", "full house, twos over aces"),
        ("ThTcTdTs9c", "four tens"),
        ("Ah2h3h4h5h", "five-high straight flush"),
        ("AhKhQhJhTh", "royal flush"),
    ],
)
def test_hands_have_their_table_names(cards, name):
    assert card_words.hand_name(hand(cards)) == name


@pytest.mark.parametrize(
    ("ranking", "cards", "name"),
    [
        (LOW, "8h6c4d3sAc", "8-6 low"),
        (LOW, "AhAc4d3s2c", "pair of aces"),
        (SOKO, "2h3h4h6hKc", "six-high four-flush"),
        (SOKO, "2h3h4h5hKc", "five-high four-flush"),
        (SOKO, "Ah2c3d4sKc", "four-high four-straight"),
        (SOKO, "AhKcQdJs2c", "ace-high four-straight"),
        (HIGH, "2h3h4h5h7h", "seven-high flush"),
    ],
)
def test_a_hand_is_named_as_its_game_reads_it(ranking, cards, name):
    assert card_words.hand_name(ranking.strength(parse_cards(cards))) == name


def test_the_kicker_is_named_only_where_it_decides():
    kings = hand("KhKcAd9s2c")
    assert card_words.beats(kings, hand("QhQcAs9d2d")) == "pair of kings beats pair of queens"
    assert card_words.beats(kings, hand("KdKsAs8d2d")) == "pair of kings, nine kicker beats eight"


def test_cards_are_written_in_code_style_or_in_full():
    assert card_words.cards(parse_cards("??ThAs")) == "`?? 10♥\ufe0e A♠\ufe0e`"
    assert card_words.card_name(*parse_cards("Qd")) == "queen of diamonds"


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("Zoë", "Zoë"),
        ("**Ann**", r"\*\*Ann\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("a\n# b", r"a \# b"),
        ("[a](x://y)", "\\[a\\](x:\u200b//y)"),
        ("1. Bo", r"1\. Bo"),
        ("\u202eBo", " Bo"),
    ],
)
def test_a_users_text_stays_text(text, safe):
    assert language.plain(text) == safe


def test_amounts_are_grouped_and_signed():
    assert list(map(language.signed, (123450, 0, -700))) == ["+1,234.50", "0", "-7"]


def test_places_and_lists_read_as_english():
    assert list(map(language.ordinal, (1, 2, 3, 11, 22))) == ["1st", "2nd", "3rd", "11th", "22nd"]
    assert [language.listing("abc"[:size]) for size in range(4)] == [
        "",
        "a",
        "a and b",
        "a, b and c",
    ]


def test_times_are_rounded_for_people():
    lengths = [language.duration(seconds) for seconds in (10, 60, 5400, 7199)]
    assert lengths == ["under a minute", "1 minute", "1 hour 30 minutes", "2 hours"]
    assert language.moment(99.6) == "<t:100:R>"
