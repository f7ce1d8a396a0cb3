from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import phh
from engine.cards import format_cards
from engine.errors import RuleError
from tests.engine.deals import WORKED, hand_file, read, written

ROOM = {"_profile": '"cardroom"'}
P1_HIDDEN = ["d dh p1 ??9c", *WORKED[1:]]
BOTH_HIDDEN = ["d dh p1 ??9c", "d dh p2 ??Qh", *WORKED[2:]]
ALL_IN = [*WORKED[:2], "p1 pb", "p2 cc"]
RUN_OUT = [line for line in WORKED[4:] if line.startswith("d")]


@pytest.mark.parametrize(
    "lines",
    [
        [*WORKED, "p1 sm Kh9c4dKs2h", "p2 sm -"],
        [*WORKED, "p2 sm", "p1 sm -"],
        [*WORKED, "p2 sm", "p1 sm 2h4d9cKsKh", "p2 sm -"],
        [*P1_HIDDEN, "p2 sm", "p1 sm Kh9c4dKs2h"],
        [*BOTH_HIDDEN, "p2 sm QcQhJs7d3c", "p1 sm Kh9c4dKs2h"],
        [*BOTH_HIDDEN, "p2 sm ??QhJs7d3c", "p1 sm Kh9c4dKs2h"],
        ["# Kings against queens", "", "  d dh  p1 Kh9c # a fine start", *WORKED[1:]],
        ["d dh p1 Kh", "d dh p2 Qc", "d dh p1 9c", "d dh p2 Qh", "p1 cbr 2.00", *WORKED[3:]],
    ],
)
def test_other_ways_to_write_a_deal_give_the_same_result(lines):
    assert written(lines).result == written().result


def test_a_hidden_hand_loses_to_any_known_one():
    assert written(P1_HIDDEN).result.stacks == (9300, 10700)


def test_a_hand_that_the_rules_muck_is_not_shown_by_an_sm_line():
    assert written([*WORKED, "p2 sm -"], **ROOM).result.shown == (0,)


def test_all_in_players_may_show_before_the_last_cards():
    lines = ["d dh p1 ??9c", *ALL_IN[1:], "p1 sm Kh9c", "p2 sm -", *RUN_OUT]
    assert written(lines, (2, 2)).result.stacks == (400, 0)


@pytest.mark.parametrize("last", ["p1 sm", "p1 sm -", "p1 sm Kh9c"])
def test_an_unopposed_winner_may_show_or_not(last):
    result = written([*BOTH_HIDDEN[:3], "p2 f", last]).result
    assert (result.stacks, result.shown) == ((10100, 9900), ())


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([*WORKED, "p1 sm"], "p1 mucks a winning hand"),
        ([*WORKED, "p1 sm As9c4dKs2h"], "p1 holds Kh9c4dKs2h"),
        ([*P1_HIDDEN, "p1 sm Kh8c4dKs2h"], "p1 holds ??9c4dKs2h"),
        ([*P1_HIDDEN, "p1 sm Kh9c"], "p1 holds"),
        ([*P1_HIDDEN, "p1 sm Qc9c4dKs2h"], "Qc is dealt twice"),
        ([*P1_HIDDEN, "p1 sm 9c9c4dKs2h"], "9c is dealt twice"),
        ([*WORKED[:3], "p1 sm -"], "until the betting is over"),
        ([*WORKED[:4], "p1 sm"], "until the betting is over"),
        ([*WORKED[:3], "p2 f", "p2 sm -"], "p2 has folded"),
        ([*WORKED, "p1 cc"], "the deal is over"),
        ([*WORKED, "d dh p1 As"], "no card is due"),
        ([*WORKED[:4], "p2 cc"], "cards are due"),
        ([*WORKED[:2], "p2 cc"], "it is p1's turn"),
        ([*WORKED[:2], "p1 cc"], "the bring-in is owed"),
        ([*WORKED[:3], "p2 pb"], "no bring-in is owed"),
        ([*WORKED[:6], "p2 f"], "nothing to call"),
        ([*WORKED[:3], "p2 ap"], "protection needs cardroom rules"),
        ([*WORKED[:2], "p1 cbr 3"], "not a size on offer; p1 may only: pb, cbr 2"),
        ([*WORKED[:2], "p1 cbr 300"], "the stack does not cover"),
        ([*WORKED[:2], "p1 cbr 2.5"], "finer than the smallest chip"),
        ([*WORKED[:2], "p1 cbr 2." + "0" * 40 + "1"], "finer than the smallest chip"),
        ([*WORKED[:2], "p1 cbr -2"], "negative"),
        ([*WORKED[:2], "p1 cbr NaN"], "must be a number"),
        ([*WORKED[:2], "p1 raises"], "not an action"),
        (["d dh p1 Kh9c", "d dh p2 KhQh"], "Kh is dealt twice"),
        (["d dh p1 Kh??"], "an up-card cannot be hidden"),
        (["d dh p1 Kh9c4d"], "no card is due"),
        (["d dh p1 Kx9c"], "not a list of cards"),
        (["d dh p0 Kh9c"], "no such player"),
        (["d dh p3 Kh9c"], "no such player"),
    ],
)
def test_a_bad_action_is_named_with_its_cause(lines, cause):
    with pytest.raises(RuleError) as refusal:
        written(lines)
    assert str(refusal.value).startswith(f"action {len(lines)} ({lines[-1]}): ")
    assert cause in str(refusal.value)


def test_a_muck_is_judged_after_every_card_is_known():
    with pytest.raises(RuleError, match=r"action 5 \(p1 sm\): p1 mucks a winning hand"):
        written([*ALL_IN, "p1 sm", *RUN_OUT], (2, 2))


def test_one_line_cannot_deal_into_the_next_round():
    with pytest.raises(RuleError, match="too many cards"):
        written(["d dh p1 Kh9c", "d dh p2 QcQhJs"], (1, 1))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"actions": BOTH_HIDDEN}, "a contested pot has no known hand"),
        ({"finishing_stacks": [93, 107]}, r"disagrees with the replay, which gives \[107, 93\]"),
        ({"finishing_stacks": [99, 99], "actions": []}, "not finished"),
        ({"antes": [1, 2]}, "unequal"),
        ({"antes": [1]}, "one amount for each"),
        ({"antes": 1}, "antes must be a list"),
        ({"antes": [], "starting_stacks": []}, "2 to 8 players"),
        ({"starting_stacks": [100, 0]}, "p2 has an empty stack"),
        ({"starting_stacks": [100, 99.5]}, "finer"),
        ({"starting_stacks": "[100, 100.000000000000000000000000000001]"}, "finer"),
        ({"starting_stacks": [100, "100"]}, "must be a number"),
        ({"starting_stacks": "[100, inf]"}, "must be a number"),
        ({"starting_stacks": "[100, 1e999999999]"}, "at most 18 digits"),
        ({"bring_in": "1e-999999999"}, "finer"),
        ({"bring_in": "true"}, "bring_in must be a number"),
        ({"big_bet": None}, "big_bet is missing"),
        ({"variant": '"F7S"'}, "only Five-Card Stud"),
        ({"_profile": '"casino"'}, "_profile must be"),
        ({"_game": '"razz"'}, '_game must be "classic", .* or "soko"'),
        ({"_limit": '"no"'}, '_limit must be "fixed", "pot" or "none"'),
        ({"_limit": '"pot"', "_spread": "true"}, "a spread cannot"),
        ({"_limit": '"none"', "bring_in": 2}, "below the small bet"),
        ({"_limit": '"none"', "big_bet": None}, "big_bet is missing"),
        ({"bring_in": 0.02, "small_bet": 0.04}, "multiply them all by 100"),
        ({"_spread": 1}, "true or false"),
        ({"_rake": [20, 1], **ROOM}, "_rake must list"),
        ({"_rake": [[20, 1]]}, "home rules take no rake"),
        ({"actions": [1]}, "every entry of actions"),
        ({"players": ["Ann"]}, "one name for each"),
        ({"ante_trimming_status": "false", "antes": [200, 200]}, "must be true"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(fields, cause):
    with pytest.raises(RuleError, match=cause):
        written(**fields)


def test_other_fields_are_accepted():
    extras = {"hand": 7, "time": "20:15:00", "venue": '"Home"', "_notes": "{ mood = 'calm' }"}
    hand = read(hand_file(players=["Ann", "Bo"], finishing_stacks=[107.0, 93], **extras))
    assert (hand.names, hand.deal.result) == (["Ann", "Bo"], written().result)


def test_amounts_beyond_a_floats_reach_stay_exact():
    deal = written(starting_stacks="[9007199254740993.25, 100]", **ROOM)
    assert deal.result.stacks[0] == 900719925474100025


def test_a_file_saved_on_windows_reads_the_same():
    assert read("\ufeff" + hand_file().replace("\n", "\r\n")).deal.result == written().result


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"# nothing", "no deals"),
        (b"\nvariant = F5S", "not valid TOML.*line 2"),
        (hand_file().encode("utf-16"), "save it as UTF-8"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a" + b".a" * 5000 + b" = 1", "nested too deeply"),
        (b"a = " + b"9" * 5000, "too long"),
        (b"a = 1e" + b"9" * 50, "too long"),
        (b"[a" + b".a" * 48 + b"]", "nested too deeply"),
        (b"[a]\n" * 200_001, "over 200,000 tables"),
        (b"a.b.c = {}\n" * 70_000, "over 200,000 tables"),
        (b"a = [" + b"1," * 600_000 + b"]", "line that is over 1 MB"),
        (b"a = '''" + b"x\n" * 60_000, "text that is over 100,000 bytes"),
        (b"PokerStars Hand #1: 5 Card Stud ($0.04/$0.08)", "Only PHH is read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(RuleError, match=cause):
        phh.load(data, "hand")


def test_what_stands_in_strings_and_comments_counts_toward_no_limit():
    name = "a" + ".a" * 60 + "9" * 2000
    assert read(hand_file(players=[name, "#"]) + f"# it's {name}").names == [name, "#"]


LAST_DOWN = {"_game": '"last-down"'}
BOTH_DOWN = [*P1_HIDDEN[:-4], "d dh p1 ??", *WORKED[-3:]]


@pytest.mark.parametrize(
    ("shows", "cards", "stack"),
    [
        ([], "??9c4dKs??", 9300),
        (["p1 sm Kh9c4dKs??"], "Kh9c4dKs??", 9300),
        (["p1 sm Kh9c4dKs2h"], "Kh9c4dKs2h", 10700),
        (["p1 sm ??9c4dKs2h", "p1 sm Kh9c4dKs2h"], "Kh9c4dKs2h", 10700),
    ],
)
def test_a_hand_with_two_hole_cards_counts_once_both_are_named(shows, cards, stack):
    deal = written([*BOTH_DOWN, *shows], **LAST_DOWN)
    assert (format_cards(*deal.players[0].cards), deal.result.stacks[0]) == (cards, stack)


def test_the_fifth_card_may_be_hidden_only_where_it_is_dealt_down():
    with pytest.raises(RuleError, match="an up-card cannot be hidden"):
        written(BOTH_DOWN)


def test_a_hidden_hand_loses_both_halves_and_a_winner_of_either_cannot_muck():
    assert written(P1_HIDDEN, _game='"high-low"').result.stacks == (9300, 10700)
    with pytest.raises(RuleError, match="p2 mucks a winning hand"):
        written([*WORKED, "p2 sm"], _game='"high-low"')


def test_a_file_past_the_size_limit_is_refused():
    with pytest.raises(RuleError, match="over 64 MB"):
        phh.load(bytes(phh.MAX_BYTES + 1), "hand")


CASES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("*.phhs")))
DEALS = st.sampled_from([fields for _, fields in phh.load(CASES, "cases")])
KEYS = "variant _profile _game _limit antes bring_in big_bet _spread _rake starting_stacks actions"
WORDS = "d dh p1 p2 p3 p9 pb cc cbr f ap sm - # ?? As Kh9c ??9c Kh9c4dKs2h 2 4 0.25 -1 1e9 ²"
VALUES = st.recursive(
    st.integers() | st.booleans() | st.text(max_size=5) | st.floats().map(Decimal) | st.dates(),
    lambda values: st.lists(values, max_size=3),
    max_leaves=5,
)
fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=250)


def check_played_or_refused(fields):
    with suppress(RuleError):
        deal = phh.play(fields).deal
        if deal.result:
            assert sum(deal.result.stacks) + deal.result.rake == sum(deal.starting_stacks)


@fuzz
@given(
    DEALS,
    st.sampled_from([*KEYS.split(), "players", "finishing_stacks", "_seal", "_opening"]),
    VALUES,
)
def test_any_value_in_any_field_is_played_or_refused(fields, key, value):
    check_played_or_refused({**fields, key: value})


@fuzz
@given(DEALS, st.integers(0, 30), st.lists(st.sampled_from(WORDS.split()), max_size=4))
def test_any_extra_action_is_played_or_refused(fields, at, words):
    lines = fields["actions"]
    check_played_or_refused({**fields, "actions": [*lines[:at], " ".join(words), *lines[at:]]})


@fuzz
@given(st.integers(0, 400), st.integers(0, 5), st.binary(max_size=4))
def test_any_damage_to_a_file_is_played_or_refused(at, cut, junk):
    data = hand_file().encode()
    with suppress(RuleError):
        for _, fields in phh.load(data[:at] + junk + data[at + cut :], "hand"):
            check_played_or_refused(fields)
