"""How many tables one core deals: the first release and then today's code, as in ``load``.

Of every 20 tables, 16 are cash games of six, three are tournaments of eight, and one is practice
with seven computer players. Today's go through every game and limit. The release has one of each.
"""

import asyncio
from itertools import cycle, product

from benchmarks.figure import Figure
from benchmarks.load import THINK_S
from benchmarks.loopback.running import ROUND_TRIP_S, TABLES_A_SERVER, apart, figures
from benchmarks.loopback.stage import open_stage
from benchmarks.loopback.window import watch
from benchmarks.released import RELEASE, unpack
from engine.games import Game
from engine.rules import Limit

STEPS = (1000, 1250, 1500, 1750, 2000, 2500, 3000)
OPENED_PER_S = 15
FULL = 0.9
"""The share of a core at which it counts as saturated."""
P99_MS = ROUND_TRIP_S * 1000 + 50


def run(quick):
    steps, seconds = ((40, 80), 5) if quick else (STEPS, 14)
    before, today = {}, {}
    yield from figures(_grow, True, steps, seconds, before)
    yield from figures(_grow, False, steps, seconds, today)
    ratio = _cpu_s_a_click(today) / _cpu_s_a_click(before)
    yield Figure(
        f"CPU time a click, against {RELEASE}", f"{ratio:.2f} times", "at most 1", ratio <= 1
    )


def _cpu_s_a_click(windows):
    """At the first step, which both reach."""
    first = windows[min(windows)]
    return first.share * first.seconds / len(first.clicks)


async def _grow(folder, released, steps, seconds, windows):
    """It fills ``windows``, by the number of tables."""
    name, code = (RELEASE, unpack(folder)) if released else ("Today", None)
    games = [{"game": game.value, "limit": limit.value} for game, limit in product(Game, Limit)]
    games, opened = cycle([{}] if released else games), 0
    async with open_stage(
        folder, ROUND_TRIP_S, code=code, stock=released, max_tables=2 * steps[-1]
    ) as stage:
        bot = await stage.start()
        stage.players.pace(THINK_S)
        with apart(bot):
            for tables in steps:
                opened += await _open(stage, range(opened, tables), games, released)
                await asyncio.sleep(seconds / 2)
                window = windows[opened] = await watch(stage, bot, seconds)
                yield Figure(f"{name}, {opened:,} tables", str(window))
                if opened < tables or max(window.share, window.discords_share) >= FULL:
                    break
        timeouts, errors = len(stage.players.timeouts), len(stage.errors)
    held = [it for it, seen in windows.items() if seen.ms(0.99) <= P99_MS and not seen.missed]
    why = "Discord" if window.discords_share >= max(FULL, window.share) else "the bot"
    yield Figure(
        name,
        f"p99 is within {P99_MS:.0f} ms at {max(held, default=0):,} tables; it stopped at "
        f"{opened:,}, where {why} was the busier; {timeouts} timeouts, {errors} errors",
        "no errors",
        released or not errors,
    )


async def _open(stage, numbers, games, released):
    """Returns how many were not refused."""
    players, openings, guild_id = stage.players, [], None
    for number in numbers:
        if not (guild_id and number % TABLES_A_SERVER):
            guild_id = stage.world.add_guild()
        channel, game = stage.world.add_channel(guild_id), next(games)
        if number % 20 == 0:
            opening = players.open_practice(channel, released, **game)
        elif number % 5 == 0:
            opening = players.open_table(channel, 8, format="tournament", length="3 hours", **game)
        else:
            opening = players.open_table(channel, 6, **game)
        openings.append(asyncio.create_task(_opens(opening)))
        await asyncio.sleep(1 / OPENED_PER_S)
    return sum(await asyncio.gather(*openings))


async def _opens(opening):
    try:
        return bool(await opening)
    except TimeoutError:
        return False
