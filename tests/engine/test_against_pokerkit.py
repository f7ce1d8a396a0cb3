"""The same deals in step with PokerKit, as far as its rules are ours."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pokerkit import Automation

from benchmarks.engine import POKERKIT_GAMES, pokerkit_deal
from engine.cards import PACK, format_cards, rank_of
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, FOLD, Action, Verb
from engine.limits import CAP
from engine.rules import HOME, Limit

DEALT_BY_US = (Automation.HOLE_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(each for each in Automation if each not in DEALT_BY_US)


def rules_differ(deal):
    """An open pair, or a tie for opening."""
    game = deal.rules.game
    ups = [game.up(deal.players[seat].cards) for seat in deal.unfolded]
    paired = deal.round == 2 and any(rank_of(first) == rank_of(second) for first, second in ups)
    if paired and game.open_pair and deal.rules.limit is Limit.FIXED:
        return True
    *_, second, best = sorted(map(game.rankings[0].strength, ups))
    return deal.round > 1 and second == best


def their_actions(state):
    offers = {
        BRING_IN: state.can_post_bring_in(),
        FOLD: state.can_fold(),
        CALL: state.can_check_or_call(),
    }
    if state.can_complete_bet_or_raise_to():
        offers[Action(Verb.RAISE, state.min_completion_betting_or_raising_to_amount * CHIP)] = True
    return {action for action, offered in offers.items() if offered}


def play_in_step(rules, rng):
    """Our finished deal and theirs, or None where the two games' rules part."""
    stacks = [rng.choice((rng.randint(3, 20), 200, 200)) for _ in range(rng.randint(2, 8))]
    deal, deck = Deal(rules, [stack * CHIP for stack in stacks]), rng.sample(PACK, len(PACK))
    state = pokerkit_deal(rules, stacks, AUTOMATIONS)
    while deal.result is None:
        deal.deal_street(deck)
        if rules_differ(deal):
            return None
        for seat in deal.unfolded:
            if state.statuses[seat]:
                cards = deal.players[seat].cards[len(state.hole_cards[seat]) :]
                state.deal_hole(format_cards(*cards), seat)
        bet_in_step(deal, state, rng)
    return deal, state


def sized_choices(deal, state, bets):
    size = deal.rules.sizes(deal.round)[0]
    full = {BRING_IN, FOLD, CALL, Action(Verb.RAISE, min(bets + 1, CAP) * size)}
    choices = [action for action in deal.legal() if action in full]
    assert set(choices) == their_actions(state) & full
    return choices


def ranged_choices(deal, state, rng):
    """No short all-in, and no more than the next largest stack, where PokerKit's range ends."""
    choices, amounts = [action for action in deal.legal() if not action.to], deal.amounts()
    assert set(choices) == {action for action in their_actions(state) if not action.to}
    covered = sorted(player.bet + player.stack for player in deal.players if not player.folded)[-2]
    if not amounts or amounts.least >= min(amounts.stack, covered):
        return choices
    least = state.min_completion_betting_or_raising_to_amount * CHIP
    most = state.max_completion_betting_or_raising_to_amount * CHIP
    assert (least, min(most, covered)) == (amounts.least, min(amounts.most, covered))
    to = rng.choice((least, least, rng.randrange(least, min(most, covered) + 1, CHIP)))
    return [*choices, Action(Verb.RAISE, to)]


def bet_in_step(deal, state, rng):
    bets, fixed = 0, deal.rules.limit is Limit.FIXED
    while deal.to_act is not None:
        assert state.actor_index == deal.to_act
        choices = sized_choices(deal, state, bets) if fixed else ranged_choices(deal, state, rng)
        action = rng.choice(choices + [CALL] * 3 * (CALL in choices))
        deal.act(action)
        if action.to:
            state.complete_bet_or_raise_to(action.to // CHIP)
            bets += 1
        else:
            {BRING_IN: state.post_bring_in, FOLD: state.fold, CALL: state.check_or_call}[action]()


@pytest.mark.parametrize("limit", Limit)
@pytest.mark.parametrize("game", POKERKIT_GAMES)
def test_turns_choices_and_finishing_stacks_are_pokerkits(game, limit):
    met, rng = Counter(), Random(f"{game} {limit}")
    for _ in range(40):
        if played := play_in_step(replace(HOME, game=game, limit=limit), rng):
            deal, state = played
            pots, view = deal.result.pots, deal.view()
            assert not state.status
            # PokerKit merges side pots before it divides them, which can move their odd chips.
            divided = any(sum(len(half.winners) for half in view.halves(pot)) > 1 for pot in pots)
            slack = (len(pots) - 1) * divided * CHIP
            for theirs, ours in zip(state.stacks, deal.result.stacks, strict=True):
                assert abs(theirs * CHIP - ours) <= slack
            met.update(deals=1, side_pots=len(pots) > 1)
    assert met["deals"] > 20
    assert met["side_pots"] > 3
