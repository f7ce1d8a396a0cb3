import pickle

import discord

from bot.discord_ui.commands.routes import Routes


async def test_an_actor_knows_which_channels_they_see_also_in_a_job(room):
    routes = Routes()

    @routes.button("keep me")
    async def keep(ctx):
        actors.append(ctx.actor)
        return "Noted."

    actors, public = [], room.guild.create_text_channel("public")
    closed = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    unseen = room.guild.create_text_channel("unseen", overwrites=closed)
    closed[room.env.bot.user] = discord.PermissionOverwrite(view_channel=True)
    secret = room.guild.create_text_channel("secret", overwrites=closed)
    room.env.bot.parts.router.add(routes)
    await room.run(room.alice, "stud open")
    await room.press(room.alice, room.shown(), "keep me")
    for actor in (actors[0], pickle.loads(pickle.dumps(actors[0]))):
        assert [actor.can_see(it) for it in (public.id, secret.id, 123)] == [True, False, False]
        assert secret.id in actor.hidden and 123 not in actor.hidden
        assert not actor.can_see(unseen.id) and unseen.id not in actor.hidden
