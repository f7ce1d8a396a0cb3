"""The memory of ``fivestud run`` with its child processes, idle and at a small host's busiest.

Linux only. The export and the audit are asked for at once, and take turns. The server has a long
history, so that they last.
"""

import asyncio
import re
import sys
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from benchmarks import history
from benchmarks.figure import Figure
from benchmarks.loopback.players import until
from benchmarks.loopback.process import ROOT
from benchmarks.loopback.running import figures, open_tables
from benchmarks.loopback.stage import open_stage
from loopback.model import EVERYTHING, Guild
from loopback.rest import TOKEN
from loopback.server import HOST

TABLES = 10
MAX_IDLE_RATIO = 2
MAX_BUSY_MB = 200
JOBS = ("stud-admin export", "stud-admin audit")
AT_LOOPBACK = f"""
import os, sys, discord, yarl
at = "{HOST}:" + sys.argv[1]
discord.http.Route.BASE = "http://" + at + "/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://" + at + "/gateway")
"""
"""In place of the launcher, whose own imports would be counted."""
BARE = "discord.Client(intents=discord.Intents(guilds=True)).run(os.environ['DISCORD_TOKEN'])"
BOT = "import bot.cli; bot.cli.main(['run'])"


def run(quick):
    yield from figures(_measure, *((1000, 15) if quick else (20_000, 120)))


async def _measure(folder, deals, seconds):
    async with open_stage(folder) as stage:
        history.copy_server(stage.database, deals, 100)
        async with _running(stage, BARE) as pid:
            bare_mb = _megabytes([pid])
        async with _running(stage, BOT) as pid:
            await until(
                lambda: stage.world.commands.registered and any(folder.glob("backups/*.db"))
            )
            idle_mb = _megabytes(_family(pid))
            yield Figure(
                "Idle",
                f"{idle_mb:.0f} MB, {idle_mb / bare_mb:.2f} times a bare client's {bare_mb:.0f} MB",
                f"at most {MAX_IDLE_RATIO} times",
                idle_mb <= MAX_IDLE_RATIO * bare_mb,
            )
            yield await _busy(stage, pid, seconds)


async def _busy(stage, pid, seconds):
    stage.players.pace(0.5)
    await open_tables(stage, TABLES, per_s=5)
    assert await stage.players.open_practice(stage.channel(), level="hard")
    asking, readings = asyncio.create_task(_keep_asking(stage)), []
    for _ in range(seconds * 5):
        await asyncio.sleep(0.2)
        with suppress(FileNotFoundError, ProcessLookupError):  # a job has just ended
            readings.append((_megabytes(family := _family(pid)), len(family)))
    asking.cancel()
    busy_mb, processes = map(max, zip(*readings, strict=True))
    errors = (stage.folder / "log").read_text().count(" ERROR ")
    return Figure(
        f"{TABLES} tables, practice, an export and an audit",
        f"{busy_mb:.0f} MB at the peak, in {processes} processes; {_megabytes([pid]):.0f} MB in "
        f"the main one; {len(stage.players.actions):,} clicks, {errors} errors",
        f"under {MAX_BUSY_MB} MB, with a job and the computer players running",
        busy_mb < MAX_BUSY_MB and processes >= 3 and not errors,
    )


@asynccontextmanager
async def _running(stage, program):
    """Gives the process's id, once it has connected and settled."""
    pauses = {f"FIVESTUD_{it}_PAUSE": "0.01" for it in ("DEAL", "COMPUTER", "TAP")}
    before = stage.gateway.identifies
    with (stage.folder / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", AT_LOOPBACK + program, str(stage.port)),
            cwd=stage.folder,
            env={"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT), **pauses},
            stdout=log,
            stderr=log,
        )
    try:
        await until(lambda: stage.gateway.identifies > before)
        await asyncio.sleep(3)
        yield process.pid
    finally:
        process.terminate()
        await process.wait()


async def _keep_asking(stage):
    """Two admins each ask for their job again and again. It is refused while it still runs."""
    world, admins = stage.world, [stage.players.person() for _ in JOBS]
    world.guilds[history.SERVER] = Guild(history.SERVER, "Old hands")
    world.invite_bot(history.SERVER)
    channel = world.add_channel(history.SERVER)
    for admin in admins:
        world.member(admin, channel.guild_id).permissions = EVERYTHING
    while True:
        asked = zip(admins, JOBS, strict=True)
        await asyncio.gather(*(world.command(admin, channel, job) for admin, job in asked))
        await asyncio.sleep(2)


def _family(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(child for it in threads for child in it.read_text().split())]


def _megabytes(pids):
    """Their PSS on a host where nothing else runs: private memory, and each mapped file once.

    The system's own figure would share libraries out among every Python on this machine.
    """
    private_kb, files_kb = 0, Counter()
    for pid in pids:
        own_kb = Counter()
        for mapping in re.split(r"\n(?=[0-9a-f]+-)", Path(f"/proc/{pid}/smaps").read_text()):
            if sizes := re.findall(r"^(?:Rss|Anonymous): +(\d+)", mapping, re.MULTILINE):
                resident, anonymous = map(int, sizes)
                private_kb += anonymous
                own_kb[tuple(mapping.split(maxsplit=5)[2:5])] += resident - anonymous
        files_kb |= own_kb
    return (private_kb + files_kb.total()) * 1024 / 1e6
