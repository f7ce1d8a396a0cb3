"""Runs a league's nights without Discord. The clock starts on Friday 15 January 2027, at noon."""

from itertools import count

from bot.actions.leagues import running
from bot.actions.nights import pre_tournament, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.actions.tables import play
from bot.actions.upkeep import channel_changes
from bot.core.record import Record
from bot.core.terms import Format, Options
from bot.leagues import scoring
from bot.leagues.finalists import Final
from bot.leagues.standings import everyone
from bot.ledger import bank
from bot.storage import leagues as stored
from bot.storage import nights, sittings
from bot.storage.nights import NightRow
from bot.tables.table import Table
from engine.events import CALL
from engine.rules import Limit
from tests.books import SERVER, actor
from tests.bounds import at_most

HOUR = 3600
WEEK = 7 * 24 * HOUR
QUICK = Options(format=Format.TOURNAMENT, limit=Limit.NONE, buy_in="0", length="12 deals")
_ids = count(1000)


async def create(books, name="Spring", host="Admin", channel=1, **terms):
    return await books.run(running.create, actor(host, channel), name, **terms)


async def schedule(
    books, when="every friday 8pm", league="Spring", options=QUICK, channel=1, **more
):
    asked = SessionOptions(when, zone="UTC", options=options, league=league, **more)
    return await books.run(scheduling.schedule, actor("Admin", channel), asked, "Poker night")


async def plan_final(books, league, when, top=2, stacks=False):
    asked = SessionOptions(when, zone="UTC", options=QUICK)
    final = Final(top, stacks)
    return await books.run(running.plan_final, actor("Admin"), league.id, asked, final, "Final")


def records(books, kind, only_open=True):
    sql = "SELECT kind, state FROM records WHERE kind = ? AND open >= ? ORDER BY id"
    return [Record.load(*row) for row in books.sql(sql, kind, only_open)]


def announced(books):
    """The soonest first."""
    return sorted(
        (it for it in records(books, "night") if it.upcoming), key=lambda it: it.starts_at
    )


def weeks(books):
    return [it.plan.fixture.week for it in announced(books)]


async def until(books, at, playing=True):
    """Ring each timer in turn. Whoever is to act goes all-in at no limit, and else calls."""
    for _ in at_most(50_000):
        while playing and await books.run(_act):
            pass
        due = books.sql("SELECT due_at, id FROM records WHERE due_at <= ? ORDER BY 1 LIMIT 1", at)
        if not due:
            books.now = at
            return
        await books.wait(max(0, due[0][0] - books.now), due[0][1])


def _act(tx):
    for table in tx.in_server(Table, SERVER):
        if table.open and not table.channel_id:
            channel_changes.place(tx, table.id, next(_ids))
            return True
        if table.open and (deal := table.in_progress) and (seat := table.to_act):
            who = actor(seat.member.name, table.channel_id)
            legal = [it.action for it in deal.game.view().options]
            calls = CALL in legal and table.terms.rules.limit == Limit.FIXED
            play.act(tx, who, deal.number, deal.turn, CALL if calls else legal[-1], confirmed=True)
            return True
    return False


async def enter(books, night, *names):
    for name in names:
        await books.run(pre_tournament.enter_ahead, actor(name, night.channel_id), night.id)


async def play_next(books, *names):
    """The soonest night, from its announcement until the next is announced."""
    night = announced(books)[0]
    await enter(books, night, *names)
    await until(books, night.starts_at + HOUR)
    return night


async def add_night(books, league, *finishes, channel=1):
    """A free tournament that ended so, winner first. Those who tied are one string: "Bob Eve"."""

    def add(tx):
        night_id, places = next(_ids), {}
        for tied in finishes:
            place = len(places) + 1
            places |= {bank.enrol(tx, actor(name)).id: place for name in tied.split()}
        for member_id in places:
            sittings.buy(tx.db, night_id, member_id, SERVER, night_id, 0, tx.now)
            sittings.cash(tx.db, night_id, member_id, 0, tx.now)
        winner = next(iter(places))
        row = NightRow(night_id, SERVER, "Game", tx.now, "2027-01-15", True, winner, channel)
        nights.add(tx.db, row)
        nights.add_places(tx.db, night_id, places)
        now = stored.by_id(tx.db, SERVER, league.id) if league else None
        scoring.count_night(tx.db, now or stored.stored_season(tx.db, SERVER), row)

    await books.run(add)


async def table(books, league):
    """Each player's standing, by name, the best first."""
    found = await books.read(stored.by_id, SERVER, league.id)
    return {it.member.name: it for it in await books.read(everyone, found)}


async def scores(books, league):
    return {name: it.score / 100 for name, it in (await table(books, league)).items()}


async def shown(books, which=None, reader="Admin", channel=1, page=0):
    return (await books.run(running.show, actor(reader, channel), which, page)).standings
