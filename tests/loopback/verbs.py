"""What the tests on the loopback Discord do and look at."""

import re

from benchmarks.loopback.players import until
from loopback.rest import Fault


async def dealt(stage, channel=None, clock=300):
    channel = channel or stage.channel()
    people = await stage.players.open_table(channel, 2, clock=clock)
    await until(lambda: stage.players.to_act(channel))
    return channel, people


async def act(stage, channel, *verbs):
    """Returns once the table has moved on."""
    players = stage.players
    await until(lambda: players.to_act(channel))
    before = players.turns[channel].buttons
    click = await players.act(channel, *verbs)
    await until(lambda: players.turns[channel].buttons != before)
    return click


def titles(channel):
    """The first line of each message, under any seal."""
    texts = [re.sub(r"-# Seal .*\n", "", it.text) for it in channel.public]
    return [it.split("\n")[0].split(":")[0].replace("\\", "") for it in texts]


def fail(stage, pattern, what, times=1, **details):
    stage.rest.faults.append(Fault(pattern, what, times, **details))
    return stage.rest.faults[-1]


def turns_taken(stage, channel):
    sql = "SELECT json_array_length(state, '$.deal.actions') FROM records WHERE channel_id = ?"
    return stage.sql(sql, channel.id)[0][0]
