"""Discord, its players and the bot's processes, for the length of one ``async with``."""

import re
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

from benchmarks.loopback.players import Players, until
from benchmarks.loopback.process import Process
from loopback.model import TEXT
from loopback.rest import TOKEN, Rest
from loopback.server import serve
from loopback.world import World


@asynccontextmanager
async def open_stage(
    folder, round_trip_s=0.0, shards=1, seed=1, code=None, stock=False, **settings
):
    """``settings`` are the bot's, such as ``deal_pause=0.1``.

    ``code`` is a folder with another version of it. ``stock`` hides orjson from discord.py.
    """
    first = []
    if code:  # only the bot: its benchmarks are not these
        shutil.rmtree(code / "benchmarks", ignore_errors=True)
        first.append(code)
    if stock:
        first.append(folder / "stock")
        first[-1].mkdir()
        (first[-1] / "orjson.py").write_text("raise ModuleNotFoundError")
    rest = Rest(World(round_trip_s, shards), seed)
    rest.world.keeps_unlisted_files = bool(code)  # the first release counts on that
    async with serve(rest) as port:
        stage = Stage(folder, port, rest, seed, settings, first)
        try:
            yield stage
        finally:
            stage.players.pace(None)
            for process in stage.processes:
                await process.kill()


class Stage:
    def __init__(self, folder, port, rest, seed, settings, first):
        self.folder, self.port, self.rest, self.world = folder, port, rest, rest.world
        self.database = folder / "fivestud.db"
        self.settings, self._first = settings, first
        self.gateway = self.world.gateway
        self.players = Players(self.world, seed)
        self.processes = []

    @property
    def ahead_s(self):
        """How far Discord's clock, and that of each process started from now on, is ahead."""
        return self.world.ahead_s

    @ahead_s.setter
    def ahead_s(self, seconds):
        self.world.skip(seconds - self.world.ahead_s)

    @property
    def log(self):
        return "".join(process.log for process in self.processes)

    @property
    def errors(self):
        """Each with its traceback. discord.py's note of a gateway that is down is no error."""
        entries = re.split(r"\n(?=\d{4}-\d\d-)", self.log)
        return [it for it in entries if " ERROR " in it and "Attempting a reconnect" not in it]

    def channel(self, type=TEXT):
        """In a server of its own."""
        return self.world.add_channel(self.world.add_guild(), type=type)

    async def launch(self, *command, token=TOKEN, **settings):
        """``fivestud`` with these arguments, ``run`` by default; or see the launcher's ``main``."""
        settings = {"database": self.database, "tap_pause": 0.001} | self.settings | settings
        environment = {f"FIVESTUD_{name.upper()}": str(it) for name, it in settings.items()}
        arguments = (self.port, self.ahead_s, *(command or ["run"]))
        process = await Process.start(
            self.folder, environment | {"DISCORD_TOKEN": token}, arguments, self._first
        )
        self.processes.append(process)
        return process

    async def start(self, *command, **settings):
        """Launch a process, and wait until it has connected and members can see its commands."""
        before = self.gateway.identifies
        process = await self.launch(*command, **settings)

        def ready():
            usable = command == ("bare",) or self.world.commands.registered
            return self.gateway.identifies > before and usable

        await until(lambda: ready() or not process.running)
        if not process.running:
            raise RuntimeError(f"the bot did not start:\n{process.log}")
        return process

    async def fivestud(self, *arguments, **settings):
        """A command that needs no Discord, such as ``audit``: its exit status and its output."""
        process = await self.launch(*arguments, **settings)
        return await process.ended(), process.log

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(query, values).fetchall()
