from importlib.resources import files
from random import Random

import pytest

from benchmarks.players import opponents
from benchmarks.players.duplicate import match
from engine.cards import PACK, RANKS, parse_cards
from engine.chips import CHIP
from engine.events import CALL, FOLD, PROTECT, Action, Verb
from engine.players import Level, blueprint, decide, hard, strategy
from engine.players.buckets import first_bucket
from engine.players.spot import spots
from engine.players.tree import Stage, tree
from tests.engine.players.tables import random_turns, staged

CHECKED_TO_THE_END = "pb cc cc cc cc cc"


def chances(deal, level=Level.HARD, hole=None):
    view = deal.view(deal.to_act)
    return strategy(view, level, *(parse_cards(hole) if hole else view.seats[deal.to_act].holes))


@pytest.mark.parametrize("level", Level)
def test_every_choice_is_on_offer_at_any_stakes_size_and_depth(level):
    for deal in random_turns(Random(level.value), 70):
        mix = chances(deal, level)
        assert all(map(deal.allows, mix)) and PROTECT not in mix
        assert min(mix.values()) > 0
        assert sum(mix.values()) == pytest.approx(1)


@pytest.mark.parametrize("level", Level)
def test_cards_that_a_player_cannot_see_change_no_decision(level):
    rng = Random(2)
    for deal in random_turns(rng, 15):
        twin, seat, seed = deal.copy(), deal.to_act, rng.random()
        dealt = {card for player in deal.players for card in player.cards}
        spare = rng.sample(sorted(set(PACK) - dealt), len(deal.players))
        for at, player in enumerate(twin.players):
            if at != seat:
                player.cards = (spare[at], *player.cards[1:])
        first = decide(deal.view(seat), level, Random(seed))
        assert decide(twin.view(seat), level, Random(seed)) == first


def test_the_replay_of_a_view_agrees_with_the_deal():
    for deal in random_turns(Random(3), 150):
        view = deal.view(deal.to_act)
        if view.rules.game != "classic" or view.rules.limit != "fixed":
            continue
        *_, (spot, _) = spots(view)
        offered = {move.action: move.price for move in view.options}
        assert spot.seat == deal.to_act
        assert spot.price == offered.get(CALL, 0)
        assert bool(spot.size) == any(action.verb is Verb.RAISE for action in offered)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("third_hand", ["", " 3c4d5h9hJs"])
def test_a_hand_that_is_beaten_on_board_never_calls_the_last_bet(level, third_hand):
    checks = "pb" + " cc" * (8 if third_hand else 5)
    deal = staged("2cKhKdQsQd 7c2d8h9sJc" + third_hand, checks + " 4")
    assert chances(deal, level).get(FOLD, 0) > 0.99


def test_hard_keeps_raising_a_hand_that_cannot_lose_and_only_calls_with_one_that_can():
    war = CHECKED_TO_THE_END + " 4 8 12 16 20 24 28 32 36"
    deal = staged("KcKhKd2s5d 8c8d4h9sJc", war)
    assert chances(deal) == {CALL: 1}
    deal.act(Action(Verb.RAISE, 40 * CHIP))
    assert chances(deal) == {Action(Verb.RAISE, 44 * CHIP): 1}


def test_hard_reads_a_bet_from_a_low_card_as_a_likely_pair():
    _, _, ranges = hard.read(staged("2c6h 3dTs 4hJc", "2").view())
    fits = dict(zip(RANKS, ranges[0], strict=True))
    assert fits["6"] > 3 * fits["3"]


def test_hard_draws_to_a_bigger_pair_only_while_its_cards_are_live():
    actions = "pb cc f f f f f cc 2"
    live = staged("Ac2dKh 5c7s3h 5d7h 6c7c 6d8s 6h8h 6s8c 3d4s4h", actions)
    dead = staged("Ac2dKh 5c7s3h 5dAh 6cAs 6dKs 6hAd 6sKc 3d4s4h", actions)
    assert chances(dead).get(FOLD, 0) > chances(live).get(FOLD, 0) + 0.5


def test_in_a_crowd_hard_bets_its_best_hands_and_bluffs_with_a_few_of_its_worst():
    deal = staged("2c5dKh9s7c 3dTs8h4c6d 4hJc3s2d8c", "pb" + " cc" * 8)
    bet = Action(Verb.RAISE, 4 * CHIP)
    assert chances(deal, hole="Kd")[bet] > 0.99
    assert 0 < chances(deal, hole="2c").get(bet, 0) < 0.5


def test_the_strategy_file_is_small_and_covers_every_first_round_turn():
    assert len(files("engine.players").joinpath(blueprint.FILE).read_bytes()) <= 3_000_000
    for line, node in tree(Stage.FIRST).items():
        if node.to_act is not None:
            low_first = (3, 9)[node.to_act], (9, 3)[node.to_act]
            assert blueprint.look_up(Stage.FIRST, line, first_bucket(*low_first, 12))


def test_the_strategy_file_fits_the_buckets():
    """A file trained on other buckets would leave most later turns unanswered, or play badly."""
    rate = match(opponents.level(Level.HARD), opponents.always_call, 100)
    assert rate.mean > rate.margin
