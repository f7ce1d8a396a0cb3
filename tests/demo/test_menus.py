"""The bot's pickers in the demo's page: what Discord takes, and what a thumb sends back."""

from playwright.async_api import expect

from benchmarks.loopback.players import until
from bot.discord_ui.transport.command_mentions import CommandMentions
from bot.discord_ui.transport.layout import Layout, to_modal
from bot.render.screen import Among, Field, Form, Picker, Screen
from loopback import answers, messages, payloads
from loopback.messages import Draft
from loopback.model import DEFERRED, MODAL, V2
from loopback.page.site import Site
from loopback.server import HOST, listen
from loopback.world import World
from tests.demo.browser import PHONE, Phone, open_browser
from tests.demo.verbs import fill, pick


async def test_each_kind_of_picker_works_on_a_message_and_in_a_form():
    world = World()
    guild_id = world.add_guild()
    poker, lounge = (world.add_channel(guild_id, name=it) for it in ("poker", "lounge"))
    world.add_channel(guild_id, poker.id, name="A thread")
    hosts = world.add_role(guild_id, "Hosts")
    world.member(payloads.user(7, "Ann"), guild_id)
    pickers = (
        Picker("game", "Game", choices=(("stud", "Stud"), ("soko", "Sökö")), picked=("stud",)),
        Picker("who", "Co-host", Among.MEMBERS, picked=("7",)),
        Picker("role", "Who may host", Among.ROLES, picked=(str(hosts.id),), least=0),
        Picker("where", "Channels", Among.CHANNELS, picked=(str(poker.id),), most=5),
    )
    view = (await Layout(CommandMentions()).to_draw(Screen(pickers)))["view"]
    messages.post(world, poker, Draft({"flags": V2, "components": view.to_components()}))
    form = to_modal(Form("Set up", "setup", (Field("name", "Name"), *pickers))).to_dict()

    async def sent(answer=DEFERRED, body=None):
        (it,) = await until(lambda: [it for it in world.interactions.values() if not it.answer])
        answers.answer(world, it, answer, Draft(body or {}))
        return it.data

    async with open_browser() as browser, listen(Site(world, poker.guild).app) as port:
        phone = Phone(None, await browser.new_page(viewport=PHONE, has_touch=True))
        await phone.page.goto(f"http://{HOST}:{port}/")
        await expect(phone.log.locator(".menu")).to_have_text(["Stud", "Ann", "Hosts", "poker"])
        await pick(phone, "Who may host", "Hosts")
        assert (await sent())["values"] == []
        await pick(phone, "Channels", "lounge")
        assert list((await sent())["resolved"]["channels"]) == [str(poker.id), str(lounge.id)]
        await pick(phone, "Game", "Sökö")
        assert (await sent(MODAL, form))["values"] == ["soko"]
        await expect(phone.page.get_by_role("checkbox")).to_have_count(2)
        await fill(phone, {"Name": "Spring", "Co-host": "fivestud"})
        data = await sent()
    name, *menus = (it["component"] for it in data["components"])
    picked = [["stud"], [payloads.BOT["id"]], [str(hosts.id)], [str(poker.id)]]
    assert (name["value"], [it["values"] for it in menus]) == ("Spring", picked)
    assert data["resolved"].keys() == {"users", "members", "roles", "channels"}
    assert not phone.errors
