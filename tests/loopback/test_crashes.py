"""The real process, killed in mid-play."""

import json
import re

from benchmarks.loopback import crashing
from benchmarks.loopback.leaks import LeakCheck
from benchmarks.loopback.stage import open_stage
from loopback.model import TOKEN_PREFIX
from loopback.rest import TOKEN


async def test_kills_lose_nothing_and_the_log_tells_no_secret(tmp_path):
    async with open_stage(tmp_path, 0.02, deal_pause=0.2, run_out_pause=0.1) as stage:
        stage.players.tastes["Fold"], check = 12, LeakCheck(stage)
        bot = await crashing.open_games(stage, await stage.start(), tables=2, entrants=9)
        channel = stage.channel()
        await stage.players.open_table(channel, 2, length="1 deal")
        bot = await crashing.crash(stage, bot, kills=3, longest_play_s=0.8)
        await stage.players.wait_for(channel, "Results")
        found = await crashing.inspect(stage, bot)

    assert found.acknowledged > 10
    assert not found.faults, stage.log
    assert check.checked and not check.leaks
    kinds = "SELECT DISTINCT kind FROM records WHERE open"
    assert {kind for (kind,) in stage.sql(kinds)} >= {"table", "night", "tournament"}

    log = stage.log
    assert re.search(rf"server={channel.guild_id} table=\d+ opened", log)
    assert "shard=0 has caught up" in log
    assert TOKEN not in log and TOKEN_PREFIX not in log
    assert not re.search(r"[♣♦♥♠]|\b[2-9TJQKA][cdh]\b|your card", log)
    for deck, secret in stage.sql("SELECT deck, secret FROM deals"):
        assert secret.hex() not in log and json.dumps(list(deck))[1:20] not in log


async def test_the_leak_check_sees_a_second_hole_card_in_alt_text(tmp_path):
    leaks = await crashing.planted_leaks(tmp_path)
    assert leaks and all("in the hole" in it for it in leaks)
