"""How strong and how fast the computer players are, in small bets a deal with 95% intervals.

Every sample is fixed beforehand, and small enough for the whole to take about half an hour. A
verdict goes by the mean. A quick run shows a few rates with none, and checks only the speed.
"""

import operator
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from benchmarks.figure import Figure
from benchmarks.players import best_response, table_response, trials
from benchmarks.players.habits import habits
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.latency import decision_times
from benchmarks.players.opponents import STYLES
from benchmarks.players.scoring import Rate, rates_of
from benchmarks.players.trials import DEEP, VERY_DEEP
from engine.games import Game
from engine.players import Level
from engine.rules import HOME, STAKES, Limit

LIMITS = {
    "fixed limit": HOME,
    "spread 1-5": STAKES["spread 1-5"].rules(),
    "pot limit": replace(HOME, limit=Limit.POT),
    "no limit": replace(HOME, limit=Limit.NONE),
}
HEADS_UP_TARGETS = {"fixed limit": 0.06, "spread 1-5": 0.15, "pot limit": 0.25, "no limit": 0.25}
TABLE_TARGETS = {
    ("fixed limit", DEEP): 0.04,
    ("spread 1-5", DEEP): 0.1,
    ("pot limit", DEEP): 0.3,
    ("no limit", DEEP): 0.3,
    ("pot limit", VERY_DEEP): 0.6,
    ("no limit", VERY_DEEP): 0.6,
}
"""The most that the local best response may win."""
SLOWEST = 5
"""A decision among three or more players may take so many times as long as one heads-up."""
CHARACTERS = Level.LOOSE, Level.BLUFFER, Level.TIGHT

# Packs in each of the six games.
TABLE_RESPONSE_PACKS = {3: 40, 4: 30, 6: 20}
"""By the seats at the table."""
HEADS_UP_RESPONSE_PACKS = 25
MEDIUM_PACKS = {2: 100, 6: 150}
STYLE_PACKS = {2: 2, 4: 4}
SHOVER_PACKS = 80


def run(quick):
    yield from speed(100 if quick else 400)
    if quick:
        for title, rows in {
            "hard against always-call": trials.heads_up(HOME, 40, "always-call"),
            "hard against three medium": trials.at_table(HOME, 15, "medium", 4),
            "local best response": trials.response(HOME, DEEP, 8),
        }.items():
            yield Figure(title, str(max(rates_of(rows))))
    else:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the arrays are too small to share out
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            for figures in pool.map(operator.call, jobs()):
                yield from figures


def speed(decisions):
    slowest = []
    for name, seats, people, count in (
        ("heads-up", (2,), 1, decisions),
        ("3 to 8 seats, one person", range(3, 9), 1, decisions),
        ("3 to 8 seats, all the others people", range(3, 9), 7, decisions // 4),
    ):
        times = sorted(decision_times(seats, people, count))
        median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
        slowest.append(p99)
        yield Figure(f"a decision by hard, {name}", f"median {median:.1f} ms, p99 {p99:.1f} ms")
    ratio, title = slowest[1] / slowest[0], "p99 with one person, over that of heads-up"
    yield Figure(title, f"{ratio:.1f}", f"at most {SLOWEST}", ratio <= SLOWEST)


def jobs():
    """Functions that give figures, and can run side by side."""
    yield from (partial(table_responses, *it) for it in TABLE_TARGETS)
    yield shover
    for job in against_medium, heads_up_response, against_styles:
        yield from (partial(job, limit) for limit in LIMITS)
    yield characters


def table_responses(limit, stack):
    figures, by_size, most = [], [], TABLE_TARGETS[limit, stack]
    title = f"local best response, {limit}, stacks of {stack}"
    for seats, packs in TABLE_RESPONSE_PACKS.items():
        by_size.append(_each_game(limit, trials.response_at_table, stack, packs, seats))
        figures.append(_most(f"{title}, {seats} seats", by_size[-1], table_response.WAYS, most))
    return [*figures, _most(f"{title}, their mean", _means(by_size), table_response.WAYS, most)]


def shover():
    (rate,) = _each_game("no limit", trials.shover, SHOVER_PACKS, 4)
    return [Figure("all-in on the best board against three hard, no limit", str(rate))]


def heads_up_response(limit):
    rates = _each_game(limit, trials.response, DEEP, HEADS_UP_RESPONSE_PACKS)
    title = f"local best response, {limit}, heads-up"
    return [_most(title, rates, best_response.WAYS, HEADS_UP_TARGETS[limit])]


def against_medium(limit):
    return [
        _win(f"{limit}: hard against medium, {seats} seats", *_match(limit, packs, "medium", seats))
        for seats, packs in MEDIUM_PACKS.items()
    ]


def against_styles(limit):
    return [
        _win(
            f"{limit}: hard against the {kind} styles, {seats} seats",
            Rate.pooled([rate for name in names for rate in _match(limit, packs, name, seats)]),
        )
        for kind, names in (("simple", STYLES), ("held-out", HELD_OUT))
        for seats, packs in STYLE_PACKS.items()
    ]


def characters():
    rates = zip(CHARACTERS, rates_of(trials.heads_up(HOME, 40, *CHARACTERS)), strict=True)
    figures = [_win(f"classic, fixed limit: hard against {it}", rate) for it, rate in rates]
    for name, levels in ("medium", [Level.MEDIUM] * 3), ("the characters", CHARACTERS):
        showdowns, bluffs = habits([Level.MEDIUM, *levels], deals=400)
        value = f"{showdowns:.0%} of deals are shown down, {bluffs:.0%} of last bets are bluffs"
        figures.append(Figure(f"medium against {name}, 4 seats", value))
    return figures


def _match(limit, packs, name, seats):
    if seats == 2:
        return _each_game(limit, trials.heads_up, packs, name)
    return _each_game(limit, trials.at_table, packs, name, seats)


def _each_game(limit, trial, *args):
    """A trial's rates, each over the six games together."""
    games = [replace(LIMITS[limit], game=game) for game in Game]
    return rates_of([row for rules in games for row in trial(rules, *args)])


def _means(rows):
    return list(map(Rate.pooled, zip(*rows, strict=True)))


def _most(title, rates, ways, most):
    """The best of several noisy rates, which errs against the player."""
    rate, way = max(zip(rates, ways, strict=True))
    return Figure(title, f"{rate} ({way})", f"at most {most}", rate.mean <= most)


def _win(title, rate):
    return Figure(title, str(rate), "above 0", rate.mean > 0)
