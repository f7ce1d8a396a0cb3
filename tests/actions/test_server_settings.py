import json
from dataclasses import asdict

import pytest

from bot.actions.server_settings import TERMS, Changes, change_settings
from bot.core.server import settings_of
from bot.core.terms import Format, Options, resolve_terms
from bot.message import Refusal
from bot.storage import members
from engine.rules import Profile
from tests.books import SERVER, actor
from tests.refusals import refused

CARDROOM = Options(rules=Profile.CARDROOM, rake=True, protection=True, clock=45)
FREE = Options(format=Format.TOURNAMENT, buy_in="0", clock=45)


async def change(books, **changes):
    return await books.run(change_settings, actor("Admin"), Changes(**changes))


@pytest.mark.parametrize(
    ("defaults", "clear", "also"),
    [
        (FREE, "format", ["buy_in"]),
        (Options(format=Format.TOURNAMENT, buy_in="50", clock=45), "format", ["buy_in"]),
        (Options(format=Format.CASH, buy_in="50", clock=45), "format", []),
        (CARDROOM, "rules", ["rake", "protection"]),
        (Options(stakes="1-2", rake=True, clock=45), "stakes", ["rake"]),
        (
            Options(rules=Profile.CARDROOM, stakes="0.5-1", buy_in="10", clock=45),
            "stakes",
            ["buy_in"],
        ),
    ],
)
async def test_clearing_a_default_takes_along_only_what_depended_on_it(
    books, defaults, clear, also
):
    await change(books, terms=defaults)
    changed = await change(books, clear=clear)
    assert changed.also_cleared == also
    assert asdict(changed.settings.defaults) == asdict(defaults) | dict.fromkeys([clear, *also])
    for name in TERMS:
        await change(books, terms=defaults)
        resolve_terms((await change(books, clear=name)).settings.defaults)


async def test_what_is_set_beside_a_clear_can_keep_a_default_alive(books):
    await change(books, terms=CARDROOM)
    changed = await change(books, clear="rules", terms=Options(stakes="1-2"))
    assert (changed.settings.defaults.rake, changed.also_cleared) == (True, [])


async def test_a_default_that_no_game_could_have_changes_nothing(books):
    with pytest.raises(Refusal, match="clock"):
        await change(books, gifts=False, terms=Options(clock=5))
    assert (await books.read(settings_of, SERVER)).gifts


async def test_amounts_are_read_as_typed(books):
    settings = (await change(books, starting_chips="2.5k", daily_floor="off")).settings
    assert (settings.starting_chips, settings.daily_floor) == (250_000, 0)
    with refused("amount.no_whole"):
        await change(books, starting_chips="all")


@pytest.mark.parametrize(
    ("typed", "minutes"), [("23:00", 1380), ("1.30h", 78), ("1,5 hours", 90), ("2h30", 150)]
)
async def test_a_length_stored_by_version_5_keeps_its_meaning(books, typed, minutes):
    old = json.dumps({"gifts": False, "defaults": {"length": typed}})
    await books.run(lambda tx: members.save_settings(tx.db, SERVER, old))
    settings = await books.read(settings_of, SERVER)
    assert resolve_terms(settings.defaults).length.seconds == 60 * minutes
