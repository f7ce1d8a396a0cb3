"""Every command, button and screen, at its largest, makes requests that Discord would take."""

from itertools import cycle

import pytest
from simcord.types import HttpLogEntry

from bot.actions.ledger.grants import MAX_NOTE
from bot.actions.nights.scheduling import MAX_NAME, MAX_SESSIONS
from bot.discord_ui.commands.features import FEATURES
from engine.tournament import MAX_ENTRANTS
from tests import spec
from tests.discord_ui.nights import evening
from tests.discord_ui.tours import door, manage, solo
from tests.room import buttons

pytestmark = pytest.mark.usefixtures("quick_jobs")
needs_the_spec = pytest.mark.skipif(not spec.SPEC.exists(), reason="no ../shared/discord-spec")

TOURS = manage.tour, door.tour, solo.tour
AWKWARD = "*_~|`@\\🂡"
"""Each takes two characters: it is escaped, or it is two UTF-16 units."""


def crowd(room, size):
    return [room.member(f"{AWKWARD[at % 8] * 30}{at:02}") for at in range(size)]


def check(room):
    requests = room.env.http_requests
    assert not list(filter(None, map(spec.over_the_limits, requests)))
    if not spec.SPEC.exists():
        pytest.skip("within the limits, but there is no ../shared/discord-spec to validate with")
    assert not set(filter(None, map(spec.against_the_spec, requests)))


async def press_each(room, member):
    """Every button of the last answer, and of the answers to those, once for each handler."""
    pressed = set()
    waiting = [room.last]
    while waiting:
        answer = waiting.pop()
        shown = {it.id for it in (answer.response, *answer.followups) if it}
        for message in [it for it in room.messages() if it.id in shown]:
            for it in buttons(message):
                if (handler := it["custom_id"].split(":")[0]) not in pressed:
                    pressed.add(handler)
                    await room.press(member, message, it["custom_id"])
                    waiting.append(room.last)


@needs_the_spec
@pytest.mark.parametrize(
    "body",
    [
        {"content": "x" * 4001},
        {"components": [{"type": 10, "content": ""}]},
        {"components": [{"type": 1, "components": [{"type": 2, "style": 1, "label": "x" * 81}]}]},
    ],
)
def test_a_bad_body_is_noticed(body):
    assert spec.against_the_spec(HttpLogEntry("POST", "/channels/1/messages", {}, body, None))


async def use_everything(room, monkeypatch):
    """With eight players. tests/languages/test_whole.py does this in the longest language."""
    routing = room.env.bot.parts.router
    used, parse, run = set(), routing.parse, room.run
    monkeypatch.setattr(routing, "parse", lambda it: used.add(it.split(":")[0]) or parse(it))
    room.run = lambda who, name, /, *at, **given: used.add(name) or run(who, name, *at, **given)
    host, second, third, *_, last = players = crowd(room, 8)
    admin, note = room.admin, "*" * MAX_NOTE

    for _ in range(12):
        await room.run(admin, "stud-admin grant", amount="99999", reason=note, member=host)
    await room.run(admin, "stud-admin take", amount="1", reason=note, everyone=True)
    await room.run(admin, "stud-admin undo")
    await room.click(admin, "Confirm")
    await room.press(admin, room.private(admin)[-1], "season:1:1")
    await room.run(host, "stud open", stakes="spread 1-5", rake=True, protection=True)
    for at, player in enumerate(players):  # unequal stacks, for every side pot there can be
        await room.run(player, "stud sit", buy_in=str(50 + at))
    for waiting in crowd(room, 20):
        await room.click(waiting, "Sit down")
    await room.click(host, "Deal")
    await room.click(last, "My card")
    await room.click(last, "Call any")
    await room.run(second, "stud topup", amount="5")
    await room.run(third, "stud card")
    await room.play_out(lambda offered: offered[-1])
    await room.run(second, "stud away")
    table = room.table()
    for custom_id in (f"back:{table.id}", f"rebuy:{table.id}", f"show:{table.id}:1"):
        await room.press(second, room.shown(), custom_id)
    await room.run(host, "stud kick", member=third)
    await room.run(last, "stud leave")
    for name in ("table", "extend", "pause", "help", "close"):
        await room.run(admin, f"stud {name}")

    await room.run(host, "chips give", member=second, amount="1")
    for name in (
        *("stud history", "stud hand", "stud stats", "chips balance", "chips history"),
        *("chips daily", "chips top"),
    ):
        await room.run(host, name)
        await press_each(room, host)
    await room.run(host, "stud mydata")
    await press_each(room, host)
    for name in ("settings", "season", "export", "audit", "check"):
        await room.run(admin, f"stud-admin {name}")

    await room.run(third, "stud open", game="choice", limit="none")
    for player in third, second:
        await room.run(player, "stud sit")
    await room.press(third, room.shown(), f"deal:{room.table().id}")
    table, actor = room.table(), room.to_act()
    turn = f"{table.deal.number}:0"
    await room.click(actor, "Amount")
    await actor.submit_modal(room.last, {"amount": "all in"})
    for label in "Call…", "Call 1":
        await room.click(second if actor is third else third, label)
    for player in third, second:
        await room.click(player, "Pick game")
    await room.press(actor, room.private(actor)[-1], f"all-in:{turn}:cbr:9900")
    for name in (f"game:{table.id}:1:soko", f"rebuy-for:{table.id}:100", "ping:1"):
        await room.press(third, room.shown(), name)
    await room.run(third, "stud help")
    await room.click(third, "My seat")
    for player in third, second:
        for name in f"away:{table.id}:0", f"leave:{table.id}:1":
            await room.press(player, room.shown(), name)
    await room.run(admin, "stud close")

    await room.run(third, "stud quiet", start=13, end=14, timezone="UTC")
    await room.start(third, second, pace="slow")
    await room.run(third, "stud games")
    waiter = second if room.to_act() is third else third
    await room.click(waiter, "Call up to")
    await waiter.submit_modal(room.last, {"amount": "4"})
    for player in third, second:
        await room.run(player, "stud leave")
    await room.run(admin, "stud close")

    await room.run(second, "stud practice", opponents=7, level="easy", public=True)
    await room.wait(6)
    await room.click(second, "Hint")
    await room.play_out()
    await room.click(second, "Review")
    await room.run(second, "stud leave")
    await room.wait(120)

    await room.run(second, "stud open", format="tournament", buy_in="0")
    for label in ("Sit down", "Withdraw", "Deal"):
        await room.click(second, label)
    await room.run(second, "stud close")
    for custom_id in ("play-on", "cancel:1"):
        await room.press(second, room.shown(), custom_id)

    await evening.schedule(room, second)
    await room.press(second, room.shown(), f"join:{evening.night(room).id}")
    await room.run(admin, "session edit", repeat="weekly")
    night_id = evening.night(room).id
    await room.run(admin, "session edit", format="tournament")
    for name in ("register", "here", "answers", "keep-terms", "terms"):
        await room.press(admin, room.shown(), f"{name}:{night_id}")
    await admin.submit_modal(room.last, {"stack": "5k", "breaks": "5/55", "payouts": "60/40"})
    await room.press(admin, room.shown(), "disqualify:1:1")
    for name in ("field", "delay"):
        await room.run(admin, f"stud {name}")
    for name in ("stud host", "stud admit", "stud-admin unban"):
        await room.run(admin, name, member=third)
    await room.run(admin, "stud-admin ban", member=third, reason=note)
    await admin.autocomplete(room.channel, "session schedule", "when", "fri")
    await room.run(admin, "session move", when="saturday 9pm")
    await room.run(admin, "session skip")
    await press_each(room, admin)
    for name in ("skip", "unskip", "list", "results", "cancel"):
        await room.run(admin, f"session {name}")

    await room.run(admin, "league create", name=AWKWARD * 5, nights=8)
    await room.run(admin, "league edit", best=6)
    for player in [*players, *crowd(room, 20)]:
        await room.run(admin, "league adjust", member=player, points=-1_000_000, reason=note)
    await room.run(admin, "league standings")
    await press_each(room, admin)
    await room.run(admin, "league remove", player=host.name, reason=note)
    await press_each(room, admin)
    await room.run(admin, "league undo")
    await room.run(admin, "league void", reason=note)
    await room.run(admin, "league final", when="friday 8pm London", top=64, stacks=True)
    await room.run(admin, "league end")
    await press_each(room, admin)
    await room.run(admin, "league edit", best=2)
    await press_each(room, admin)
    for custom_id in ("check", "bring-in:1:1", "keep-session", "cancel-session:1"):
        await room.press(admin, room.shown(), custom_id)

    await room.run(admin, "stud-admin settings", clear="table_terms")
    for tour in TOURS:
        await tour(room)

    commands = {it.path for feature in FEATURES for it in feature.routes.commands}
    assert (commands | routing.handlers.keys()) - used == set()


async def test_a_full_tournament_at_a_night_among_many_sessions(room):
    entrants = crowd(room, MAX_ENTRANTS)
    names = (
        f"{it * (MAX_NAME - 2)}{at:02}" for at, it in zip(range(99), cycle(AWKWARD), strict=False)
    )
    await evening.schedule(room, *entrants, name=next(names), format="tournament")
    await evening.until(room, evening.FRIDAY)
    for entrant in entrants:
        await room.run(entrant, "stud away")
    await room.wait(evening.MINUTE)
    assert evening.sizes(room) == [8] * 8
    await room.run(room.admin, "stud field")
    await room.run(room.admin, "stud close")
    await room.click(room.admin, "Confirm")
    await room.wait(10 * evening.MINUTE)
    assert "results" in room.text()
    await room.run(room.admin, "session results")
    await room.run(room.admin, "chips top", season=True)

    for _ in range(MAX_SESSIONS):
        await evening.schedule(room, name=next(names), repeat="weekly")
    await room.run(room.admin, "session list")
    await room.admin.autocomplete(room.channel, "session skip", "session", "")
    check(room)
