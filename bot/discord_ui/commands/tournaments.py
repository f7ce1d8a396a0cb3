"""The commands and buttons of a tournament's field, and the form for a game's rarer terms."""

import discord

from bot.actions import hosting, lookup, member_lookup, structures
from bot.actions.drafts import starting
from bot.actions.nights import night_changes, pre_tournament
from bot.actions.nights.scheduling import SessionOptions
from bot.core.terms import Options
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.drafts import draw
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.previews import preview
from bot.discord_ui.commands.routes import Option, Routes
from bot.message import Message
from bot.render import structure
from bot.render.language import N_
from bot.render.nights.changes import moved_screen
from bot.render.nights.night import answers_screens
from bot.render.tournaments.field import field_screens, gathering_screen
from bot.typed.translation import InEnglish

routes = Routes()


@routes.command("stud field", N_("See a tournament's players, stacks, next level and prizes"))
async def field(ctx: Context) -> None:
    found = await ctx.look(pre_tournament.field_here)
    for screen in (
        field_screens(found)
        if isinstance(found, pre_tournament.FieldList)
        else [gathering_screen(found)]
    ):
        await ctx.private(screen)


@routes.command(
    "stud delay",
    N_("Host: delay the start of this channel's night"),
    length=Option(N_("How long to wait. Default: 10 minutes"), read=InEnglish.length),
)
async def delay(ctx: Context, length: str | None = None) -> Answer:
    return moved_screen(await ctx.run(night_changes.delay, None, length))


@routes.command(
    "stud admit", N_("Host: let a latecomer enter the tournament"), member=N_("Who may enter")
)
async def admit(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(hosting.admit, None, person(member))


@routes.button("register")
async def enter_ahead(ctx: Context, night_id: int, fee: int = -1) -> None:
    """A button that an earlier release drew has no fee."""
    ctx.show(await ctx.run(pre_tournament.enter_ahead, night_id, None if fee < 0 else fee))


@routes.button("here")
async def check_in(ctx: Context, night_id: int) -> Answer:
    await ctx.run(pre_tournament.check_in, night_id)
    return Message("tournament.checked_in")


@routes.button("answers")
async def answers(ctx: Context, night_id: int) -> Answer | None:
    screens = answers_screens(await ctx.look(lookup.night_by_id, night_id))
    for screen in screens:
        await ctx.private(screen)
    return None if screens else Message("tournament.no_answers")


@routes.button("disqualify")
async def confirm_kick(ctx: Context, tournament_id: int, member_id: int) -> None:
    member = await ctx.read_server(member_lookup.by_id, member_id)
    done = await ctx.run(hosting.kick, tournament_id, member.user_id or 0, confirmed=True)
    assert isinstance(done, Message)
    await ctx.update(done)


@routes.button("terms")
async def ask_for_terms(ctx: Context, record_id: int) -> None:
    await ctx.ask(
        structure.terms_form(
            await ctx.look(structures.terms_to_edit, record_id), "set-terms", record_id
        )
    )


@routes.form("set-terms")
async def set_terms(ctx: Context, record_id: int) -> None:
    """A change that would cost entries becomes an edit, which is shown first."""
    asked = record_id, ctx.fields, ctx.in_english
    would = await preview(ctx, structures.set_structure, *asked)
    if would.costs_entries_of:
        edit = SessionOptions(options=Options(structure=would.terms.structure))
        draft = await ctx.run(starting.edit, would.costs_entries_of, edit)
        await ctx.private(
            await draw(ctx, draft.id, note=structure.faults(would.terms, would.refused))
        )
        return
    terms, refused, __ = await ctx.run(structures.set_structure, *asked)
    await ctx.private(structure.saved_screen(record_id, terms, refused, manager=ctx.actor.manager))


@routes.button("keep-terms")
async def keep_terms(ctx: Context, record_id: int) -> None:
    await ctx.update(await ctx.run(structures.keep_as_default, record_id))
