"""The loopback Discord is as strict as the real one, or passing against it would mean little."""

import aiohttp
import pytest

from benchmarks.loopback import launcher, payloads
from benchmarks.loopback.rest import GLOBAL_LIMIT, TOKEN
from benchmarks.loopback.stage import HOST, open_stage
from benchmarks.loopback.world import DEADLINE_S, MESSAGE, THINKING, Rejected


@pytest.fixture
async def stage(tmp_path):
    async with open_stage(tmp_path) as stage:
        yield stage


def ask(stage):
    return stage.world.command(stage.players.person(), stage.channel(), "stud card")


async def test_an_answer_must_be_the_first_and_in_time(stage):
    late, twice = ask(stage), ask(stage)
    late.at -= DEADLINE_S
    stage.world.answer(twice, MESSAGE, {"content": "Hello"})
    for interaction, code in ((late, 10062), (twice, 40060)):
        with pytest.raises(Rejected) as rejection:
            stage.world.answer(interaction, MESSAGE, {"content": "Hello"})
        assert rejection.value.code == code


async def test_a_secret_after_a_public_deferral_is_public_and_is_noticed(stage):
    stage.world.answer(asked := ask(stage), THINKING, {})
    stage.world.follow_up(asked, {"content": "Deal 1 · your card", "flags": payloads.EPHEMERAL})
    assert stage.players.leaks


async def test_calls_over_the_global_limit_get_a_429(stage, monkeypatch):
    monkeypatch.setattr("benchmarks.loopback.rest.monotonic", lambda: 0)
    statuses = []
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        for _ in range(GLOBAL_LIMIT + 1):
            async with session.get(f"http://{HOST}:{stage.port}/api/v10/users/@me") as response:
                statuses.append(response.status)
    assert statuses == [200] * GLOBAL_LIMIT + [429]


def test_the_launcher_allows_one_address():
    """The hook is only called here. No socket is opened."""
    launcher.only_loopback(5000, "socket.connect", (None, (HOST, 5000)))
    for event, arguments in (
        ("socket.connect", (None, (HOST, 5001))),
        ("socket.getaddrinfo", ("elsewhere.invalid", 443)),
    ):
        with pytest.raises(PermissionError):
            launcher.only_loopback(5000, event, arguments)
