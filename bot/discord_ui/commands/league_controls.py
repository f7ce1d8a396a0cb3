"""`Manage…` on a league's standings, and the forms that it opens."""

import re

from bot.actions import controls, league_lookup
from bot.actions.league_lookup import typed_player
from bot.actions.leagues import closing_season, correcting, running
from bot.discord_ui.commands import league_suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.league_options import CORRECTION_OPTIONS, LEAGUE_OPTIONS
from bot.discord_ui.commands.leagues import tell_edit
from bot.discord_ui.commands.picks import picked_person
from bot.discord_ui.commands.routes import Routes
from bot.message import Refusal
from bot.render.hosting.controls import member_name, picker
from bot.render.hosting.league_controls import league_screen
from bot.render.language import _
from bot.render.leagues import running as screens
from bot.render.leagues.leaderboards import closing_screen
from bot.render.screen import MAX_CHOICES, Among, Field, Picker, form
from bot.storage.leagues import League, Scoring

routes = Routes()


@routes.button("manage-league")
async def manage(ctx: Context, league_id: int) -> None:
    await ctx.private(league_screen(await ctx.look(controls.of_league, league_id)))


@routes.button("ask-edit-league")
async def ask_edit(ctx: Context, league_id: int) -> None:
    league, options = await _own(ctx, league_id), LEAGUE_OPTIONS
    fields = (
        Field("name", options["name"].title, league.name, "", True, running.MAX_NAME),
        options["nights"].picker(
            "nights", league.nights or 0, lambda it: not it or it > league.played
        ),
        options["best"].picker("best", league.best or 0),
    )
    await ctx.ask(form(_("Edit the league"), "set-league", league_id, fields=fields))


@routes.form("set-league")
async def edit(ctx: Context, league_id: int) -> None:
    league, typed = await _own(ctx, league_id), ctx.fields
    nights, best = (LEAGUE_OPTIONS[it].of(typed.get(it, "")) for it in ("nights", "best"))
    if nights == (league.nights or 0):  # or a league that is over would be opened again
        nights = None
    name = typed.get("name", league.name)
    if (name, nights) == (league.name, None) and best in (None, league.best or 0):
        raise Refusal("league.unchanged")
    await tell_edit(ctx, await ctx.run(running.edit, league_id, name, nights, best))


@routes.button("ask-end")
async def ask_end(ctx: Context, league_id: int) -> None:
    if not (league := await _own(ctx, league_id)).season:
        await ctx.update(screens.ending_screen(await ctx.look(running.preview_end, league_id)))
    elif league.open:
        await ctx.update(closing_screen(await ctx.look(closing_season.preview)))
    else:
        raise Refusal("season.closed", season=league.season)


@routes.button("ask-adjust")
async def ask_adjust(ctx: Context, league_id: int) -> None:
    by_chips = (await _own(ctx, league_id)).scoring == Scoring.CHIPS
    label = _("Chips to add or take away") if by_chips else _("Points to add or take away")
    fields = (
        Picker("member", CORRECTION_OPTIONS["member"].title, Among.MEMBERS),
        Field("points", label, "", _("5 or -5"), required=True, max_length=20),
        _reason(),
    )
    await ctx.ask(form(_("Adjust a score"), "adjust", league_id, fields=fields))


@routes.form("adjust")
async def adjust(ctx: Context, league_id: int) -> None:
    typed = ctx.fields
    person, points = picked_person(ctx, typed.get("member", "")), _points(typed.get("points", ""))
    done = await ctx.run(correcting.adjust, league_id, person, points, typed.get("reason", ""))
    await ctx.public(screens.corrected_screen, done)


@routes.button("ask-void")
async def ask_void(ctx: Context, league_id: int, night_id: int) -> None:
    """With a night, that is the only one on offer."""
    played = await ctx.read(league_lookup.weeks, await _own(ctx, league_id))
    weeks = [it for it in reversed(played) if not it.void and night_id in (0, it.night_id)]
    choices = [(it.night_id, screens.week_name(it)) for it in weeks]
    if not (night := picker(_("Which night scores nothing"), choices, "night")):
        raise Refusal("correction.already_void" if played else "league.no_nights")
    await ctx.ask(form(_("Void a night"), "void", league_id, fields=(night.on_first, _reason())))


@routes.form("void")
async def void(ctx: Context, league_id: int) -> None:
    night_id, reason = int(ctx.fields.get("night") or 0), ctx.fields.get("reason", "")
    done = await ctx.run(correcting.void, league_id, night_id, reason)
    await ctx.public(screens.corrected_screen, done)


@routes.button("ask-remove")
async def ask_remove(ctx: Context, league_id: int) -> None:
    league, label = await _own(ctx, league_id), CORRECTION_OPTIONS["player"].title
    ranked = await ctx.read(lambda db, actor: league_lookup.players(db, league, ""))
    listed = picker(label, ((typed_player(it), member_name(it)) for it in ranked), "player")
    who = listed if listed and len(ranked) <= MAX_CHOICES else Field("player", label, required=True)
    fields = who, _reason(required=False)
    await ctx.ask(form(_("Take a player off the standings"), "remove", league_id, fields=fields))


@routes.form("remove")
async def remove(ctx: Context, league_id: int) -> None:
    player, reason = ctx.fields.get("player", ""), ctx.fields.get("reason") or None
    done = await ctx.run(correcting.remove, league_id, player, reason)
    await ctx.public(screens.corrected_screen, done)


@routes.button("ask-undo")
async def ask_undo(ctx: Context, league_id: int) -> None:
    await _own(ctx, league_id)
    standing = await league_suggestions.undoable(ctx, league_id)
    if not (which := picker(_("Which correction"), standing, "number")):
        raise Refusal("correction.none")
    await ctx.ask(form(_("Undo a correction"), "undo-picked", league_id, fields=[which.on_first]))


@routes.form("undo-picked")
async def undo(ctx: Context, league_id: int) -> None:
    done = await ctx.run(correcting.undo, league_id, int(ctx.only_field or 0))
    await ctx.public(screens.corrected_screen, done)


async def _own(ctx: Context, league_id: int) -> League:
    """The league, if the member runs it."""
    return await ctx.look(running.own, league_id)


def _reason(*, required: bool = True) -> Field:
    label = CORRECTION_OPTIONS["reason"].title
    return Field("reason", label, required=required, max_length=correcting.MAX_REASON)


def _points(typed: str) -> int:
    """A whole number, with the sign as a phone may write it."""
    if not (found := re.fullmatch(r"([-+\u2212\u2013]?) ?([0-9]+)", typed)):
        raise Refusal("correction.zero")
    return int(found[2]) * (1 if found[1] in ("", "+") else -1)
