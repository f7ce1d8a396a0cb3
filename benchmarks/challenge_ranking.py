"""How often each way of ranking the daily challenge puts the better player ahead over a week.

Each player plays one pool of the challenge's own hands. A week is 35 of them, drawn by lot.
"""

from random import Random
from statistics import fmean

from benchmarks.figure import Figure
from bot.leagues.challenge import HANDS, points
from bot.tables import duplicate
from engine.chips import CHIP
from engine.events import BRING_IN, CALL
from engine.players import Level, decide

WEEKS, TARGET = 5000, 0.9
PLAYERS = {
    "hard": lambda view, rng: decide(view, Level.HARD, rng),
    "medium": lambda view, rng: decide(view, Level.MEDIUM, rng),
    "always call": lambda view, rng: CALL if view.move(CALL) else BRING_IN,
    "always fold": lambda view, rng: view.options[0].action,
}
PAIRS = ("hard", "medium"), ("medium", "always call"), ("medium", "always fold")


def run(quick):
    rng = Random(2)
    hands, pool = [], []
    for _ in range(60 if quick else 300):  # one at a time, while its solutions are cached
        hands.append(hand := duplicate.choose_hand(rng))
        pool.append(_played(hand.pack, rng) | {"par": hand.par})
    weeks = [rng.choices(pool, k=7 * HANDS) for _ in range(WEEKS)]
    for better, worse in PAIRS:
        by_points = _share_won(weeks, better, worse, lambda line: points(line.cost))
        by_chips = _share_won(weeks, better, worse, lambda line: line.net)
        yield Figure(
            f"weeks in which {better} outranks {worse}",
            f"{by_points:.1%} by points, {by_chips:.1%} by chips",
            f"{TARGET:.0%} by points",
            by_points >= TARGET,
        )
    for name in PLAYERS:
        scored = fmean(points(it[name].cost) for it in pool) * HANDS / CHIP
        over_par = fmean(it[name].net - it["par"].net for it in pool) * HANDS / CHIP
        yield Figure(f"a day of {name}", f"{scored:.0f} points, {over_par:+.1f} against par")
    views = [duplicate.replay(it.pack, it.par.actions).view() for it in hands]
    turns = fmean(len(duplicate.own_moves(it)) for it in views)
    folded = fmean(it.seats[duplicate.SEAT].folded for it in views)
    yield Figure("par's hands", f"{turns:.1f} turns, {folded:.0%} folded, of {len(hands)}")


def _played(pack, rng):
    return {
        name: duplicate.grade(pack, duplicate.play_out(pack, player, rng))
        for name, player in PLAYERS.items()
    }


def _share_won(weeks, better, worse, score):
    return fmean(sum(score(it[better]) - score(it[worse]) for it in week) > 0 for week in weeks)
