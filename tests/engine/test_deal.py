from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.cards import HIDDEN, PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import BRING_IN, CALL, FOLD, PROTECT, Action, Move, Verb
from engine.rules import HOME, STAKES
from tests.engine.deals import EVERY_GAME, EVERY_RULES, actions_of, finished, steps, written

RULES = EVERY_RULES + EVERY_GAME


def seeds(laps):
    return range(laps * len(RULES))


def state(deal):
    return [deal.view(seat) for seat in range(len(deal.players))], list(deal.legal()), deal.drawn


def legal(deal):
    return [str(action) for action in deal.legal()]


def raise_to_the_end(deal, deck):
    while deal.result is None:
        if deal.cards_due:
            deal.deal_street(deck)
        else:
            deal.act(max(deal.legal(), key=lambda action: (action.to, action == CALL)))


def test_every_deal_ends_and_its_chips_add_up():
    met = Counter()
    for seed in seeds(30):
        for deal, _ in islice(steps(seed, RULES), 1000):
            total = sum(deal.starting_stacks)
            assert sum(player.stack + player.paid for player in deal.players) == total
            assert min(player.stack for player in deal.players) >= 0
            assert deal.cards_due + bool(deal.legal()) + bool(deal.result) == 1
        result = deal.result
        assert sum(result.stacks) + result.rake == total
        assert all(stack >= 0 and stack % deal.rules.smallest_chip == 0 for stack in result.stacks)
        for player, stack in zip(deal.players, result.stacks, strict=True):
            covered = sum(min(player.paid, other.paid) for other in deal.players)
            assert stack - player.stack <= (0 if player.folded else max(covered, player.paid))
        met.update(
            rake=result.rake > 0,
            side_pot=len(result.pots) > 1,
            muck=result.shown != result.showdown,
            unopposed=not result.showdown,
            protection=PROTECT in actions_of(deal),
        )
    assert min(met.values()) > 20, met


def test_the_pots_in_view_hold_every_chip_paid():
    for seed in seeds(3):
        for deal, _ in steps(seed, RULES):
            returned = deal.result and deal.result.returned
            paid = sum(player.paid for player in deal.players)
            assert deal.view().pot == paid - (returned.amount if returned else 0)


def test_offered_actions_are_accepted_and_others_refused_with_nothing_changed():
    for seed in seeds(1):
        for deal, _ in steps(seed, RULES):
            before, rules = state(deal), deal.rules
            view = deal.view()
            options = set(view.options)
            near = [action.to + off for action in deal.legal() for off in (-25, 1, 25, 100)]
            amounts = {-rules.small_bet, 0, rules.small_bet, rules.big_bet, 10**12, *near}
            tried = {BRING_IN, CALL, FOLD, PROTECT, Action(Verb.CALL, rules.small_bet)}
            for action in tried.union(Action(Verb.RAISE, to) for to in amounts):
                move = view.move(action)
                assert deal.allows(action) == bool(move)
                if move:
                    options.add(move)
                else:
                    with pytest.raises(RuleError):
                        deal.act(action)
            for option in options:
                twin = deal.copy()
                twin.act(option.action)
                assert twin.events[-1] == option
                spent = deal.players[option.seat].stack - twin.players[option.seat].stack
                assert spent == option.price
            assert state(deal) == before


def test_changing_the_cards_that_a_seat_cannot_see_leaves_its_view_the_same():
    rng = Random(1)
    for seed in seeds(3):
        for deal, deck in steps(seed, RULES):
            viewer = rng.choice([None, *range(len(deal.players))])
            view = deal.view(viewer)
            known = {card for seat in view.seats for card in seat.cards}
            if deal.result:  # a mucked hand must stay beaten
                known.update(*(deal.players[seat].cards for seat in deal.result.showdown))
            unseen = [card for card in deck if card not in known]
            rng.shuffle(unseen)
            other = [card if card in known else unseen.pop() for card in deck]
            record = (deal.rules, deal.starting_stacks, other, actions_of(deal), deal.round)
            assert Deal.replay(*record).view(viewer) == view


def test_a_view_holds_only_its_own_the_shown_and_the_volunteered_hole_cards():
    for seed in seeds(3):
        for deal, _ in islice(steps(seed, RULES), 1, None):
            seats = deal.view(0, volunteers=[1]).seats
            seen = {at for at, seat in enumerate(seats) if set(seat.holes) != {HIDDEN}}
            assert seen == {at for at, seat in enumerate(seats) if seat.known}
            assert seen == ({0, 1, *deal.result.shown} if deal.result else {0})


def test_no_repr_depends_on_a_hole_card():
    def reprs(deck):
        deal = Deal.replay(HOME, [1000, 1000], deck, [BRING_IN])
        return repr((deal.players, deal.view(0), deal.view(1), deal.events, deal.legal()))

    assert reprs([40, 41, 2, 3]) == reprs([50, 51, 2, 3])
    assert Deal.__repr__ is object.__repr__


def test_a_copy_plays_on_without_touching_the_original():
    for seed in seeds(1):
        for deal, deck in steps(seed, RULES):
            before, twin = state(deal), deal.copy()
            raise_to_the_end(twin, deck)
            assert state(deal) == before
        assert state(deal) == state(finished(seed, RULES)[0])


def test_replay_rebuilds_a_deal_at_any_point():
    for seed in seeds(1):
        for deal, deck in steps(seed, RULES):
            record = (deal.rules, deal.starting_stacks, deck, actions_of(deal), deal.round)
            assert state(Deal.replay(*record)) == state(deal)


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
