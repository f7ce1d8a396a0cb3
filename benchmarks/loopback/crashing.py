"""Busy play of every kind, killed at random moments, and then held against what players saw."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice

from benchmarks.loopback.leaks import LeakCheck
from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from bot.discord_ui.transport.reply import DEFER_AFTER_S
from bot.tables.live_deal import Cause
from engine.games import Game
from engine.rules import Limit
from loopback.model import DEFERRED, UPDATE, bits

LONG_GAME = {"length": "10 hours", "clock": 10}
"""With the shortest clock, so that downtime which counted against a player would soon show."""

GAMES = [{"game": game.value, "limit": limit.value} for limit in Limit for game in Game]
ROTATIONS = [{"game": "mixed", "limit": "pot"}, {"game": "choice", "rules": "cardroom"}]


@dataclass
class Findings:
    acknowledged: int
    """Actions that were answered with the redrawn table, or at a slow table before it moved."""
    lost: int
    """Of those, the ones that are not in the database."""
    unasked: int
    """Actions in the database that nobody clicked: timeouts."""
    stalled: int
    doubled: int
    """Deals that were posted twice."""
    errors: list
    audit: int

    @property
    def faults(self):
        return {name: it for name, it in vars(self).items() if it and name != "acknowledged"}


async def open_games(stage, bot, tables, entrants, short_nights=()):
    """Cash tables of one game after another, a league's night and a tournament.

    Returns the bot, which is restarted.
    """
    world, players = stage.world, stage.players
    players.pace(None)
    home, host = stage.channel(), players.person()
    world.member(host, home.guild_id).permissions |= bits("create_events")
    await world.command(host, home, "league create", name="Spring")
    nights = {world.add_channel(home.guild_id): {"length": f"{it} deals"} for it in short_nights}
    for night, terms in ({home: {}} | nights).items():
        plan = {"when": "in 2 minutes", "timezone": "UTC", "league": "Spring", **LONG_GAME}
        await world.command(host, night, "session schedule", **plan | terms)
        await players.press(host, night, "Going")
    await bot.kill()
    stage.ahead_s += 180
    bot = await stage.start()
    for night in home, *nights:
        for _ in range(4):
            await players.press(players.person(), night, "Sit down")
    players.pace(0.1)
    games = islice(cycle(GAMES + ROTATIONS), tables)
    await asyncio.gather(
        *(players.open_table(stage.channel(), 4, buy_in="900", **LONG_GAME, **it) for it in games),
        players.open_table(stage.channel(), entrants, format="tournament", **LONG_GAME),
    )
    await until(lambda: len(players.turns) == len(_tables(stage)))
    return bot


async def crash(stage, bot, kills, longest_play_s):
    """Returns the bot that is left running."""
    for _ in range(kills):
        await asyncio.sleep(stage.players.rng.uniform(0.05, longest_play_s))
        await bot.kill()
        bot = await stage.start()
        stage.players.pace(stage.players.think_s)  # they try again as they see it come online
    return bot


async def inspect(stage, bot, patience_s=45):
    """Let every open table play on, stop the bot, and look."""
    players, since = stage.players, len(stage.players.actions)

    def stalled():
        moved = {it.channel.id for it in players.actions[since:] if _acknowledged(it)}
        return sum(channel_id not in moved for channel_id in _tables(stage))

    for _ in range(patience_s * 5):
        if not (stuck := stalled()):
            break
        await asyncio.sleep(0.2)
    players.pace(None)
    with suppress(TimeoutError):  # a slow table deletes its old messages as rate limits allow
        await until(lambda: not any(map(_doubled, players.turns)), 15)
    await bot.terminate()
    clicked = {action_of(click) for click in players.actions}
    acknowledged = {action_of(click) for click in players.actions if _acknowledged(click)}
    stored = set(stored_actions(stage))
    return Findings(
        len(acknowledged),
        len(acknowledged - stored),
        len(stored - clicked),
        stuck,
        sum(_doubled(channel) for channel in players.turns),
        stage.errors,
        (await stage.fivestud("audit"))[0],
    )


async def planted_leaks(folder):
    """What the leak check finds in one deal of a bot that shows everybody's second hole card."""
    async with open_stage(folder) as stage:
        check, channel = LeakCheck(stage), stage.channel()
        await stage.start("leaky")
        stage.players.tastes["Fold"] = 0
        stage.players.pace(0.02)
        await stage.players.open_table(channel, 2, game="last-down", length="1 deal")
        await stage.players.wait_for(channel, "Results")
    return check.leaks


def _acknowledged(click):
    """A deferral that comes before any answer is late follows the commit, as an update does."""
    return click.answer == UPDATE or (click.answer == DEFERRED and click.latency < DEFER_AFTER_S)


def _tables(stage):
    rows = stage.sql("SELECT channel_id FROM records WHERE kind = 'table' AND open")
    return [channel_id for (channel_id,) in rows]


def action_of(click):
    _, number, turn, verb, to = click.custom_id.split(":")
    return click.channel.guild_id, int(number), int(turn), verb, int(to)


def stored_actions(stage):
    """Those that a member had to choose: none of practice, and no bring-in that was forced."""
    rows = stage.sql(
        """SELECT guild_id, number, actions, unchosen FROM deals WHERE kind != 'practice' UNION ALL
           SELECT guild_id, state ->> '$.deal.number', state ->> '$.deal.actions',
                  state ->> '$.deal.unchosen'
           FROM records WHERE kind = 'table'"""
    )
    for guild_id, number, actions, unchosen in rows:
        causes = json.loads(unchosen or "{}")
        for turn, (verb, to) in enumerate(json.loads(actions or "[]")):
            if causes.get(str(turn)) != Cause.FORCED:
                yield guild_id, number, turn, verb, to


def _doubled(channel):
    deals = [it.text.split(":")[0].lstrip("# ").split("\n")[0] for it in channel.public]
    deals = [title for title in deals if title.startswith("Hand ")]
    return len(deals) - len(set(deals))
