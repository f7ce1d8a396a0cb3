"""Every game and limit in history, exports, stats and the audit, which runs after each test."""

from dataclasses import replace

import pytest

from bot.actions.history import past_deals
from bot.cli import main
from bot.render.history import hand_screen, history_screen
from bot.render.stats import stats_screen
from bot.render.terms import game_name
from bot.tables.table import Table
from engine.games import Game
from engine.rankings import HIGH, LOW, SOKO, ranking_of
from engine.rules import Limit
from tests.books import actor, user_id


async def play(books, table_id, deals, **rules):
    def change(tx):
        table = tx.get(Table, table_id)
        table.terms = replace(table.terms, rules=replace(table.terms.rules, **rules))

    await books.run(change)
    await books.play(table_id, deals)


async def stats(books):
    return await books.read(past_deals.stats, actor("Bob"), user_id("Alice"))


@pytest.mark.parametrize("game", Game)
async def test_each_game_is_told_exported_and_keeps_only_its_own_rankings(books, game, tmp_path):
    await play(books, await books.open_table("Alice", "Bob", buy_in="1000"), 20, game=game)
    totals = (await stats(books)).totals
    best = {HIGH: totals.best, LOW: totals.best_low, SOKO: totals.best_soko}
    assert [(it, ranking_of(hand)) for it, hand in best.items() if hand] == [
        (it, it) for it in game.rankings
    ]
    listed = history_screen(await books.read(past_deals.page, actor("Alice"), 0, 0)).blocks[0]
    assert (game_name(game) in listed) == (game != Game.CLASSIC)
    for number in range(1, 21):
        story = await books.read(past_deals.story, actor("Alice"), number)
        assert story.public.rules.game == game
        assert hand_screen(story, pictures=False)
        text = await books.read(past_deals.hand_file, actor("Alice"), number)
        (tmp_path / f"{number}.phh").write_text(text, "utf-8")
    assert main(["replay", *map(str, tmp_path.glob("*.phh"))]) == 0


async def test_each_limit_has_its_own_win_rate(books, monkeypatch):
    monkeypatch.setattr("bot.render.stats.MIN_FOR_RATE", 1)
    table_id = await books.open_table("Alice", "Bob", buy_in="1000")
    for limit in Limit.FIXED, Limit.POT, Limit.NONE:
        await play(books, table_id, 1, limit=limit)
    nets = [net for (net,) in books.sql("SELECT net FROM hands WHERE member_id = 1")]
    told = stats_screen(await stats(books), pictures=False).blocks[0]
    for limit, net in zip(("fixed", "pot", "no"), nets, strict=True):
        assert f"at {limit} limit: **{net / 4:+,.1f}**" in told
