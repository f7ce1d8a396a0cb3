"""Deals for the players' tests."""

from dataclasses import replace

from engine.cards import PACK, parse_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, FOLD, Action, Verb
from engine.games import Game
from engine.rules import HOME, STAKES, Limit, Profile, Rules

ODD_RULES = (
    Rules(Profile.HOME, 0, 2 * CHIP, 2 * CHIP, 2 * CHIP),
    Rules(Profile.HOME, 25 * CHIP, 30 * CHIP, 75 * CHIP, 150 * CHIP),
    Rules(Profile.CARDROOM, 25, 25, 150, 40 * CHIP, spread=True),
)


def staged(hands, actions="", stacks=None, rules=HOME):
    """Deal ``"Kh9c4d QcQh2s"`` as far as it goes, playing ``"pb cc 2 f"``; a number raises."""
    hands = [parse_cards(hand) for hand in hands.split()]
    deal = Deal(rules, [stack * CHIP for stack in stacks or [100] * len(hands)])
    for word in [*actions.split(), None]:
        while deal.cards_due and len(hands[deal.unfolded[0]]) > deal.round + 1:
            for at in (deal.round + 1,) if deal.round else (0, 1):
                for seat in deal.unfolded:
                    deal.give(seat, hands[seat][at])
        if word:
            plain = {"pb": BRING_IN, "cc": CALL, "f": FOLD}
            deal.act(plain.get(word) or Action(Verb.RAISE, int(word) * CHIP))
    return deal


def variant(game="classic", limit="fixed"):
    return replace(HOME, game=Game(game), limit=Limit(limit))


def random_turns(rng, deals):
    """Each turn of deals of every game, limit, stake, table size and depth, played at random."""
    for _ in range(deals):
        rules = rng.choice([HOME, rng.choice(list(STAKES.values())).rules(), *ODD_RULES])
        limits = [Limit.FIXED] if rules.spread or rules.bring_in == rules.small_bet else list(Limit)
        rules = replace(rules, game=rng.choice(list(Game)), limit=rng.choice(limits))
        depths = [rules.smallest_chip, rules.small_bet, 3 * rules.big_bet, 50 * rules.big_bet]
        seats = rng.choice([2, 2, 2, 3, 3, 4, 6, 8])
        deal = Deal(rules, rng.choices(depths, [1, 1, 2, 8], k=seats))
        deck = rng.sample(PACK, len(PACK))
        while not deal.result:
            if deal.cards_due:
                deal.deal_street(deck)
                continue
            yield deal
            deal.act(
                CALL if CALL in deal.legal() and rng.random() < 0.5 else rng.choice(deal.legal())
            )
