"""Entries as consent, and who is told of what. It is Friday 15 January 2027, at noon."""

from dataclasses import replace
from datetime import date

import pytest

from bot.actions import hosting, structures
from bot.actions.leagues import correcting, running
from bot.actions.nights import night_changes, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.terms import Format, Options
from bot.nights.night import News
from bot.nights.session import Answer, Session
from engine.rules import Limit
from tests.books import DAY, ENGLISH_ONLY, actor, person, user_id
from tests.leagues.club import (
    HOUR,
    QUICK,
    add_night,
    announced,
    create,
    enter,
    plan_final,
    schedule,
    until,
)
from tests.refusals import refused

NAMES = {user_id(it): it for it in ("Ann", "Bob", "Cat", "Dan")}


def host(action, *arguments):
    return lambda books, night: books.run(action, actor("Admin"), None, *arguments)


def move(to):
    return host(night_changes.move, None, to)


def edit(when=None, zone=None, name=None, **options):
    return host(scheduling.edit, SessionOptions(when, None, zone, name, options=Options(**options)))


def form(**typed):
    return lambda books, night: books.run(
        structures.set_structure, actor("Admin"), night.id, typed, ENGLISH_ONLY
    )


def wait(seconds):
    return lambda books, night: until(books, books.now + seconds)


SKIP, UNSKIP = host(night_changes.skip, None), host(night_changes.unskip, None)
DELAY = host(night_changes.delay, "45m")


async def after(books, steps, when="every saturday 8pm"):
    """The night that Ann entered, after these steps, and all that she was told."""
    await schedule(books, when, None, replace(QUICK, buy_in="50"))
    (night,), told = announced(books), {}
    await enter(books, night, "Ann")
    for step in steps:
        await step(books, night)
        told |= {it.number: it for it in books.record(night.id).announcement.notices}
    return books.record(night.id), [
        it.news for it in told.values() if user_id("Ann") in it.user_ids
    ]


@pytest.mark.parametrize(
    "steps",
    [
        [move("in 1 minute")],
        [move("sunday")],
        [move("9pm"), move("8pm")],
        [move("10pm"), move("11pm"), move("midnight")],
        [DELAY, move("11pm"), DELAY],
        [edit("7pm")],
        [edit("sunday")],
        [edit(zone="Paris")],
        [edit(zone="Chicago")],
        [edit(buy_in="51")],
        [edit(buy_in="60", when="9pm")],
        [edit(game="soko")],
        [edit(limit=Limit.FIXED)],
        [edit(length="8h")],
        [edit(format=Format.CASH)],
        [form(payouts="100")],
        [form(reentries="3")],
        [SKIP, edit(buy_in="60"), UNSKIP],
        [SKIP, edit("7pm"), UNSKIP],
        [SKIP, wait(DAY + 7.5 * HOUR), UNSKIP],
    ],
)
async def test_an_entry_lapses_at_once_with_one_message(books, steps):
    night, told = await after(books, steps)
    assert not any(it.entry for it in night.rsvps)
    assert told[len(steps) - 1 - (SKIP in steps) :] == [News.LAPSED]


@pytest.mark.parametrize(
    ("steps", "news"),
    [
        ([DELAY], [News.MOVED]),
        ([move("10pm")], [News.MOVED]),
        ([edit("9pm", buy_in="10")], [News.MOVED]),
        ([edit(buy_in="10"), edit(buy_in="50"), edit(name="Cup", clock=20), form(stack="5k")], []),
        ([SKIP, wait(DAY), UNSKIP], [News.OFF, News.BACK]),
        ([wait(DAY + 7.5 * HOUR), SKIP, UNSKIP], [News.OFF, News.BACK]),
    ],
)
async def test_an_entry_outlasts_a_mere_delay_a_lower_fee_and_a_slip(books, steps, news):
    night, told = await after(books, steps)
    assert ([it.name for it in night.entered], told) == (["Ann"], news)


async def test_a_delay_past_midnight_is_not_another_day(books):
    night, _ = await after(books, [DELAY], "saturday 11:45pm")
    assert night.entered


async def test_a_lapsed_entry_stays_lapsed_when_the_change_is_taken_back(books):
    night, _ = await after(books, [edit(buy_in="60"), edit(buy_in="50")])
    await until(books, night.starts_at + 60)
    assert ([it.name for it in night.answered(Answer.LAPSED)], books.wallets()["Ann"]) == (
        ["Ann"],
        1000,
    )


async def test_a_kick_outlasts_a_skip_and_each_kick_or_its_lifting_is_told_once(books):
    kick, lift = host(hosting.kick, user_id("Ann")), host(hosting.lift_kick, user_id("Ann"))
    night, told = await after(books, [kick, SKIP, UNSKIP])
    assert told == [News.KICKED]
    with refused("kick.yours"):
        await enter(books, night, "Ann")
    with refused("night.already_kicked"):
        await kick(books, night)
    await lift(books, night)
    assert standing_notices(books) == [(News.BACK, []), (News.LET_BACK, ["Ann"])]


async def test_a_button_changes_a_night_by_its_series_id_and_its_day(books):
    series = await schedule(books, "every saturday 8pm", None)
    await schedule(books, "every sunday 8pm", None)
    day = date(2027, 1, 23)
    moved = await books.run(night_changes.move, actor("Admin"), series.id, day, "monday")
    skipped = await books.run(night_changes.skip, actor("Admin"), series.id, day)
    assert skipped.night.id == moved.night.id and skipped.night.held_on == date(2027, 1, 25)


async def test_a_series_cohosts_run_each_of_its_nights(books):
    series = await schedule(books, "every saturday 8pm", None)
    await enter(books, announced(books)[0], "Ann")

    def add(tx):
        tx.get(Session, series.id).cohosts = list(announced(books)[0].entered)
        tx.wake(series.id)

    await books.run(add)
    await books.run(night_changes.skip, actor("Ann"), None, None)
    assert [it.name for it in announced(books)[0].hosts] == ["Admin", "Ann"]


def standing_notices(books):
    notices = announced(books)[0].announcement.notices
    return [(it.news, [NAMES[user] for user in it.user_ids]) for it in notices]


async def test_only_those_who_leave_or_join_a_final_are_told(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob", "Cat", "Dan")
    await plan_final(books, league, "saturday 8pm")
    await books.run(correcting.adjust, actor("Admin"), None, person("Bob"), -1000, "late")
    assert standing_notices(books) == [
        (News.QUALIFIED, ["Ann", "Bob"]),
        (News.DROPPED, ["Bob"]),
        (News.QUALIFIED, ["Cat"]),
    ]
    await move("9pm")(books, None)
    assert standing_notices(books) == [(News.DROPPED, ["Bob"]), (News.MOVED, ["Ann", "Cat"])]


async def test_a_final_that_is_put_back_keeps_no_entry_for_its_old_day(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob")
    await plan_final(books, league, "saturday 8pm")
    await enter(books, final := announced(books)[0], "Ann")
    await books.run(running.edit, actor("Admin"), None, nights=2, confirmed=True)
    await until(books, final.starts_at + DAY)
    await add_night(books, league, "Ann", "Bob")
    await books.wait(0, final.session_id)
    await until(books, books.now + HOUR)
    assert announced(books)[0].starts_at == final.starts_at + 7 * DAY
    assert standing_notices(books) == [(News.LAPSED, ["Ann"]), (News.BACK, ["Bob"])]
