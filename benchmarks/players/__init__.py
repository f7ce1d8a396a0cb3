"""How strong and how fast the computer players are, in small bets a deal with 95% intervals.

A target is met only if the whole interval meets it. A quick run has too few deals for that: it
shows a few rates with no verdict, and checks only the speed.
"""

import operator
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from multiprocessing import get_context

from benchmarks.figure import Figure
from benchmarks.players import trials
from benchmarks.players.best_response import WAYS
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.latency import decision_times
from benchmarks.players.opponents import STYLES
from benchmarks.players.scoring import Rate
from benchmarks.players.trials import DEEP, SHORT
from engine.games import Game
from engine.players import Level
from engine.rules import HOME, STAKES, Limit

CARDROOM = STAKES["2-4"].rules()
HOUSES = {"home": HOME, "cardroom 2-4": CARDROOM}
STACKS = {"deep": DEEP, "short": SHORT}
LIMITS = {  # with the most that the local best response may win
    "fixed limit": (HOME, 0.06),
    "spread 1-5": (STAKES["spread 1-5"].rules(), 0.15),
    "pot limit": (replace(HOME, limit=Limit.POT), 0.25),
    "no limit": (replace(HOME, limit=Limit.NONE), 0.25),
}
PACKS = {
    "home, deep": 10_000,
    "cardroom 2-4, deep": 2500,
    "home, short": 200,
    "cardroom 2-4, short": 200,
    "fixed limit": 300,
    "classic, spread 1-5": 400,
    "classic, pot limit": 400,
    "classic, no limit": 800,
    "soko, no limit": 400,
}
"""For the best response, where it needs more than ``USUAL_PACKS`` in a game."""
USUAL_PACKS = 150
MEDIUM_PACKS, STYLE_PACKS = (240, 600), (30, 50)
"""For a match in one game and limit: heads-up, and six-handed."""
CLEAR = 1.2
"""A win by fewer margins than this is played again with four times the packs, at most twice.
It is over 1 because each further try is another chance to be lucky."""
MIN_PACKS = 30
"""Fewer would miss the rare big pots, and give too narrow an interval."""


def run(quick):
    yield from speed(200 if quick else 1000)
    if quick:
        yield Figure("hard against always-call", str(*trials.heads_up(HOME, 40, "always-call")))
        yield Figure("hard against five medium", str(*trials.six_handed(HOME, 15, "medium")))
        yield Figure("local best response", str(max(trials.response(HOME, DEEP, 8))))
    else:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the arrays are too small to share out
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            for figures in pool.map(operator.call, jobs()):
                yield from figures


def speed(decisions):
    for level in Level:
        for name, seats in ("heads-up", (2,)), ("3 to 8 players", range(3, 9)):
            times = sorted(decision_times(level, seats, decisions))
            median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
            value = f"median {median:.1f} ms, p99 {p99:.1f} ms"
            yield Figure(f"a decision by {level}, {name}", value, "p99 at most 20 ms", p99 <= 20)


def jobs():
    """Functions that give figures, and can run side by side."""
    for house, depth in product(HOUSES, STACKS):
        yield partial(classic_response, house, depth)
    yield from (partial(responses, limit) for limit in LIMITS)
    yield singles
    for limit, names in product(LIMITS, [("medium",), tuple(STYLES), tuple(HELD_OUT)]):
        yield partial(matches, limit, names)


def classic_response(house, depth):
    packs = PACKS[f"{house}, {depth}"]
    rates = trials.response(HOUSES[house], STACKS[depth], packs)
    return [_most(f"classic, fixed limit, {house}, {depth}", rates, packs, 0.025)]


def responses(limit):
    (rules, most), figures, by_game, total = LIMITS[limit], [], [], 0
    for game in [game for game in Game if (game, rules) != (Game.CLASSIC, HOME)]:
        packs = PACKS.get(f"{game}, {limit}", PACKS.get(limit, USUAL_PACKS))
        total += packs
        by_game.append(trials.response(replace(rules, game=game), DEEP, packs))
        figures.append(_most(f"{game}, {limit}", by_game[-1], packs, most))
    means = list(map(Rate.pooled, zip(*by_game, strict=True)))
    return [*figures, _most(f"mean of those games, {limit}", means, total, most)]


def singles():
    packs, few = 2000, 100
    (calls,) = trials.heads_up(HOME, packs, "always-call")
    (book,) = trials.six_handed(CARDROOM, packs, "book")
    (easy,) = trials.heads_up(HOME, few, "easy", level=Level.MEDIUM)
    response = max(trials.response(HOME, DEEP, few, Level.MEDIUM))
    return [
        _at_least("hard against always-call", calls, packs, 0.75),
        _at_least("hard against five book, cardroom 2-4", book, packs),
        _at_least("medium against easy", easy, few),
        Figure("local best response to medium", f"{response} ({few} packs)"),
    ]


def matches(limit, names):
    games, figures = [replace(LIMITS[limit][0], game=game) for game in Game], []
    packs, five_packs = MEDIUM_PACKS if names == ("medium",) else STYLE_PACKS
    by_game = [trials.heads_up(rules, packs, *names) for rules in games]
    for name, rates in zip(names, zip(*by_game, strict=True), strict=True):
        title = f"{name} (held out)" if name in HELD_OUT else name
        results = list(zip(games, rates, strict=True))
        figures += _games(f"{limit}: hard against {title}", trials.heads_up, name, results, packs)
        results = [(rules, *trials.six_handed(rules, five_packs, name)) for rules in games]
        title = f"{limit}: hard against five {title}"
        figures += _games(title, trials.six_handed, name, results, five_packs)
    return figures


def _games(title, trial, name, results, first_packs):
    """Each game, and then the mean of their first rates, which no choice of when to stop biases."""
    for rules, rate in results:
        packs = first_packs
        while rate.mean < CLEAR * rate.margin and packs < 16 * first_packs:
            packs *= 4
            (rate,) = trial(rules, packs, name)
        yield _at_least(f"{title}, {rules.game}", rate, packs)
    mean = Rate.pooled([rate for _, rate in results])
    yield _at_least(f"{title}, mean of the games", mean, first_packs * len(results))


def _most(title, rates, packs, most):
    """The best of several noisy rates, which errs against the player. Each must meet the target."""
    rate, way = max(zip(rates, WAYS, strict=True))
    title = f"local best response, {title}, {way}"
    leads = [(it, most - it.mean) for it in rates]
    return _judged(title, rate, packs, leads, f"at most {most}")


def _at_least(title, rate, packs, least=0):
    return _judged(title, rate, packs, [(rate, rate.mean - least)], f"above {least}")


def _judged(title, rate, packs, leads, target):
    """``leads`` holds rates, each with how far it lies on the right side of the target."""
    if any(lead <= 0 for _, lead in leads):
        return Figure(title, f"{rate} ({packs} packs)", target, met=False)
    needed = max(MIN_PACKS, *(packs * (it.margin / lead) ** 2 for it, lead in leads))
    return Figure(title, f"{rate} ({packs} packs, {needed:,.0f} needed)", target, needed <= packs)
