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
    "response, classic, deep": 2500,
    "response, classic, short": 200,
    "response, fixed": 300,
    "response": 100,
    "single": 2000,
    "medium": 240,
    "five medium": 600,
    "styles": 10,
    "five styles": 25,
}
"""For each game, limit and opponent."""
MIN_PACKS = 30
"""Fewer would miss the rare big pots, and give too narrow an interval."""


def run(quick):
    yield from speed(200 if quick else 1000)
    if quick:
        yield Figure("hard against always-call", str(*trials.heads_up(HOME, ("always-call",), 40)))
        yield Figure("hard against five medium", str(*trials.six_handed(HOME, "medium", 15)))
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
    packs = PACKS[f"response, classic, {depth}"]
    rates = trials.response(HOUSES[house], STACKS[depth], packs)
    return [_most(f"classic, fixed limit, {house}, {depth}", rates, packs, 0.025)]


def responses(limit):
    (rules, most), figures, by_game = LIMITS[limit], [], []
    packs = PACKS["response, fixed" if rules == HOME else "response"]
    for game in [game for game in Game if (game, rules) != (Game.CLASSIC, HOME)]:
        by_game.append(trials.response(replace(rules, game=game), DEEP, packs))
        figures.append(_most(f"{game}, {limit}", by_game[-1], packs, most))
    means = list(map(Rate.pooled, zip(*by_game, strict=True)))
    return [*figures, _most(f"mean of those games, {limit}", means, packs * len(by_game), most)]


def singles():
    packs, few = PACKS["single"], PACKS["response"]
    (calls,) = trials.heads_up(HOME, ("always-call",), packs)
    (book,) = trials.six_handed(CARDROOM, "book", packs)
    (easy,) = trials.heads_up(HOME, ("easy",), few, Level.MEDIUM)
    response = max(trials.response(HOME, DEEP, few, Level.MEDIUM))
    return [
        _at_least("hard against always-call", calls, packs, 0.75),
        _at_least("hard against five book, cardroom 2-4", book, packs),
        _at_least("medium against easy", easy, few),
        Figure("local best response to medium", f"{response} ({few} packs)"),
    ]


def matches(limit, names):
    games, figures = [replace(LIMITS[limit][0], game=game) for game in Game], []
    kind = "medium" if names == ("medium",) else "styles"
    packs, five_packs = PACKS[kind], PACKS[f"five {kind}"]
    by_game = [trials.heads_up(rules, names, packs) for rules in games]
    for name, rates in zip(names, zip(*by_game, strict=True), strict=True):
        title = f"{name} (held out)" if name in HELD_OUT else name
        figures += _games(f"{limit}: hard against {title}", rates, packs, kind)
        rates = [trials.six_handed(rules, name, five_packs)[0] for rules in games]
        figures += _games(f"{limit}: hard against five {title}", rates, five_packs, kind)
    return figures


def _games(title, rates, packs, kind):
    """The mean of the games. Only against medium are there packs enough to judge each game."""
    yield _at_least(f"{title}, mean of the games", Rate.pooled(rates), packs * len(rates))
    if kind == "medium":
        for game, rate in zip(Game, rates, strict=True):
            yield _at_least(f"{title}, {game}", rate, packs)
    else:
        rate, game = min(zip(rates, Game, strict=True))
        yield Figure(f"{title}, its worst game, {game}", f"{rate} ({packs} packs)")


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
