"""How strong and how fast the computer players are. Rates are chips a deal, with 95% intervals.

A quick run has too few deals to show that a target is met, so it reports a miss only where the
result lies well outside its interval on the wrong side.
"""

from dataclasses import replace
from itertools import chain

from benchmarks.figure import Figure
from benchmarks.players import best_response, opponents
from benchmarks.players.best_response import CALLS, COPY
from benchmarks.players.duplicate import match
from benchmarks.players.latency import decision_times
from engine.players import Level
from engine.rules import STAKES

QUICK_SHARE = 20
PLAYERS = {
    **{level.value: opponents.level(level) for level in Level},
    "always-call": opponents.always_call,
    "always-raise": opponents.always_raise,
    "book": opponents.book,
    "bully": opponents.bully,
    "trapper": opponents.trapper,
    "random": opponents.coin,
}
MATCHES = (  # player, field, seats, packs
    ("hard", "always-raise", 2, 500),
    ("hard", "medium", 2, 4000),
    ("hard", "book", 2, 1200),
    ("medium", "easy", 2, 800),
    ("hard", "medium", 6, 900),
    ("hard", "book", 6, 900),
)
CHECKS = (  # player, field, seats, packs, cardroom stakes
    ("hard", "bully", 2, 800, None),
    ("hard", "trapper", 2, 800, None),
    ("hard", "random", 2, 400, None),
    ("hard", "bully", 6, 400, None),
    ("hard", "easy", 6, 200, None),
    ("hard", "medium", 3, 600, "2-4"),
    ("hard", "medium", 2, 800, "spread 1-5"),
)
RESPONSES = {  # the first round that it responds in, what it does until then, boards
    Level.MEDIUM: ((1, CALLS, 200), (2, COPY, 200), (3, COPY, 100), (4, COPY, 100)),
    Level.HARD: ((1, CALLS, 900), (2, COPY, 500), (3, COPY, 400), (4, COPY, 150)),
}


def run(quick):
    share = QUICK_SHARE if quick else 1
    for figure in chain(_matches(share, quick), _responses(share, quick)):
        loosened = quick and figure.target
        yield replace(figure, target=f"consistent with {figure.target}") if loosened else figure
    for name, seats in ("heads-up", (2,)), ("3 to 8 players", range(3, 9)):
        times = sorted(decision_times(seats, 600 if quick else 3000))
        median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
        value = f"median {median:.1f} ms, p99 {p99:.1f} ms"
        yield Figure(f"a decision by hard, {name}", value, "p99 at most 20 ms", p99 <= 20)


def _matches(share, quick):
    rate = match(PLAYERS["hard"], PLAYERS["always-call"], 5000 // share)
    met = rate.mean + 2 * rate.margin * quick >= 1.5
    yield Figure("hard against always-call", str(rate), "at least 1.5", met)
    for player, field, seats, packs in MATCHES:
        rate = match(PLAYERS[player], PLAYERS[field], packs // share, seats)
        met = rate.mean > (-2 * rate.margin if quick else rate.margin)
        target = "above 0" if quick else "above 0 beyond the interval"
        yield Figure(_title(player, field, seats), str(rate), target, met)
    for player, field, seats, packs, stakes in () if quick else CHECKS:
        rules = [STAKES[stakes].rules()] if stakes else []
        rate = match(PLAYERS[player], PLAYERS[field], packs, seats, *rules)
        yield Figure(_title(player, field, seats) + (f" at {stakes}" if stakes else ""), str(rate))


def _responses(share, quick):
    best = {}
    for level, ways in RESPONSES.items():
        rates = []
        for first_round, until_then, boards in ways:
            rate = best_response.winnings(level, max(boards // share, 10), first_round, until_then)
            rates.append(rate)
            yield Figure(f"local best response to {level} from round {first_round}", str(rate))
        best[level] = max(rates)
    hard, medium = best[Level.HARD], best[Level.MEDIUM]
    least, most = hard.mean - 2 * hard.margin * quick, medium.mean + 2 * medium.margin * quick
    yield Figure("the most that it wins from hard", str(hard), "below 0.1", least < 0.1)
    part = f"{hard.mean / medium.mean:.0%}"
    yield Figure("as a part of the most from medium", part, "below a quarter", least < most / 4)


def _title(player, field, seats):
    return f"{player} against {field}" if seats == 2 else f"{player} against {seats - 1} {field}"
