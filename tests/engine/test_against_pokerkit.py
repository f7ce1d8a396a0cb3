"""The same deals in step with PokerKit, as far as its rules are ours."""

from collections import Counter
from random import Random

from pokerkit import Automation

from benchmarks.engine import pokerkit_deal
from engine.cards import PACK, format_cards, rank_of
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, FOLD, Action, Verb
from engine.limits import CAP
from engine.rankings import strength
from engine.rules import HOME

DEALT_BY_US = (Automation.HOLE_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(each for each in Automation if each not in DEALT_BY_US)


def rules_differ(deal):
    """An open pair, or a tie for opening."""
    ups = [deal.players[seat].cards[1:] for seat in deal.unfolded]
    if deal.round == 2 and any(rank_of(first) == rank_of(second) for first, second in ups):
        return True
    *_, second, best = sorted(map(strength, ups))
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


def play_in_step(rng):
    """Our finished deal and theirs, or None where the two games' rules part."""
    stacks = [rng.choice((rng.randint(3, 20), 200, 200)) for _ in range(rng.randint(2, 8))]
    deal, deck = Deal(HOME, [stack * CHIP for stack in stacks]), rng.sample(PACK, len(PACK))
    state = pokerkit_deal(stacks, AUTOMATIONS)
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


def bet_in_step(deal, state, rng):
    bets, size = 0, HOME.sizes(deal.round)[0]
    while deal.to_act is not None:
        assert state.actor_index == deal.to_act
        full = {BRING_IN, FOLD, CALL, Action(Verb.RAISE, min(bets + 1, CAP) * size)}
        choices = [action for action in deal.legal() if action in full]
        assert set(choices) == their_actions(state) & full
        action = rng.choice(choices + [CALL] * 3 * (CALL in choices))
        deal.act(action)
        if action.to:
            state.complete_bet_or_raise_to(action.to // CHIP)
            bets += 1
        else:
            {BRING_IN: state.post_bring_in, FOLD: state.fold, CALL: state.check_or_call}[action]()


def test_turns_choices_and_finishing_stacks_are_pokerkits():
    met = Counter()
    for seed in range(250):
        if played := play_in_step(Random(seed)):
            deal, state = played
            if all(len(pot.winners) == 1 for pot in deal.result.pots):  # odd chips differ
                assert not state.status
                assert [stack * CHIP for stack in state.stacks] == list(deal.result.stacks)
                met.update(deals=1, side_pots=len(deal.result.pots) > 1)
    assert met["deals"] > 150
    assert met["side_pots"] > 30
