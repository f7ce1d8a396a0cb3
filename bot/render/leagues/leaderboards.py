"""Screens for the leaderboards, and for closing a season."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions.history.winnings import Period
from bot.actions.leagues.closing_season import Preview
from bot.leagues.standings import Standings
from bot.render.card_words import places
from bot.render.language import N_, _, ngettext, signed
from bot.render.leagues.standings import everyone_button, line
from bot.render.people import bold, name
from bot.render.posting import post_button
from bot.render.screen import GOLD, Row, Screen, Tone, button, lines, rows, small
from bot.storage.members import Member
from engine.chips import Chips

MAX_RANKED = 10

_LABELS = {
    Period.WEEK: N_("Week"),
    Period.MONTH: N_("Month"),
    Period.SEASON: N_("Season"),
    Period.ALL_TIME: N_("All time"),
}
_TITLES = {
    Period.WEEK: N_("### Winnings this week"),
    Period.MONTH: N_("### Winnings this month"),
    Period.ALL_TIME: N_("### Winnings of all time"),
}


def winnings_screen(
    winnings: Sequence[tuple[Member, Chips]], user_id: int, period: Period = Period.ALL_TIME
) -> Screen:
    numbers = places([won for __, won in winnings])
    ranked = lines(
        *(
            f"{numbers[at]} {(bold if it.user_id == user_id else name)(it)} **{signed(won)}**"
            for at, (it, won) in enumerate(winnings)
            if at < MAX_RANKED or it.user_id == user_id
        )
    )
    return Screen.of(
        lines(_TITLES[period](), ranked or _("Nobody is ranked yet.")),
        small(_("Chips won at cash tables and in tournaments, less any given away.")),
        _switch(period),
        (post_button("post-top", period),) if winnings else None,
    )


def season_screen(season: Standings) -> Screen:
    return Screen.of(
        lines(
            _("### Season {season:id}", season=season.league.season),
            _standings(season) or _("No night has been played yet."),
        ),
        small(_("Chips won at finished nights from `/session schedule`, less any given away.")),
        _switch(Period.SEASON),
        *rows(
            post_button("post-top", Period.SEASON) if season.rows else None,
            everyone_button(season.league),
        ),
    )


def closing_screen(preview: Preview) -> Screen:
    season, following = preview.standings, _following(preview.standings)
    running = _(
        "**A night is being played.** All of it will count in season {season:id}. "
        "To count it in this one, close the season after the night.",
        season=following,
    )
    confirm = _("Confirm: close season {season:id}", season=season.league.season)
    return Screen.of(
        lines(
            _("### Close season {season:id}?", season=season.league.season),
            _(
                "I will post these standings as final, and start season {season:id}. "
                "Wallets stay as they are. This cannot be undone.",
                season=following,
            ),
        ),
        _standings(season),
        running if preview.night_running else None,
        (button(confirm, "season", season.league.season, season.league.played, tone=Tone.STOP),),
    )


def winners_screen(season: Standings) -> Screen:
    return Screen.of(
        lines(_("## Season {season:id} is over", season=season.league.season), _winners(season)),
        _standings(season),
        small(
            _("Season {season:id} starts now. Wallets stay as they are.", season=_following(season))
        ),
        accent=GOLD,
    )


def _winners(season: Standings) -> str | None:
    if not (winners := [it for it in season.rows if it.place == 1]):
        return None
    best = winners[0]
    if len(winners) == 1:
        return _("{name} wins it with **{net:signed}**.", name=bold(best.member), net=best.score)
    return ngettext(
        "{count} player shares it with **{net:signed}**.",
        "{count} players share it with **{net:signed}**.",
        len(winners),
        net=best.score,
    )


def _standings(season: Standings) -> str:
    """The best few, and the reader wherever they stand. Wins and moves are in the full list."""
    best, reader = season.rows[:MAX_RANKED], season.reader
    listed = [*best, reader] if reader and reader not in best else best
    return lines(
        *(line(season.league, replace(it, wins=0, moved=0), mine=it == reader) for it in listed)
    )


def _following(season: Standings) -> int:
    return (season.league.season or 0) + 1


def _switch(shown: Period) -> Row:
    return tuple(
        button(label(), "top", period, tone=Tone.MAIN if period == shown else Tone.QUIET)
        for period, label in _LABELS.items()
    )
