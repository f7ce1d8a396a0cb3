"""What commit 8d899c3 stored opens whole and plays on. Only Discord and lasting SQL are used."""

import re

import pytest

from tests.released.saved import V15, old_button, press_old, upgrade
from tests.released.verbs import audit_holds, is_open, offered, play_to_the_end, until, utc
from tests.room import text_of

FEES_AND_PRIZES = """SELECT members.name, bought / 100, cashed / 100
                     FROM sittings JOIN members ON members.id = member_id WHERE holder_id = ?"""
NO_LIMIT, DELAYED = 27, 25


@pytest.fixture
async def upgraded(room):
    await upgrade(room, V15)
    assert audit_holds(room)
    yield room
    assert audit_holds(room)


async def ask(room, name, command, channel, **options):
    return await room.run(room.who[name], command, room.where[channel], **options)


def results(room, tournament):
    return {name: (fee, prize) for name, fee, prize in room.sql(FEES_AND_PRIZES, tournament)}


def scores(standings):
    return {name: int(score) for name, score in re.findall(r"(\w+)\W* \*\*(\d+)\*\*", standings)}


async def dealt_in_at(room, channel, start):
    """Who pays to play a night, which must open at ``start`` and not before."""
    await until(room, start - 60)
    assert not is_open(room, channel)
    before = {
        name: room.wallet(room.who[name])
        for name in ["Alice", "Bob", "Carol", "Dave", "Erin", "Frank"]
    }
    await until(room, start + 1)
    assert is_open(room, channel)
    return {name for name, chips in before.items() if room.wallet(room.who[name]) < chips}


async def test_each_game_plays_on_from_its_old_buttons_to_its_end(upgraded):
    room = upgraded
    await press_old(room, "Grace", "choice", "Lowball")
    for channel, member, card in (
        ("cash-night", "Ken", "3♣"),
        ("tournament-night", "Mike", "Q♠"),
        ("slow", "Judy", "A♥"),
        ("no-limit", "Bob", "8♣"),
        ("practice", "Frank", "Q♠"),
    ):
        assert card in await press_old(room, member, channel, "My card")
    for channel, member in room.saved["to_act"].items():
        await press_old(room, member, channel, "Bet" if channel == "practice" else "Complete")
        assert not room.last.ephemeral, channel
    await press_old(room, "Rosa", "tournament-lobby", "Deal")
    await ask(room, "Frank", "stud leave", "practice")
    await room.wait(10)
    assert "Lowball" in text_of(room.shown(room.where["choice"]))
    for channel in "cash-night", "choice", "slow", "no-limit", "tournament-night":
        await play_to_the_end(room, channel)
    await play_to_the_end(room, "tournament-lobby")

    await until(room, utc(9, 20, 29))
    assert not is_open(room, "delayed")
    await until(room, utc(9, 20, 30) + 10)
    assert offered(room, "delayed")
    await play_to_the_end(room, "delayed")
    assert sorted(results(room, DELAYED).values()) == [(30, 0), (30, 60)]

    assert room.sql("SELECT id FROM records WHERE open AND kind IN ('table', 'tournament')") == []
    assert room.sql("SELECT id FROM accounts WHERE balance AND holder_id") == []
    assert room.sql("SELECT count(*) FROM deals WHERE number IN (3, 4, 6, 7)") == [(4,)]
    for pair in ("Ken", "Lena"), ("Mike", "Nina"), ("Ivan", "Judy"), ("Grace", "Heidi"):
        assert sum(room.wallet(room.who[name]) for name in pair) == 2000, pair


async def test_a_disqualification_an_admission_and_a_ban_still_hold(upgraded):
    room, here = upgraded, upgraded.where["no-limit"]
    assert "abuse" in await press_old(room, "Zed", "no-limit", "Sit down")
    await press_old(room, "Carol", "no-limit", "Confirm all-in", private=True)
    assert "10,225" in text_of(room.shown(here))
    await room.act("Fold", "Fold", channel=here)
    for _ in range(3):  # until late entry is over
        await room.next_deal(here)
    (tournament,) = [it for it in room.records("tournament") if it.id == NO_LIMIT]
    assert [(it,) for it in tournament.admitted] == room.sql(
        "SELECT id FROM members WHERE name = 'Erin'"
    )
    for name in "Dave", "Erin", "Sam":  # Erin would be buying a share of Dave's forfeited fee
        await press_old(room, name, "no-limit", "Sit down")
    await room.wait(10)
    await play_to_the_end(room, "no-limit")
    paid = results(room, NO_LIMIT)
    assert paid.keys() == {"Alice", "Bob", "Carol", "Dave"}
    assert paid["Dave"] == (30, 0)
    assert sum(prize for _, prize in paid.values()) == 120


async def test_a_slow_table_keeps_its_clock_and_its_quiet_hours(upgraded):
    room, slow = upgraded, upgraded.where["slow"]
    hours = await ask(room, "Ivan", "stud quiet", "slow")
    assert all(it in hours for it in ("23:00", "07:00", "London"))
    games = await ask(room, "Ivan", "stud games", "slow")
    deadline = int(re.search(r"<t:(\d+)", games)[1])
    assert deadline == pytest.approx(utc(9, 18) + (12 + 8) * 3600, abs=60)
    await press_old(room, "Judy", "slow", "Call any", private=True)
    await press_old(room, "Ivan", "slow", "Complete")
    assert any(it.startswith("Check") for it in room.offered(slow))  # the next round


async def test_the_league_keeps_its_corrections_and_goes_on_to_its_final(upgraded):
    room = upgraded
    posted, _ = old_button(room, "league", "Corrections")
    standings = await press_old(room, "Alice", "league", "Full standings")
    assert scores(standings) == {"Carol": 20, "Bob": 17, "Alice": 12}
    corrections = await press_old(room, "Alice", "league", "Corrections")
    assert all(it in corrections for it in ("dealt the cards", "a trial night", "moved away"))
    await press_old(room, "Olive", "league", "Put back")
    await room.wait(10)
    assert scores(text_of(posted)) == {"Carol": 20, "Bob": 17, "Alice": 12, "Dave": 12}

    assert await dealt_in_at(room, "league", utc(15, 20)) == {"Alice", "Bob", "Carol"}
    await play_to_the_end(room, "league")
    await room.wait(120)
    final_scores = scores(text_of(posted))
    assert final_scores["Dave"] == 12
    assert sum(final_scores.values()) > 61 + 30
    assert "champion" in room.text(room.where["league"])

    cut = sorted(final_scores.values())[-2]
    for name in final_scores:
        await room.click(room.who[name], "Enter", room.where["league"])
    await until(room, utc(22, 20) + 1)
    await play_to_the_end(room, "league")
    await room.wait(120)
    finalists = room.sql(
        """SELECT members.name FROM places JOIN members ON members.id = member_id
           JOIN nights ON nights.id = night_id WHERE day = '2026-01-22'"""
    )
    assert {name for (name,) in finalists} == {it for it, n in final_scores.items() if n >= cut}
    assert "won the final" in text_of(posted)


async def test_a_series_keeps_its_skip_its_moves_its_entries_and_its_kick(upgraded):
    room = upgraded
    await press_old(room, "Dave", "weekly", "Enter")
    await until(room, utc(10, 20) + 1)
    assert not is_open(room, "weekly")
    await press_old(room, "Erin", "weekly", "Enter")
    announcement = text_of(old_button(room, "weekly", "Enter")[0])
    assert all(it in announcement for it in ("Alice, Bob, Carol, Erin", "Heidi", "Ivan"))
    assert "Dave" not in announcement

    assert await dealt_in_at(room, "weekly", utc(17, 21)) == {"Alice", "Bob", "Carol", "Erin"}
    assert f"<@&{room.saved['roles']['Poker']}>" in room.text(room.where["weekly"])
    await play_to_the_end(room, "weekly")
    await room.wait(120)
    assert f"<t:{utc(25, 19):.0f}:" in room.text(room.where["weekly"])


async def test_a_skipped_night_comes_back_with_its_answers(upgraded):
    room = upgraded
    await press_old(room, "Olive", "weekly", "Undo", private=True)
    await room.wait(10)
    assert "Grace" in room.text(room.where["weekly"])
    assert await dealt_in_at(room, "weekly", utc(10, 20)) == {"Erin", "Frank"}


async def test_whoever_was_handed_a_series_still_runs_it(upgraded):
    room, here = upgraded, upgraded.where["handed-over"]
    nine = f"<t:{utc(11, 21):.0f}:"
    await ask(room, "Quinn", "session move", "handed-over", when="11 january 9pm")
    assert nine not in room.text(here)
    await ask(room, "Pia", "session move", "handed-over", when="11 january 9pm")
    await room.wait(10)
    assert nine in room.text(here)
    assert "Pia, Quinn" in room.text(here)
