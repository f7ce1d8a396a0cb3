from collections import Counter
from dataclasses import replace

import pytest

from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL
from engine.games import Game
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
    view = written(lines, (100, 100, 11), _limit='"none"').view()
    assert [view.to_call(seat) for seat in range(3)] == [0, 30 * CHIP, 10 * CHIP]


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
