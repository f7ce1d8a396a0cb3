"""The engine's speed beside PokerKit's and treys', and how replay grows with its file.

Times are CPU time, the best of several runs, with the two sides of a comparison taking turns.
"""

import io
import random
import tempfile
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import treys
from pokerkit import Automation, BettingStructure, Deck, Opening, StandardHighHand, State, Street

from benchmarks.figure import Figure
from bot.replay import replay
from engine import phh
from engine.cards import PACK, format_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import Move
from engine.rankings import strength
from engine.rules import HOME
from engine.seal import SECRET_BYTES

STACK = 100


def pokerkit_deal(stacks, automations=tuple(Automation)):
    """Five-Card Stud at the home stakes, built from PokerKit's streets. Stacks are whole chips."""
    streets = (
        Street(False, (False, True), 0, False, Opening.LOW_CARD, 2, 4),
        *(Street(False, (True,), 0, False, Opening.HIGH_HAND, bet, 4) for bet in (2, 4, 4)),
    )
    game = (Deck.STANDARD, (StandardHighHand,), streets, BettingStructure.FIXED_LIMIT)
    return State(automations, *game, True, 1, 0, 1, stacks, len(stacks))


def _play(players, rng):
    deck = list(PACK)
    rng.shuffle(deck)
    deal, actions = Deal(HOME, [STACK * CHIP] * players), 0
    while deal.result is None:
        if deal.to_act is None:
            deal.deal_street(deck)
        else:
            deal.act(rng.choice(deal.legal()))
            actions += 1
    return deal, deck, actions


def _ours(players, deals):
    rng = random.Random(1)
    return sum(_play(players, rng)[2] for _ in range(deals))


def _pokerkits(players, deals):
    random.seed(1)  # PokerKit shuffles with the module's generator
    actions = 0
    for _ in range(deals):
        state = pokerkit_deal([STACK] * players)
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


def _betting(players, runs):
    ours, theirs = _rates(runs, partial(_ours, players, 1500), partial(_pokerkits, players, 100))
    return Figure(
        f"actions a second, {players} players",
        f"{ours:,.0f}; PokerKit {theirs:,.0f}; {ours / theirs:.1f} times as many",
        "at least 10 times",
        ours >= 10 * theirs,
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
        deal, deck, _ = _play(6, rng)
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
    for players in (2, 6, 8):
        yield _betting(players, runs)
    yield _ranking(runs)
    yield from _replaying(100 if quick else 500, 3)
