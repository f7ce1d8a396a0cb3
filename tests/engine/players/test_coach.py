from itertools import permutations
from random import Random

import pytest

from engine.cards import PACK, format_cards, parse_cards
from engine.events import MoveKind
from engine.players.coach import Reason, advise
from engine.players.odds import outs
from engine.rankings import strength
from engine.rules import STAKES
from tests.engine.players.tables import staged, variant


def advice(deal, seat=None):
    seat = deal.to_act if seat is None else seat
    return advise(deal.view(seat), seat, Random(0))


def brute_force(deal, seat):
    """Every way to fill in the hands that are still in, from all the cards out of sight."""
    hands = [p.cards if at == seat else p.cards[1:] for at, p in enumerate(deal.players)]
    pack = set(PACK).difference(*hands)
    hands = {at: hands[at] for at in deal.unfolded}
    won = count = 0
    for cards in map(list, permutations(pack, sum(5 - len(hand) for hand in hands.values()))):
        finals = {
            at: strength([*hand, *[cards.pop() for _ in range(5 - len(hand))]])
            for at, hand in hands.items()
        }
        winners = [at for at in finals if finals[at] == max(finals.values())]
        won, count = won + (seat in winners) / len(winners), count + 1
    return won / count


LAST_ROUND = [
    ("9c9dKh4s2c 3dAcQh7s5d", "pb cc cc cc cc cc"),
    ("Ac9dKh4s2c 3d9cKd4h2d", "pb cc cc cc cc cc"),
    ("Qc2dQs8s7c 3d5hTh6h9h 4cAsKs3c3h", "pb" + " cc" * 8),
]
THIRD_ROUND = [
    ("9c9dKh4s 3dAcQh7s", "pb cc cc cc"),
    ("2h9hKh4h 3dAcQd7s 5cAd", "pb cc f cc cc"),
]


@pytest.mark.parametrize(("hands", "actions"), LAST_ROUND)
def test_equity_in_the_last_round_is_exact(hands, actions):
    deal = staged(hands, actions)
    assert advice(deal, 0).equity == pytest.approx(brute_force(deal, 0))


@pytest.mark.parametrize(("hands", "actions"), THIRD_ROUND)
def test_equity_with_cards_to_come_is_close_to_brute_force(hands, actions):
    deal = staged(hands, actions)
    assert advice(deal, 0).equity == pytest.approx(brute_force(deal, 0), abs=0.025)


def test_pot_odds_are_the_price_over_the_pot_after_the_call():
    assert advice(staged("9c2d 3dAc", "2")).pot_odds == pytest.approx(2 / 6)


def test_there_are_no_pot_odds_with_nothing_to_call():
    assert advice(staged("9c2d 3dAc")).pot_odds is None
    assert advice(staged("9c2d4h 3dAc5h", "pb cc")).pot_odds is None


def test_a_short_stack_counts_only_the_chips_that_it_can_win():
    deal = staged("9c2d 3dAc 4h5h", "2 4", stacks=[100, 100, 2])
    assert advice(deal).pot_odds == pytest.approx(1 / 6)


def test_a_short_bring_in_must_still_be_called_in_full():
    deal = staged("9c2d 3dAc 4h5h", "pb", stacks=[2, 100, 100], rules=STAKES["4-8"].rules())
    assert advice(deal).pot_odds == pytest.approx(2 / 5)


def test_a_hand_that_cannot_win_the_main_pot_still_calls_for_the_side_pot():
    actions = "pb 2 cc cc 2 cc 4 cc 4"
    deal = staged("KcKd3h4s8c 2cAcAdAh5d 6dQs9hJcTd", actions, [13, 3, 100])
    hint = advice(deal)
    assert (hint.equity, hint.move.word) == (0, MoveKind.CALL)
    assert hint.reason is Reason.SIDE_POT
    assert hint.outlook.side_chance > hint.pot_odds


def test_outs_are_the_live_cards_that_beat_the_boards():
    deal = staged("Ac2d9h 3dKcKh 5cAd", "pb cc f")
    assert format_cards(*advice(deal, 0).outs) == "AhAs"


def test_a_draw_counts_its_straight_and_flush_cards_as_outs():
    deal = staged("5h6h7h8h 3dKcKd2s", "pb cc cc cc")
    assert len(advice(deal, 0).outs) == 15


def test_no_move_is_suggested_out_of_turn_after_a_fold_or_after_the_deal():
    assert advice(staged("9c2d 3dAc"), 1).move is None
    assert advice(staged("9c2d 3dAc 4h5h", "pb f"), 1).equity == 0
    over = advice(staged("9c2d 3dAc", "pb f"), 0)
    assert (over.equity, over.move, over.reason) == (1, None, "The deal is over.")


def test_a_low_has_no_outs():
    assert advice(staged("Ac2d9h 3dKcKh", "pb cc", rules=variant("lowball")), 0).outs == ()


@pytest.mark.parametrize("limit", ["fixed", "pot", "none"])
def test_a_pair_on_board_is_never_bet_for_value_if_only_a_better_hand_can_call(limit):
    hint = advice(staged("2hKd4c5cKc 7h3s6c9dAd", "pb" + " cc" * 5, rules=variant(limit=limit)))
    assert hint.reason in (Reason.ONLY_BETTER_CALL, Reason.BLUFF)


@pytest.mark.parametrize(
    ("others", "actions"),
    [("3dAc 4hKs", "pb 2 f"), ("3dJc 4hKs 5cAs", "pb 2 f f"), ("3dAc", "pb 2")],
)
def test_a_wired_pair_of_nines_is_not_folded_to_one_raise(others, actions):
    assert advice(staged(f"9c9d {others}", actions)).move.word is not MoveKind.FOLD


def test_a_raise_into_an_open_pair_suggests_a_hand_that_beats_it():
    hint = advice(staged("2c8h8d3s5d 4cKsQd9cJh", "pb cc cc cc cc cc 4 8"))
    assert hint.outlook.likely > (strength(parse_cards("8h8dAs5d3s")),)
    assert hint.outlook.chance < hint.equity - 0.2


def test_an_out_beats_the_hand_that_the_betting_suggests_and_not_only_the_board():
    deal = staged("3c9d5h 2dKcQh", "pb cc")
    hint = advice(deal, 0)
    assert len(hint.outs) == 9
    seen = hint.outlook._replace(likely=(strength(parse_cards("6c6dAs")),))
    assert format_cards(*outs(deal.view(0), 0, seen)) == "9c9h9s"


def test_a_card_that_spoils_a_low_is_no_out():
    hands = "Ac2d4h 3dKcQh"
    assert advice(staged("5c2d4h 3dKcQh", "pb cc"), 0).outs
    assert advice(staged(hands, "pb cc", rules=variant("high-low")), 0).outs == ()


def test_no_hand_is_read_before_anybody_has_bet():
    assert advice(staged("Qh6h 3cKc 4s2h", "pb", rules=variant("high-low"))).outlook.read is None


def test_against_one_who_calls_too_much_the_coach_prefers_any_other_sound_move_to_a_bluff():
    deal = staged("Qh6h 4cKc 4s2h 5s3d", "pb f", rules=variant("high-low", "none"))
    changes = set()
    for hole in parse_cards("7d9dTcQh"):
        deal.players[0].cards = (hole, *deal.players[0].cards[1:])
        usual, without = (advise(deal.view(0), 0, Random(0), bluffs=it) for it in (True, False))
        if usual.move != without.move:
            changes.add((usual.reason, without.reason))
    assert changes == {(Reason.SEMI_BLUFF, Reason.PRICE)}
