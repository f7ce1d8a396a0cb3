"""How strong and how fast the computer players are, in small bets a deal with 95% intervals.

A target is met only if the whole interval meets it. A quick run has too few deals for that: it
shows a few rates with no verdict, and checks only the speed.
"""

from dataclasses import replace

from benchmarks.figure import Figure
from benchmarks.players import duplicate, heads_up
from benchmarks.players.best_response import responders
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.latency import decision_times
from benchmarks.players.opponents import LEVELS, STYLES, always_call, book
from benchmarks.players.scoring import Rate
from engine.games import Game
from engine.players import Level
from engine.rules import HOME, STAKES, Limit

HARD, MEDIUM = LEVELS[Level.HARD], LEVELS[Level.MEDIUM]
DEEP, SHORT = 50, 3.5
"""Stacks, in small bets."""
CARDROOM = STAKES["2-4"].rules()
LIMITS = {
    "fixed limit": HOME,
    "spread 1-5": STAKES["spread 1-5"].rules(),
    "pot limit": replace(HOME, limit=Limit.POT),
    "no limit": replace(HOME, limit=Limit.NONE),
}
RESPONSES = [  # title, rules, stack, boards, the most that it may win
    *[
        (f"classic, fixed limit, {house}, {depth}", rules, stack, 600, 0.025)
        for house, rules in (("home", HOME), ("cardroom 2-4", CARDROOM))
        for depth, stack in (("deep", DEEP), ("short", SHORT))
    ],
    *[
        (f"{game}, {limit}", replace(rules, game=game), DEEP, boards, most)
        for (limit, rules), boards, most in zip(
            LIMITS.items(), (300, 100, 100, 100), (0.06, 0.15, 0.25, 0.25), strict=True
        )
        for game in Game
        if (game, rules) != (Game.CLASSIC, HOME)
    ],
]


def run(quick):
    yield from speed(300 if quick else 3000)
    if quick:
        yield Figure("hard against always-call", str(_heads_up([always_call], HOME, 40)[0]))
        yield Figure("hard against five medium", str(_six_handed(MEDIUM, HOME, 20)))
        yield Figure("local best response", "{}, {}".format(*_most_won(HARD, HOME, DEEP, 20)))
        return
    yield from best_responses(RESPONSES)
    yield from single_matches()
    for limit in LIMITS:
        yield from matches(limit)


def speed(decisions):
    for level in Level:
        for name, seats in ("heads-up", (2,)), ("3 to 8 players", range(3, 9)):
            times = sorted(decision_times(level, seats, decisions))
            median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
            value = f"median {median:.1f} ms, p99 {p99:.1f} ms"
            yield Figure(f"a decision by {level}, {name}", value, "p99 at most 20 ms", p99 <= 20)


def best_responses(rows):
    for title, rules, stack, boards, most in rows:
        rate, way = _most_won(HARD, rules, stack, boards)
        yield _at_most(f"local best response, {title}, {way}", rate, boards, most)


def single_matches():
    (rate,) = _heads_up([always_call], HOME, 1500)
    yield _at_least("hard against always-call", rate, 1500, 0.75)
    yield _at_least("hard against five book, cardroom 2-4", _six_handed(book, CARDROOM, 500), 500)
    easy = heads_up.playing(LEVELS[Level.EASY])
    (rate,) = heads_up.winnings(MEDIUM, [easy], HOME, DEEP * HOME.small_bet, 300)
    yield _at_least("medium against easy", -rate, 300)
    rate, way = _most_won(MEDIUM, HOME, DEEP, 100)
    yield Figure(f"local best response to medium, {way}", f"{rate} (100 boards)")


def matches(limit, boards=60, packs=15):
    """Each game by itself against ``medium``. Against a style, the mean of the games."""
    games = [replace(LIMITS[limit], game=game) for game in Game]
    for rules in games:
        title = f"{rules.game}, {limit}: hard against"
        yield _at_least(f"{title} medium", *_heads_up([MEDIUM], rules, 3 * boards), 3 * boards)
        yield _at_least(f"{title} five medium", _six_handed(MEDIUM, rules, 8 * packs), 8 * packs)
    for mark, styles in ("", STYLES), (" (held out)", HELD_OUT):
        by_game = [_heads_up(styles.values(), rules, boards) for rules in games]
        for (name, style), rates in zip(styles.items(), zip(*by_game, strict=True), strict=True):
            yield _pooled(f"{limit}: hard against {name}{mark}", rates, boards)
            rates = [_six_handed(style, rules, packs) for rules in games]
            yield _pooled(f"{limit}: hard against five {name}{mark}", rates, packs)


def _heads_up(styles, rules, boards):
    challengers, stack = list(map(heads_up.playing, styles)), DEEP * rules.small_bet
    return [-rate for rate in heads_up.winnings(HARD, challengers, rules, stack, boards)]


def _six_handed(field, rules, packs):
    return duplicate.match(HARD, field, rules, DEEP * rules.small_bet, 6, packs)


def _most_won(player, rules, stack, boards):
    """The best of several noisy rates, which errs against the player."""
    ways, chips = responders(player), int(stack * rules.small_bet)
    rates = heads_up.winnings(player, list(ways.values()), rules, chips, boards)
    return max(zip(rates, ways, strict=True))


def _pooled(title, rates, sample):
    figure = _at_least(title, Rate.pooled(rates), sample * len(rates))
    worst, game = min(zip(rates, Game, strict=True))
    loses = any(rate.mean + rate.margin < 0 for rate in rates)
    value = f"{figure.value}; worst in {game}, {worst}"
    return replace(figure, value=value, met=figure.met and not loses)


def _at_least(title, rate, sample, least=0):
    return _judged(title, rate, sample, rate.mean - least, f"above {least}")


def _at_most(title, rate, sample, most):
    return _judged(title, rate, sample, most - rate.mean, f"at most {most}")


def _judged(title, rate, sample, lead, target):
    """``lead`` is how far the mean lies on the right side of the target."""
    value = f"{rate} ({sample} packs"
    if lead > 0:
        value += f", {sample * (rate.margin / lead) ** 2:,.0f} needed"
    return Figure(title, f"{value})", target, lead > rate.margin)
