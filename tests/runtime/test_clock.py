"""The host's clock is set, or the host sleeps, while the bot runs."""

import asyncio
from types import SimpleNamespace

import pytest

from bot import app
from bot.runtime.clock import Time, WallClock
from tests.discord_ui.nights.evening import FRIDAY, HOUR, night, schedule


@pytest.fixture
def step(monkeypatch):
    """Moves the bot's wall clock alone. Ask for it before ``room``."""
    true_time, host = app._wall_time, SimpleNamespace(ahead_s=0)
    monkeypatch.setattr(app, "_wall_time", lambda: true_time() + host.ahead_s)

    async def step(room, seconds):
        host.ahead_s += seconds
        await room.run(room.admin, "chips balance")  # anything that reads the clock
        await room.wait(1)

    return step


async def test_a_night_opens_at_its_hour_after_the_clock_is_put_forward(step, room):
    await schedule(room, room.alice, room.bob)
    await step(room, 3 * HOUR)
    await room.wait(FRIDAY - room.env.now().timestamp() - 3 * HOUR - 5)
    assert not room.records("table")
    await room.wait(10)
    assert room.records("table") and not night(room).upcoming


async def test_a_slow_player_keeps_the_time_that_they_had(step, room):
    await room.start(room.alice, room.bob, room.carol, pace="slow")
    await room.wait(9 * HOUR)
    late = room.to_act()
    await step(room, 5 * HOUR)
    await room.wait(3 * HOUR - 10)
    assert room.to_act() is late
    await room.wait(80)
    assert room.to_act() is not late


@pytest.mark.parametrize("seconds", [3 * HOUR, -3 * HOUR])
async def test_a_live_turn_starts_afresh_and_then_runs_out(step, room, seconds):
    await room.start(room.alice, room.bob, room.carol, clock=60)
    await room.wait(40)
    late = room.to_act()
    await step(room, seconds)
    assert room.to_act() is late and not room.table().clock.on_bank
    await room.wait(55)
    assert room.to_act() is late and not room.table().clock.on_bank
    await room.wait(10)
    assert room.table().clock.on_bank


async def test_a_sleep_in_which_both_clocks_run_is_a_step_once_the_clock_is_watched(monkeypatch):
    host, steps = SimpleNamespace(now=0), []
    monkeypatch.setattr("bot.runtime.clock.time", SimpleNamespace(monotonic=lambda: host.now))
    clock = WallClock(Time(lambda: 1000 + host.now), steps.append)
    clock.now()
    host.now = HOUR
    watching = asyncio.create_task(clock.watch())
    await asyncio.sleep(0)
    assert steps == []
    host.now = 3 * HOUR
    assert clock.now() == clock.now() == 1000 + 3 * HOUR
    assert steps == [pytest.approx(2 * HOUR, abs=5)]
    watching.cancel()
