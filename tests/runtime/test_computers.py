import asyncio
import os
import time
from random import Random
from unittest.mock import AsyncMock

import pytest

from bot.runtime import computers, strategy_process
from bot.runtime.overload import MAX_QUEUED_A_SECOND, Overload
from bot.runtime.strategy_process import NoAnswer, StrategyProcess
from bot.tables.run_of_turns import choose
from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL
from engine.players import Level
from engine.rules import HOME


def dealt(seed):
    deal, deck = Deal(HOME, [100 * CHIP] * 4), Random(seed).sample(PACK, len(PACK))
    deal.deal_street(deck)
    return deal, deck


@pytest.mark.parametrize("seed", range(5))
def test_computer_players_stop_for_a_person_and_for_the_cards_that_a_person_will_see(seed):
    deal, deck = dealt(seed)
    while not deal.result:
        for action in choose(deal, deck, [None, *[Level.EASY] * 3], Random(seed)):
            assert deal.to_act not in (0, None)
            deal.act(action)
        if deal.cards_due:
            deal.deal_street(deck)
        elif not deal.result:
            assert deal.to_act == 0
            deal.act(BRING_IN if deal.allows(BRING_IN) else CALL)


def test_with_no_person_in_it_they_finish_the_deal():
    deal, deck = dealt(1)
    actions = choose(deal, deck, [Level.EASY] * 4, Random(1))
    assert Deal.replay(HOME, deal.starting_stacks, deck, actions).result


async def test_thinking_is_done_elsewhere_and_survives_an_error_and_a_death():
    strategy = StrategyProcess()
    first = await strategy.run(os.getpid)
    with pytest.raises(ValueError):
        await strategy.run(int, "no number")
    assert await strategy.run(os.getpid) == first != os.getpid()
    with pytest.raises(NoAnswer):
        await strategy.run(os._exit, 1)
    assert await strategy.run(os.getpid) != first
    strategy.close()


async def test_a_process_that_hangs_is_replaced_and_holds_up_no_stop(monkeypatch):
    strategy = StrategyProcess()
    first = await strategy.run(os.getpid)
    with monkeypatch.context() as patch, pytest.raises(NoAnswer):
        patch.setattr(strategy_process, "DEADLINE_S", 0.05)
        await strategy.run(time.sleep, 60)
    assert await strategy.run(os.getpid) != first
    waiting = [asyncio.create_task(strategy.run(time.sleep, 60)) for _ in range(2)]
    await asyncio.sleep(0.05)
    strategy.close()
    assert {type(it) for it in await asyncio.gather(*waiting, return_exceptions=True)} == {NoAnswer}


async def test_an_idle_process_gives_its_memory_back(monkeypatch):
    monkeypatch.setattr(strategy_process, "IDLE_S", 0)
    strategy, ids = StrategyProcess(), set()
    for _ in range(50):
        ids.add(await strategy.run(os.getpid))
        if len(ids) > 1:
            break
        await asyncio.sleep(0.05)
    strategy.close()
    assert len(ids) == 2


@pytest.fixture
def no_answers(monkeypatch):
    monkeypatch.setattr(StrategyProcess, "run", AsyncMock(side_effect=NoAnswer("job.no_answer")))


async def test_computer_players_that_give_no_answer_check_or_fold(no_answers, room):
    await room.run(room.alice, "stud practice", opponents=3, public=True)
    await room.play_out()
    assert room.sql("SELECT count(*) FROM deals") == [(1,)]


async def test_a_caller_that_wants_no_fallback_gets_no_move(no_answers, room):
    await room.run(room.alice, "stud practice", opponents=3, public=True)
    if not room.table().computer_to_act:
        await room.act("Bring in")
    table, parts = room.table(), room.env.bot.parts
    with pytest.raises(NoAnswer):
        await computers.take_turns(parts.runner, parts.strategy, table, fallback=None)
    assert room.table().deal.turn == table.deal.turn


async def test_computer_players_wait_while_commands_queue(room, monkeypatch):
    await room.run(room.alice, "stud practice", opponents=7, public=True)
    await room.play_out()
    with monkeypatch.context() as patch:
        patch.setattr("bot.runtime.overload.Overload.near", lambda *_: True)
        await room.wait(6)
        if not room.table().computer_to_act:
            await room.act("Bring in")
        turn = room.table().deal.turn
        await room.wait(10)
        assert room.table().deal.turn == turn
    await room.wait(1)
    assert room.table().deal.turn > turn


def test_commands_count_as_queueing_long_before_tables_are_refused_and_not_for_long():
    overload = Overload()
    for _ in range(MAX_QUEUED_A_SECOND):
        assert not overload.near(10)
        overload.note(9.95, 10)
    assert overload.near(10) and not overload.at(10) and not overload.near(11.1)
