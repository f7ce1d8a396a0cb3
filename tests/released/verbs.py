"""Verbs for playing on in a released server, whose channels go by name."""

from datetime import UTC, datetime

from bot.cli import main
from tests.room import buttons


def audit_holds(room):
    return main(["audit", str(room.settings.database)]) == 0


def is_open(room, channel):
    sql = "SELECT 1 FROM records WHERE open AND kind = 'table' AND channel_id = ?"
    return bool(room.sql(sql, room.where[channel].id))


def offered(room, channel):
    """The ids of the actions that can be pressed."""
    enabled = [it for it in buttons(room.shown(room.where[channel])) if not it.get("disabled")]
    return [it["custom_id"] for it in enabled if it["custom_id"].startswith("act:")]


async def play_to_the_end(room, channel):
    """Tournaments by raises, so that they end soon, and cash games by calls."""
    here = room.where[channel]
    for _ in range(300):
        if not is_open(room, channel):
            return
        if actions := offered(room, channel):
            player = room.to_act(here)
            if room.table(here).kind == "tournament":
                action = max(actions, key=_size)
            else:
                action = next(it for it in actions if ":cc:" in it or ":pb:" in it)
            await room.press(player, room.shown(here), action)
            if room.last.ephemeral:
                await room.click(player, "Confirm", here)
        else:
            await room.wait(6)
    raise AssertionError(f"the game in {channel} never ends")


def _size(action):
    *_, verb, to = action.split(":")
    return verb != "f", int(to)


def utc(day, hour, minute=0):
    return datetime(2026, 1, day, hour, minute, tzinfo=UTC).timestamp()


async def until(room, at):
    await room.wait(at - room.env.now().timestamp())
