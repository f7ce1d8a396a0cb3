"""The real ``fivestud run`` process, killed and cut off, while Discord misbehaves.

Each kind of fault also has a test of its own, in tests/loopback and tests/discord_ui.
"""

import asyncio
import time
from contextlib import suppress

from benchmarks.figure import Figure
from benchmarks.loopback import crashing
from benchmarks.loopback.leaks import LeakCheck
from benchmarks.loopback.players import until
from benchmarks.loopback.private_players import PrivatePlayers
from benchmarks.loopback.running import ROUND_TRIP_S, figures, open_tables
from benchmarks.loopback.stage import open_stage
from loopback.model import UPDATE
from loopback.rest import LOST, Fault

TROUBLE = 0.01
"""The share of calls that meets each of a 429, a 500, a 503 and a lost reply."""
THINK_S = 0.25
NIGHTS = (2, 5)
"""The deals of the league's nights that are to end, and be scored, among the kills."""
SLOW = {"pace": "slow", "length": "60 days", "buy_in": "900"}
PRACTICE = {"opponents": 1, "level": "hard"}, {"opponents": 5, "game": "last-down", "limit": "pot"}
CHALLENGERS = 3


def run(quick):
    yield from figures(_planted)
    yield from figures(_planted_in_private)
    yield from figures(_crashes, 5 if quick else 200, not quick)
    yield from figures(_big_restart, 100 if quick else 1000)


async def _planted(folder):
    found = len(await crashing.planted_leaks(folder))
    yield Figure(
        "Leaks found in a bot made to show second hole cards", str(found), "some", found > 0
    )


async def _planted_in_private(folder):
    async with open_stage(folder) as stage:
        alone = PrivatePlayers(stage)
        await stage.start("leaky")
        alone.start("stud practice", opponents=3, game="last-down")
        with suppress(TimeoutError):
            await until(lambda: alone.leaks)
        await alone.stop()
    yield Figure("And in its private practice", str(len(alone.leaks)), "some", bool(alone.leaks))


async def _crashes(folder, kills, outages):
    async with open_stage(folder, ROUND_TRIP_S, deal_pause=0.5, run_out_pause=0.2) as stage:
        check, tables = LeakCheck(stage), len(crashing.GAMES + crashing.ROTATIONS)
        bot = await stage.start()
        alone = await _start_private_games(stage)
        bot = await crashing.open_games(stage, bot, tables, 12, NIGHTS)
        stage.players.pace(THINK_S)
        for game in crashing.GAMES[2::5]:
            stage.players.leisure[channel := stage.channel()] = 12  # each turn takes four calls
            await stage.players.open_table(channel, 3, **SLOW, **game)
        bot = await crashing.crash(stage, bot, kills, longest_play_s=1.2)
        stage.rest.faults = [Fault("", what, share=TROUBLE) for what in (429, 500, 503, LOST)]
        await asyncio.sleep(15 if outages else 3)
        if outages:
            await _outages(stage)
        troubled = sum(fault.hits for fault in stage.rest.faults)
        stage.rest.faults = []
        stuck = await alone.stalled()
        await until(lambda: alone.boards, 120)
        await alone.stop()
        found = await crashing.inspect(stage, bot)
        ((scored,),) = stage.sql("SELECT count(*) FROM league_nights")
        played = stage.sql("SELECT DISTINCT rules ->> 'game', rules ->> 'limit' FROM deals")
    yield Figure(
        "Endured",
        f"{kills} kills, {troubled} failed calls"
        + ", and the gateway silent and then down for longer than a clock" * outages,
    )
    yield Figure(
        "Acknowledged actions lost",
        f"{found.lost} of {found.acknowledged:,}",
        "none",
        not found.lost,
    )
    yield Figure(
        "In private practice and the challenge",
        f"{len(alone.lost)} of {len(alone.acknowledged):,}",
        "none",
        not alone.lost,
    )
    yield Figure(
        "Played",
        f"{len(played)} games and limits; {scored} league nights scored; "
        f"{alone.finished} challenges finished",
    )
    leaks, checked = check.leaks + alone.leaks, check.checked + alone.checked
    yield Figure(
        "Hole cards told to anybody but their owner",
        "\n".join(
            [f"{len(leaks)} in {checked:,} checks, {alone.checked:,} in private", *leaks[:3]]
        ),
        "none",
        check.checked > 0 and alone.checked > 0 and not leaks,
    )
    for name, number in (
        ("Actions taken for a player by the clock", found.unasked),
        ("Tables that did not go on", found.stalled),
        ("Private games that did not go on", stuck),
        ("Deals posted twice", found.doubled),
        ("Results of the challenge posted twice", alone.boards - 1),
    ):
        yield Figure(name, str(number), "none", not number)
    yield Figure("The audit", "fails" if found.audit else "holds", "holds", not found.audit)
    errors = found.errors
    yield Figure("Errors logged", "\n".join([str(len(errors)), *errors[:3]]), "none", not errors)


async def _start_private_games(stage):
    alone = PrivatePlayers(stage)
    for options in PRACTICE:
        alone.start("stud practice", **options)
    for _ in range(CHALLENGERS):
        alone.start("stud challenge")
    assert not await alone.stalled(), stage.log
    return alone


async def _outages(stage):
    gateway = stage.gateway
    gateway.go_silent()
    await until(lambda: gateway.connected)
    await asyncio.sleep(4)
    gateway.down = True
    gateway.cut()
    await asyncio.sleep(12)
    gateway.down = False
    await until(lambda: gateway.connected, 120)


async def _big_restart(folder, tables):
    """Each table's player clicks as soon as the bot is back, and play goes on from there."""
    async with open_stage(folder, ROUND_TRIP_S) as stage:
        bot, players, rest = await stage.start(), stage.players, stage.rest
        players.pace(None)
        channels = await open_tables(stage, tables, 30, clock=120)
        await until(lambda: all(map(players.to_act, channels)))
        await bot.kill()
        killed_at, rest.busiest_second = time.monotonic(), 0
        bot = await stage.start()
        players.pace(5)
        first = await until(lambda: next((it for it in players.actions if it.answer == UPDATE), 0))
        back_s = first.at + first.latency - killed_at
        await until(lambda: "caught up" in bot.log, 180)
        drawn_s = time.monotonic() - killed_at
        missed = sum(it.over.is_set() and not it.answer for it in players.actions)
        found = await crashing.inspect(stage, bot)
    yield Figure(
        f"From the kill to the first click accepted, with {len(channels):,} tables",
        f"{back_s:.1f} s; {missed} of the {len(players.actions):,} clicks after it missed",
        "none missed",
        not missed and len(channels) == tables,
    )
    yield Figure(
        "Redrawing them",
        f"{drawn_s:.0f} s, with {rest.busiest_second} calls in the busiest second",
        "no global 429",
        not rest.global_429s,
    )
    yield Figure("Faults afterwards", str(found.faults or 0), "none", not found.faults)
