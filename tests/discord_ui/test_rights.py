"""Every command, button and form, asked for by every kind of member, banned and not."""

import re

import pytest
import simcord

from bot.discord_ui.commands.features import FEATURES
from bot.message import Refusal
from bot.render import messages
from bot.runtime import runner
from bot.storage.erasures import mark
from tests.discord_ui.nights.evening import schedule

pytestmark = pytest.mark.usefixtures("quick_jobs")

EVERYBODY = ("stranger", "player", "host", "cohost", "director", "admin")
BANNED = tuple(f"banned {it}" for it in EVERYBODY)
ALLOWED = {
    "anybody": {*EVERYBODY, *BANNED},
    "players": {*EVERYBODY},
    "openers": {"host", "director", "admin"},
    "planners": {"host", "admin"},
    "hosts": {"host", "cohost", "director", "admin"},
    "admins": {"admin", "banned admin"},
}
GATES_REFUSALS = {
    *("admin.only", "ban.yours", "host.only", "host.only_managers", "host.role_needed"),
    *("league.host_only", "league.directors_only", "session.role_needed", "session.right_needed"),
}

# A command is tried in the channel of the table, or of what follows the @. A picker picks
# what follows the =.
DOORS = {
    "anybody": """
        /stud_help /stud_card /stud_table /stud_leave /stud_away /stud_games /stud_quiet
        /stud_history /stud_hand /stud_stats /stud_mydata /stud_field@tournament
        /chips_balance /chips_history /chips_top /session_list /session_results /league_standings
        help:game act:1:0:cc:0 amount:1:0 bet:1:0 all-in:1:0:cc:0 card:1 ahead:1:none
        call-ahead:1:1:1 call-limit:1:1 call-up-to:1:1 bring-in:1:1 games:{table} show:{table}:1
        hint:1 review:1 away:{table}:0 leave:{table}:0 back:{table} ping:1 withdraw:{tournament}
        rsvp:{night}:no answers:{night} play-on keep-session top:0 deals:0:0 hand:1 post-deal:1
        phh:1 phhs:1 standings:{league} standings-page:{league}:0 standings-file:{league}
        corrections:{league} corrections-page:{league}:0 download forget erase:0 keep
        /poker home learn rules top:week challenge-pings:1
    """,
    "players": """
        /stud_practice /stud_sit /stud_topup /chips_give /chips_daily
        sit:{table} rebuy:{table} rebuy-for:{table}:100 deal:{table} game:{table}:0:soko
        enter:{tournament} register:{night} here:{night} rsvp:{night}:maybe join:{night}
        post-standings:{league}@series play play-for:{table}:10000 refill practice lesson
        /stud_challenge challenge post-top:week post-stats own-act:1:1:0:cc:0 own-amount:1:1:0
        own-bet:1:1:0 own-next:1:1 own-coach:1 own-rules:1 own-game:1=soko
        challenge-results:1 challenge-hand:1:1 register:{night}:10000
        draft:0:0 draft-pick:0:0:game=soko draft-when:0 draft-when-set:0:0 draft-rare:0
        draft-rare-set:0 draft-confirm:0:0:0
    """,
    "openers": "/stud_open invite-friends:1 new:table",
    "planners": """
        /session_schedule /league_create
        new:night new:league new-nights:{league} night-again:0 league-again:{league}
    """,
    "hosts": """
        /stud_pause /stud_extend /stud_kick /stud_host /stud_close /stud_admit@tournament
        /stud_kick@tournament /stud_close@tournament /stud_kick@series /stud_host@series
        /stud_delay@series /session_edit /session_skip /session_unskip /session_move /session_cancel
        /league_edit /league_end /league_final /league_adjust /league_void /league_remove
        /league_undo start:{tournament} cancel:{tournament} disqualify:{tournament}:1 terms:{table}
        terms:{tournament} terms:{night} set-terms:{table} set-terms:{night} unskip:{series}:740000
        cancel-session:{series} edit-league:{league}:0:0 end-league:{league}:0
        undo-correction:{league}:1
        manage:{table} manage:{tournament} manage:{night} manage-here:{series} pause:{table}:1
        extend:{table}=30m admit:{tournament}={user} ask-kick:{table}={user} kick:{table}:{other}
        let-back:{table}={user} ask-close:{table} close:{table} cohost:{table}:0={user}
        cohost:0:{league}={user} drop-cohost:{series}:0={user} edit-series:{series}
        ask-move:{series} show-move:{series} move:{series}:740000:0:0 skip:{series}=740000
        bring-back:{series}=740000 confirm-unskip:{series}:740000 delay:{night}=5m
        ask-cancel:{series} pick-series={series} manage-league:{league} new-final:{league}
        ask-edit-league:{league} set-league:{league} ask-end:{league} ask-adjust:{league}
        adjust:{league} ask-void:{league}:0 void:{league} ask-remove:{league} remove:{league}
        ask-undo:{league} undo-picked:{league}
    """,
    "admins": """
        /stud-admin_grant /stud-admin_take /stud-admin_undo /stud-admin_settings /stud-admin_season
        /stud-admin_export /stud-admin_audit /stud-admin_ban /stud-admin_unban /stud-admin_check
        undo:1:1:1 season:1:1 keep-terms:{table} check wallet:{other}:0
        setup setup-channels setup-language=de setup-zone=UTC
        setup-hosts setup-planners setup-check
        setup-city
    """,
}
FORMS = {
    **{it: {} for it in ("bet", "call-up-to", "set-terms", "own-bet", "setup-city", "set-league")},
    **{it: {} for it in ("draft-when-set", "draft-rare-set", "void", "remove", "undo-picked")},
    "show-move": {"night": "740000", "hour": "9pm"},
    "adjust": {"member": "{user}", "points": "1"},
}
"""Each with what has to be filled in for it to reach the gate."""
COMMANDS = {it.path: it for feature in FEATURES for it in feature.routes.commands}


def test_every_door_is_in_the_table():
    listed = {re.split("[@:=]", it)[0] for doors in DOORS.values() for it in doors.split()}
    buttons = {name for feature in FEATURES for name, _ in feature.routes.buttons}
    assert listed == buttons | {"/" + path.replace(" ", "_") for path in COMMANDS}


async def furnish(room):
    """The host's table, tournament and league series, each with the same co-host."""
    hosts, directors = (room.guild.create_role(it) for it in ("Hosts", "Directors"))
    roles = {"host": [hosts], "director": [directors]}
    who = {it: room.member(it, roles=roles.get(it, [])) for it in EVERYBODY} | {"admin": room.admin}
    where = {it: room.guild.create_text_channel(it) for it in ("table", "tournament", "series")}
    room.channel = where["series"]
    settings = {"host_role": hosts, "schedule_role": hosts, "director_role": directors}
    await room.run(room.admin, "stud-admin settings", **settings)
    await room.run(who["host"], "stud open", where["table"])
    await room.run(who["host"], "stud open", where["tournament"], format="tournament")
    await room.run(who["host"], "league create", name="Spring")
    await schedule(room, host=who["host"], league="Spring", format="tournament", repeat="weekly")
    await room.run(who["host"], "session skip", date="16 january")
    for channel in where.values():
        await room.run(who["host"], "stud host", channel, member=who["cohost"])
        await room.run(who["player"], "stud sit", channel)
    await room.run(room.bob, "chips balance")
    kinds = {"table": "table", "tournament": "tournament", "night": "night", "series": "session"}
    ids = {name: room.records(kind)[0].id for name, kind in kinds.items()}
    ((ids["league"],),) = room.sql("SELECT id FROM leagues WHERE name = 'Spring'")
    ((ids["other"],),) = room.sql("SELECT id FROM members WHERE name = 'Bob'")
    return who, where, ids | {"user": room.bob.id}


async def knock(room, member, door, where):
    door, _, place = door.partition("@")
    channel = where[place or "table"]
    bob = str(room.bob.id)
    resolved = {"users": {bob: {"id": bob, "username": "Bob"}}}
    if door.startswith("/"):
        path = door[1:].replace("_", " ")
        (command,) = (it for it in room.env.bot.tree.walk_commands() if it.qualified_name == path)
        values = {"member": room.bob, "points": 1, "when": "1 june 8pm", "amount": "1"}
        needed = {it.name: values.get(it.name, "x") for it in command.parameters if it.required}
        await room.run(member, path, channel, **needed)
    elif door.split(":")[0] in FORMS:
        labels = [
            {"type": 18, "component": {"type": 4, "custom_id": name, "value": it.format(user=bob)}}
            for name, it in FORMS[door.split(":")[0]].items()
        ]
        data = {"custom_id": door, "components": labels, "resolved": resolved}
        await simcord.actors._dispatch_actor_interaction(member, 5, channel, data)
    elif "=" in door:
        custom_id, value = door.split("=")
        data = {
            "custom_id": custom_id,
            "component_type": 3,
            "values": [value],
            "resolved": resolved,
        }
        await simcord.actors._component_interaction(member, room.public(channel)[0], data)
    else:
        await room.press(member, room.public(channel)[0], door)


async def test_each_door_opens_to_just_those_whom_it_is_for(room, monkeypatch):
    who, where, ids = await furnish(room)
    said, let_in = [], {}

    def roll_back(tx):
        """So that every try meets the same games. `Practice` has two steps, and must take both."""
        if door != "practice":
            raise Refusal("request.failed")

    def noting(key):
        return lambda **values: said.append(key) or key

    monkeypatch.setattr(runner, "advance_woken", roll_back)
    # A server can offer any command to anybody.
    monkeypatch.setattr(simcord.actors, "_check_command_access", lambda *args: None)
    for key in GATES_REFUSALS:
        monkeypatch.setitem(messages.SENTENCES, key, noting(key))
    for names in EVERYBODY, BANNED:
        for name in names:
            for door in " ".join(DOORS.values()).split():
                said.clear()
                await knock(room, who[name.split()[-1]], door.format(**ids), where)
                let_in.setdefault(door, set()).update(() if said else [name])
        for member in who.values():
            room.sql(
                "REPLACE INTO bans VALUES (?, ?, NULL, 'x')",
                room.guild.id,
                mark(room.guild.id, member.id),
            )
    due = {it: ALLOWED[rule] for rule, doors in DOORS.items() for it in doors.split()}
    assert {door: names ^ due[door] for door, names in let_in.items() if names != due[door]} == {}
