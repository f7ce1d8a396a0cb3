"""The count of a league's weeks, and its final."""

from bot.actions import structures
from bot.actions.leagues import correcting, running
from bot.actions.nights import night_changes, pre_tournament, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.terms import Format, Options
from bot.nights.session import Answer
from bot.typed.when import Repeat
from tests.books import ENGLISH_ONLY, actor, person
from tests.leagues.club import (
    HOUR,
    WEEK,
    add_night,
    announced,
    create,
    enter,
    plan_final,
    play_next,
    records,
    schedule,
    scores,
    shown,
    until,
    weeks,
)
from tests.refusals import refused


def admin():
    return actor("Admin")


async def edit(books, which=None, **asked):
    await books.run(scheduling.edit, admin(), which, SessionOptions(**asked))


def finalists(books):
    return [it.name for it in announced(books)[0].plan.fixture.finalists]


async def test_only_a_night_that_is_played_uses_up_a_week(books):
    await create(books, nights=2)
    await schedule(books)
    await books.run(night_changes.skip, admin(), None, None)
    await play_next(books, "Ann")  # called off
    await books.run(night_changes.move, admin(), None, None, "saturday")
    assert weeks(books) == [1]
    await play_next(books, "Ann", "Bob")
    assert weeks(books) == [2]
    await play_next(books, "Ann")  # the last night is called off too
    assert weeks(books) == [2]
    await play_next(books, "Ann", "Bob")
    assert not (await shown(books)).league.open
    assert records(books, "session") == records(books, "night") == []
    assert (await shown(books, "season")).rows == []
    with refused("league.over"):
        await schedule(books)


async def test_a_void_night_keeps_its_week_until_the_host_adds_one(books):
    await create(books, nights=2)
    await schedule(books)
    await play_next(books, "Ann", "Bob")
    await books.run(correcting.void, admin(), None, None, "a test run")
    assert weeks(books) == [2]
    await books.run(running.edit, admin(), None, nights=3)
    await play_next(books, "Ann", "Bob")
    assert weeks(books) == [3]
    with refused("league.too_few_nights", least=3):
        await books.run(running.edit, admin(), None, nights=2)


async def test_two_series_share_a_leagues_weeks_by_the_clock(books):
    await create(books, nights=3)
    await schedule(books, "every saturday 8pm", name="Saturdays")
    assert weeks(books) == [1]
    await schedule(books, name="Fridays", channel=2)
    assert weeks(books) == [1, 2]
    await play_next(books, "Ann", "Bob")
    await play_next(books, "Ann", "Bob")
    assert [(it.plan.name, it.plan.fixture.week) for it in announced(books)] == [("Fridays", 3)]

    await books.run(night_changes.skip, actor("Admin", 2), "Fridays", None)
    (saturday,) = announced(books)
    assert (saturday.plan.name, saturday.plan.fixture.week) == ("Saturdays", 3)
    await books.run(night_changes.unskip, actor("Admin", 2), "Fridays", None)
    assert not books.record(saturday.id).on
    await play_next(books, "Ann", "Bob")
    assert records(books, "session") == []
    assert (await shown(books)).league.played == 3


async def test_a_night_counts_in_the_league_that_it_opened_in(books):
    spring, summer = await create(books, nights=4), await create(books, "Summer", nights=4)
    await schedule(books)
    (night,) = announced(books)
    await enter(books, night, "Ann", "Bob")
    await until(books, night.starts_at + 1, playing=False)
    await edit(books, league="summer")
    with refused("league.night_running"):
        await books.run(running.preview_end, admin(), "spring")
    await until(books, night.starts_at + HOUR)
    assert (len(await scores(books, spring)), await scores(books, summer)) == (2, {})
    assert weeks(books) == [1]

    await edit(books, league="None")
    await play_next(books, "Ann", "Bob")
    assert books.sql("SELECT count(*) FROM league_nights") == [(1,)]
    await edit(books, league="season")
    await play_next(books, "Ann", "Bob")
    assert (await shown(books, "season")).league.played == 1


async def test_ending_a_league_takes_its_next_night_back(books):
    league = await create(books)
    await schedule(books)
    await play_next(books, "Ann", "Bob")
    with refused("league.changed"):
        await books.run(running.end, admin(), league.id, 0)
    await books.run(running.end, admin(), league.id, 1)
    assert records(books, "session") == records(books, "night") == []


async def test_a_final_waits_for_the_last_week_and_is_no_week_itself(books):
    league = await create(books, nights=1)
    await schedule(books)
    final = await plan_final(books, league, "saturday 8pm")
    saturday = final.plan.schedule.first_start
    with refused("final.planned"):
        await plan_final(books, league, "sunday 8pm")
    await books.run(night_changes.skip, admin(), "Spring", None)
    assert weeks(books) == [1]
    await play_next(books, "Ann", "Bob")
    assert announced(books)[0].starts_at == books.record(final.id).put_back_to == saturday + WEEK

    before = await scores(books, league)
    with refused("game.only_finalists"):
        await books.run(pre_tournament.enter_ahead, actor("Cat"), announced(books)[0].id)
    await play_next(books, "Ann", "Bob")
    found = await shown(books)
    assert (found.league.played, await scores(books, league)) == (1, before)
    assert found.final_winner.name in before
    assert (await shown(books, "season")).rows == []
    with refused("final.played"):
        await plan_final(books, league, "sunday 8pm")
    await books.run(correcting.void, admin(), None, "final", "a power cut")
    assert (await shown(books)).final_winner is None
    await plan_final(books, league, "sunday 8pm")


async def test_a_tie_at_the_cut_lets_all_in_and_a_correction_changes_the_field(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob Cat", "Dan")
    await plan_final(books, league, "saturday 8pm")
    assert finalists(books) == ["Ann", "Bob", "Cat"]
    await enter(books, announced(books)[0], "Ann", "Bob", "Cat")
    await books.run(correcting.adjust, admin(), None, person("Bob"), -1, "late")
    assert finalists(books) == ["Ann", "Cat"]
    await until(books, announced(books)[0].starts_at + 1, playing=False)
    assert [it.member.name for it in records(books, "tournament")[0].entrants] == ["Ann", "Cat"]


async def test_a_finalist_who_drops_out_is_not_listed_as_entered_until_they_are_back(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob", "Cat")
    await plan_final(books, league, "saturday 8pm", top=2)
    await enter(books, announced(books)[0], "Ann", "Bob")
    await books.run(correcting.adjust, admin(), None, person("Cat"), 1000, "a miscount")
    (night,) = announced(books)
    assert [it.name for it in (*night.entered, *night.answered(Answer.GOING))] == ["Ann", "Ann"]
    await books.run(correcting.undo, admin(), None, None)
    assert [it.name for it in announced(books)[0].entered] == ["Ann", "Bob"]


async def test_a_finals_stacks_go_by_points_and_outlast_edits(books):
    league = await create(books, nights=1)
    await add_night(books, league, "Ann", "Bob", "Cat", "Dan")
    await plan_final(books, league, "saturday 8pm", top=2, stacks=True)
    (night,) = announced(books)
    await books.run(structures.set_structure, admin(), night.id, {"stack": "17k"}, ENGLISH_ONLY)
    await edit(books, when="9pm", options=Options(clock=20))
    for asked in {"repeat": Repeat.WEEKLY}, {"options": Options(format=Format.CASH)}:
        with refused("final.one_tournament"):
            await edit(books, **asked)
    with refused("final.stays"):
        await edit(books, league="none")
    await enter(books, night, "Ann", "Bob")
    await until(books, night.starts_at + HOUR + 1, playing=False)
    assert sorted(records(books, "table")[0].deal.stacks) == [14_000_00, 20_000_00]
