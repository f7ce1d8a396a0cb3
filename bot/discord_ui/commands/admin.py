"""``/stud-admin``: chips, settings, seasons, exports and the audit."""

import asyncio
from dataclasses import replace
from functools import partial

import discord

from bot.actions import server_settings
from bot.actions.gate import Who
from bot.actions.history import exports
from bot.actions.leagues import closing_season
from bot.actions.ledger import grants
from bot.actions.server_settings import CLEARABLE
from bot.core.terms import Options
from bot.discord_ui.commands import downloads, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.routes import Option, Routes, as_options
from bot.discord_ui.commands.table_options import PACE_OPTIONS, TABLE_OPTIONS
from bot.ledger.bank import Person
from bot.ledger.orders import Order
from bot.message import Refusal
from bot.render import admin as screens
from bot.render import locales
from bot.render.language import N_, _
from bot.render.leagues.leaderboards import closing_screen, winners_screen
from bot.render.screen import Screen
from bot.runtime.audit_job import audit_job
from bot.typed.translation import InEnglish

POLL_S = 0.1
LANGUAGES = {code: locales.own_name(code) for code in ("en", *locales.FILES)}


routes = Routes()


def _as_default(option: Option) -> Option:
    return replace(
        option,
        # Translators: keep it short: with a description, at most 100 characters.
        description=lambda: _("New tables: {description}", description=option.description()),
    )


_CHIPS = as_options(
    amount=Option(N_("How many chips each player gets"), read=InEnglish.amount),
    reason=N_("The reason. The player sees it in /chips history"),
    member=N_("The member, if it is for only one"),
    everyone=N_("Every player in this server, in place of one member"),
)


@routes.command(
    "stud-admin grant", N_("Put chips in a member's wallet, or in every player's"), **_CHIPS
)
async def grant(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> Screen:
    whom = await _whom(ctx, member, everyone)
    return await _receipt(ctx, await ctx.run(grants.grant, whom, amount, reason))


@routes.command(
    "stud-admin take",
    N_("Take chips from a member's wallet, or from every player's"),
    **_CHIPS
    | as_options(
        amount=Option(
            N_("How many chips to take from each player: a number, half or all"),
            read=InEnglish.amount,
        )
    ),
)
async def take(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> Screen:
    whom = await _whom(ctx, member, everyone)
    return await _receipt(ctx, await ctx.run(grants.take, whom, amount, reason))


async def _whom(ctx: Context, member: discord.User | None, everyone: bool) -> Person | None:
    """Leaving the member out is never taken to mean everybody."""
    await ctx.require(Who.ADMINS)
    if bool(member) == everyone:
        raise Refusal("grant.whom")
    return person(member) if member else None


@routes.command(
    "stud-admin undo",
    N_("Undo chips that were granted, taken or given as a gift"),
    entry=N_("The transaction's number in /chips history. Default: the latest grant or take"),
)
async def undo(ctx: Context, entry: int | None = None) -> Screen:
    plan = await ctx.look(grants.plan_undo, entry)
    if plan.run.everyone:
        return screens.undo_screen(plan)
    return await _receipt(ctx, await ctx.run(grants.undo, plan.run.first))


@routes.button("undo")
async def confirm_undo(ctx: Context, entry: int, outstanding: int, total: int) -> None:
    await ctx.look(grants.check_plan, entry, outstanding, total)
    await ctx.update(await _receipt(ctx, await ctx.run(grants.undo, entry)))


async def _receipt(ctx: Context, order: Order) -> Screen:
    """Waits for the steps that the order's timer still has to take."""
    while order.open:
        ctx.release()
        await asyncio.sleep(POLL_S)
        order = await ctx.look(grants.progress, order.id)
    return screens.receipt_screen(order)


@routes.command(
    "stud-admin settings",
    N_("See this server's settings, or change them"),
    starting_chips=Option(
        N_("The chips that a new player gets. Default: 1,000"), read=InEnglish.amount
    ),
    daily_floor=Option(
        N_("/chips daily fills a wallet up to this. 0 turns it off. Default: 200"),
        read=InEnglish.amount,
    ),
    gifts=N_("Let members give each other chips with /chips give. Default: yes"),
    challenge=N_("Let members play the daily challenge. Default: yes"),
    zone=Option(
        N_("The time zone for nights and refills, such as Europe/London"),
        read=InEnglish.zone,
        suggest=suggestions.zones,
    ),
    language=Option(
        N_("The language of public messages. Default: the server's language in Discord"),
        LANGUAGES,
    ),
    host_role=N_("Who may open tables. Default: everybody"),
    schedule_role=N_("Who may plan nights and leagues. Default: those with Create Events"),
    director_role=N_("A role that co-hosts every table, night and league. Default: only admins"),
    **{name: _as_default(option) for name, option in (TABLE_OPTIONS | PACE_OPTIONS).items()},
    clear=Option(N_("A setting to put back to its default"), {name: name for name in CLEARABLE}),
)
async def settings(
    ctx: Context,
    options: Options,
    starting_chips: str | None = None,
    daily_floor: str | None = None,
    gifts: bool | None = None,
    challenge: bool | None = None,
    zone: str | None = None,
    language: str | None = None,
    host_role: discord.Role | None = None,
    schedule_role: discord.Role | None = None,
    director_role: discord.Role | None = None,
    clear: str | None = None,
) -> None:
    hosts, schedulers, directors = (
        it.id if it else None for it in (host_role, schedule_role, director_role)
    )
    changes = server_settings.Changes(
        starting_chips,
        daily_floor,
        gifts,
        zone,
        hosts,
        schedulers,
        directors,
        options,
        clear,
        language,
        challenge=challenge,
    )
    changed = await ctx.run(server_settings.change_settings, changes)
    await ctx.follow_language()
    await ctx.private(screens.settings_screen(changed))


@routes.command("stud-admin season", N_("Close the season, post its winners and start the next"))
async def season(ctx: Context) -> None:
    await ctx.private(closing_screen(await ctx.look(closing_season.preview)))


@routes.button("season")
async def close_season(ctx: Context, number: int, nights: int) -> None:
    await ctx.public(winners_screen, await ctx.run(closing_season.close, number, nights))


@routes.command(
    "stud-admin export",
    N_("Download all transactions and results, for a spreadsheet"),
    deal=N_("Only the results of the night or table that had the hand with this number"),
)
async def export(ctx: Context, deal: int | None = None) -> None:
    await ctx.require(Who.ADMINS)
    if deal is None:
        job = partial(exports.ledger_and_results, ctx.actor)
    else:
        job = partial(exports.results_of_game, ctx.actor, deal)
    await downloads.send_files(ctx, job, screens.export_caption(deal))


@routes.command(
    "stud-admin audit",
    N_("Check that every chip adds up, and that every hand was paid out correctly"),
)
async def audit(ctx: Context) -> None:
    await ctx.require(Who.ADMINS)
    async with downloads.working(ctx, partial(audit_job, ctx.actor.guild_id)) as report:
        await ctx.private(screens.audit_screen(report))
