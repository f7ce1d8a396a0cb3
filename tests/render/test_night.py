from dataclasses import replace
from datetime import date, datetime

import pytest

from bot.actions.scheduling import MAX_ANSWERS, MAX_NAME, MAX_SESSIONS
from bot.core.terms import Options, resolve_terms
from bot.history.results import Results
from bot.nights.night import Answer, Night, Outcome, Plan, Reminder, Rsvp, Schedule, Session
from bot.nights.recurrence import Repeat
from bot.nights.results import NightResults
from bot.render.night import night_posts, session_screens
from bot.storage.members import Member
from bot.storage.nights import Highlight, NightRow
from bot.storage.sittings import Sitting
from bot.storage.standings import Standing
from engine.cards import parse_cards
from engine.rankings import strength

NOW, ID = 1_800_000_000, 10**18
CROWD = [Member(at, ID + at, "*" * 32, "star") for at in range(MAX_ANSWERS)]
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
    skips=[date(2027, 9, day) for day in range(1, 30)],
    rsvps=[Rsvp(member, list(Answer)[member.id % 3]) for member in CROWD],
    moves=1,
    reminder=Reminder(NOW - 900, [member.user_id for member in CROWD], ID),
)
RUNNING = replace(
    UPCOMING, opened_at=NOW, called=CROWD[:64], holds=CROWD[:64], channels=[ID + 1] * 8
)
SHEET = NightResults(
    NightRow(1, ID, PLAN.name, NOW, "2027-01-15", False, None),
    Results([Sitting(member, 1_000_000_25, 25) for member in CROWD[:72]], [[0, 1]] * 72),
    Highlight(10**6, CROWD[:8], 1_000_000_25),
    Highlight(10**6, CROWD[:4], strength(parse_cards("7s7h7d8s8h"))),
    [Standing(member, 1_000_000_25, 100) for member in CROWD[:5]],
)
PLAYED = replace(RUNNING, open=False, outcome=Outcome.PLAYED, sheet=SHEET, next_at=NOW)
CANCELLED = replace(UPCOMING, open=False, outcome=Outcome.CANCELLED)


def text(screen):
    return "".join(block for block in screen.blocks if isinstance(block, str))


@pytest.mark.parametrize("night", [UPCOMING, RUNNING, PLAYED, CANCELLED])
def test_the_largest_night_fits_discords_messages(night):
    for post in night_posts(night, pictures=True):
        assert len(text(post.screen)) <= 4000, post.key
        assert len(post.screen.ping_users) <= 100


def test_everybody_is_reminded_and_the_role_once():
    screens = [it.screen for it in night_posts(UPCOMING, pictures=True) if "reminder" in it.key]
    assert [user for it in screens for user in it.ping_users] == UPCOMING.reminder.user_ids
    assert [role for it in screens for role in it.ping_roles] == [ID]


def test_every_player_is_on_the_results_sheet():
    posts = night_posts(PLAYED, pictures=True)
    assert sum(text(post.screen).count(", out ") for post in posts) == 72


def test_an_erased_member_is_not_pinged():
    night = replace(CANCELLED, rsvps=[Rsvp(Member(1, None, "Nobody", "nobody"), Answer.GOING)])
    assert not any("<@" in text(post.screen) for post in night_posts(night, pictures=True))


def test_the_longest_list_of_sessions_fits():
    session = Session(guild_id=ID, channel_id=ID, plan=PLAN, after=NOW)
    assert all(len(text(it)) <= 4000 for it in session_screens([session] * MAX_SESSIONS, NOW))
