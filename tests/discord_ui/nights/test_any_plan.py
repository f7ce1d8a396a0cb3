"""A host changes a series at random. After each command, the channel is true and all are told."""

import os
from random import Random

import pytest

from tests.discord_ui.nights.channel import check_agreement, check_told_once, plans
from tests.discord_ui.nights.evening import DAY, HOUR, MINUTE, night, schedule, until
from tests.room import buttons

TIMES = ["9pm", "3pm", "10pm", "11:30pm", "1am", "saturday", "monday", "in 10 minutes", "16 jan"]
DATES = [{}, {}, {"date": "9 jan"}, {"date": "16 jan"}, {"date": "saturday"}]
EDITS = [
    *({"when": it} for it in TIMES),
    *({"repeat": it} for it in ("daily", "weekly", "fortnightly")),
    *({"timezone": it} for it in ("Paris", "London", "Chicago")),
    *({"buy_in": it, "format": "tournament"} for it in ("10", "50")),
    {"game": "soko"},
    {"clock": 20},
]


def any_change(rng):
    return rng.choice(
        [
            ("session skip", rng.choice(DATES)),
            ("session unskip", {}),
            ("session move", {"when": rng.choice(TIMES), **rng.choice(DATES)}),
            ("session edit", rng.choice(EDITS)),
            ("stud delay", {"length": rng.choice(["5m", "30m"])}),
        ]
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", 3))))
async def test_every_message_agrees_with_the_list_and_each_member_is_told_once(room, seed):
    rng = Random(seed)
    repeat, kind = ("weekly", "daily", "once")[seed % 3], ("tournament", "cash")[seed % 4 == 1]
    await room.run(room.admin, "league create", name="Spring", nights=2)
    await schedule(room, repeat=repeat, format=kind, buy_in="20", length="5 deals", league="Spring")
    for step in range(21):
        shown = [(it, button) for it in room.public() for button in buttons(it)]
        if answers := [it for it in shown if it[1]["label"] in ("Enter", "Going", "Maybe")]:
            message, button = rng.choice(answers[:1] + answers)
            await room.press(rng.choice(room.players[:4]), message, button["custom_id"])
        if rng.random() < 0.2 and (coming := night(room)) and coming.upcoming:
            ahead = rng.choice([DAY, 2 * HOUR, 10 * MINUTE, -3 * HOUR])
            await until(room, max(coming.starts_at - ahead, room.env.now().timestamp()))
        if rng.random() < 0.03:
            await room.restart()
        before, request = plans(room), len(room.env.http_requests)
        running = any(it.running for it in room.records("night"))
        name, options = any_change(rng) if step < 20 else ("session cancel", {})
        await room.run(room.admin, name, **options)
        await check_agreement(room)
        if not running:
            check_told_once(room, before, request)
