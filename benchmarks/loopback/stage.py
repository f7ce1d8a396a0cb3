"""Discord, its players and the bot's processes, for the length of one ``async with``."""

import re
import socket
import sqlite3
from contextlib import asynccontextmanager, closing

from aiohttp import web

from benchmarks.loopback.players import Players, until
from benchmarks.loopback.process import Process
from benchmarks.loopback.rest import TOKEN, Rest
from benchmarks.loopback.world import World

HOST = "127.0.0.1"


@asynccontextmanager
async def open_stage(folder, round_trip_s=0.0, shards=1, seed=1, **settings):
    """``settings`` are the bot's, such as ``deal_pause=0.1``."""
    listener = socket.create_server((HOST, 0), backlog=1024)
    stage = Stage(folder, listener.getsockname()[1], World(round_trip_s, shards), seed, settings)
    app = web.Application()
    app.router.add_get("/gateway", stage.gateway.serve)
    app.router.add_route("*", "/api/v10/{path:.*}", stage.rest.serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=1024).start()
    try:
        yield stage
    finally:
        stage.players.pace(None)
        for process in stage.processes:
            await process.kill()
        stage.gateway.cut()
        await runner.cleanup()


class Stage:
    def __init__(self, folder, port, world, seed, settings):
        self.folder, self.port, self.world = folder, port, world
        self.database = folder / "fivestud.db"
        self.settings = settings
        self.gateway = world.gateway
        self.gateway.url = f"ws://{HOST}:{port}/gateway"
        self.rest = Rest(world, seed)
        self.players = Players(world, seed)
        self.processes = []
        self.ahead_s = 0
        """How far the clocks of processes started from now on are put forward."""

    @property
    def log(self):
        return "".join(process.log for process in self.processes)

    @property
    def errors(self):
        """Each with its traceback. discord.py's note of a gateway that is down is no error."""
        entries = re.split(r"\n(?=\d{4}-\d\d-)", self.log)
        return [it for it in entries if " ERROR " in it and "Attempting a reconnect" not in it]

    def channel(self):
        """In a server of its own."""
        return self.world.add_channel(self.world.add_guild())

    async def launch(self, *command, token=TOKEN, **settings):
        """``fivestud`` with these arguments, ``run`` by default; or the launcher's ``bare``."""
        settings = {"database": self.database} | self.settings | settings
        environment = {f"FIVESTUD_{name.upper()}": str(it) for name, it in settings.items()}
        arguments = (self.port, self.ahead_s, *(command or ["run"]))
        process = await Process.start(
            self.folder, environment | {"DISCORD_TOKEN": token}, arguments
        )
        self.processes.append(process)
        return process

    async def start(self, *command, **settings):
        """Launch a process, and wait until it has connected."""
        before = self.gateway.identifies
        process = await self.launch(*command, **settings)
        await until(lambda: self.gateway.identifies > before or not process.running)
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
