from types import SimpleNamespace

import pytest

from bot.runtime.uptime import Uptime

EVEN, ODD = 2, 3


@pytest.fixture
def clock():
    return SimpleNamespace(now=100)


@pytest.fixture
def uptime(clock):
    uptime = Uptime(lambda: clock.now, shard_of=lambda guild_id: guild_id % 2)
    uptime.shard_connected(0)
    uptime.shard_connected(1)
    clock.now = 200
    return uptime


def test_one_shards_downtime_leaves_the_others_alone(uptime, clock):
    uptime.shard_lost(1)
    clock.now = 260
    assert uptime.is_up(EVEN) and not uptime.is_up(ODD)
    assert uptime.shard_resumed(1)
    clock.now = 300
    assert (uptime.awake_since(EVEN), uptime.awake_since(ODD)) == (100, 260)


def test_a_routine_resume_is_no_downtime(uptime, clock):
    uptime.shard_lost(1)
    clock.now = 201
    assert uptime.awake_since(ODD) == 100
    assert not uptime.shard_resumed(1) and uptime.awake_since(ODD) == 100


def test_one_servers_outage_leaves_its_shard_alone(uptime, clock):
    uptime.server_lost(EVEN)
    assert not uptime.is_up(EVEN) and uptime.is_up(EVEN + 2)
    clock.now = 500
    uptime.server_back(EVEN)
    clock.now = 600
    assert (uptime.awake_since(EVEN), uptime.awake_since(EVEN + 2)) == (500, 100)
