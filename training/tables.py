"""Random tables to train at: every game and limit, with all sorts of antes and stacks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from engine.cards import HIDDEN, Card
from engine.chips import Chips
from engine.events import Street
from engine.games import Game
from engine.rules import HOME, STAKES, Limit, Rules

_FIXED = [stakes.rules() for stakes in STAKES.values() if not stakes.spread]
_SPREAD = [stakes.rules() for stakes in STAKES.values() if stakes.spread]


def random_rules(rng: Random, game: Game) -> Rules:
    if rng.random() < 0.14:
        return replace(rng.choice(_SPREAD), game=game)
    rules = HOME if rng.random() < 0.5 else rng.choice(_FIXED)
    return replace(rules, game=game, limit=rng.choice([Limit.FIXED, *Limit]))


def random_game(rng: Random) -> Game:
    return rng.choice([Game.CLASSIC, *Game])


def random_stacks(rng: Random, rules: Rules, seats: int) -> list[Chips]:
    """From 2 to 150 small bets. Half of all tables are level, and deep."""
    level = rng.random() < 0.5
    bets = (
        [rng.uniform(20, 110)] * seats if level else [2 * 75 ** rng.random() for _ in range(seats)]
    )
    chip = rules.smallest_chip
    return [round(count * rules.small_bet / chip) * chip for count in bets]


def street(game: Game, number: int, seats: Iterable[int], cards: Sequence[Card]) -> Street:
    """Each seat has four of the cards to itself, so that a fold changes nobody else's."""
    up = game.is_up(number)
    return Street(number, tuple((at, cards[4 * at + number - 1] if up else HIDDEN) for at in seats))
