"""What holds at every step of seeded random deals, under every set of rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.cards import HIDDEN
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import BRING_IN, CALL, FOLD, PROTECT, Action, Verb
from engine.rules import HOME
from tests.engine.deals import (
    EVERY_GAME,
    EVERY_RULES,
    actions_of,
    finished,
    raise_to_the_end,
    steps,
)

RULES = EVERY_RULES + EVERY_GAME


def seeds(laps):
    return range(laps * len(RULES))


def state(deal):
    return [deal.view(seat) for seat in range(len(deal.players))], list(deal.legal()), deal.drawn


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
