"""What a league's host is told, and what the channel is told of their corrections."""

from collections.abc import Container

from bot.actions.leagues.correcting import Corrected, Described
from bot.actions.leagues.running import Edited, Reopening
from bot.leagues.standings import Standings
from bot.nights.session import Session
from bot.render.language import N_, _, ngettext, pgettext, plain
from bot.render.leagues.standings import body, champions, everyone_button, line, rules, title
from bot.render.manage_buttons import again_button, league_button
from bot.render.people import bold, name
from bot.render.screen import FELT, GOLD, Button, Screen, Tone, button, lines, rows, small
from bot.storage.corrections import CorrectionKind
from bot.storage.leagues import League, Week

CORRECTIONS_PER_PAGE = 6
PREVIEWED = 5

_HOSTS_ACTS = {
    CorrectionKind.CLOSE: N_("The host ended the night early."),
    CorrectionKind.EXTEND: N_("The host extended the night."),
    CorrectionKind.PAUSE: N_("The host paused the night."),
    CorrectionKind.KICK: N_("The host kicked {name}."),
    CorrectionKind.ADMIT: N_("The host let {name} in late."),
}


def terms_screen(edited: Edited, editor_id: int | None = None) -> Screen:
    league = edited.league
    length = length_of(league) if league.open else champions(league, edited.leaders)
    how = _("To plan its nights, press `Manage…` and then `Add nights…`.")
    return Screen.of(
        lines(f"## {plain(league.name)}", length, rules(league)),
        how if league.open and not edited.scheduled else None,
        small(_("Changed by {user:user}", user=editor_id)) if editor_id else None,
        (league_button(league.id),),
        accent=FELT,
    )


def length_of(league: League) -> str:
    if not league.nights:
        return _("It runs until a host ends it.")
    return ngettext(
        "It has {count} night. Then the champion is announced.",
        "It has {count} nights. Then the champion is announced.",
        league.nights,
    )


def reopening_screen(edit: Reopening) -> Screen:
    before, after = edit.before.league, edit.after
    if after.open:
        warning = _("This opens the league again, so it has no champion until it ends.")
    else:
        warning = _("This counts the nights differently, which can change the champion.")
    call = "edit-league", after.id, (after.nights or 0) if after.open else -1, after.best or 0
    return Screen.of(
        lines(
            _("### {league:text} is over", league=before.name),
            champions(before, edit.before.rows),
            warning,
        ),
        (button(_("Confirm: change it"), *call, tone=Tone.STOP),),
    )


def ending_screen(found: Standings) -> Screen:
    league = found.league
    return Screen.of(
        lines(
            _("### End {league:text}?", league=league.name),
            _("I will stop its series, and announce the champion from these standings."),
        ),
        lines(*(line(league, it) for it in found.rows[:PREVIEWED])),
        (button(_("Confirm: end it"), "end-league", league.id, league.played, tone=Tone.STOP),),
    )


def ended_screen(found: Standings, *, pictures: bool) -> Screen:
    return Screen.of(
        *body(found, pictures=pictures),
        *rows(everyone_button(found.league), again_button(found.league)),
        accent=GOLD,
    )


def final_name(league: League) -> str:
    return _("{league} final", league=title(league))


def waiting_final_screen(session: Session, now: float) -> Screen:
    assert session.plan.final
    return Screen.of(
        lines(
            _(
                "**{name:text}** is planned for {at:F}.",
                name=session.plan.name,
                at=session.plan.schedule.first_start,
            ),
            _(
                "The top {top} will play. After the last night, I announce the final and its "
                "players.",
                top=session.plan.final.top,
            ),
        ),
        small(_("If the league still has nights to play by then, the final is delayed by a week.")),
        accent=FELT,
    )


def corrected_screen(done: Corrected) -> Screen:
    league, correction, reader = done.standings.league, done.what.correction, done.standings.reader
    number, week = correction.number, done.what.week
    if correction.undone:
        heading = _(
            "### {league:text}: correction {number:id} is undone",
            league=title(league),
            number=number,
        )
    else:
        heading = _(
            "### {league:text}: correction {number:id}", league=title(league), number=number
        )
    replay = _(
        "It is still one of the league's nights, and no chips move. To play another in its place, "
        "edit the league and add one night."
    )
    label = (
        _("Put back")
        if correction.kind == CorrectionKind.REMOVE
        else pgettext("a correction", "Undo")
    )
    return Screen.of(
        lines(heading, _correction(done.what)),
        lines(line(league, reader) if reader else None, champions(league, done.standings.rows)),
        small(replay) if week and week.void and week.number and league.nights else None,
        *rows(
            None if correction.undone else button(label, "undo-correction", league.id, number),
            everyone_button(league),
        ),
    )


def corrections_screen(
    league: League, made: list[Described], page: int, voidable: Container[int] = ()
) -> Screen:
    """``voidable`` are the nights that the reader may void. Those on this page get a button."""
    start = page * CORRECTIONS_PER_PAGE
    shown = made[max(0, start) : start + CORRECTIONS_PER_PAGE]
    weeks = {it.week.night_id: it.week for it in shown if it.week and it.week.night_id in voidable}
    turns = (_("Newer"), page - 1, page > 0), (_("Older"), page + 1, start + len(shown) < len(made))
    return Screen.of(
        _("### {league:text}: corrections", league=title(league)),
        *(f"**{it.correction.number}:** {_correction(it)}" for it in shown),
        *rows(*(_void_button(league, it) for it in weeks.values())),
        *rows(
            *(
                button(label, "corrections-page", league.id, to, enabled=enabled)
                for label, to, enabled in turns
                if len(made) > CORRECTIONS_PER_PAGE
            )
        ),
    )


def _void_button(league: League, week: Week) -> Button:
    label = _("Void night {week}…", week=week.number) if week.number else _("Void the final…")
    return button(label, "ask-void", league.id, week.night_id)


def week_name(week: Week) -> str:
    """Not escaped, for where Discord shows no formatting."""
    if week.number:
        return _("Night {week}: {name}, {day}", week=week.number, name=week.name, day=week.day)
    return _("The final, {day}", day=week.day)


def summary(it: Described) -> str:
    who, amount = name(it.member) if it.member else "", it.correction.amount
    if it.week and not it.correction.kind.by_hand:
        return f"{plain(week_name(it.week))} · {_HOSTS_ACTS[it.correction.kind](name=who)}"
    if it.week and it.week.number:
        return _("Night {week} is void, and scores nothing.", week=it.week.number)
    if it.week:
        return _("The final is void, and does not count.")
    if it.correction.kind == CorrectionKind.REMOVE:
        return _("{name} is taken off the standings.", name=who)
    return _("{name} gets {amount:signed}.", name=who, amount=amount)


def _correction(it: Described) -> str:
    correction = it.correction
    return lines(
        f"~~{summary(it)}~~" if correction.undone else summary(it),
        _("Reason: {reason:text}", reason=correction.reason) if correction.reason else None,
        small(
            _("By {name}, {at:D}", name=bold(it.by), at=correction.at),
            pgettext("a correction", "undone") if correction.undone else None,
        ),
    )
