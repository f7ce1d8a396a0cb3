"""The loopback Discord is as strict as the real one, or passing against it would mean little."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from benchmarks.loopback import launcher
from benchmarks.loopback.players import until
from benchmarks.loopback.stage import open_stage
from loopback import messages, model, payloads
from loopback.messages import Draft
from loopback.model import BOT_ID, EPHEMERAL, MESSAGE, SILENT, THINKING, UPDATE, V2, Impossible
from loopback.rest import GLOBAL_LIMIT, SLOW_UPLOAD, TOKEN, Fault
from loopback.server import HOST, discord_at
from loopback.world import DEADLINE_S

OK = "ok"
HELLO = {"content": "Hello"}
TEXT = {"type": 10, "content": "Hello"}
PICTURE = {"type": 12, "items": [{"media": {"url": "attachment://table.png"}}]}
ANN = payloads.user(7, "Ann")


def v2(*components, **more):
    return {"flags": V2, "components": list(components), **more}


def row(*ids, label="Go"):
    buttons = [{"type": 2, "style": 1, "label": label, "custom_id": it} for it in ids]
    return {"type": 1, "components": buttons}


@dataclass
class Reply:
    status: int
    headers: dict
    json: dict

    @property
    def outcome(self):
        return OK if self.status < 300 else (self.status, self.json.get("code", 0))


class Api:
    """Bare HTTP calls to the stage's Discord, with a channel to make them in."""

    def __init__(self, stage, session):
        self.stage, self.world, self.session = stage, stage.world, session
        self.channel = stage.channel()

    async def call(self, method, path, body=None, file=None):
        sent = {"json": body}
        if file:
            sent = {
                "data": aiohttp.FormData({"payload_json": json.dumps(body)}, quote_fields=False)
            }
            sent["data"].add_field("files[0]", file, filename="table.png")
        url = f"http://{HOST}:{self.stage.port}/api/v10{path}"
        async with self.session.request(method, url, **sent) as it:
            return Reply(it.status, it.headers, await it.json(content_type=None))

    def post(self, body=HELLO, channel=None, file=None):
        return self.call("POST", f"/channels/{(channel or self.channel).id}/messages", body, file)

    async def posted(self, body=HELLO, channel=None, file=None):
        reply = await self.post(body, channel, file)
        return (channel or self.channel).messages[int(reply.json["id"])]

    def edit(self, message, body=HELLO, file=None):
        return self.call(
            "PATCH", f"/channels/{message.channel.id}/messages/{message.id}", body, file
        )

    def start_thread(self, parent, kind=model.THREAD):
        return self.call("POST", f"/channels/{parent.id}/threads", {"name": "Two", "type": kind})

    async def click(self):
        return self.world.click(ANN, await self.posted(), "go")

    def answer(self, click, kind, data=HELLO):
        path = f"/interactions/{click.id}/{click.token}/callback"
        return self.call("POST", path, {"type": kind, "data": data})

    def follow_up(self, click, body=HELLO):
        return self.call("POST", f"/webhooks/{BOT_ID}/{click.token}", body)


@pytest.fixture
async def stage(tmp_path):
    async with open_stage(tmp_path) as stage:
        stage.rest.route_buckets.limit = 100
        yield stage


@pytest.fixture
async def api(stage):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield Api(stage, session)


@asynccontextmanager
async def connected(stage, shards=1):
    """A plain discord.py client, whose reading of the payloads is the check on them."""
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True, guild_messages=True),
        shard_count=shards,
        guild_ready_timeout=0.01,
    )
    client.before_identify_hook = launcher.no_wait
    with discord_at(stage.port):
        async with client:
            await client.login(TOKEN)
            running = asyncio.create_task(client.connect())
            await client.wait_until_ready()
            yield client
        await running


async def test_an_answer_must_be_the_first_and_in_time(api):
    late, twice = await api.click(), await api.click()
    late.at -= DEADLINE_S
    assert (await api.follow_up(twice)).outcome == (404, 10015)
    assert (await api.answer(twice, MESSAGE)).outcome == OK
    assert (await api.answer(twice, MESSAGE)).outcome == (400, 40060)
    assert (await api.answer(late, MESSAGE)).outcome == (404, 10062)
    api.world.skip(15 * 60)
    assert (await api.follow_up(twice)).outcome == (401, 50027)


async def test_a_secret_after_a_public_deferral_is_public_and_is_noticed(api):
    await api.answer(click := await api.click(), THINKING, {})
    await api.follow_up(click, {"content": "Hand 1 · your card", "flags": EPHEMERAL})
    assert api.stage.players.leaks


async def test_an_ephemeral_message_is_for_one_member_and_one_token(api):
    await api.answer(click := await api.click(), MESSAGE, HELLO | {"flags": EPHEMERAL})
    assert click.original in api.channel.seen_by(ANN)
    assert click.original not in api.channel.seen_by(payloads.user(8, "Bob"))
    assert (await api.edit(click.original)).outcome == (404, 10008)


async def test_a_nonce_returns_its_message_or_a_404_until_it_expires(api):
    once = HELLO | {"nonce": "a", "enforce_nonce": True}
    first = await api.posted(once)
    assert await api.posted(once) is first
    api.world.delete_message(first)
    assert (await api.post(once)).outcome == (404, 10008)
    api.world.skip(5 * 60)
    assert await api.posted(once) is not first


async def test_a_v2_edit_keeps_a_picture_only_by_its_id_and_filename(api):
    message = await api.posted(v2(PICTURE), file=b"pixels")
    media = message.components[0]["items"][0]["media"]
    by_url = {"type": 12, "items": [{"media": {"url": media["url"]}}]}
    kept = {"id": media["attachment_id"], "filename": "table.png"}
    for body in (
        v2(PICTURE),
        v2(by_url),
        v2(PICTURE, attachments=[]),
        v2(PICTURE, attachments=[{"id": kept["id"]}]),
        v2(PICTURE, attachments=[kept | {"id": "0"}]),
    ):
        assert (await api.edit(message, body)).outcome == (400, 50035)
    assert (await api.edit(message, v2(PICTURE, TEXT, attachments=[kept]))).outcome == OK
    assert [it.data for it in message.attachments] == [b"pixels"]
    await api.edit(message, v2(PICTURE, attachments=[kept | {"id": 0}]), file=b"new")
    assert [it.data for it in message.attachments] == [b"new"]
    assert (await api.edit(message, v2(PICTURE, attachments=[kept]))).outcome == (400, 50035)


async def test_a_message_can_become_v2_and_never_go_back(api):
    message = await api.posted()
    assert (await api.edit(message, v2(TEXT))).outcome == (400, 50035)
    assert (await api.edit(message, v2(TEXT, content=None))).outcome == OK
    for body in (HELLO, HELLO | {"flags": 0, "components": []}):
        assert (await api.edit(message, body)).outcome == (400, 50035)


async def test_sizes_and_shapes_are_limited(api):
    for body in (
        {"content": "x" * 2001},
        {"components": [TEXT]},
        HELLO | {"nonce": "x" * 26},
        HELLO | {"allowed_mentions": {"users": list(map(str, range(101)))}},
        v2(TEXT, content="Hello"),
        v2(*[TEXT] * 41),
        v2(*[{"type": 10, "content": "x" * 2001}] * 2),
        v2(row(*"abcdef")),
        v2(row("a"), row("a")),
        v2(row("x" * 101)),
        v2(row("a", label="x" * 81)),
        v2({"type": 9, "components": [TEXT]}),
        v2(PICTURE),
    ):
        assert (await api.post(body)).outcome == (400, 50035), body
    assert (await api.post({"content": " "})).outcome == (400, 50006)
    assert (await api.post(file=BytesIO(bytes(payloads.MAX_FILE_BYTES + 1)))).outcome == (
        413,
        40005,
    )
    assert not api.channel.messages


async def test_a_ping_needs_a_new_message_and_its_text_needs_content(api):
    quiet = api.world.add_role(api.channel.guild_id, "Quiet", mentionable=False)
    loud = api.world.add_role(api.channel.guild_id, "Loud")
    words = f"<@7> <@8> `<@9>` <@&{quiet.id}> <@&{loud.id}> @everyone"
    await api.edit(await api.posted(), {"content": words})
    await api.post({"content": words, "allowed_mentions": {"parse": []}})
    await api.post({"content": words})
    await api.post(v2(TEXT | {"content": words}, allowed_mentions={"users": ["7"]}))
    await api.post({"content": "<@7>", "flags": SILENT})
    assert [(it.text, it.users, it.roles, it.everyone, it.silent) for it in api.world.pings] == [
        (words, {7, 8}, {loud.id}, False, False),
        ("", {7}, set(), False, False),
        ("<@7>", {7}, set(), False, True),
    ]


async def test_calls_over_the_global_limit_get_a_429(api, monkeypatch):
    monkeypatch.setattr("loopback.rest.monotonic", lambda: 0)
    replies = [await api.call("GET", "/users/@me") for _ in range(GLOBAL_LIMIT + 1)]
    assert [it.status for it in replies] == [200] * GLOBAL_LIMIT + [429]


async def test_each_channel_and_each_token_has_a_bucket(api, monkeypatch):
    clicks = [await api.click(), await api.click()]
    for click in clicks:
        await api.answer(click, UPDATE)
    api.stage.rest.route_buckets.limit, now = 5, int(api.world.now()) + 10
    monkeypatch.setattr(api.world, "now", lambda: now)
    for call, elsewhere, window_s in (
        (api.post, lambda: api.post(channel=api.stage.channel()), 5),
        (lambda: api.follow_up(clicks[0]), lambda: api.follow_up(clicks[1]), 2),
    ):
        replies = [await call() for _ in range(6)]
        assert [it.status for it in replies] == [200] * 5 + [429]
        assert [it.headers["X-RateLimit-Remaining"] for it in replies] == list("432100")
        assert replies[-1].json["retry_after"] == window_s
        assert (await elsewhere()).outcome == OK
        now += window_s
        assert (await call()).outcome == OK
    assert api.stage.rest.invalid == {429: 2}


async def test_edits_of_an_old_message_have_a_quota(api):
    message = await api.posted()
    assert [(await api.edit(message)).outcome for _ in range(4)] == [OK] * 4
    api.world.skip(3601)
    assert [(await api.edit(message)).outcome for _ in range(4)] == [OK] * 3 + [(429, 30046)]


async def test_a_thread_must_suit_its_channel_and_the_cap(api):
    news, voice = api.stage.channel(model.ANNOUNCEMENT), api.stage.channel(model.VOICE)
    forum = api.stage.channel(model.FORUM)
    assert (await api.start_thread(news)).outcome == (400, 50035)
    assert (await api.start_thread(news, model.ANNOUNCEMENT_THREAD)).json["type"] == 10
    for place in (voice, api.world.add_channel(forum.guild_id, forum.id)):
        assert (await api.start_thread(place)).outcome == (400, 50024)
    api.world.max_active_threads = 1
    path = f"/channels/{(await api.start_thread(api.channel)).json['id']}"
    assert (await api.start_thread(api.channel)).outcome == (400, 160006)
    assert (await api.call("PATCH", path, {"locked": True})).outcome == (403, 50013)
    assert (await api.call("PATCH", path, {"archived": True})).outcome == OK
    assert (await api.start_thread(api.channel)).outcome == OK
    assert (await api.call("DELETE", path)).outcome == (403, 50013)
    api.world.allow(api.channel, "manage_threads")
    assert (await api.call("DELETE", path)).outcome == OK
    assert (await api.call("GET", path)).outcome == (404, 10003)


async def test_only_sending_keeps_a_thread_open_and_a_lock_stops_that(api):
    thread = api.world.add_channel(api.channel.guild_id, api.channel.id)
    message = await api.posted(channel=thread)
    assert (await api.call("PATCH", f"/channels/{thread.id}", {"archived": True})).status == 403
    for outcome in (OK, (400, 50083)):
        api.world.skip(13 * 3600)
        assert (await api.edit(message)).outcome == outcome
    assert (await api.post(channel=thread)).outcome == OK and not thread.archived
    api.world.archive(thread, locked=True)
    assert (await api.post(channel=thread)).outcome == (403, 160005)


async def test_permissions_can_be_taken_away_and_given_back(api):
    world, channel, message = api.world, api.channel, await api.posted()
    async with connected(api.stage) as client:
        for permission, outcome in (
            ("attach_files", (403, 50013)),
            ("send_messages", (403, 50013)),
            ("view_channel", (403, 50001)),
        ):
            world.deny(channel, permission)
            _, seen = await client.wait_for("guild_channel_update")
            assert not getattr(seen.permissions_for(seen.guild.me), permission)
            world.click(ANN, message, "go")
            assert not getattr((await client.wait_for("interaction")).app_permissions, permission)
            assert (await api.post(file=b"pixels")).outcome == outcome
            world.allow(channel, permission)
            await client.wait_for("guild_channel_update")
    assert (await api.post(file=b"pixels")).outcome == OK
    assert api.stage.rest.invalid == {403: 3}


async def test_an_outage_is_not_a_removal_and_messages_outlast_both(api):
    world, message = api.world, await api.posted()
    async with connected(api.stage) as client:
        for change, event, outcome in (
            (world.begin_outage, "guild_unavailable", (503, 0)),
            (world.end_outage, "guild_available", OK),
            (world.remove_bot, "guild_remove", (403, 50001)),
            (world.invite_bot, "guild_join", OK),
        ):
            change(api.channel.guild_id)
            await client.wait_for(event, timeout=10)
            assert (await api.edit(message)).outcome == outcome


async def test_one_shard_can_be_cut_off_alone(stage):
    gateway = stage.gateway
    async with connected(stage, shards=2):
        gateway.down_shards.add(1)
        gateway.cut(1)
        await until(lambda: gateway.connected == {0})
        gateway.down_shards.clear()
        await until(lambda: gateway.connected == {0, 1})
    assert (gateway.identifies, gateway.resumes) == (2, 1)


async def test_a_slow_upload_spares_calls_without_a_file(api):
    api.stage.rest.faults.append(slow := Fault("", SLOW_UPLOAD, seconds=0.01))
    await api.post()
    assert slow.hits == 0
    await api.post(file=b"pixels")
    assert slow.hits == 1


async def test_events_need_a_place_a_future_time_a_permission_and_room(api, monkeypatch):
    path, now = f"/guilds/{api.channel.guild_id}/scheduled-events", api.world.now()
    event = {
        "name": "Poker",
        "entity_metadata": {"location": "here"},
        "scheduled_start_time": payloads.moment(now + 60),
        "scheduled_end_time": payloads.moment(now + 120),
    }
    past = {"scheduled_start_time": payloads.moment(now)}
    for fault in ({"entity_metadata": None}, {"scheduled_end_time": None}, past):
        assert (await api.call("POST", path, event | fault)).outcome == (400, 50035)
    api.world.deny(api.channel.guild_id, "create_events")
    assert (await api.call("POST", path, event)).outcome == (403, 50013)
    api.world.allow(api.channel.guild_id, "create_events")
    monkeypatch.setattr("loopback.events.MAX_EVENTS", 1)
    assert [(await api.call("POST", path, event)).outcome for _ in "12"] == [OK, (400, 30038)]


async def test_commands_keep_their_ids_and_show_in_dms_unless_they_say_not(api):
    path, commands = f"/applications/{BOT_ID}/commands", api.world.commands
    both = [
        {"name": "stud", "description": "Play", "contexts": [0], "integration_types": [0]},
        {"name": "admin", "description": "Rule", "default_member_permissions": 32},
    ]
    first, again = [[it["id"] for it in (await api.call("PUT", path, both)).json] for _ in "12"]
    assert first == again and len(set(first)) == 2
    assert commands.offered_in_dms == ["admin"]
    with pytest.raises(Impossible):
        api.world.command(ANN, api.channel, "admin")
    api.world.member(ANN, api.channel.guild_id).permissions |= model.bits("manage_guild")
    assert api.world.command(ANN, api.channel, "admin").data["id"] == first[1]
    options = [{"name": f"o{it}", "description": "An option", "type": 3} for it in range(26)]
    assert (await api.call("PUT", path, [both[0] | {"options": options}])).outcome == (400, 50035)


async def test_discord_py_reads_options_autocomplete_menus_and_modals(api):
    world, channel, got = api.world, api.channel, []
    role = world.add_role(channel.guild_id, "Poker")
    world.member(ANN, channel.guild_id).locale = "de"

    class Form(ui.Modal, title="Terms"):
        ante = ui.Label(text="Ante", component=ui.TextInput(default="1"))
        game = ui.Label(text="Game", component=ui.Select(options=[discord.SelectOption(label="A")]))

        async def on_submit(self, interaction):
            got.append((self.ante.component.value, self.game.component.values))
            await interaction.response.defer()

    class Menu(ui.View):
        @ui.select(cls=ui.UserSelect, custom_id="who")
        async def who(self, interaction, menu):
            got.append([it.display_name for it in menu.values])
            await interaction.response.send_modal(Form())

    @app_commands.command(description="Invite")
    async def invite(
        interaction, who: discord.Member, role: discord.Role, to: discord.TextChannel, zone: str
    ):
        got.append((who.display_name, role.name, to.id, zone, interaction.locale.value))
        await interaction.response.send_message("Whom?", view=Menu())

    @invite.autocomplete("zone")
    async def zones(interaction, typed: str):
        return [app_commands.Choice(name=f"{typed}don", value="Europe/London")]

    async with connected(api.stage) as client:
        tree = app_commands.CommandTree(client)
        tree.add_command(invite)
        await tree.sync()
        typing = await world.autocomplete(ANN, channel, "invite", "zone", zone="Lon")
        assert typing.choices == [{"name": "London", "value": "Europe/London"}]
        asked = await world.command(
            ANN, channel, "invite", who=ANN, role=role, to=channel, zone="Z"
        )
        await until(lambda: client._connection._view_store._views)
        chosen = await world.select(ANN, asked.original, "who", ANN)
        await until(lambda: client._connection._view_store._modals)
        with pytest.raises(Impossible, match="Game is required"):
            world.submit(chosen, {})
        await world.submit(chosen, {"Game": "A"})
    assert got == [("Ann", "Poker", channel.id, "Z", "de"), ["Ann"], ("1", ["A"])]


async def test_a_menu_is_limited_and_so_is_what_is_picked_from_it(api):
    world, one = api.world, {"label": "Stud", "value": "stud", "default": True}
    games = {"type": 3, "custom_id": "it", "options": [one]}
    roles, role = {"type": 6, "custom_id": "it"}, {"id": "5", "type": "role"}
    for menu in (
        games | {"options": []},
        games | {"max_values": 2},
        games | {"options": [one, one | {"value": "razz"}]},
        games | {"options": [one | {"value": 5}]},
        roles | {"max_values": 26},
        roles | {"min_values": 2},
        roles | {"default_values": [role, role | {"id": "6"}]},
        roles | {"default_values": [role | {"type": "user"}]},
    ):
        assert (await api.post(v2({"type": 1, "components": [menu]}))).outcome == (400, 50035), menu
    click, label = await api.click(), {"type": 18, "label": "Hosts"}
    for part in (
        {"type": 1, "components": [roles]},
        label | {"component": roles | {"disabled": True}},
        label | {"component": roles | {"min_values": 0}},
        label | {"component": TEXT},
    ):
        form = {"custom_id": "form", "title": "Set up", "components": [part]}
        assert (await api.answer(click, model.MODAL, form)).outcome == (400, 50035), part
    voice = {"type": 8, "custom_id": "it", "channel_types": [model.VOICE]}
    for menu, chosen in ((games, ["razz"]), (games, []), (roles, [ANN]), (voice, [api.channel])):
        messages.edit(world, click.clicked, Draft({"components": [row() | {"components": [menu]}]}))
        with pytest.raises(Impossible):
            world.select(ANN, click.clicked, "it", *chosen)


async def test_discord_py_hears_of_joining_and_reads_only_what_mentions_the_bot(api):
    world = api.world
    guild_id = world.add_guild(with_bot=False)
    general = world.add_channel(guild_id, name="general")
    async with connected(api.stage) as client:
        assert not client.get_guild(guild_id)
        world.invite_bot(guild_id)
        guild = await client.wait_for("guild_join", timeout=20)
        assert guild.system_channel.id == general.id
        for text, read in ((f"hello <@{BOT_ID}>", True), ("hello <@7>", False)):
            world.say(ANN, general, text)
            message = await client.wait_for("message", timeout=20)
            assert (guild.me in message.mentions, message.content) == (read, text * read)
            assert isinstance(message.author, discord.Member)


def test_the_launcher_allows_one_address():
    """The hook is only called here. No socket is opened."""
    launcher.only_loopback(5000, "socket.connect", (None, (HOST, 5000)))
    for event, arguments in (
        ("socket.connect", (None, (HOST, 5001))),
        ("socket.getaddrinfo", ("elsewhere.invalid", 443)),
    ):
        with pytest.raises(PermissionError):
            launcher.only_loopback(5000, event, arguments)
