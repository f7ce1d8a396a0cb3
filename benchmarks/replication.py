"""The disk dies in busy play, and the real ``fivestud run`` goes on from a Litestream replica.

It needs ``litestream`` on the PATH, and so runs only when it is named. The replica is a folder.
"""

import asyncio
import os
import shutil
import time

from benchmarks.figure import Figure
from benchmarks.loopback import crashing
from benchmarks.loopback.players import until
from benchmarks.loopback.process import ROOT
from benchmarks.loopback.running import ROUND_TRIP_S, figures
from benchmarks.loopback.stage import open_stage
from loopback.model import UPDATE


def run(quick):
    if not shutil.which("litestream"):
        raise SystemExit("This benchmark needs Litestream 0.5 on the PATH.")
    yield from figures(_dead_disks, 2 if quick else 10)


async def _dead_disks(folder, deaths):
    lost_s, seen, reused = [], set(), 0
    async with open_stage(folder, ROUND_TRIP_S, deal_pause=0.5, run_out_pause=0.2) as stage:
        stage.database = folder / "disk" / "fivestud.db"
        bot = await crashing.open_games(stage, await stage.start(), tables=8, entrants=12)
        for death in range(deaths):
            since = len(stage.players.actions)
            replicating = await _litestream(stage, "replicate")
            try:
                await asyncio.sleep(stage.players.rng.uniform(4, 7))
                await _open_lobby(stage)  # a record that may be lost
                killed_at = time.monotonic()
            finally:
                replicating.kill()
            await bot.kill()
            await replicating.wait()
            last_id, last_deals = _latest_id(stage), dict(stage.sql(_DEAL_NUMBERS))

            if death % 2:  # only the database goes, and the files beside it stay
                for file in stage.database.parent.glob("fivestud.db*"):
                    if file.is_file():
                        file.unlink()
            else:
                shutil.rmtree(stage.database.parent)
            restoring = await _litestream(stage, "restore", "-if-db-not-exists", stage.database)
            assert await restoring.wait() == 0

            stored = set(crashing.stored_actions(stage))
            shown = [it for it in stage.players.actions[since:] if it.answer == UPDATE]
            lost = [it.at for it in shown if crashing.action_of(it) not in stored]
            lost_s.append(killed_at - min(lost, default=killed_at))
            seen |= _live_seals(stage) - _finished_seals(stage)
            kept_deals = dict(stage.sql(_DEAL_NUMBERS))

            bot = await stage.start()
            stage.players.pace(stage.players.think_s)
            await until(lambda bot=bot: "caught up" in bot.log)
            await _open_lobby(stage)
            reused += _latest_id(stage) <= last_id
            for server, kept in kept_deals.items():
                sql = "SELECT count(*) FROM deals WHERE guild_id = ? AND number > ? AND number <= ?"
                reused += stage.sql(sql, server, kept, last_deals[server])[0][0]
                reused += dict(stage.sql(_DEAL_NUMBERS))[server] < last_deals[server]
        found = await crashing.inspect(stage, bot)
        went_on = len(seen & (_live_seals(stage) | _finished_seals(stage)))

    yield Figure(
        f"Play lost, over {deaths} dead disks",
        f"{sum(lost_s) / deaths:.1f} s on average, {max(lost_s):.1f} s at worst",
    )
    yield Figure(
        "Deals that went on with a restored deck",
        f"{went_on} of {len(seen)}",
        "none",
        bool(seen) and not went_on,
    )
    yield Figure("Ids and deal numbers used again", str(reused), "none", not reused)
    yield Figure("Tables that did not go on", str(found.stalled), "none", not found.stalled)
    yield Figure("The audit", "fails" if found.audit else "holds", "holds", not found.audit)
    errors = found.errors
    yield Figure("Errors logged", "\n".join([str(len(errors)), *errors[:3]]), "none", not errors)


_DEAL_NUMBERS = "SELECT guild_id, deals FROM servers"


async def _litestream(stage, command, *arguments):
    """With the project's own litestream.yml."""
    environment = {
        "PATH": os.environ["PATH"],
        "FIVESTUD_DATABASE": str(stage.database),
        "LITESTREAM_REPLICA_URL": (stage.folder / "replica").as_uri(),
    }
    return await asyncio.create_subprocess_exec(
        *("litestream", command, "-config", ROOT / "litestream.yml", *arguments),
        env=environment,
        stdout=asyncio.subprocess.DEVNULL,
    )


async def _open_lobby(stage):
    """Not a table: one whose `Deal` fell in the lost second would rightly stand still."""
    await stage.players.open_table(stage.channel(), 1, deal=False, format="tournament")


def _latest_id(stage):
    return stage.sql("SELECT seq FROM sqlite_sequence WHERE name = 'records'")[0][0]


def _live_seals(stage):
    rows = stage.sql("SELECT state ->> '$.deal.seal' FROM records WHERE kind = 'table'")
    return {seal for (seal,) in rows if seal}


def _finished_seals(stage):
    return {seal for (seal,) in stage.sql("SELECT seal FROM deals")}
