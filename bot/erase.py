"""``fivestud erase``: removes a user, or a whole server. Both are safe beside a running bot."""

import time
from contextlib import AbstractContextManager
from pathlib import Path
from random import SystemRandom

from bot.actions.erasure import erase_for_operator
from bot.core.record_cache import RecordCache
from bot.core.transaction import Policy, Transaction
from bot.errors import OperatorError
from bot.runtime import advancing  # noqa: F401  it imports every kind of record
from bot.storage import erased_servers, erasures, members, purges
from bot.storage.connection import Connection
from bot.storage.maintenance import writing
from bot.storage.migrations import migrate
from bot.storage.snapshot import snapshot


def erase_user(database: Path, user_id: int, guild_id: int | None = None) -> list[int]:
    """From one server, or from all. Returns the servers that knew them.

    No game is advanced here. The bot carries out their leaving when it next looks at each game.
    """
    with _writing(database) as db:
        servers = [it for it in erasures.servers_knowing(db, user_id) if guild_id in (None, it)]
        if not servers:
            where = f"server {guild_id}" if guild_id else "any server"
            raise OperatorError(f"There is no user {user_id} in {where} of {database}.")
        for server in servers:
            tx = Transaction(
                db,
                time.time(),
                SystemRandom(),
                Policy(0, 0, 0, 0),
                guild_id=server,
                awake_since=0,
                shown_at=lambda record: 0,
                overloaded=False,
                cache=RecordCache(),
            )
            erase_for_operator(tx, server, user_id)
            tx.save()
    return servers


def erased_since(backup: Path, later: Path) -> list[tuple[int, int]]:
    """The user and server of each member who is in the backup, and erased in the later database."""
    found = []
    with snapshot(backup) as before, snapshot(later) as after:
        for guild_id, member_id in members.erased(after):
            member = members.by_id(before, guild_id, member_id)
            # The id alone could be somebody else's, in a database that was begun afresh.
            if member and member.user_id and erasures.find(after, guild_id, member.user_id):
                found.append((member.user_id, guild_id))
    return found


def erase_server(database: Path, guild_id: int) -> None:
    """If it is cut short, a second run finishes it, and so does the bot."""
    with _writing(database) as db:
        if guild_id not in purges.servers(db):
            raise OperatorError(f"There is no server {guild_id} in {database}.")
        erased_servers.note(db, guild_id)
        purges.begin(db, guild_id)
    _finish_purge(database, guild_id)


def erase_servers_again(backup: Path, later: Path) -> list[int]:
    """Erase from the backup each server that the later database has erased since. Returns them."""
    with snapshot(backup) as before, snapshot(later) as after:
        missed = erased_servers.every(after) - erased_servers.every(before)
    if not missed:
        return []
    with _writing(backup) as db:
        erased_servers.add(db, missed)
        marks = {it.mark for it in missed}
        servers = sorted(it for it in purges.servers(db) if erased_servers.mark(it) in marks)
        for guild_id in servers:
            purges.begin(db, guild_id)
    for guild_id in servers:
        _finish_purge(backup, guild_id)
    return servers


def _finish_purge(database: Path, guild_id: int) -> None:
    while purges.step(database, guild_id):
        time.sleep(purges.PAUSE_S)


def _writing(database: Path) -> AbstractContextManager[Connection]:
    if not database.is_file():
        raise OperatorError(f"There is no database at {database}.")
    migrate(database)
    return writing(database)
