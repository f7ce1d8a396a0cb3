"""Members' commands on a large server, and a table's clicks while an audit or export runs.

The server's history is played through the bot's own code. A command is timed from the runner to
the finished message, pictures included, without Discord.
"""

import asyncio
import shutil
import statistics
import time
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from bot.actions import exports, grants, hosting, past_deals, play, seats, wallets
from bot.core.actor import Actor
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Policy, Transaction
from bot.discord_ui.transport import layout
from bot.leagues import seasons
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.render import chips as screens
from bot.render.history import hand_screen, history_screen
from bot.render.leaderboards import season_screen, winnings_screen
from bot.render.stats import stats_screen
from bot.runtime.audit_job import audit_job
from bot.runtime.jobs import Jobs
from bot.runtime.runner import Runner
from bot.storage import records, standings, statements, totals
from bot.storage.connection import connect
from bot.storage.database import Database
from bot.storage.history import last_number
from bot.storage.migrations import migrate
from bot.tables import dealing, opening
from bot.tables.manager import Ending, Manager
from bot.tables.seating import seat_member
from bot.tables.table import Table
from engine.events import CALL, FOLD

SERVER = 1
DEALS_A_TABLE = 50
REGULAR, ADMIN = 1, 2
"""The member who is timed plays at every fifth table."""
ROUNDS = 21
_requests = count(1)


def run(quick):
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.db"), Path(folder, "large.db")
        (deals, members), rng = (5_000, 40) if quick else (100_000, 500), Random(1)
        migrate(small)
        fill(small, deals // 10, members, rng)
        shutil.copy(small, large)
        entries = fill(large, deals - deals // 10, members, rng)
        size = f"{large.stat().st_size / 1e6:,.0f} MB"
        yield Figure("server", f"{entries:,} entries, {deals:,} deals, {members} members, {size}")
        yield from asyncio.run(measure(small, large))


def actor(user_id, channel=1):
    name = f"Player {user_id}"
    return Actor(SERVER, channel, user_id, name, name, next(_requests), user_id == ADMIN)


def person(user_id):
    return Person(user_id, f"Player {user_id}", f"Player {user_id}")


def fill(path, deals, members, rng):
    """Six-handed tables, every other one part of a night, and gifts up to ten entries a deal."""
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        begin = partial(
            Transaction,
            db,
            time.time(),
            rng,
            Policy(0, 0, 0, 1200),
            guild_id=SERVER,
            awake_since=0,
            shown_at=lambda table: 0,
            overloaded=False,
        )
        for user_id in range(1, members + 1):
            bank.enrol(begin(), actor(user_id))
        grants.grant(begin(), actor(ADMIN), None, "1,000,000", "a deep bankroll")
        for number in range(deals // DEALS_A_TABLE):
            players = rng.sample(range(2, members + 1), 6)
            players[0] = players[0] if number % 5 else REGULAR
            _play_table(begin(), players, at_night=number % 2 == 0)
            while statements.length(db, SERVER) < 10 * last_number(db, SERVER):
                giver, receiver = rng.sample(range(1, members + 1), 2)
                wallets.give(begin(), actor(giver), person(receiver), "1")
        db.execute("COMMIT")
        return statements.length(db, SERVER)


def _play_table(tx, players, at_night):
    host, terms = bank.enrol(tx, actor(players[0])), resolve_terms(Options(buy_in="2000"))
    table = opening.open_table(tx, SERVER, 1, terms, host)
    table.manager = Manager(table.id if at_night else None)
    for user_id in players:
        seat_member(tx, table, bank.enrol(tx, actor(user_id)), terms.buy_in)
    dealing.start(tx, table)
    while table.deals < DEALS_A_TABLE or table.in_progress:
        deal = table.in_progress
        while deal and deal.game.to_act is not None:
            legal = deal.game.legal()
            wish = tx.rng.choice((FOLD, FOLD, CALL, CALL, legal[-1]))
            deal.act(wish if wish in legal else legal[0])
        table.steer(paused=table.deals == DEALS_A_TABLE)
        dealing.advance(tx, table)
    dealing.close(tx, table, Ending.LENGTH)
    if at_night:
        standings.count_night(tx.db, SERVER, table.id)
    records.delete(tx.db, table.id)


async def measure(small, large):
    runners = [
        Runner(
            Database(path),
            Policy(0, 0, 0, 1200),
            Random(2),
            time.time,
            awake_since=lambda server: 0,
            shown_at=lambda table: 0,
            on_change=lambda record: None,
        )
        for path in (small, large)
    ]
    for runner in runners:
        await runner.database.open()
    try:
        figures = [await _compare(runners, *command) for command in COMMANDS.items()]
        took = await _timed(runners[1].run(grants.grant, actor(ADMIN), None, "1", "bonus"))
        figures.append(Figure("a grant to every player", f"{took:.0f} ms"))
        return figures + await _clicks(runners[1])
    finally:
        for runner in runners:
            await runner.close()


async def _timed(work):
    started = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - started)


async def _compare(runners, name, command):
    rounds = [[await _timed(command(runner, n)) for runner in runners] for n in range(ROUNDS)]
    tenth, whole = map(statistics.median, zip(*rounds, strict=True))
    value = f"{whole:.1f} ms ({tenth:.1f} ms on a tenth)"
    return Figure(name, value, "under 50 ms, and within twice", whole < min(50, 2 * tenth))


async def _balance(runner, n):
    await runner.run(bank.balance, actor(REGULAR))


async def _statement(runner, n):
    member = await runner.run(bank.enrol, actor(REGULAR))
    found = await runner.read(wallets.statement, actor(REGULAR), member.id, n % 3)
    await layout.to_send(screens.statement_screen(found))


async def _give(runner, n):
    gift = await runner.run(wallets.give, actor(REGULAR), person(ADMIN), "1")
    await layout.to_draw(screens.gift_screen(gift))


async def _daily(runner, n):
    """With the emptying of a wallet before it, so that there is something to refill."""
    broke = actor(10 + n)

    def refill(tx):
        everything = str(bank.balance(tx, broke).wallet // 100)
        grants.take(tx, actor(ADMIN), person(broke.user_id), everything, "test")
        wallets.daily(tx, broke)

    await runner.run(refill)


async def _top(runner, n):
    await layout.to_send(winnings_screen(await runner.read(totals.winnings, SERVER), REGULAR))


async def _season(runner, n):
    season = await runner.read(seasons.current, SERVER)
    await layout.to_send(season_screen(season, REGULAR))


async def _history(runner, n):
    page = await runner.read(past_deals.page, actor(REGULAR), REGULAR * (n % 2), n % 3)
    await layout.to_send(history_screen(page))


async def _hidden_history(runner, n):
    """For a reader who sees none of the deals' channels, and asks for the server's."""
    page = await runner.read(past_deals.page, actor(0, channel=9), 0, 0)
    await layout.to_send(history_screen(page))


async def _hand(runner, n):
    """A new deal each time, so that neither server finds the picture in the cache."""
    story = await runner.read(past_deals.story, actor(REGULAR), 1 + next(_requests) % 500)
    await layout.to_send(hand_screen(story, pictures=True))


async def _stats(runner, n):
    stats = await runner.read(past_deals.stats, actor(REGULAR), REGULAR)
    await layout.to_send(await asyncio.to_thread(stats_screen, stats, pictures=True))


COMMANDS = {
    "/chips balance": _balance,
    "/chips history": _statement,
    "/chips give": _give,
    "/chips daily": _daily,
    "/chips top": _top,
    "/chips top, season": _season,
    "/stud history": _history,
    "/stud history, all hidden": _hidden_history,
    "/stud hand": _hand,
    "/stud stats": _stats,
}


async def _clicks(runner):
    table = await runner.run(hosting.open_game, actor(3, 2), Options(buy_in="100,000"))
    for user_id in (3, 4, 5):
        await runner.run(seats.sit, actor(user_id, 2))
    await runner.run(hosting.deal, actor(3, 2), table.id)

    def click(tx):
        here = tx.get(Table, table.id)
        if seat := here.to_act:
            deal, legal = here.deal, here.deal.game.legal()
            action = CALL if CALL in legal else legal[0]
            play.act(tx, actor(seat.member.user_id, 2), deal.number, deal.turn, action)

    async def beside(name, work):
        started, task, waits = time.perf_counter(), asyncio.create_task(work), []
        while not task.done():
            due = time.perf_counter() + 0.02
            await asyncio.sleep(0.02)
            await runner.run(click)
            waits.append(1000 * (time.perf_counter() - due))
        median, worst = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
        value = f"median {median:.1f} ms, 99% within {worst:.1f} ms"
        outcome = f" ({time.perf_counter() - started:.0f} s, {task.result()})" * bool(task.result())
        return Figure(f"a click {name}", value + outcome, "99% under 50 ms", worst < 50)

    async def send(job, tell):
        async with Jobs(runner.database.path).run(ADMIN, job, asyncio.sleep) as result:
            return tell(result)

    def verdict(report):
        assert not report.count, report.listed(3)
        return "it holds"

    def sizes(paths):
        most = max(path.stat().st_size for path in paths)
        return f"{len(paths)} files, the largest {most / 1e6:.1f} MB"

    return [
        await beside("at rest", asyncio.sleep(5)),
        await beside("during the audit", send(partial(audit_job, SERVER), verdict)),
        await beside(
            "during the export", send(partial(exports.ledger_and_results, actor(ADMIN)), sizes)
        ),
        await beside(
            "during the regular's download",
            send(partial(exports.own_data, actor(REGULAR)), sizes),
        ),
    ]
