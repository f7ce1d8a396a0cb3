"""Random commands, clicks, clock jumps and restarts, with the audit and leak check after each."""

import os
from random import Random

import pytest

from bot.audit import audit_server
from bot.storage.snapshot import snapshot
from tests.discord_ui.nights.channel import check_agreement
from tests.room import buttons
from tests.watcher import Watcher
from tests.worth import worth_of

GAMES = [
    {"length": "10m"},
    {"length": "20m", "game": "mixed", "limit": "pot"},
    {"length": "20 deals", "game": "choice", "limit": "none", "stakes": "1-2"},
    {"length": "10m", "game": "last-down", "stakes": "2-4"},
    {"format": "tournament", "length": "10 deals", "game": "high-low", "limit": "none"},
    {"length": "3 deals", "buy_in": "6", "rebuys": False},
    {"stakes": "spread 1-5", "rake": True, "protection": True, "clock": 10},
    {"stakes": "0.5-1", "buy_in": "10", "length": "5 deals"},
    {"stakes": "30-60", "rake": True, "length": "30m"},
    {"format": "tournament", "length": "6 deals", "clock": 10},
    {"format": "tournament", "length": "8m", "buy_in": "0", "clock": 10},
]
SLOW_GAMES = [
    {"pace": "slow", "hours": 1, "length": "2 deals", "limit": "pot"},
    {"hours": 1, "format": "tournament", "length": "3 hours"},
]
BARE = [
    *("stud sit", "stud leave", "stud away", "stud topup", "stud card", "stud table"),
    *("stud pause", "stud extend", "stud close", "stud practice", "stud hand", "stud help"),
    *("stud history", "stud stats", "chips daily", "chips top", "chips history"),
    *("session list", "session skip", "session cancel", "session results"),
    *("session unskip", "stud field", "stud delay", "stud games", "stud challenge"),
]
ALONE = [
    ("stud challenge", {}),
    ("stud practice", {}),
    ("stud practice", {"opponents": 1, "level": "easy", "game": "mixed", "limit": "none"}),
    ("stud practice", {"opponents": 2, "level": "easy", "game": "choice"}),
    ("stud practice", {"opponents": 2, "level": "easy", "public": True}),
]
PRIVATE = "own-act:", "own-next:", "own-coach:", "challenge-"
CHANGES = [
    ("session edit", {"when": "9pm"}),
    ("session edit", {"format": "tournament", "buy_in": "20"}),
    ("session edit", {"format": "cash", "game": "soko"}),
    ("session edit", {"timezone": "Seattle"}),
    ("session move", {"when": "in 10 minutes"}),
    ("session move", {"when": "saturday"}),
    ("stud-admin undo", {}),
    ("stud-admin season", {}),
]
STEPS = []
"""What may happen next."""


def step(happening):
    STEPS.append(happening)
    return happening


class Evening:
    def __init__(self, room):
        self.room = room
        self.watcher = Watcher(self.room)
        self.everybody = [*self.room.players, self.room.member("Judy"), self.room.admin]
        self.buttons_seen = []

    def anywhere(self, rng):
        return rng.choice([self.room.channel, *self.room.channel.threads[-3:]])

    async def command(self, member, name, channel=None, /, **options):
        await self.room.run(member, name, channel, **options)

    async def press(self, member, message, custom_id):
        if message.id in self.room.env.backend.messages[message.channel_id]:
            await self.room.press(member, message, custom_id)

    def on_show(self, channel, member):
        found = [
            (member, message, it["custom_id"])
            for message in self.room.messages(channel)
            if message.visible_to(member.id)
            for it in buttons(message)
            if "custom_id" in it  # a link has none
            and not it.get("disabled")
            and not it["custom_id"].startswith("export")
        ]
        self.buttons_seen += found[-3:]
        return found

    async def press_if_shown(self, member, channel, *ids):
        presses = [it for it in self.on_show(channel, member) if it[2].startswith(ids)]
        if presses:
            await self.press(*presses[-1])
        return bool(presses)

    @step
    async def a_game_opens(self, rng):
        if rng.random() < 0.6:
            await self.command(self.room.admin, "stud open", **rng.choice([*GAMES, *SLOW_GAMES]))
        else:
            when = {
                "when": "in 2 minutes",
                "timezone": "UTC",
                "name": f"No {rng.random():.4f}",
                "repeat": rng.choice(["once", "daily"]),
            }
            await self.command(self.room.admin, "session schedule", **when, **rng.choice(GAMES))
            for member in rng.sample(self.everybody, rng.choice([0, 3, 10])):
                for press in self.on_show(self.room.channel, member):
                    if press[2].startswith("register:"):
                        await self.press(*press)
            await self.room.wait(121)
        for member in rng.sample(self.everybody, rng.choice([2, 3, 5, 11])):
            await self.command(member, "stud sit")
        for press in self.on_show(self.room.channel, self.room.admin):
            if press[2].startswith(("deal:", "start:")):
                await self.press(*press)

    @step
    async def people_play(self, rng):
        for _ in range(12):
            channel = self.anywhere(rng)
            table = self.room.table(channel)
            if not table or not table.to_act or table.to_act.computer:
                await self.room.wait(3)
                continue
            presses = self.on_show(channel, self.room.to_act(channel))
            if actions := [it for it in presses if it[2].startswith("act:")]:
                await self.press(*rng.choice(actions))

    @step
    async def somebody_plays_alone(self, rng):
        member, channel = rng.choice(self.everybody), self.anywhere(rng)
        name, options = rng.choice(ALONE)
        await self.command(member, name, channel, **options)
        for _ in range(rng.choice([2, 5, 16])):
            presses = [it for it in self.on_show(channel, member) if it[2].startswith(PRIVATE)]
            latest = [it for it in presses if it[1] is presses[-1][1]]
            if latest:
                await self.press(*rng.choice([latest[0], latest[0], rng.choice(latest)]))

    @step
    async def somebody_clicks(self, rng):
        for _ in range(4):
            presses = self.on_show(self.anywhere(rng), rng.choice(self.everybody))
            if presses := presses[-8:] if rng.random() < 0.7 else self.buttons_seen:
                await self.press(*rng.choice(presses))

    @step
    async def somebody_gives_a_command(self, rng):
        for _ in range(3):
            await self.command(rng.choice(self.everybody), rng.choice(BARE), self.anywhere(rng))

    @step
    async def the_host_steps_in(self, rng):
        name = rng.choice(["pause", "extend", "close", "kick", "kick", "host", "admit"])
        named = {"member": rng.choice(self.everybody)}
        options = {} if name in ("pause", "extend", "close") else named
        await self.command(
            self.room.admin, f"stud {name}", channel := self.anywhere(rng), **options
        )
        await self.press_if_shown(self.room.admin, channel, "cancel:", "disqualify:")

    @step
    async def a_greedy_host_uses_every_power(self, rng):
        """Between deals, where each act takes effect at once."""
        room, host, friend = self.room, *rng.sample(self.room.players, 2)
        await self.command(room.admin, "stud host", member=host)
        for member in host, friend:  # or their starting chips would count as a gain
            await self.command(member, "chips balance")
        for _ in range(4):
            await room.play_out(confirm=True)
            games = [*room.records("tournament"), *room.records("table")]
            if not games:
                return
            before = worth_of({host.id, friend.id}, room.sql, room.records)
            name = rng.choice(["kick", "kick", "kick", "admit", "pause", "extend", "close"])
            whom = friend if name == "admit" else rng.choice(room.players)
            named = {"member": whom} if name in ("kick", "admit") else {}
            said = await room.run(host, f"stud {name}", **named)
            late = not any(it.entry_open for it in room.records("tournament"))
            if late and "may now enter" in said:
                await self.command(friend, "stud sit")
            await self.press_if_shown(host, room.channel, "cancel:", "disqualify:")
            gain = worth_of({host.id, friend.id}, room.sql, room.records) - before
            assert gain <= max(it.terms.buy_in for it in games) / 10

    @step
    async def a_plan_changes(self, rng):
        name, options = rng.choice(CHANGES)
        await self.command(self.room.admin, name, **options)

    @step
    async def a_form_is_filled_in(self, rng):
        if (
            await self.press_if_shown(self.room.admin, self.room.channel, "terms:")
            and self.room.last.modal
        ):
            fields = {"rebuys": "1", "stack": "1k", "reentries": "2", "late": "5", "breaks": "1/10"}
            asked = {
                name: it for name, it in fields.items() if f"'{name}'" in str(self.room.last.modal)
            }
            await self.room.admin.submit_modal(self.room.last, asked)

    @step
    async def somebody_is_banned_or_erased(self, rng):
        member = rng.choice(self.everybody)
        if rng.random() < 0.5:
            await self.command(
                self.room.admin, "stud-admin ban", member=member, reason="x", length="5m"
            )
        else:
            await self.command(member, "stud mydata")
            for step in "forget", "erase:":
                await self.press_if_shown(member, self.room.channel, step)

    @step
    async def the_channel_is_locked_for_a_while(self, rng):
        seconds = rng.choice([40, 400])
        await self.room.deny("send_messages")
        await self.room.wait(seconds)
        self.room.env.backend.get_channel(self.room.channel.id).overwrites.clear()
        await self.room.wait(61)

    @step
    async def chips_change_hands(self, rng):
        member, amount = rng.choice(self.everybody), rng.choice(["0.25", "150", "900", "-1"])
        await self.command(rng.choice(self.everybody), "chips give", member=member, amount=amount)
        order = rng.choice(["stud-admin grant", "stud-admin take"])
        await self.command(self.room.admin, order, member=member, amount=amount, reason="a test")

    @step
    async def time_passes(self, rng):
        seconds = rng.choice([1, 6, 31, 200, 1000])
        await self.room.wait(seconds)

    @step
    async def the_bot_restarts(self, rng):
        down_for = rng.choice([0, 20, 5000])
        await self.room.restart(down_for)

    def the_audit_holds_and_nothing_has_leaked(self):
        with snapshot(self.room.settings.database) as db:
            assert not audit_server(db, self.room.guild.id).faults
        assert not self.watcher.leaks

    async def every_message_about_a_coming_night_is_true(self):
        if self.room.records("night"):
            await check_agreement(self.room)

    async def left_alone_every_table_closes_and_pays(self):
        for _ in range(60):  # a slow table waits a week for its players
            await self.room.wait(4 * 3600)
            if not self.room.records("table"):
                break
        assert not self.room.records("table")
        held = "SELECT kind FROM accounts WHERE balance AND kind IN ('stack', 'pot', 'prizes')"
        assert not self.room.sql(held)


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", 8))))
async def test_any_evening(room, seed):
    """Each leaves out some kinds of step, so that the others meet more often."""
    rng, evening = Random(seed), Evening(room)
    kinds = rng.sample(STEPS, rng.randint(5, len(STEPS)))
    for happening in Evening.a_game_opens, *rng.choices(kinds, k=25):
        await happening(evening, rng)
        evening.the_audit_holds_and_nothing_has_leaked()
        await evening.every_message_about_a_coming_night_is_true()
    await evening.left_alone_every_table_closes_and_pays()
