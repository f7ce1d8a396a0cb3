"""Edits, skips and moves. The clock starts on Thursday 7 January 2027, at noon in London."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice

import pytest

from bot.actions import session_lookup
from bot.actions.nights import answering, night_changes, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.actions.tables import seats
from bot.core.terms import Options
from bot.nights import results
from bot.nights.calendar import Calendar
from bot.nights.session import Answer
from bot.typed.when import Repeat
from tests.books import actor
from tests.leagues.club import records
from tests.refusals import refused


def at(text):
    return datetime.fromisoformat(f"2027-{text}Z").timestamp()


class Host:
    def __init__(self, books):
        self.books = books

    async def schedule(self, when="every friday 8pm", zone="London", repeat=None, **options):
        asked = SessionOptions(when, repeat, zone, options=Options(**options))
        self.id = (await self.do(scheduling.schedule, asked, "Poker night")).id

    async def edit(self, when=None, zone=None, repeat=None, **options):
        asked = SessionOptions(when, repeat, zone, options=Options(**options))
        await self.do(scheduling.edit, None, asked)

    async def skip(self, day=None):
        await self.do(night_changes.skip, None, day)

    async def unskip(self, day=None):
        await self.do(night_changes.unskip, None, day)

    async def move(self, to, day=None):
        await self.do(night_changes.move, None, day, to)

    async def do(self, command, *arguments):
        return await self.books.run(command, actor("Admin"), *arguments)

    async def until(self, text):
        """Rings each timer on the way."""
        sql = "SELECT due_at, id FROM records WHERE due_at <= ? ORDER BY due_at LIMIT 1"
        while due := self.books.sql(sql, at(text)):
            await self.books.wait(max(0, due[0][0] - self.books.now), due[0][1])
        self.books.now = at(text)

    async def going(self, name):
        await self.books.run(answering.answer, actor(name), self.session.night_id, Answer.GOING)

    @property
    def session(self):
        return self.books.record(self.id)

    @property
    def night(self):
        return self.books.record(self.session.night_id)

    @property
    def calendar(self):
        nights = [it for it in records(self.books, "night") if it.session_id == self.id]
        return Calendar(self.session, nights, self.books.now)

    @property
    def coming(self):
        """The next three, in UTC. The first is the one announced."""
        starts = [it.starts_at for it in islice(self.calendar.coming(), 3)]
        assert not self.night.upcoming or self.night.starts_at == starts[0]
        return " ".join(f"{datetime.fromtimestamp(it, UTC):%m-%d/%H}" for it in starts)

    @property
    def answers(self):
        return [it.name for it in self.night.answered(Answer.GOING)]


@pytest.fixture
def host(books):
    books.now = at("01-07 12:00")
    return Host(books)


@pytest.mark.parametrize(
    ("planned", "edit", "coming"),
    [
        ("every friday 8pm", "9pm", "01-08/21 01-15/21 01-22/21"),
        ("every friday 8pm", "10am", "01-08/10 01-15/10 01-22/10"),
        ("every friday 8pm", "saturday", "01-09/20 01-16/20 01-23/20"),
        ("every friday 8pm", "wednesday 7pm", "01-13/19 01-20/19 01-27/19"),
        ("every friday 8pm", "midnight", "01-09/00 01-16/00 01-23/00"),
        ("every friday 11pm", "1am", "01-09/01 01-16/01 01-23/01"),
        ("every friday midnight", "11pm", "01-08/23 01-15/23 01-22/23"),
        ("every friday 8pm", "9pm EST", "01-09/02 01-16/02 01-23/02"),
        ("every friday 8pm", "22 january", "01-22/20 01-29/20 02-05/20"),
        ("every friday 8pm", "every other friday", "01-08/20 01-22/20 02-05/20"),
        ("every friday 8pm", "last friday", "01-29/20 02-26/20 03-26/20"),
        ("every friday 8pm", "first friday 9pm", "02-05/21 03-05/21 04-02/20"),
        ("every friday 8pm", "weekdays", "01-08/20 01-11/20 01-12/20"),
        ("fortnightly 15 jan 8pm", "friday 9pm", "01-15/21 01-29/21 02-12/21"),
        ("fortnightly 15 jan 8pm", "every other friday 9pm", "01-15/21 01-29/21 02-12/21"),
        ("monthly 15 jan 8pm", "friday 9pm", "01-15/21 02-19/21 03-19/21"),
        ("monthly 15 jan 8pm", "saturday", "01-16/20 02-20/20 03-20/20"),
        ("last friday 8pm from 26 feb", "9pm", "02-26/21 03-26/21 04-30/20"),
        ("last friday midnight", "1am friday night", "01-30/01 02-27/01 03-27/01"),
        ("daily 8pm", "9pm", "01-07/21 01-08/21 01-09/21"),
        ("daily 8pm", "every monday", "01-11/20 01-18/20 01-25/20"),
        ("22 jan 8pm", "9pm", "01-22/21"),
        ("22 jan 8pm", "friday 9pm", "01-22/21"),
        ("friday 8pm", "monday", "01-11/20"),
    ],
)
async def test_an_edit_changes_only_what_was_asked_and_keeps_the_answers(
    host, planned, edit, coming
):
    await host.schedule(planned)
    await host.going("Ann")
    await host.edit(edit)
    assert (host.coming, host.answers) == (coming, ["Ann"])


async def test_skips_stand_through_a_new_hour_zone_or_weekday(host):
    await host.schedule()
    await host.skip()
    await host.skip("22 jan")
    await host.edit("friday 9pm")
    assert host.coming == "01-15/21 01-29/21 02-05/21"
    await host.edit(zone="Paris")
    assert host.coming == "01-15/20 01-29/20 02-05/20"
    await host.edit("saturday")
    assert host.coming == "01-16/20 01-30/20 02-06/20"


@pytest.mark.parametrize("now", ["01-08 20:05", "01-08 21:30"])
@pytest.mark.parametrize(
    ("edit", "first"),
    [
        ({"when": "10pm"}, "01-15/22"),
        ({"when": "friday 10pm"}, "01-15/22"),
        ({"zone": "Seattle"}, "01-16/04"),
        ({"when": "10pm", "repeat": Repeat.FORTNIGHTLY}, "01-15/22"),
    ],
)
async def test_an_edit_during_or_after_a_night_makes_no_second_one(host, now, edit, first):
    await host.schedule()
    await host.until(now)
    await host.edit(**edit)
    assert host.coming.startswith(first)


async def test_an_hour_that_has_passed_today_leaves_tonight_as_it_was(host):
    await host.schedule()
    await host.until("01-08 19:30")
    await host.edit("7pm")
    assert host.coming == "01-08/20 01-15/19 01-22/19"


async def test_a_single_night_under_way_can_become_a_series_but_not_start_again(host):
    await host.schedule("friday 8pm")
    await host.until("01-08 20:05")
    with refused("session.none_left"):
        await host.edit("10pm")
    await host.edit("10pm", repeat=Repeat.WEEKLY)
    assert host.coming == "01-15/22 01-22/22 01-29/22"


@pytest.mark.parametrize("typed", ["22.01", "22", "22nd", "1/22", "fri 22", "22 Jan"])
async def test_a_date_to_skip_is_never_read_as_a_time(host, typed):
    await host.schedule()
    await host.until("01-08 09:00")
    await host.going("Ann")
    await host.skip(typed)
    assert (host.coming, host.answers) == ("01-08/20 01-15/20 01-29/20", ["Ann"])


async def test_of_a_dates_two_readings_the_one_that_is_a_night_is_skipped(host):
    await host.schedule()
    await host.skip("2/5")
    assert [str(it.day) for it in host.calendar.skipped] == ["2027-02-05"]
    with refused("night.none_on"):
        await host.skip("16")
    with refused("when.two_days"):
        await host.skip("next friday")


async def test_an_undone_skip_brings_back_the_answers_of_both_nights(host):
    await host.schedule()
    await host.going("Ann")
    await host.skip()
    await host.going("Ben")
    await host.unskip()
    assert (host.coming, host.answers) == ("01-08/20 01-15/20 01-22/20", ["Ann"])
    with refused("night.none_skipped"):
        await host.unskip()
    await host.until("01-09 12:00")
    assert (host.coming, host.answers) == ("01-15/20 01-22/20 01-29/20", ["Ben"])


async def test_the_skip_of_a_single_night_can_be_undone_too(host):
    await host.schedule("friday 8pm")
    await host.going("Ann")
    await host.skip()
    assert await host.do(session_lookup.listed) == []
    await host.unskip("friday")
    assert (host.coming, host.answers) == ("01-08/20", ["Ann"])


@pytest.mark.parametrize(
    ("to", "start"),
    [("9pm", "01-08/21"), ("saturday", "01-09/20"), ("today 6pm", "01-07/18"), ("wed", "01-13/20")],
)
async def test_a_move_takes_one_night_with_its_answers_and_it_is_held_once(host, to, start):
    await host.schedule()
    await host.going("Ann")
    await host.move(to)
    assert (host.coming, host.answers) == (f"{start} 01-15/20 01-22/20", ["Ann"])
    await host.until(start.replace("/", " ") + ":01")
    assert host.night.running
    await host.until(start.replace("/", " ") + ":50")
    await host.edit("10pm")
    assert (host.coming, host.answers) == ("01-15/22 01-22/22 01-29/22", [])


async def test_a_later_night_can_be_moved_and_found_by_either_day_but_passes_no_other(host):
    await host.schedule()
    await host.move("sunday 3pm", "15 jan")
    await host.edit("9pm")
    assert host.coming == "01-08/21 01-17/15 01-22/21"
    with refused("night.passes_another"):
        await host.move("23 jan", "15 jan")
    await host.skip("17 jan")
    assert host.coming == "01-08/21 01-22/21 01-29/21"


@pytest.mark.parametrize(
    ("to", "edit", "coming"),
    [
        ("12 jan", "monday", "01-12/20 01-18/20 01-25/20"),
        ("9 jan", "monday", "01-09/20 01-11/20 01-18/20"),
        ("12 jan", "daily", "01-09/20 01-10/20 01-11/20"),
    ],
)
async def test_a_moved_night_stays_in_order_when_its_series_changes(host, to, edit, coming):
    await host.schedule()
    await host.move(to)
    await host.edit(edit)
    assert host.coming == coming
    await host.until(coming[:8].replace("/", " ") + ":50")
    assert host.coming.startswith(coming[9:])


async def test_a_moved_single_night_is_edited_from_where_it_now_is(host):
    await host.schedule("friday 8pm")
    await host.move("20 jan")
    await host.edit("9pm")
    assert host.coming == "01-20/21"


async def test_new_stakes_keep_a_chosen_buy_in_or_say_why_not(host):
    await host.schedule(stakes="2-4", buy_in="40")
    with refused("session.buy_in_too_low", buy_in=40_00):
        await host.edit(stakes="10-20")
    await host.edit(buy_in="300")
    await host.edit(stakes="5-10")
    assert host.night.terms.buy_in == 300_00


async def test_when_can_give_the_zone_repeat_and_length_but_may_not_contradict_them(host):
    with refused("session.two_zones"):
        await host.schedule("friday 8pm EST")
    with refused("session.two_repeats"):
        await host.schedule(repeat=Repeat.DAILY)
    with refused("session.two_lengths"):
        await host.schedule("friday 8-11pm", length="2h")
    with refused("session.no_zone"):
        await host.schedule("<t:1800014400:F>", None, Repeat.WEEKLY)
    await host.schedule("every other friday 8-11pm EST", None)
    assert host.coming == "01-09/01 01-23/01 02-06/01"
    assert host.night.terms.length.seconds == 3 * 3600


async def test_a_hidden_channels_nights_are_only_for_its_players_and_those_who_see_it(host, books):
    await host.schedule(length="2 deals")
    await host.until("01-08 20:01")
    night_id = host.night.id
    for name in ("Ann", "Ben"):
        table, _ = await books.run(seats.join_night, actor(name), night_id)
    await books.play(table.id, 2)
    await host.until("01-09 12:00")

    outsider = replace(actor("Cat", channel=2), hidden={1})
    assert await books.run(session_lookup.listed, outsider) == []
    with refused("session.none"):
        await books.run(scheduling.cancel, replace(outsider, manager=True), "Poker night")
    with refused("night.none_played"):
        await books.read(results.look_up, outsider, None)
    insider = replace(outsider, hidden=(), visible={1})
    assert len(await books.run(session_lookup.listed, insider)) == 1
    for member in (insider, replace(actor("Ann", channel=2), hidden={1})):
        assert (await books.read(results.look_up, member, None)).night.id == night_id


async def test_results_count_a_nights_deals_as_its_chart_does(host, books):
    await books.play(await books.open_table("Cat", "Dan", channel=2), 3)
    await host.schedule(length="3 deals")
    await host.until("01-08 20:01")
    for name in ("Ann", "Ben"):
        table, _ = await books.run(seats.join_night, actor(name), host.night.id)
    await books.play(table.id, 3)
    await host.until("01-09 12:00")
    found = await books.read(results.look_up, actor("Ann"), None)
    assert found.biggest_pot.deal > 3
    numbers = books.sql("SELECT number FROM deals WHERE night_id ORDER BY id")
    assert len(numbers) == len(found.results.curves[0])
    assert numbers[found.biggest_pot.nth - 1] == (found.biggest_pot.deal,)


async def test_a_series_has_at_most_sixty_nights_skipped_or_moved(host):
    await host.schedule("daily 8pm")
    for _ in range(59):
        await host.skip()
    await host.move("9pm")
    with refused("session.too_many_changes", most=60):
        await host.skip("1 June")
    with refused("session.too_many_changes"):
        await host.move("9pm", "1 June")
    await host.move("10pm")  # it is among the sixty already
    await host.unskip()
    await host.skip("1 June")
