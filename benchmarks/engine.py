"""The engine's speed beside PokerKit's and treys', and how replay grows with its file.

Times are CPU time, the best of several runs, with the two sides of a comparison taking turns.
"""

import io
import random
import tempfile
import time
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path

import treys
from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Opening,
    RegularLowHand,
    StandardHighHand,
    State,
    Street,
)

from benchmarks.figure import Figure
from bot.replay import replay
from engine import phh
from engine.cards import PACK, format_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import Move
from engine.games import Game
from engine.rankings import strength
from engine.rules import HOME, Limit
from engine.seal import SECRET_BYTES

STACK = 100

_HIGH = (Deck.STANDARD, Opening.LOW_CARD, Opening.HIGH_HAND)
POKERKIT_GAMES = {
    Game.CLASSIC: (*_HIGH, (StandardHighHand,)),
    Game.LAST_DOWN: (*_HIGH, (StandardHighHand,)),
    Game.LOWBALL: (Deck.REGULAR, Opening.HIGH_CARD, Opening.LOW_HAND, (RegularLowHand,)),
    Game.HIGH_LOW: (*_HIGH, (StandardHighHand, RegularLowHand)),
}
"""It has no Sökö hands, and no bring-in by the highest card with aces high."""
_STRUCTURES = {
    Limit.FIXED: BettingStructure.FIXED_LIMIT,
    Limit.POT: BettingStructure.POT_LIMIT,
    Limit.NONE: BettingStructure.NO_LIMIT,
}


def pokerkit_deal(rules, stacks, automations=tuple(Automation)):
    """A game and limit at the home stakes, from PokerKit's streets. Stacks are whole chips."""
    deck, first, later, hand_types = POKERKIT_GAMES[rules.game]
    big, cap = (4, 4) if rules.limit is Limit.FIXED else (2, None)
    streets = (
        Street(False, (False, True), 0, False, first, 2, cap),
        Street(False, (True,), 0, False, later, 2, cap),
        Street(False, (True,), 0, False, later, big, cap),
        Street(False, (rules.game is not Game.LAST_DOWN,), 0, False, later, big, cap),
    )
    game = (deck, hand_types, streets, _STRUCTURES[rules.limit])
    return State(automations, *game, True, 1, 0, 1, stacks, len(stacks))


def _play(rules, players, rng):
    """At random, and like PokerKit's side with the least bet as the only one."""
    deck = list(PACK)
    rng.shuffle(deck)
    deal, actions = Deal(rules, [STACK * CHIP] * players), 0
    while deal.result is None:
        if deal.to_act is None:
            deal.deal_street(deck)
        else:
            legal = deal.legal()
            deal.act(rng.choice(legal[:-1] if len(legal) > 1 and legal[-2].to else legal))
            actions += 1
    return deal, deck, actions


def _ours(rules, players, deals):
    rng = random.Random(1)
    return sum(_play(rules, players, rng)[2] for _ in range(deals))


def _pokerkits(rules, players, deals):
    random.seed(1)  # PokerKit shuffles with the module's generator
    actions = 0
    for _ in range(deals):
        state = pokerkit_deal(rules, [STACK] * players)
        while state.status:
            offers = (
                (state.can_post_bring_in, state.post_bring_in),
                (state.can_fold, state.fold),
                (state.can_check_or_call, state.check_or_call),
                (state.can_complete_bet_or_raise_to, state.complete_bet_or_raise_to),
            )
            random.choice([act for allowed, act in offers if allowed()])()
            actions += 1
    return actions


def _rates(runs, *jobs):
    """Each job returns how many things it did. Gives each job's best rate per second."""
    best = [0.0] * len(jobs)
    for _ in range(runs):
        for at, job in enumerate(jobs):
            start = time.process_time()
            done = job()
            best[at] = max(best[at], done / (time.process_time() - start))
    return best


def _betting(game, limit, runs):
    rules, rates = replace(HOME, game=game, limit=limit), {}
    for players in (2, 6, 8):
        deals = 120 // players
        jobs = (
            partial(_ours, rules, players, 12 * deals),
            partial(_pokerkits, rules, players, deals),
        )
        rates[players] = _rates(runs, *jobs)
    times = [ours / theirs for ours, theirs in rates.values()]
    return Figure(
        f"actions a second, {game}, limit {limit}",
        f"{rates[6][0]:,.0f} with 6 players; with 2, 6 and 8, "
        f"{', '.join(f'{each:.1f}' for each in times)} times PokerKit's",
        "at least 10 times",
        min(times) >= 10,
    )


def _ranking(runs):
    rng = random.Random(1)
    hands = [rng.sample(PACK, 5) for _ in range(100_000)]
    cards = [treys.Card.new(format_cards(card)) for card in PACK]
    their_hands = [[cards[card] for card in hand] for hand in hands]
    evaluate = treys.Evaluator().evaluate
    ours, theirs = _rates(
        runs,
        lambda: len([strength(hand) for hand in hands]),
        lambda: len([evaluate(hand, []) for hand in their_hands]),
    )
    return Figure("hands ranked a second", f"{ours:,.0f}; treys {theirs:,.0f}")


def _write_night(path, deals):
    rng, parts = random.Random(1), []
    for number in range(deals):
        deal, deck, _ = _play(HOME, 6, rng)
        actions = [event.action for event in deal.events if isinstance(event, Move)]
        record = (HOME, deal.starting_stacks, deck, actions, rng.randbytes(SECRET_BYTES))
        about = {"names": list("ABCDEF"), "number": number, "at": 0, "table": str(number)}
        parts.append(phh.export(*record, reader=0, **about))
    path.write_text("".join(parts), encoding="utf-8")


def _replay(path, deals):
    with redirect_stdout(io.StringIO()):
        if replay([path], as_json=True):
            raise RuntimeError("an exported deal did not replay")
    return deals


def _replaying(deals, runs):
    with tempfile.TemporaryDirectory() as folder:
        files = {Path(folder, f"{size}.phhs"): size for size in (deals, 10 * deals)}
        for path, size in files.items():
            _write_night(path, size)
        small, large = _rates(runs, *(partial(_replay, *file) for file in files.items()))
        yield Figure("bytes in a sealed six-player export", f"{path.stat().st_size / size:,.0f}")
    yield Figure(
        "sealed deals replayed a second",
        f"{small:,.0f} in a file of {deals:,}; {large:,.0f} in one of {10 * deals:,}",
        "at least half as fast in the larger",
        2 * large >= small,
    )


def run(quick):
    runs = 3 if quick else 7
    for game in POKERKIT_GAMES:
        for limit in Limit:
            yield _betting(game, limit, runs)
    yield _ranking(runs)
    yield from _replaying(100 if quick else 500, 3)
