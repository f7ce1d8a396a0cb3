from collections import Counter
from dataclasses import replace

import pytest

from engine.cards import HIDDEN, PACK, parse_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL
from engine.games import Game
from engine.pots import Pot
from engine.rules import HOME
from tests.engine.deals import EVERY_GAME, WORKED, finished, written


@pytest.mark.parametrize(
    ("limit", "lines", "least_half_pot_most", "all_in"),
    [
        ("pot", [], (2, 2, 2, 2), None),
        ("pot", ["p1 pb"], (2, 3, 5, 5), None),
        ("none", ["p1 cbr 9"], (18, 19, 29, 99), 99 * CHIP),
        ("pot", ["p1 pb", "p2 cbr 5", "p1 cbr 17", "p2 cbr 53"], (89, 99, 99, 99), 99 * CHIP),
    ],
)
def test_the_shortcuts_are_legal_amounts(limit, lines, least_half_pot_most, all_in):
    amounts = written([*WORKED[:2], *lines], _limit=repr(limit)).view().amounts
    found = (amounts.least, amounts.half_pot, amounts.pot, amounts.most)
    assert (found, amounts.all_in) == (tuple(it * CHIP for it in least_half_pot_most), all_in)


def test_a_call_is_priced_out_of_turn_and_never_above_the_stack():
    lines = [*WORKED[:2], "d dh p3 8sTd", "p1 cbr 30"]
    deal = written(lines, (100, 100, 11), _limit='"none"')
    for asked in deal, deal.view():
        assert [asked.to_call(seat) for seat in range(3)] == [0, 30 * CHIP, 10 * CHIP]


def test_the_public_halves_add_up_to_what_each_winner_was_paid():
    split = 0
    for seed in range(8 * len(EVERY_GAME)):
        view = finished(seed, EVERY_GAME)[0].view()
        for pot in view.pots:
            won, halves = Counter(), view.halves(pot)
            assert len(halves) == len(view.rules.game.rankings) * (len(pot.eligible) > 1)
            for at, half in enumerate(halves):
                won.update(dict(half.winners))
                assert {view.seats[seat].strengths[at] for seat, _ in half.winners} == {half.hand}
            assert not halves or dict(won) == dict(pot.winners)
            split += len(halves) == 2
    assert split > 20


def test_a_last_card_dealt_down_is_in_no_other_view_and_no_repr():
    def dealt(deck):
        rules = replace(HOME, game=Game.LAST_DOWN)
        return Deal.replay(rules, [1000, 1000], deck, [BRING_IN, *[CALL] * 5])

    one, other = dealt(PACK), dealt([*PACK[:8], 50, 51])
    assert (one.view(0).seats[0].holes, other.view(0).seats[0].holes) == ((0, 8), (0, 50))
    assert one.view() == other.view()
    assert repr((one.view(0), one.players)) == repr((other.view(0), other.players))


def test_a_view_tells_how_each_seat_stands():
    lines = [*WORKED[:2], "d dh p3 8sTd", "d dh p4 9sJd", "p1 pb", "p2 f", "p3 ap", "p4 cbr 2"]
    deal = written(lines, (20, 30, 40, 50), _profile='"cardroom"')
    view = deal.view()
    assert (view.rules, view.starting_stacks) == (deal.rules, (2000, 3000, 4000, 5000))
    assert (view.round, view.to_act, view.level, view.sizes) == (1, 0, 200, (200,))
    assert {option.seat for option in view.options} == {0}
    assert [(it.stack, it.paid, it.bet, it.folded, it.protected) for it in view.seats] == [
        (1800, 200, 100, False, False),
        (2900, 100, 0, True, False),
        (3900, 100, 0, False, True),
        (4700, 300, 200, False, False),
    ]
    assert [it.up for it in view.seats] == [(card,) for card in parse_cards("9cQhTdJd")]
    assert [it.dealt for it in view.seats] == [(HIDDEN, *it.up) for it in view.seats]


def test_a_side_pot_forms_for_a_player_who_is_all_in_but_not_for_one_still_to_call():
    lines = [*WORKED[:2], "d dh p3 8sTd", "p1 pb", "p2 cbr 2"]
    assert written(lines, (9, 9, 9)).view().pots == (Pot(600, (0, 1, 2)),)
    assert written(lines, (2, 9, 9)).view().pots == (Pot(500, (0, 1, 2)), Pot(100, (1, 2)))


def test_the_last_view_has_the_payout_and_the_hands_that_were_shown():
    deal = written()
    view = deal.view()
    assert (view.result, view.pots) == (deal.result, deal.result.pots)
    assert [(it.stack, it.known) for it in view.seats] == [(10700, True), (9300, True)]
