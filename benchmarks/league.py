"""Standings of 500 players over 100 nights beside `/chips top`, and what holds the event loop.

The nights are free tournaments whose places are drawn by lot, and counted by the bot's own code.
A command's hold is the CPU time of its transaction, all of which runs on the loop.
"""

import asyncio
import statistics
import time
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from bot.actions.leagues import correcting, running
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.transaction import Policy
from bot.discord_ui.transport.command_mentions import CommandMentions
from bot.discord_ui.transport.layout import Layout
from bot.leagues import scoreboard, scoring
from bot.leagues.finalists import Final
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.nights import fixtures
from bot.nights.results import results_of
from bot.render.leagues.leaderboards import winnings_screen
from bot.render.leagues.standings import standings_screen
from bot.runtime.advancing import advance_woken
from bot.runtime.runner import Runner
from bot.storage import leagues as stored
from bot.storage import nights, sittings, totals
from bot.storage.database import Database
from bot.storage.nights import NightRow
from engine.tournament import MAX_ENTRANTS

LAYOUT = Layout(CommandMentions())
SERVER, HOST, PLAYERS, NIGHTS, ROUNDS = 1, 1, 500, 100, 21
_ids = count(1000)


def run(quick):
    """The largest tournament, and then more than one can hold: everybody at every night."""
    for field in [MAX_ENTRANTS] if quick else [MAX_ENTRANTS, PLAYERS]:
        with TemporaryDirectory() as folder:
            yield from asyncio.run(measure(Path(folder, "league.db"), field))


def actor(user_id=HOST):
    name = f"Player {user_id}"
    return Actor(SERVER, 1, user_id, name, name, next(_ids), user_id == HOST)


async def measure(path, field):
    runner = Runner(
        Database(path),
        Policy(0, 0, 0, 1200),
        Random(2),
        time.time,
        awake_since=lambda server: 0,
        shown_at=lambda table: 0,
        on_change=lambda record: None,
    )
    await runner.database.open()
    try:
        league = await runner.run(running.create, actor(), "League", None, NIGHTS * 3 // 4)
        await runner.run(lambda tx: [bank.enrol(tx, actor(it + 1)) for it in range(PLAYERS)])
        await runner.run(scoreboard.post, league, 1)
        ends = []
        for _ in range(NIGHTS):
            night = await runner.run(_play, field)
            ends.append(await runner.run(_held, _count, league.id, night))
        return [await _answers(runner, field), await _holds(runner, field, league, ends[-ROUNDS:])]
    finally:
        await runner.close()


def _play(tx, field):
    night_id, order = next(_ids), tx.rng.sample(range(1, PLAYERS + 1), field)
    for member_id in order:
        sittings.buy(tx.db, night_id, member_id, SERVER, night_id, 0, tx.now)
        sittings.cash(tx.db, night_id, member_id, 0, tx.now)
        totals.add(tx.db, member_id, totals.Totals(tournaments=1))
    night = NightRow(night_id, SERVER, "Night", tx.now, "2027-01-01", True, order[0], 1)
    nights.add(tx.db, night)
    nights.add_places(tx.db, night_id, {it: at for at, it in enumerate(order, start=1)})
    return night


def _count(tx, league_id, night):
    league = stored.by_id(tx.db, SERVER, league_id)
    scoring.count_night(tx.db, league, night)
    fixtures.wake(tx, league)
    results_of(tx.db, night)


def _held(tx, command, *arguments):
    started = time.thread_time()
    command(tx, *arguments)
    advance_woken(tx)
    return 1000 * (time.thread_time() - started)


async def _answers(runner, field):
    async def top():
        await LAYOUT.to_send(winnings_screen(await runner.read(totals.winnings, SERVER), HOST))

    async def standings():
        shown = await runner.look(SERVER, running.show, actor(), None)
        await LAYOUT.to_send(standings_screen(shown, pictures=True))

    async def timed(command):
        started = time.process_time()
        await command()
        return 1000 * (time.process_time() - started)

    rounds = [[await timed(top), await timed(standings)] for _ in range(ROUNDS)]
    of_top, of_standings = map(statistics.median, zip(*rounds, strict=True))
    return Figure(
        f"/league standings, {field} a night",
        f"{of_standings:.1f} ms of CPU, and {rounds[0][1]:.0f} ms when its chart is first drawn "
        f"(/chips top: {of_top:.1f} ms)",
        "within twice /chips top",
        of_standings < 2 * of_top,
    )


async def _holds(runner, field, league, ends):
    asked, times = SessionOptions("in 2 hours"), {"a night's end": ends}
    final = await runner.run(
        _held, running.plan_final, actor(), league.id, asked, Final(64, True), "Final"
    )
    times["final"] = [final]
    for at in range(5):
        for name, command, *arguments in (
            ("adjust", correcting.adjust, Person(2, "Player 2", "Player 2"), 5, "a bounty"),
            ("void", correcting.void, None, "a misdeal"),
            ("undo", correcting.undo, None),
            ("remove", correcting.remove, f"#{at + 3}", None),
            ("edit", running.edit, None, None, 60 + at),
        ):
            held = await runner.run(_held, command, actor(), None, *arguments)
            times.setdefault(name, []).append(held)
    medians = {name: statistics.median(it) for name, it in times.items()}
    value = ", ".join(f"{name} {it:.1f} ms" for name, it in medians.items())
    return Figure(f"the loop is held, {field} a night", value)
