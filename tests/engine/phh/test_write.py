import tomllib
from base64 import b64decode, b64encode
from itertools import combinations

import pytest

from engine import phh, seal
from engine.cards import HIDDEN, PACK, format_cards
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import BRING_IN, CALL
from engine.rules import STAKES
from tests.engine.deals import EVERY_GAME, EVERY_RULES, actions_of, finished, read

SECRET = bytes(range(32))
# Checked down in a cardroom: p1 shows first and wins, and p2 mucks.
DECK = [48, 0, 49, 5, 1, 50, 10, 2, 44, 15, 3, 40, 24]
DECK += [card for card in PACK if card not in DECK]
MUCKED = Deal.replay(STAKES["2-4"].rules(), [5000, 5000], DECK, [BRING_IN, *[CALL] * 7])


def export(deal=MUCKED, deck=DECK, reader=None, **options):
    options = {"names": list("ABCDEFGH"[: len(deal.players)]), "number": 7, "at": 0, **options}
    record = (deal.rules, deal.starting_stacks, deck, actions_of(deal), SECRET)
    return phh.export(*record, reader=reader, **options)


def test_every_readers_export_replays_to_the_same_result_and_opens_only_their_cards():
    for seed in range(2 * len(EVERY_RULES + EVERY_GAME)):
        deal, deck = finished(seed, EVERY_RULES + EVERY_GAME)
        *salts, _ = seal.opening(deck, SECRET, deck)
        for reader in (None, *range(len(deal.players))):
            text = export(deal, deck, reader)
            hand = read(text)
            assert (hand.deal.rules, hand.deal.events) == (deal.rules, deal.events)
            assert (hand.deal.result, hand.seal) == (deal.result, seal.seal(deck, SECRET))

            allowed = set()
            for seat, player in enumerate(deal.players):
                up = player.cards[1 : 4 if deal.rules.game == "last-down" else 5]
                allowed.update(player.cards if seat in (reader, *deal.result.shown) else up)
            cards = {card for player in hand.deal.players for card in player.cards}
            assert cards - {HIDDEN} == allowed
            proof = set(map(b64decode, text.split('_opening = "')[1].strip('"\n').split()))
            assert {
                card for card, salt in zip(deck, salts, strict=True) if salt in proof
            } == allowed


@pytest.mark.parametrize(
    ("options", "dealt", "last"),
    [
        ({}, "d dh p2 ??3d", "p2 sm"),
        ({"reader": 1}, "d dh p2 2c3d", "p2 sm"),
        ({"volunteers": [1]}, "d dh p2 2c3d", "p2 sm -"),
    ],
)
def test_a_mucked_card_is_written_only_for_its_holder_unless_they_show(options, dealt, last):
    text = export(**options)
    lines = tomllib.loads(text)["actions"]
    assert (lines[1], lines[-2:]) == (dealt, ["p1 sm -", last])
    assert read(text).deal.result == MUCKED.result


@pytest.mark.parametrize(
    "name",
    ['"]\nhand = 9', "back\\slash'''", "tab\t\r\x00\x1b\x7f", "Zoë 🃏 \u202e名", "# [x]", ""],
)
def test_names_stay_text(name):
    text = export(names=[name, "Bo"], table=name)
    [(table, fields)] = phh.load(text.encode(), "night")
    assert (table, phh.play(fields).names, fields["hand"]) == (name, [name, "Bo"], 7)


def test_half_a_character_in_a_name_cannot_break_the_file():
    assert read(export(names=["A\ud83c", "Bo"])).names == ["A?", "Bo"]


def test_named_tables_join_into_one_file():
    night = export(table="1") + export(table="2")
    assert [name for name, _ in phh.load(night.encode(), "night")] == ["1", "2"]


def test_the_time_is_written_in_utc():
    fields = tomllib.loads(export(at=1_800_000_000.5))
    when = [str(fields[key]) for key in ("year", "month", "day", "time", "time_zone")]
    assert when == ["2027", "1", "15", "08:00:00", "UTC"]


def test_a_deal_in_play_cannot_be_exported():
    with pytest.raises(RuleError, match="still being played"):
        export(Deal.replay(MUCKED.rules, [5000, 5000], DECK, [BRING_IN]))


def exported_fields():
    """Without finishing_stacks, which a forger would correct."""
    [(_, fields)] = phh.load(export().encode(), "hand")
    return {key: value for key, value in fields.items() if key != "finishing_stacks"}


def rewritten(fields, changes):
    lines = [
        " ".join(
            [*words, "".join(changes.get(last[at : at + 2], last[at : at + 2]) for at in (0, 2))]
        )
        for *words, last in map(str.split, fields["actions"])
    ]
    return {**fields, "actions": lines}


def test_changing_or_swapping_any_written_cards_is_refused():
    fields = exported_fields()
    codes = [format_cards(card) for seat in MUCKED.view().seats for card in seat.cards]
    assert phh.play(rewritten(fields, {})).seal
    for one, other in combinations([*codes, "8s"], 2):
        with pytest.raises(RuleError):
            phh.play(rewritten(fields, {one: other, other: one}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Ac": "As"}, "do not match the seal"),
        ({"Ac": "Ad", "Ad": "Ac"}, "do not match the seal"),
        ({"??": "2c"}, "not opened for 2c"),
        ({"Ac": "??"}, "opened but not written"),
    ],
)
def test_tampering_that_leaves_the_betting_legal_is_caught_by_the_seal(changes, cause):
    with pytest.raises(RuleError, match=cause):
        phh.play(rewritten(exported_fields(), changes))


def test_a_card_that_had_to_be_shown_cannot_be_closed_again():
    top = [HIDDEN if at in (0, 4, 7, 10) else card for at, card in enumerate(DECK[:13])]
    proof = b" ".join(map(b64encode, seal.opening(DECK, SECRET, top))).decode()
    fields = rewritten(exported_fields(), {"Ac": "??", "??": "2c"})
    with pytest.raises(RuleError, match="p1 has to show"):
        phh.play({**fields, "_opening": proof})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"_seal": "0" * 64}, "do not match"),
        ({"_seal": None}, "_seal is missing"),
        ({"_opening": None}, "_opening is missing"),
        ({"_opening": ""}, "does not fit"),
        ({"_opening": "né"}, "not base64"),
        ({"actions": []}, "played to its end"),
    ],
)
def test_a_damaged_seal_is_refused(change, cause):
    with pytest.raises(RuleError, match=cause):
        phh.play({**exported_fields(), **change})
