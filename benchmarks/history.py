"""A server with a long history, played through the bot's own code."""

import shutil
import time
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from tempfile import gettempdir

from bot.actions.ledger import grants, wallets
from bot.core.actor import Actor
from bot.core.record_cache import RecordCache
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Policy, Transaction
from bot.leagues import scoring
from bot.ledger import bank
from bot.ledger.bank import Person
from bot.storage import leagues, nights, records, statements
from bot.storage.connection import connect
from bot.storage.history import last_number
from bot.storage.migrations import migrate
from bot.storage.nights import NightRow
from bot.tables import dealing, opening
from bot.tables.manager import Ending, Manager
from bot.tables.seating import seat_member
from engine.events import CALL, FOLD

SERVER, CHANNEL = 1, 2
REGULAR, ADMIN = 1, 2
"""Members by their number. The regular plays at every fifth table."""
DEALS_A_TABLE = 50
TABLES_A_NIGHT = 8
POLICY = Policy(0, 0, 0, 1200)
_requests = count(time.time_ns())


def person(number):
    return Person(10**17 + number, f"Player {number}", f"player{number}")


def actor(number, channel=CHANNEL):
    return Actor(SERVER, channel, *person(number)[:3], next(_requests), number == ADMIN)


def copy_server(path, deals, members):
    """Playing it takes minutes, so it is kept until this file or the schema changes."""
    sources = [Path(__file__), *sorted(Path(__file__).parents[1].glob("migrations/*.sql"))]
    version = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    kept = Path(gettempdir(), f"fivestud-benchmark-{deals}-{members}-{version}.db")
    if kept.exists():
        shutil.copy(kept, path)
        return
    migrate(path)
    _fill(path, deals, members)
    Path(shutil.copy(path, kept.with_suffix(".partial"))).replace(kept)


def begin(db, now, rng):
    return Transaction(
        db,
        now,
        rng,
        POLICY,
        guild_id=SERVER,
        awake_since=0,
        shown_at=lambda table: 0,
        overloaded=False,
        cache=RecordCache(),
    )


def _fill(path, deals, members):
    """Six-handed tables, half of them at nights, and gifts up to ten entries a deal."""
    rng, tables = Random(1), deals // DEALS_A_TABLE
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        now = time.time() - 3600 * (tables + 1)
        for number in range(1, members + 1):
            bank.enrol(tx := begin(db, now, rng), actor(number))
            grants.grant(tx, actor(ADMIN), person(number), "1,000,000", "a deep bankroll")
        night_id = None
        for number in range(tables):
            tx, players = begin(db, now + 3600 * number, rng), rng.sample(range(2, members + 1), 6)
            players[0] = players[0] if number % 5 else REGULAR
            place = number % (2 * TABLES_A_NIGHT)
            if place == 0:
                records.delete(db, night_id := records.create(db, "night", SERVER))
            play_table(tx, players, DEALS_A_TABLE, night_id if place < TABLES_A_NIGHT else None)
            if place == TABLES_A_NIGHT - 1 or (place < TABLES_A_NIGHT and number == tables - 1):
                count_night(tx, night_id)
            while statements.length(db, SERVER) < 10 * last_number(db, SERVER):
                giver, receiver = rng.sample(range(1, members + 1), 2)
                wallets.give(tx, actor(giver), person(receiver), "1")
        db.execute("COMMIT")


def count_night(tx, night_id):
    day = str(datetime.fromtimestamp(tx.now, UTC).date())
    row = NightRow(night_id, SERVER, "Poker night", tx.now, day, False, None, CHANNEL)
    nights.add(tx.db, row)
    scoring.count_night(tx.db, leagues.stored_season(tx.db, SERVER), row)
    return row


def play_table(tx, players, deals, night_id):
    """Returns the CPU time of closing it."""
    host, terms = bank.enrol(tx, actor(players[0])), resolve_terms(Options(buy_in="20000"))
    table = opening.open_table(tx, SERVER, CHANNEL, terms, host)
    table.manager = Manager(night_id)
    for number in players:
        seat_member(tx, table, bank.enrol(tx, actor(number)), terms.buy_in)
    dealing.start(tx, table)
    while table.deals < deals or table.in_progress:
        deal = table.in_progress
        while deal and deal.game.to_act is not None:
            legal = deal.game.legal()
            wish = tx.rng.choice((FOLD, FOLD, CALL, CALL, legal[-1]))
            deal.act(wish if wish in legal else legal[0])
        table.orders.paused = table.deals == deals
        dealing.advance(tx, table)
    started = time.thread_time()
    dealing.close(tx, table, Ending.LENGTH)
    table.dump()
    closing_s = time.thread_time() - started
    records.delete(tx.db, table.id)
    return closing_s
