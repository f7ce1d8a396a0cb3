import subprocess
import sys
from importlib.resources import files
from random import Random

import pytest

from engine.cards import PACK, parse_cards
from engine.chips import CHIP
from engine.events import CALL, FOLD, PROTECT, Action, Verb
from engine.players import Level, decide, hard, multiway, strategy
from engine.rules import STAKES
from tests.engine.players.tables import random_turns, staged, variant

CHECKED_TO_THE_END = "pb cc cc cc cc cc"


def chances(deal, level=Level.HARD, holes=None):
    view = deal.view(deal.to_act)
    return strategy(view, level).mix(parse_cards(holes) if holes else view.seats[deal.to_act].holes)


def bets(mix):
    return sum(chance for action, chance in mix.items() if action.to)


def read(deal, seat, *holes):
    """How well each of these hole cards fits a seat's betting."""
    return hard.read(deal.view()).spot.weights[seat, list(parse_cards("".join(holes)))]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", Level)
def test_every_choice_is_legal_in_any_game_at_any_limit_stakes_size_and_depth(level, monkeypatch):
    monkeypatch.setattr(multiway.solver, "MAX_PASSES", 3)  # legal, however poorly solved
    monkeypatch.setattr(hard, "_READINGS", {})
    for deal in random_turns(Random(level.value), 8 if level is Level.HARD else 15):
        mix = chances(deal, level)
        assert all(map(deal.allows, mix))
        assert PROTECT not in mix
        assert sum(mix.values()) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("level", Level)
def test_cards_that_a_player_cannot_see_change_no_decision(level):
    rng = Random(2)
    for deal in random_turns(rng, 5):
        twin, seat, seed = deal.copy(), deal.to_act, rng.random()
        dealt = {card for player in deal.players for card in player.cards}
        spare = rng.sample(sorted(set(PACK) - dealt), 52 - len(dealt))
        for player in twin.players[:seat] + twin.players[seat + 1 :]:
            cards = enumerate(player.cards)
            player.cards = tuple(
                it if deal.rules.game.is_up(at) else spare.pop() for at, it in cards
            )
        first = decide(deal.view(seat), level, Random(seed))
        assert decide(twin.view(seat), level, Random(seed)) == first


def test_what_hard_remembers_changes_no_decision():
    hands, actions, rules = "2c3d9h 4cKh5d 5s8dQc", "pb cc 5 f cc 7", variant(limit="none")
    for played in range(7):
        remembered = chances(deal := staged(hands, " ".join(actions.split()[:played]), rules=rules))
    hard._READINGS.clear()
    assert chances(deal) == remembered


def test_hard_remembers_only_so_much(monkeypatch):
    monkeypatch.setattr(hard, "MAX_READINGS", 2)
    chances(staged("2c3d9h 4cKh5d", "pb cc cc"))
    assert len(hard._READINGS) == 2


def test_only_thinking_loads_numpy():
    modules = "bot.cli, bot.replay, engine.players.coach, engine.players.review"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_networks_are_small():
    networks = [it for it in files("engine.players").iterdir() if it.name.endswith(".npz")]
    assert 0 < sum(len(it.read_bytes()) for it in networks) < 1_000_000


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("limit", ["fixed", "none"])
@pytest.mark.parametrize("third_hand", ["", " 3c4d5h9hJs"])
def test_a_hand_that_is_beaten_on_board_never_calls_the_last_bet(level, limit, third_hand):
    checks = "pb" + " cc" * (8 if third_hand else 5)
    deal = staged("2cKhKdQsQd 7c2d8h9sJc" + third_hand, checks + " 4", rules=variant(limit=limit))
    assert chances(deal, level).get(FOLD, 0) > 0.99


def test_hard_keeps_raising_a_hand_that_cannot_lose_and_stops_with_one_that_can():
    war = CHECKED_TO_THE_END + " 4 8 12 16 20 24 28 32 36"
    deal = staged("KcKhKd2s5d 8c8d4h9sJc", war)
    assert bets(chances(deal)) < 0.2
    deal.act(Action(Verb.RAISE, 40 * CHIP))
    assert bets(chances(deal)) > 0.95


@pytest.mark.parametrize("limit", ["fixed", "pot", "none"])
def test_hard_raises_knowing_that_it_can_be_raised_again(limit):
    plan = hard.read(staged("2c6h 3dTs", "pb", rules=variant(limit=limit)).view()).plan
    third_bets = [node for line, node in plan.nodes.items() if sum(it.to > 0 for it in line) == 3]
    assert any(node.actions[-1].to for node in third_bets)
    assert not any(node.cut_short for node in third_bets)


@pytest.mark.parametrize("actions", ["2", "pb 2 4 6"])
def test_hard_reads_a_bet_from_a_low_card_as_a_likely_pair(actions):
    six, three = read(staged("2c6h 3dTs 4hJc", actions), 0, "6c", "3c")
    assert six > 3 * three


def test_at_a_full_table_hard_allows_for_a_good_hand_that_it_would_have_played_otherwise():
    deal = staged("2c6hAd 3dTs7c 4hJc8d 5cKd2s", "pb cc cc 2 cc cc cc 2")
    aces, nothing = read(deal, 0, "Ac", "9c")
    assert aces > nothing / 5


def test_hard_reads_a_flush_from_a_raise():
    deal = staged("2c3h6h9hJh 4cKsKd5c8d", "pb cc cc cc cc cc 4 8")
    heart, club = read(deal, 0, "Qh", "Qc")
    assert heart > 3 * club


def test_hard_reads_two_hole_cards_when_the_last_comes_down():
    deal = staged("2c3h6s9hJh 4cKsQd5c8d", "pb 2 cc 2 cc 4 cc 4 8", rules=variant("last-down"))
    fits = hard.read(deal.view()).spot.weights[0].reshape(52, 52)
    with_a_three = fits[parse_cards("3c")]
    helps, blanks = (with_a_three[list(parse_cards(it))] for it in ("3d6d9d", "2d4d7dTd"))
    assert helps.mean() > 2 * blanks.mean()


@pytest.mark.parametrize(
    ("rules", "small", "large"),
    [(STAKES["spread 1-5"].rules(), 1, 5), (variant(limit="none"), 3, 37)],
)
def test_hard_calls_a_small_bet_with_more_hands_than_a_large_one(rules, small, large):
    def folds(size):
        deal = staged("2cAh9d5s3c 4c7sKd8cJd", f"pb 2 cc 2 cc 4 cc {size}", rules=rules)
        return sum(chances(deal, holes=card).get(FOLD, 0) for card in ("Ac", "Qc", "7c", "8d"))

    assert folds(small) + 0.3 < folds(large)


def test_hard_draws_to_a_bigger_pair_only_while_its_cards_are_live():
    actions = "pb cc f f f f f cc 2"
    live = staged("Ac2dKh 5c7s3h 5d7h 6c7c 6d8s 6h8h 6s8c 3d4s4h", actions)
    dead = staged("Ac2dKh 5c7s3h 5dAh 6cAs 6dKs 6hAd 6sKc 3d4s4h", actions)
    assert chances(dead).get(FOLD, 0) > chances(live).get(FOLD, 0) + 0.2


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_same_cards_are_played_by_each_games_ranking(level):
    def with_kings(game, actions):
        return chances(staged("2c3d4h 7c8d6s KcKdQh", actions, rules=variant(game)), level)

    assert with_kings("classic", "pb cc cc cc 2 cc").get(FOLD, 0) < 0.01
    assert with_kings("lowball", "pb cc cc 2 4")[FOLD] > 0.99


def test_hard_plays_on_after_a_rival_takes_protection():
    deal = staged("2c3d 7c8d KcKd", "2 cc", rules=STAKES["2-4"].rules())
    deal.act(Action(Verb.RAISE, 4 * CHIP))
    deal.act(PROTECT)
    assert all(map(deal.allows, chances(deal)))
    assert deal.allows(CALL)


def test_an_action_that_hard_never_takes_still_tells_holdings_apart():
    reading = hard.read(staged("2cKhKd 7c2d8h", "pb cc 2").view())
    actions, chances, _ = reading.choices()
    reach = reading.after(actions[-1]).spot.reach[reading.spot.to_act]
    never = chances[-1] == 0
    assert never.any() and (reach[never] > 0).all()


def test_only_the_bluffer_bets_a_busted_hand_and_only_behind_a_board_that_could_win():
    could_win = staged("2c3d9hTsJd 4cKs8d5c6h", "pb" + " cc" * 6)
    beaten = staged("2c3d9h5sJd 4cKsKd5c6h", "pb" + " cc" * 6)
    assert bets(chances(could_win, Level.BLUFFER)) > 0.5
    assert not bets(chances(beaten, Level.BLUFFER))
    assert not any(bets(chances(could_win, it)) for it in (Level.TIGHT, Level.LOOSE, Level.MEDIUM))


def test_the_tight_one_folds_more_hole_cards_than_medium_and_the_loose_one_fewer():
    view = staged("2c3d 4cJh 5sKd 6s9d", "pb").view()
    levels = Level.LOOSE, Level.MEDIUM, Level.TIGHT
    loose, medium, tight = (strategy(view, it).chances[0].sum() for it in levels)
    assert loose < medium < tight


@pytest.mark.parametrize("stack", [100, 400])
def test_a_full_table_calls_a_first_round_all_in_often_enough_to_make_a_bluff_lose(stack):
    """The pot is 5 chips, and a bluff that is called has about a quarter of the new one."""
    deal = staged("2c3d 4cKh 5s8d 6cJs", f"pb {stack - 1}", [stack] * 4, variant(limit="none"))
    assert chances(deal, holes="8s")[CALL] > 0.9 or stack > 100
    all_fold = 1
    while not deal.result:
        reading = hard.read(deal.view())
        all_fold *= reading.choices().chances[0] @ reading.spot.ranges[deal.to_act]
        deal.act(FOLD)
    assert 0.6 < all_fold < (stack / 2) / (stack / 2 + 5)


def test_a_raise_after_a_call_is_answered_though_the_plan_had_no_room_for_it():
    deal = staged("2c3d 4cKh 5s8d AcAs", "pb 4 cc 15", rules=variant(limit="none"))
    assert chances(deal, holes="2h")[FOLD] > 0.9
