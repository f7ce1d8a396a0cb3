from bot.discord_ui.commands.routes import Routes
from bot.render.screen import Among, Field, Link, Picker, Screen, button, form
from tests.room import text_of


async def test_a_form_is_answered_by_another_process_and_a_link_is_drawn(room):
    routes = Routes()

    @routes.button("ask")
    async def ask(ctx):
        await ctx.ask(form("Name it", "named", 7, fields=[Field("name", "Name", required=True)]))

    @routes.form("named")
    async def named(ctx, number: int):
        link = Link("Rules", "https://example.com/rules")
        return Screen.of(f"{ctx.fields['name']} {number + 1}", (link, button("Again", "ask")))

    await room.run(room.alice, "stud open")
    room.env.bot.parts.router.add(routes)
    await room.press(room.alice, room.shown(), "ask")
    asked = room.last
    await room.restart()
    room.env.bot.parts.router.add(routes)
    answer = await room.alice.submit_modal(asked, {"name": " Friday "})
    text, row = answer.response.components
    assert text["content"] == "Friday 8" and answer.ephemeral
    assert row["components"][0]["url"] == "https://example.com/rules"


async def test_a_picker_hands_over_what_was_picked(room):
    routes = Routes()

    @routes.picker("pick")
    async def pick(ctx):
        games = Picker("pick", "Game", choices=(("soko", "Sökö"), ("low", "Low")), picked=("low",))
        who = Picker("pick-member", "Who", Among.MEMBERS, picked=(str(room.bob.id),), least=0)
        return Screen.of(f"Picked: {ctx.picked}", games, who)

    await room.run(room.alice, "stud open")
    room.env.bot.parts.router.add(routes)
    await room.press(room.alice, room.shown(), "pick")
    await room.wait(2)
    answer = await room.alice.select(room.last.response, ["soko"], custom_id="pick")
    assert "['soko']" in text_of(answer.response)


async def test_an_id_may_leave_out_only_the_arguments_that_have_a_default(room):
    routes = Routes()

    @routes.button("add")
    async def add(ctx, first: int, second: int = 10):
        return str(first + second)

    await room.run(room.alice, "stud open")
    room.env.bot.parts.router.add(routes)
    ids = "add:1:2", "add:1", "add", "add:1:2:3", "unknown"
    *answers, unknown = [await room.press(room.alice, room.shown(), it) for it in ids]
    assert answers == ["3", "11", unknown, unknown]


async def test_a_refused_form_opens_again_with_what_was_typed(room):
    await room.run(room.admin, "league create", name="Spring")
    ((league_id,),) = room.sql("SELECT id FROM leagues WHERE name = 'Spring'")
    screen = room.private(room.admin)[-1]
    await room.press(room.admin, screen, f"ask-adjust:{league_id}")
    typed = {"member": [room.bob], "points": "lots", "reason": "dealt all night"}
    answer = await room.admin.submit_modal(room.last, typed)
    assert "I have kept what you typed" in text_of(answer.response)
    await room.press(room.admin, screen, f"ask-adjust:{league_id}")
    assert "dealt all night" in str(room.last.modal) and str(room.bob.id) in str(room.last.modal)
