"""A new operator at a terminal, with no token yet."""

import asyncio
from pathlib import Path

import pytest

from bot import first_run
from bot.errors import OperatorError
from bot.settings import load_settings
from loopback.rest import TOKEN, Rest
from loopback.server import discord_at, serve
from loopback.world import World


@pytest.fixture
async def paste(monkeypatch):
    async def paste(*answers):
        left = list(answers)
        monkeypatch.setattr(first_run, "getpass", lambda prompt: left.pop(0))
        for stream in "stdin", "stdout":
            monkeypatch.setattr(f"sys.{stream}.isatty", lambda: True)
        return await asyncio.to_thread(first_run.find_token, load_settings())

    async with serve(Rest(World())) as port:
        with discord_at(port):
            yield paste


async def test_the_token_is_asked_for_until_it_works_and_is_then_saved(paste, capsys):
    Path(".env").write_text("DISCORD_TOKEN=\nFIVESTUD_DEAL_PAUSE=3", "utf-8-sig")
    assert await paste("", "a-client-secret", f' "Bot {TOKEN}" ') == TOKEN
    said = capsys.readouterr().out
    for words in first_run.PORTAL, "Nothing was pasted", "unlike a client secret", "saved in .env":
        assert words in said
    assert TOKEN not in said
    assert await paste() == TOKEN and load_settings().deal_pause == 3


async def test_a_token_that_discord_refuses_is_not_saved(paste):
    with pytest.raises(OperatorError, match="No token was saved"):
        await paste(*["a.b.c"] * first_run.TRIES)
    assert not Path(".env").exists()
