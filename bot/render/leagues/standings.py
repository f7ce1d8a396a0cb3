"""A league's standings, as a private page and as a message that keeps itself current."""

from collections.abc import Sequence

from bot.actions.leagues.running import Shown
from bot.leagues.scoreboard import Scoreboard
from bot.leagues.standings import Standing, Standings
from bot.render.language import _, chips, ngettext, pgettext, plain, signed
from bot.render.manage_buttons import again_button, league_button
from bot.render.people import bold, for_picture, name
from bot.render.pictures import race_picture
from bot.render.screen import FELT, GOLD, Block, Button, Post, Screen, button, lines, rows, small
from bot.storage.leagues import League, Scoring

CHAMPIONS_NAMED = 5


def title(league: League) -> str:
    """Not escaped, for where Discord shows no formatting."""
    return _("Season {season:id}", season=league.season) if league.season else league.name


def score(league: League, amount: int) -> str:
    return chips(amount) if league.scoring == Scoring.POINTS else signed(amount)


def rules(league: League) -> str:
    if league.season:
        how = _("Chips won at planned nights, less any given away")
    elif league.scoring == Scoring.POINTS:
        how = _("Points: 10 × √(players ÷ place)")
    else:
        how = _("Chips won")
    if not league.best:
        return small(how)
    best = ngettext(
        "each player's best night counts", "each player's best {count} nights count", league.best
    )
    return small(how, best)


def line(league: League, it: Standing, *, mine: bool = False) -> str:
    who = bold(it.member) if mine else name(it.member)
    parts = [
        f"{it.place}\\. {who} **{score(league, it.score)}**",
        ngettext("{count} win", "{count} wins", it.wins) if it.wins else "",
        ngettext("{count} night", "{count} nights", it.nights),
        pgettext("in the standings", "new") if it.moved is None else _arrow(it.moved),
    ]
    return " · ".join(filter(None, parts))


def champions(league: League, ranked: Sequence[Standing]) -> str:
    """Nothing until it is over."""
    winners = [it for it in ranked if it.place == 1]
    if league.open or not winners:
        return ""
    names = [bold(it.member) for it in winners[:CHAMPIONS_NAMED]]
    if len(winners) > CHAMPIONS_NAMED:
        names.append(pgettext("champions", "others"))
    if len(winners) > 1:
        return _(
            "🏆 {names:list} share the title of {league:text}.", names=names, league=title(league)
        )
    return _("🏆 {name} is the champion of {league:text}.", name=names[0], league=title(league))


def standings_screen(shown: Shown, *, pictures: bool) -> Screen:
    found, league_id = shown.standings, shown.standings.league.id
    page, turning = found.page, found.pages > 1
    return Screen.of(
        *body(found, pictures=pictures),
        *rows(
            *(
                button(label, "standings-page", league_id, to, enabled=0 <= to < found.pages)
                for label, to in ((_("Higher"), page - 1), (_("Lower"), page + 1))
                if turning
            ),
            button(_("Post to channel"), "post-standings", league_id) if shown.may_post else None,
            button(_("Download CSV"), "standings-file", league_id) if found.rows else None,
            _corrections(found),
        ),
        *rows(league_button(league_id), again_button(found.league)) if shown.may_manage else (),
        accent=FELT if found.league.open else GOLD,
    )


def scoreboard_posts(scoreboard: Scoreboard, *, pictures: bool) -> list[Post]:
    if scoreboard.replaced:
        return []
    found = scoreboard.standings
    screen = Screen.of(
        *body(found, pictures=pictures),
        small(_("This message updates itself.")) if scoreboard.open else None,
        *rows(
            everyone_button(found.league),
            _corrections(found),
            league_button(found.league.id),
            again_button(found.league),
        ),
        accent=FELT if found.league.open else GOLD,
    )
    return [Post("standings", screen, fleeting=True)]


def file_caption(league: League) -> str:
    return _("**{league:text}**: places and scores, night by night.", league=title(league))


def everyone_button(league: League) -> Button:
    return button(_("Full standings"), "standings", league.id)


def body(found: Standings, *, pictures: bool) -> list[Block | None]:
    league, reader, winner = found.league, found.reader, found.final_winner
    listed = [line(league, it, mine=it == reader) for it in found.rows]
    paged = ngettext(
        "Page {page} of {pages} · {count} player",
        "Page {page} of {pages} · {count} players",
        found.players,
        page=found.page + 1,
        pages=found.pages,
    )
    race = [
        (for_picture(it.member), values) for it, values in zip(found.rows, found.race, strict=False)
    ]
    by_chips = league.scoring == Scoring.CHIPS
    return [
        lines(
            f"## {plain(title(league))}",
            progress(league),
            champions(league, found.rows),
            _("🏆 {name} won the final.", name=bold(winner)) if winner else None,
        ),
        lines(*listed) or _nobody_yet(league),
        line(league, reader, mine=True) if reader and reader not in found.rows else None,
        race_picture(title(league), race, by_chips=by_chips)
        if pictures and race and league.played > 1
        else None,
        lines(rules(league), small(paged) if found.pages > 1 else None),
    ]


def _nobody_yet(league: League) -> str:
    unscored = league.played and league.scoring == Scoring.POINTS
    return lines(_("Nobody is in the standings yet."), who_scores() if unscored else None)


def who_scores() -> str:
    return small(_("To score points at cash tables, you must play a third of the full night."))


def progress(league: League) -> str:
    if not league.open:
        return ngettext("Ended after {count} night", "Ended after {count} nights", league.played)
    if league.nights and league.played:
        return _("After night {week} of {weeks}", week=league.played, weeks=league.nights)
    if league.nights:
        return ngettext("{count} night to play", "{count} nights to play", league.nights)
    return ngettext("After {count} night", "After {count} nights", league.played)


def _arrow(moved: int) -> str:
    return f"{'▲' if moved > 0 else '▼'}{abs(moved)}" if moved else ""


def _corrections(found: Standings) -> Button | None:
    label = _("Corrections ({count})", count=found.corrections)
    return button(label, "corrections", found.league.id) if found.corrections else None
