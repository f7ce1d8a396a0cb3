"""What holds for every release: its audit, messages, buttons, hand files and commands."""

import json

import pytest

from bot.cli import main
from tests.released.saved import OLD_TEXT, V5, V15, old_button, upgrade, write_database
from tests.released.verbs import audit_holds
from tests.room import buttons, text_of


@pytest.fixture(params=[V5, V15], ids=lambda it: it.name)
def release(request):
    return request.param


def test_the_audit_holds_before_any_migration(tmp_path, release):
    write_database(tmp_path / "old.db", release)
    assert main(["audit", "old.db"]) == 0


async def test_the_old_tables_are_redrawn_and_none_is_posted_again(room, release):
    await upgrade(room, release)
    for channel in room.saved["to_act"].keys() - {"slow"}:  # a slow one waits for its next turn
        with_buttons = {it.id for it in room.public(room.where[channel]) if buttons(it)}
        assert with_buttons <= room.old.keys(), channel
        message, _ = old_button(room, channel, "My card")
        assert OLD_TEXT not in text_of(message), channel


@pytest.mark.usefixtures("quick_jobs")
async def test_every_old_button_is_understood(room, release):
    await upgrade(room, release)
    lobby, _ = old_button(room, "tournament-lobby", "Deal")
    unknown = await room.press(room.who["Sam"], lobby, "nonsense:1")
    private_first = sorted(room.saved["messages"], key=lambda saved: not saved["private_to"])
    for saved in private_first:
        member = saved["private_to"] or room.saved["to_act"].get(saved["channel"], "Admin")
        for button in reversed(saved["buttons"]):
            message = room.old[saved["id"]]
            room.env.backend.messages[message.channel_id].setdefault(message.id, message)
            assert await room.press(room.who[member], message, button["id"]) != unknown, button
    assert audit_holds(room)


def test_an_exported_hand_file_replays(capsys, release):
    assert main(["replay", str(release / "deals.phhs"), "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == {V5: 2, V15: 1}[release]


async def test_every_released_command_option_and_choice_still_exists(room, release):
    tree = room.env.bot.tree
    now = _flat([it.to_dict(tree) for it in tree.get_commands()])
    released = _flat(json.loads((release / "commands.json").read_text("utf-8")))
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
