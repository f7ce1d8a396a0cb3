"""Autocomplete for `/session`. Picking a suggestion never changes what was meant."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice

from discord.app_commands import Choice

from bot.actions import session_lookup
from bot.actions.nights import night_changes, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.discord_ui.commands.choices import MAX_LENGTH, choice, offer
from bot.discord_ui.commands.context import Context
from bot.message import Refusal
from bot.nights import results
from bot.nights.calendar import Calendar
from bot.nights.session import Session
from bot.render.nights.schedule import full_day, meaning, refusal_hint
from bot.render.screen import MAX_CHOICES
from bot.render.vocabulary import describe
from bot.typed.when import Repeat, suggest_zones

EXAMPLES = ("friday 8pm", "saturday 8pm", "tomorrow 8pm", "in 1 hour")

Choices = list[Choice[str]]


async def first_times(ctx: Context, typed: str, usual_zone: str | None = None) -> Choices:
    async def read(text: str) -> Choice[str]:
        schedule, options = await ctx.look(scheduling.first_schedule, _asked(ctx, text), usual_zone)
        at = next(map(schedule.start_on, schedule.days(schedule.first_day)))
        if schedule.repeat == Repeat.ONCE and not options.length:
            return _same(describe(schedule.local(at)))  # which "in 1 hour" would not stay
        return choice(meaning(schedule, at, options.length), text)

    if typed.strip():
        return await _explained(read, typed)
    found = [it for text in EXAMPLES for it in await _explained(read, text, quiet=True)]
    return list({it.name: it for it in found}.values())


async def edited_times(ctx: Context, typed: str) -> Choices:
    async def read(text: str) -> Choice[str]:
        calendar = await _chosen(ctx)
        scheduling.revise(calendar, _asked(ctx, text))
        assert calendar.next_at
        return choice(meaning(calendar.session.plan.schedule, calendar.next_at, None), text)

    return await _explained(read, typed)


async def moved_times(ctx: Context, typed: str) -> Choices:
    async def read(text: str) -> Choice[str]:
        calendar, day = await _chosen(ctx), ctx.interaction.namespace.date
        day = day and ctx.in_english.day(day)
        night = night_changes.move_in(calendar, day, ctx.in_english.when(text)).night
        return _same(describe(night.plan.schedule.local(night.starts_at)))

    return await _explained(read, typed)


async def zones(ctx: Context, typed: str) -> Choices:
    text, locale = ctx.in_english.zone(typed), ctx.reply.language.locale
    return _offer(await asyncio.to_thread(suggest_zones, text, locale))  # a near match is slow


async def sessions(ctx: Context, typed: str) -> Choices:
    return _offer((it.session.plan.name for it in await ctx.look(session_lookup.listed)), typed)


async def restorable(ctx: Context, typed: str) -> Choices:
    found = session_lookup.visible(ctx.actor, await ctx.look(session_lookup.restorable))
    return _offer((it.plan.name for it in found), typed)


async def days(ctx: Context, typed: str) -> Choices:
    starts = islice((await _chosen(ctx)).coming(), MAX_CHOICES)
    return _offer((full_day(it.day) for it in starts), typed)


async def skipped_days(ctx: Context, typed: str) -> Choices:
    calendar = await _chosen(ctx, session_lookup.to_restore)
    return _offer((full_day(it.day) for it in calendar.skipped), typed)


async def played(ctx: Context, typed: str) -> Choices:
    return _offer(await ctx.read(results.matching, typed))


async def _explained(
    read: Callable[[str], Awaitable[Choice[str]]], typed: str, *, quiet: bool = False
) -> Choices:
    """What the text will mean, or why it will be refused."""
    if not (typed := typed.strip()[:MAX_LENGTH]):
        return []
    try:
        return [await read(typed)]
    except Refusal as refusal:
        return [] if quiet else [choice(refusal_hint(refusal.message, MAX_LENGTH), typed)]


def _asked(ctx: Context, when: str) -> SessionOptions:
    filled = ctx.interaction.namespace
    repeat = next((it for it in Repeat if it == filled.repeat), None)
    zone = filled.timezone and ctx.in_english.zone(filled.timezone)
    return SessionOptions(ctx.in_english.when(when), repeat, zone)


async def _chosen(
    ctx: Context,
    find: Callable[[Transaction, Actor, str | None], Session] = session_lookup.to_change,
) -> Calendar:
    """Of the session that has been picked so far. Nothing that is done to it is stored."""
    which = ctx.interaction.namespace.session
    return await ctx.look(
        lambda tx, actor: session_lookup.calendar_to_change(tx, find(tx, actor, which))
    )


def _offer(texts: Iterable[str], typed: str = "") -> Choices:
    return offer(((it, it) for it in dict.fromkeys(texts)), typed)


def _same(text: str) -> Choice[str]:
    return choice(text, text)
