"""What commit 8c6e849 stored opens whole and plays on. Only Discord and lasting SQL are used."""

import json
from datetime import UTC, datetime

import pytest

from bot.cli import main
from tests.released.saved import SAVED, V5, old_button, press_old, rebuild_server, write_database
from tests.room import buttons, text_of

PLAYING = ["cash", "tournament", "cash-night", "tournament-night"]
WAITING = {"lobby": "Rosa", "tournament-lobby": "Rosa", "paused": "Pia"}


@pytest.fixture
async def upgraded(room):
    await rebuild_server(room)
    write_database(room.settings.database)
    await room.restart()
    await room.wait(2)
    assert main(["audit", str(room.settings.database)]) == 0
    yield room
    assert main(["audit", str(room.settings.database)]) == 0


def is_open(room, channel):
    sql = "SELECT 1 FROM records WHERE open AND kind = 'table' AND channel_id = ?"
    return bool(room.sql(sql, room.where[channel].id))


def offered(room, channel):
    return room.offered(room.where[channel])


async def play_to_the_end(room, channel):
    """Tournaments by raises, so that they end soon, and cash games by calls."""
    for _ in range(300):
        if not is_open(room, channel):
            return
        labels = offered(room, channel)
        passive = [it for it in labels if it.startswith(("Check", "Call", "Bring"))]
        if labels:
            label = labels[-1] if "tournament" in channel else passive[0]
            await room.act(label, channel=room.where[channel])
        else:
            await room.wait(6)
    raise AssertionError(f"the game in {channel} never ends")


def utc(day, hour):
    return datetime(2026, 1, day, hour, tzinfo=UTC).timestamp()


async def until(room, at):
    await room.wait(at - room.env.now().timestamp())


def test_the_audit_holds_before_any_migration(tmp_path):
    write_database(tmp_path / "v5.db")
    assert main(["audit", "v5.db"]) == 0


async def test_the_old_tables_are_redrawn_and_none_is_posted_again(upgraded):
    room = upgraded
    for channel in SAVED["to_act"]:
        with_buttons = {it.id for it in room.public(room.where[channel]) if buttons(it)}
        assert with_buttons <= room.old.keys(), channel
        message, _ = old_button(room, channel, "Fold")
        assert "From before the upgrade" not in text_of(message)


async def test_every_old_button_is_understood(upgraded):
    room = upgraded
    unknown = await room.press(room.who["Sam"], old_button(room, "lobby", "Deal")[0], "nonsense:1")
    private_first = sorted(SAVED["messages"], key=lambda saved: not saved["private_to"])
    for saved in private_first:
        member = saved["private_to"] or SAVED["to_act"].get(saved["channel"], "Admin")
        for button in reversed(saved["buttons"]):
            message = room.old[saved["id"]]
            room.env.backend.messages[message.channel_id].setdefault(message.id, message)
            assert await room.press(room.who[member], message, button["id"]) != unknown, button


async def test_each_game_plays_on_from_its_old_buttons_to_its_end(upgraded):
    room = upgraded
    assert "10♠" in await press_old(room, "Alice", "cash", "My card")
    await press_old(room, "Dave", "cash", "Sit down")
    assert room.last.ephemeral  # he was kicked
    for channel, member in SAVED["to_act"].items():
        await press_old(room, member, channel, "Complete")
        assert not room.last.ephemeral, channel
    await room.run(room.who["Erin"], "stud leave", room.where["practice"])
    for channel in PLAYING:
        await play_to_the_end(room, channel)
    for channel, host in WAITING.items():
        await press_old(room, host, channel, "Deal")
        await room.wait(6)
        assert offered(room, channel), channel
        if channel == "paused":
            await room.run(room.who[host], "stud close", room.where[channel])
        await play_to_the_end(room, channel)

    assert room.sql("SELECT DISTINCT kind FROM records WHERE open ORDER BY 1") == [
        ("night",),
        ("session",),
    ]
    assert room.sql("SELECT id FROM accounts WHERE balance AND holder_id") == []
    finished = room.sql("SELECT number FROM deals WHERE number IN (10, 14, 15, 16)")
    assert len(finished) == 4
    bought = room.sql("SELECT bought FROM sittings WHERE holder_id = 20 ORDER BY member_id")
    assert bought[0] > (100_00,)  # Alice's top-up
    assert bought[1:] == [(100_00,)] * 3
    assert room.sql("SELECT count(*) FROM nights WHERE winner_id") == [(1,)]


async def test_a_pre_action_still_holds(upgraded):
    room, cash = upgraded, upgraded.where["cash"]
    await press_old(room, "Carol", "cash", "Complete")
    await room.act("Call", channel=cash)
    assert any(it.startswith("Check") for it in offered(room, "cash"))  # the next round


async def test_the_series_goes_on_with_its_answers_and_its_skip(upgraded):
    room, weekly = upgraded, upgraded.where["weekly"]
    await press_old(room, "Erin", "weekly", "Going")
    announcement = text_of(old_button(room, "weekly", "Going")[0])
    assert all(name in announcement for name in ("Alice, Bob, Erin", "Carol", "Saturdays"))

    await until(room, utc(3, 20) + 1)
    assert f"<@{room.who['Bob'].id}>" in room.text(weekly)
    assert f"<@&{SAVED['roles']['Poker']}>" in room.text(weekly)
    for name in "Alice", "Bob":
        await room.click(room.who[name], "Sit down", weekly)
    await play_to_the_end(room, "weekly")
    assert room.sql("SELECT bought FROM sittings WHERE night_id = 8") == [(200_00,)] * 2

    await until(room, utc(10, 20) + 1)
    assert not is_open(room, "weekly")
    await until(room, utc(17, 20) + 1)
    assert is_open(room, "weekly")


async def test_history_chips_and_settings_read_as_they_were(upgraded):
    room, here = upgraded, upgraded.where["finished"]

    async def ask(name, command, **options):
        return await room.run(room.who[name], command, here, **options)

    assert "Deal 13" in await ask("Judy", "stud history")
    first_deal = await ask("Alice", "stud hand", deal=1)
    assert "8♥" in first_deal
    assert "Former player" in first_deal
    assert "1,838" in await ask("Alice", "chips balance")
    assert "for the snacks" in await ask("Carol", "chips history")
    assert "Bob" in await ask("Alice", "chips top")
    assert "Alice" in await ask("Alice", "stud stats")
    assert "Early game" in await ask("Alice", "session results")
    assert "Saturdays" in await ask("Alice", "session list")
    settings = await ask("Admin", "stud-admin settings")
    kept = ("2,000", "300", "Europe/London", str(SAVED["roles"]["Poker"]), "60")
    assert all(it in settings for it in kept)
    assert "2,000" not in await ask("Zed", "chips balance")  # erasing earns no new starting chips
    assert "Season 2" in await ask("Alice", "league standings")
    assert "Over, after 1 night" in await ask("Alice", "league standings", league="season 1")


def test_an_exported_hand_file_replays(capsys):
    assert main(["replay", str(V5 / "deals.phhs"), "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 2


async def test_every_released_command_option_and_choice_still_exists(room):
    tree = room.env.bot.tree
    now = _flat([it.to_dict(tree) for it in tree.get_commands()])
    released = _flat(json.loads((V5 / "commands.json").read_text("utf-8")))
    for path, old in released.items():
        assert path in now
        assert now[path]["type"] == old["type"], path
        refused_below = {"clock": 10, "opponents": 1}.get(path[-1], old.get("min_value", 0))
        assert now[path].get("min_value", 0) <= refused_below, path
        if now[path].get("choices"):
            assert _values(now[path]) >= _values(old) > set(), path
    for path, option in now.items():
        if option.get("required") and path[:-1] in released:
            assert released.get(path, {}).get("required"), f"{path} has become required"


def _flat(commands, above=()):
    found = {}
    for it in commands:
        found[path := (*above, it["name"])] = it
        found |= _flat(it.get("options", []), path)
    return found


def _values(option):
    return {it["value"] for it in option.get("choices", [])}
