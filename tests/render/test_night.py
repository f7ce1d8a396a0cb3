from dataclasses import replace
from datetime import date, datetime

import pytest

from bot.actions.nights.answering import MAX_ANSWERS
from bot.actions.nights.scheduling import MAX_NAME, MAX_SESSIONS
from bot.core.terms import Options, resolve_terms
from bot.history.results import Results
from bot.leagues.standings import Standing
from bot.nights.calendar import Calendar
from bot.nights.night import (
    Announcement,
    Closing,
    News,
    Night,
    Notice,
    Outcome,
    Phase,
    Reminder,
    Reminding,
    Seating,
)
from bot.nights.results import NightResults
from bot.nights.session import Answer, Plan, Rsvp, Schedule, Session
from bot.render.nights.night import night_posts
from bot.render.nights.schedule import describe, session_posts, session_screens
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.storage.nights import Highlight, NightRow
from bot.storage.sittings import Sitting
from bot.typed.when import Repeat
from engine.cards import parse_cards
from engine.rankings import strength

NOW, ID = 1_800_000_000, 10**18
CROWD = [Member(at, ID + at, "*" * 32, "star") for at in range(MAX_ANSWERS)]
USERS = [member.user_id for member in CROWD]
OPTIONS = Options(stakes="3-6", rake=True, protection=True)
FIRST = datetime.fromisoformat("2027-09-15 20:00")
TIMES = Schedule(FIRST, 0, "America/Argentina/Buenos_Aires", Repeat.MONTHLY)
PLAN = Plan("*" * MAX_NAME, CROWD[0], TIMES, OPTIONS, resolve_terms(OPTIONS), ID)
UPCOMING = Night(
    guild_id=ID,
    channel_id=ID,
    session_id=1,
    plan=PLAN,
    starts_at=NOW,
    day=FIRST.date(),
    announcement=Announcement(
        later_moves=[NOW] * 30,
        later_skips=[date(2027, 9, day) for day in range(1, 30)],
        rsvps=[Rsvp(member, list(Answer)[member.id % 4]) for member in CROWD],
        notices=[Notice(at, it, USERS, NOW) for at, it in enumerate(News)],
    ),
    reminding=Reminding(sent=Reminder(NOW - 900, USERS, ID)),
)
RUNNING = replace(
    UPCOMING,
    phase=Phase.GATHERING,
    seating=Seating(NOW, CROWD[:64], CROWD[:64], channels=[ID + 1] * 8),
)
RESULTS = NightResults(
    NightRow(1, ID, PLAN.name, NOW, "2027-01-15", False, None),
    Results([Sitting(member, 1_000_000_25, 25) for member in CROWD[:72]], [[0, 1]] * 72),
    Highlight(10**6, CROWD[:8], 1_000_000_25),
    Highlight(10**6, CROWD[:4], strength(parse_cards("7s7h7d8s8h"))),
    [Standing(member, 1_000_000_25, 100, 100, 1, -100) for member in CROWD[:5]],
    league=League(1, 1, None, "*" * 40, nights=500),
    week=499,
)
PLAYED = replace(
    RUNNING, open=False, phase=Phase.OVER, closing=Closing(Outcome.PLAYED, NOW, 0, RESULTS)
)
SKIPPED = replace(UPCOMING, phase=Phase.PLANNED, skipped=True)


def text(screen):
    return "".join(block for block in screen.blocks if isinstance(block, str))


@pytest.mark.parametrize("night", [UPCOMING, RUNNING, PLAYED, SKIPPED])
def test_the_largest_night_fits_discords_messages(night):
    for post in night_posts(night, pictures=True):
        assert len(text(post.screen)) <= 4000, post.key
        assert len(post.screen.ping_users) <= 100
        assert not post.screen.ping_users or len(text(post.screen)) <= 2000, post.key


def test_everybody_is_reminded_and_the_role_once():
    screens = [it.screen for it in night_posts(UPCOMING, pictures=True) if "reminder" in it.key]
    assert [user for it in screens for user in it.ping_users] == UPCOMING.reminding.sent.user_ids
    assert [role for it in screens for role in it.ping_roles] == [ID]


def test_every_player_is_in_the_results():
    posts = night_posts(PLAYED, pictures=True)
    assert sum(text(post.screen).count(", out ") for post in posts) == 72


def test_the_longest_list_of_sessions_fits():
    session = Session(guild_id=ID, channel_id=ID, plan=PLAN, after=NOW)
    nights = [replace(it, starts_at=NOW + 10**8) for it in (UPCOMING, SKIPPED)] * 30
    calendars = [Calendar(session, nights, NOW)] * MAX_SESSIONS
    assert all(len(text(it)) <= 4000 for it in session_screens(calendars))


def test_a_schedule_is_put_in_words():
    london = replace(TIMES, zone="Europe/London")
    assert [describe(replace(london, repeat=it)).partition(" at 20:00, ")[0] for it in Repeat] == [
        *["Wednesday 15 September 2027", "Every day", "Monday to Friday", "Every Wednesday"],
        *["Every other Wednesday", "The third Wednesday of each month"],
    ]
    assert describe(replace(london, chosen_week=4)) == (
        "The last Wednesday of each month at 20:00, Europe/London time"
    )


def test_the_host_is_pinged_once_for_all_the_nights_that_could_not_be_shown():
    session = Session(guild_id=ID, channel_id=ID, plan=PLAN, after=NOW, unshown=[NOW] * 40)
    (post,) = session_posts(session)
    assert post.screen.ping_users == (PLAN.host.user_id,)
    assert "skipped 40 times" in text(post.screen)
    assert "35 later dates" in text(post.screen)
