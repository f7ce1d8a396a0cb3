import pytest

from engine.cards import PACK, parse_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import BRING_IN, CALL, FOLD, Action, Move, Street, Verb
from engine.pots import Pot, Result
from engine.rules import HOME, STAKES
from tests.engine.deals import WORKED, legal, raise_to_the_end, written


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (HOME, [(0, 2, 4, 6, 8), (1, 3, 5, 7, 9)]),
        (STAKES["8-16"].rules(), [(0, 2, 5, 8, 11), (1, 3, 6, 9, 12)]),
    ],
)
def test_cards_go_round_from_the_left_and_only_a_cardroom_burns(rules, hands):
    deal = Deal.replay(rules, [CHIP, CHIP], PACK, [])
    assert [player.cards for player in deal.players] == hands


@pytest.mark.parametrize("stacks", [[100], [100] * 9, [100, 0], [100, -100], [100, 150]])
def test_a_deal_needs_two_to_eight_stacks_of_whole_chips(stacks):
    with pytest.raises(RuleError):
        Deal(HOME, stacks)


THREE = ["d dh p1 Kh2c", "d dh p2 QcQh", "d dh p3 8sTd"]


def test_the_deal_never_waits_for_a_player_whose_last_chip_was_the_ante():
    assert written(THREE, (1, 100, 100)).to_act == 1


def test_the_deal_never_waits_for_a_player_whose_last_chip_was_the_bring_in():
    second = ["d dh p1 2d", "d dh p2 3h", "d dh p3 4h"]
    deal = written([*THREE, "p1 pb", "p2 cc", "p3 cc", *second], (2, 100, 100))
    assert deal.to_act == 1
    deal.act(CALL)
    deal.act(CALL)
    assert deal.cards_due


def test_the_last_player_in_a_side_pot_is_not_asked_to_act_and_gets_it():
    betting = ["p1 pb", "p2 cbr 2", "p3 cc", "d dh p1 Kd", "d dh p2 3h", "d dh p3 4h"]
    run_out = ["d dh p1 Ks", "d dh p2 5d", "d dh p1 Kc", "d dh p2 7d"]
    deal = written([*THREE, *betting, "p2 cbr 2", "p3 f", *run_out], (2, 100, 100))
    assert [pot.winners for pot in deal.result.pots] == [((0, 600),), ((1, 200),)]


def test_three_unequal_all_ins_pay_out_exactly_what_went_in():
    deal = Deal(STAKES["30-60"].rules(), [52300, 79500, 28000])
    raise_to_the_end(deal, PACK)
    assert [pot.amount for pot in deal.result.pots] == [84000, 48600]
    assert sum(deal.result.stacks) == 1598 * CHIP


def test_raising_is_not_offered_at_the_cap():
    deal = written([*THREE, "p1 cbr 2", "p2 cbr 4", "p3 cbr 6", "p1 cbr 8"], (100, 100, 100))
    assert legal(deal) == ["f", "cc"]


def test_five_chips_facing_a_bet_of_four_may_go_all_in():
    deal = written([*THREE[:2], "p1 cbr 4"], (100, 6), small_bet=4, big_bet=8)
    assert legal(deal) == ["f", "cc", "cbr 5"]
    assert deal.view().options[-1] == Move(1, Action(Verb.RAISE, 500), "raise", 500, all_in=True)


def test_protection_needs_chips_in_the_pot():
    deal = written([*THREE, "p1 pb"], (9, 9, 9), antes=[0, 0, 0], _profile='"cardroom"')
    assert legal(deal) == ["f", "cc", "cbr 2"]


def test_eight_can_play():
    assert len(Deal.replay(HOME, [900] * 8, PACK, []).view().seats) == 8


def test_cards_come_only_when_due_and_never_to_a_player_who_has_folded():
    betting, over = written(WORKED[:2]), written()
    for deal in betting, over:
        with pytest.raises(RuleError, match=r"^no cards are due$"):
            deal.deal_street(PACK)
    with pytest.raises(RuleError, match=r"^no card is due to p1$"):
        betting.give(0, 0)
    with pytest.raises(RuleError, match=r"^p2 has folded$"):
        written([*THREE, "p1 pb", "p2 f", "p3 cc"], (9, 9, 9)).give(1, 1)


def test_nobody_acts_while_cards_are_due_or_after_the_end():
    for deal, cause in (written(WORKED[:4]), "cards are due"), (written(), "the deal is over"):
        with pytest.raises(RuleError, match=f"^{cause}$"):
            deal.act(CALL)


def test_a_replay_can_stop_before_the_cards_are_run_out():
    assert Deal.replay(HOME, [CHIP, CHIP], PACK, [], rounds=2).round == 2


def test_the_record_of_play_has_each_move_and_the_up_cards_of_those_still_in():
    deal = Deal.replay(HOME, [900] * 3, PACK, [BRING_IN, FOLD, CALL])
    assert deal.view().events == (
        Street(1, ((0, 3), (1, 4), (2, 5))),
        Move(0, BRING_IN, "bring in", CHIP, all_in=False),
        Move(1, FOLD, "fold", 0, all_in=False),
        Move(2, CALL, "call", CHIP, all_in=False),
        Street(2, ((0, 6), (2, 7))),
    )
    assert written().events[-3] == Street(4, tuple(enumerate(parse_cards("2h3c"))))


def test_a_bet_that_nobody_calls_goes_back_and_makes_no_pot():
    unopposed = written([*WORKED[:3], "p2 f"]).result
    assert unopposed == Result((10100, 9900), (Pot(200, (0,), 0, ((0, 200),)),), (0, 200), (), ())
    lines = [*WORKED[:2], "p1 pb", "p2 cbr 2", "p1 cc", *WORKED[4:6], "p2 cbr 2", "p1 cc"]
    all_in = written([*lines, *WORKED[8:10], *WORKED[12:14]], (4, 100))
    assert (all_in.result.returned, all_in.result.showdown) == ((1, 100), (1, 0))
    assert written().result.returned is None


def test_a_copy_is_the_same_deal_and_plays_on_by_itself():
    lines = [*THREE, "d dh p4 9sJd", "p1 pb", "p2 cbr 2", "p3 f", "p4 ap"]
    deal = written(lines, (9, 9, 9, 9), _profile='"cardroom"')
    before, twin = deal.view(0), deal.copy()
    assert twin.view(0) == before
    for each in twin, deal:
        assert each.view(0) == before
        each.act(Action(Verb.RAISE, 4 * CHIP))
        assert legal(each) == ["f", "cc", "ap", "cbr 6"]
        each.act(FOLD)
    assert twin.view(0) == deal.view(0) != before
