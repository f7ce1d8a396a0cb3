"""Draws what `Manage…` opens on a league's standings."""

from bot.actions.controls import LeagueControls
from bot.render.hosting.controls import cohost_pickers, picker
from bot.render.language import _, plain
from bot.render.leagues.standings import progress, rules, title
from bot.render.manage_buttons import again_button
from bot.render.screen import Button, Screen, Tone, button, lines, rows


def league_screen(controls: LeagueControls, told: str = "") -> Screen:
    """``told`` is what came of the last thing that the host did here."""
    standings, league = controls.standings, controls.standings.league
    named = not league.season

    def offer(wanted: object, label: str, name: str, tone: Tone = Tone.QUIET) -> Button | None:
        return button(label, name, league.id, tone=tone) if wanted else None

    unplanned = named and league.open and all(it.plan.final for it in controls.series)
    series = [(it.id, it.plan.name) for it in controls.series]
    return Screen.of(
        lines(f"### {plain(title(league))}", progress(league), rules(league)),
        told or (_("It has no nights planned.") if unplanned else None),
        *rows(
            offer(True, _("Standings"), "standings"),
            offer(named, _("Edit…"), "ask-edit-league"),
            offer(named and league.open and controls.may_plan, _("Add nights…"), "new-nights"),
            offer(controls.may_plan_final, _("Plan a final…"), "new-final"),
        ),
        *rows(
            offer(True, _("Adjust a score…"), "ask-adjust"),
            button(_("Void a night…"), "ask-void", league.id, 0) if controls.may_void else None,
            offer(standings.players, _("Remove a player…"), "ask-remove"),
            offer(controls.may_undo, _("Undo a correction…"), "ask-undo"),
        ),
        picker(_("Move, skip or edit its nights"), series, "pick-series"),
        *(cohost_pickers(controls.cohosts, 0, league.id) if named else ()),
        *rows(
            again_button(league) if controls.may_plan else None,
            offer(
                controls.may_end,
                _("End league…") if named else _("End season…"),
                "ask-end",
                Tone.STOP,
            ),
        ),
    )
