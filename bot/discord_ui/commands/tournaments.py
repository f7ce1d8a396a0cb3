"""The commands and buttons of a tournament's field, and the form for a game's rarer terms."""

import discord

from bot.actions import entering, hosting, lookup, structures
from bot.actions.nights import pre_tournament
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.router import Router
from bot.message import Message
from bot.render import structure
from bot.render.commands import tournaments as texts
from bot.render.nights.night import answers_screens
from bot.render.tournaments.field import field_screens, gathering_screen


def setup(router: Router) -> None:
    router.command("stud field", field, texts.FIELD)
    router.command("stud delay", delay, texts.DELAY)
    router.command("stud admit", admit, texts.ADMIT)
    router.button("register", enter_ahead)
    router.button("here", check_in)
    router.button("answers", answers)
    router.button("disqualify", disqualify)
    router.button("terms", ask_for_terms)
    router.form("set-terms", set_terms)
    router.button("keep-terms", keep_terms)


async def field(ctx: Context) -> None:
    found = await ctx.look(pre_tournament.field_here)
    for screen in (
        field_screens(found)
        if isinstance(found, pre_tournament.Field)
        else [gathering_screen(found)]
    ):
        await ctx.private(screen)


async def delay(ctx: Context, length: str | None = None) -> Answer:
    night = await ctx.run(pre_tournament.delay, length)
    return Message("delay.done", at=night.seating.deal_at)


async def admit(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(hosting.admit, person(member))


async def enter_ahead(ctx: Context, night_id: int) -> None:
    ctx.show(await ctx.run(pre_tournament.enter_ahead, night_id))


async def check_in(ctx: Context, night_id: int) -> Answer:
    await ctx.run(pre_tournament.check_in, night_id)
    return Message("tournament.checked_in")


async def answers(ctx: Context, night_id: int) -> Answer | None:
    screens = answers_screens(await ctx.look(lookup.night_by_id, night_id))
    for screen in screens:
        await ctx.private(screen)
    return None if screens else Message("tournament.no_answers")


async def disqualify(ctx: Context, tournament_id: int, member_id: int) -> None:
    await ctx.update(await ctx.run(entering.disqualify, tournament_id, member_id))


async def ask_for_terms(ctx: Context, record_id: int) -> None:
    await ctx.ask(
        structure.terms_form(record_id, await ctx.look(structures.terms_to_edit, record_id))
    )


async def set_terms(ctx: Context, record_id: int) -> Answer:
    terms = await ctx.run(structures.set_structure, record_id, ctx.fields)
    return structure.saved_screen(record_id, terms, manager=ctx.actor.manager)


async def keep_terms(ctx: Context, record_id: int) -> None:
    await ctx.update(await ctx.run(structures.keep_as_default, record_id))
