"""How strong and how fast the computer players are, in small bets a deal with 95% intervals.

A target is met only if the whole interval meets it. A quick run has too few deals for that: it
shows a few rates with no verdict, and checks only the speed.
"""

from dataclasses import replace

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
LIMITS = {  # with the most that the local best response may win
    "fixed limit": (HOME, 0.06),
    "spread 1-5": (STAKES["spread 1-5"].rules(), 0.15),
    "pot limit": (replace(HOME, limit=Limit.POT), 0.25),
    "no limit": (replace(HOME, limit=Limit.NONE), 0.25),
}
PACKS = {
    "response, classic": 80,
    "response, fixed": 25,
    "response": 12,
    "single": 500,
    "medium": 40,
    "five medium": 40,
    "styles": 10,
    "five styles": 10,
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
        yield from responses()
        yield from matches()


def speed(decisions):
    for level in Level:
        for name, seats in ("heads-up", (2,)), ("3 to 8 players", range(3, 9)):
            times = sorted(decision_times(level, seats, decisions))
            median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
            value = f"median {median:.1f} ms, p99 {p99:.1f} ms"
            yield Figure(f"a decision by {level}, {name}", value, "p99 at most 20 ms", p99 <= 20)


def responses():
    packs = PACKS["response, classic"]
    for house, rules in ("home", HOME), ("cardroom 2-4", CARDROOM):
        for depth, stack in ("deep", DEEP), ("short", SHORT):
            rates = trials.response(rules, stack, packs)
            yield _most(f"classic, fixed limit, {house}, {depth}", rates, packs, 0.025)
    for limit, (rules, most) in LIMITS.items():
        games = [game for game in Game if (game, rules) != (Game.CLASSIC, HOME)]
        packs, by_game = PACKS["response, fixed" if rules == HOME else "response"], []
        for game in games:
            by_game.append(trials.response(replace(rules, game=game), DEEP, packs))
            yield _most(f"{game}, {limit}", by_game[-1], packs, most)
        means = list(map(Rate.pooled, zip(*by_game, strict=True)))
        yield _most(f"mean of those games, {limit}", means, packs * len(games), most)
    packs = PACKS["response, fixed"]
    rates = trials.response(HOME, DEEP, packs, Level.MEDIUM)
    yield Figure("local best response to medium", f"{max(rates)} ({packs} packs)")


def matches():
    packs = PACKS["single"]
    (rate,) = trials.heads_up(HOME, ("always-call",), packs)
    yield _at_least("hard against always-call", rate, packs, 0.75)
    (rate,) = trials.six_handed(CARDROOM, "book", packs)
    yield _at_least("hard against five book, cardroom 2-4", rate, packs)
    (rate,) = trials.heads_up(HOME, ("easy",), packs, Level.MEDIUM)
    yield _at_least("medium against easy", rate, packs)
    for limit, (rules, _) in LIMITS.items():
        games = [replace(rules, game=game) for game in Game]
        for names in ("medium",), tuple(STYLES), tuple(HELD_OUT):
            kind = "medium" if names == ("medium",) else "styles"
            packs, five_packs = PACKS[kind], PACKS[f"five {kind}"]
            by_game = [trials.heads_up(rules, names, packs) for rules in games]
            for name, rates in zip(names, zip(*by_game, strict=True), strict=True):
                title = f"{name} (held out)" if name in HELD_OUT else name
                yield from _games(f"{limit}: hard against {title}", rates, packs, kind)
                rates = [trials.six_handed(rules, name, five_packs)[0] for rules in games]
                yield from _games(f"{limit}: hard against five {title}", rates, five_packs, kind)


def _games(title, rates, packs, kind):
    """The mean of the games. Against medium, where there are packs enough, each game too."""
    yield _at_least(f"{title}, mean of the games", Rate.pooled(rates), packs * len(rates))
    if kind == "medium":
        for game, rate in zip(Game, rates, strict=True):
            yield _at_least(f"{title}, {game}", rate, packs)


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
