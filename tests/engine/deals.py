"""Deals for tests: seeded random ones, and ones that are written out."""

from dataclasses import replace
from random import Random

from engine import phh
from engine.cards import PACK
from engine.deal import Deal
from engine.events import CALL, FOLD, PROTECT, Action, Move, Verb
from engine.games import Game
from engine.rules import HOME, STAKES, Limit

EVERY_RULES = [HOME] * 6 + [
    stakes.rules(raked=raked) for stakes in STAKES.values() for raked in (False, True)
]
EVERY_GAME = [
    replace(rules, game=game, limit=limit)
    for rules in (HOME, STAKES["5-10"].rules(raked=True))
    for game in Game
    for limit in Limit
]

WORKED = [
    *("d dh p1 Kh9c", "d dh p2 QcQh", "p1 cbr 2", "p2 cc"),
    *("d dh p1 4d", "d dh p2 Js", "p2 cc", "p1 cc"),
    *("d dh p1 Ks", "d dh p2 7d", "p1 cbr 4", "p2 cc"),
    *("d dh p1 2h", "d dh p2 3c", "p1 cc", "p2 cc"),
]
"""p1's kings beat p2's queens for 7 chips."""


def steps(seed, among=EVERY_RULES):
    """Yield a random deal and its deck at every step. Seeds take the rules in turn."""
    rng, rules = Random(seed), among[seed % len(among)]
    chip, depths = rules.smallest_chip, (1, 3, 10, 40, 40)
    stacks = [
        chip * rng.randint(1, rng.choice(depths) * rules.big_bet // chip)
        for _ in range(rng.randint(2, 8))
    ]
    deck, deal = rng.sample(PACK, len(PACK)), Deal(rules, stacks)
    weights = {FOLD: rng.choice((0.2, 2)), PROTECT: 0.2, CALL: 3}
    while deal.result is None:
        yield deal, deck
        if deal.cards_due:
            deal.deal_street(deck)
        else:
            [action] = rng.choices(deal.legal(), [weights.get(each, 1) for each in deal.legal()])
            if action.to and (amounts := deal.amounts()) and rng.random() < 0.7:
                action = Action(Verb.RAISE, amounts.of_pot(rng.random()))
            deal.act(action)
    yield deal, deck


def finished(seed, among=EVERY_RULES):
    *_, last = steps(seed, among)
    return last


def actions_of(deal):
    return [event.action for event in deal.events if isinstance(event, Move)]


def legal(deal):
    return [str(action) for action in deal.legal()]


def raise_to_the_end(deal, deck):
    while deal.result is None:
        if deal.cards_due:
            deal.deal_street(deck)
        else:
            deal.act(max(deal.legal(), key=lambda action: (action.to, action == CALL)))


def hand_file(lines=WORKED, stacks=(100, 100), **fields):
    """A deal at the home stakes. Fields are TOML text, and None leaves one out."""
    fields = {
        "variant": '"F5S"',
        "antes": [1] * len(stacks),
        "bring_in": 1,
        "small_bet": 2,
        "big_bet": 4,
        "starting_stacks": list(stacks),
        "actions": list(lines),
        **fields,
    }
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


def read(text):
    [(_, fields)] = phh.load(text.encode(), "hand")
    return phh.play(fields)


def written(lines=WORKED, stacks=(100, 100), **fields):
    return read(hand_file(lines, stacks, **fields)).deal
