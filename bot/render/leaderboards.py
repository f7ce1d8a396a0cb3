"""Screens for the leaderboards, and for closing a season."""

from collections.abc import Sequence

from bot.actions.closing_season import Preview
from bot.leagues.seasons import Season
from bot.render.language import _, ngettext, signed
from bot.render.people import bold, name
from bot.render.screen import GOLD, Row, Screen, Tone, button, lines, small
from bot.render.words import places
from bot.storage.members import Member
from engine.chips import Chips

MAX_RANKED = 10


def winnings_screen(winnings: Sequence[tuple[Member, Chips]], user_id: int) -> Screen:
    ranked = _ranking([(member, won, None) for member, won in winnings], user_id)
    return Screen.of(
        lines(_("### Winnings of all time"), ranked or _("Nobody has played for chips yet.")),
        small(_("Won in cash deals and tournaments, and not given away.")),
        _switch(season=False),
    )


def season_screen(season: Season, user_id: int) -> Screen:
    return Screen.of(
        lines(
            _("### Season {season:id}", season=season.number),
            _standings(season, user_id) or _("No night has been played yet."),
        ),
        small(_("Won at finished nights from `/session schedule`, and not given away.")),
        _switch(season=True),
    )


def closing_screen(preview: Preview) -> Screen:
    season, following = preview.season, preview.season.number + 1
    running = _(
        "**A night is being played.** All of it will count in season {season:id}. "
        "To count it in this one, close the season after the night.",
        season=following,
    )
    confirm = _("Confirm: close season {season:id}", season=season.number)
    return Screen.of(
        lines(
            _("### Close season {season:id}?", season=season.number),
            _(
                "I will post these standings as final, and start season {season:id}. "
                "Wallets stay as they are. This cannot be undone.",
                season=following,
            ),
        ),
        _standings(season, 0),
        running if preview.night_running else None,
        (button(confirm, "season", season.number, season.nights, tone=Tone.STOP),),
    )


def winners_screen(season: Season) -> Screen:
    return Screen.of(
        lines(_("## Season {season:id} is over", season=season.number), _winners(season)),
        _standings(season, 0),
        small(
            _("Season {season:id} starts now. Wallets stay as they are.", season=season.number + 1)
        ),
        accent=GOLD,
    )


def _winners(season: Season) -> str | None:
    if not (winners := season.winners):
        return None
    best = winners[0]
    if len(winners) == 1:
        return _("{name} wins it with **{net:signed}**.", name=bold(best.member), net=best.net)
    return ngettext(
        "{count} player shares it with **{net:signed}**.",
        "{count} players share it with **{net:signed}**.",
        len(winners),
        net=best.net,
    )


def _standings(season: Season, user_id: int) -> str:
    return _ranking([(it.member, it.net, it.nights) for it in season.standings], user_id)


def _ranking(rows: Sequence[tuple[Member, Chips, int | None]], user_id: int) -> str:
    """The best few, and the reader wherever they stand. Equal results share a place."""
    told, numbers = [], places([row[1] for row in rows])
    for at, (member, net, nights) in enumerate(rows):
        if at < MAX_RANKED or member.user_id == user_id:
            who = bold(member) if member.user_id == user_id else name(member)
            played = f" · {ngettext('{count} night', '{count} nights', nights)}" if nights else ""
            told.append(f"{numbers[at]} {who} **{signed(net)}**{played}")
    return lines(*told)


def _switch(*, season: bool) -> Row:
    return tuple(
        button(label, "top", int(which), tone=Tone.MAIN if which == season else Tone.QUIET)
        for label, which in ((_("All time"), False), (_("This season"), True))
    )
