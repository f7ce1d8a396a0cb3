"""``launcher PORT AHEAD_S run``: ``fivestud run``, with Discord at that port and its clock ahead.

The process can reach no other address. It obeys lines on stdin, which make its disk slow or
full, and it ends when stdin does, so it never outlives whoever started it.
"""

import asyncio
import functools
import os
import resource
import socket
import sqlite3
import sys
import threading
import time
from datetime import UTC, datetime

import discord
import uvloop

from benchmarks.loopback import probe
from loopback.server import HOST, discord_at


class Disk(sqlite3.Connection):
    commit_s = 0.0

    def commit(self):
        time.sleep(self.commit_s)
        super().commit()


def only_loopback(port, event, args):
    """An audit hook: it sees every look-up and connection before it is made."""
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        allowed = args[1] in ((HOST, port), None)
    else:
        allowed = not event.startswith(("socket.getaddr", "socket.gethostby")) or args[0] == HOST
    if not allowed:
        raise PermissionError(f"only {HOST}:{port} may be reached")


async def audited_look_up(loop, host, port, **hints):
    """uvloop's own would pass the audit hook by."""
    return await asyncio.to_thread(socket.getaddrinfo, host, port, **hints)


def obey():
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    for line in open(0, closefd=False):  # noqa: SIM115  Python could not exit past sys.stdin
        order, value = line.split()
        if order == "commit_s":
            Disk.commit_s = float(value)
        elif order == "disk":  # the system itself then refuses every write to a file
            resource.setrlimit(resource.RLIMIT_FSIZE, (0 if value == "full" else most, most))
        elif order == "probe":
            probe.install()
        probe.tell(f"obeyed {time.process_time()}")
    os._exit(3)


async def no_wait(*args, **kwargs):
    """The real Discord wants 5 s between one shard's connecting and the next's."""


def main(port, ahead_s, *command):
    sys.addaudithook(functools.partial(only_loopback, int(port)))
    uvloop.Loop.getaddrinfo = audited_look_up
    threading.Thread(target=obey, daemon=True).start()
    discord.Client.before_identify_hook = no_wait
    sqlite3.connect = functools.partial(sqlite3.connect, factory=Disk)
    if float(ahead_s):
        now = time.time
        time.time = lambda: now() + float(ahead_s)
        discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
    with discord_at(int(port)):
        if command == ("bare",):
            from benchmarks.loopback import bare

            return bare.run()
        if command == ("leaky",):
            from engine.cards import HIDDEN
            from engine.games import Game

            command = ("run",)
            Game.hide = lambda game, cards: (HIDDEN, *cards[1:])  # shows a second hole card
        if command[0] == "without":
            from benchmarks.loopback import without

            getattr(without, command[1])()
            command = ("run",)
        from bot.cli import main

        return main(command)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
