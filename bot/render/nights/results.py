"""A night's results, in as many messages as they need."""

from bot.nights.results import LEADERS, NightResults
from bot.render.card_words import hand_name
from bot.render.language import _, moment
from bot.render.leagues.standings import everyone_button, line, who_scores
from bot.render.manage_buttons import again_button, league_button, night_again_button
from bot.render.nights.fixtures import played_week
from bot.render.paging import pages_of
from bot.render.people import bold, name
from bot.render.screen import GOLD, Button, Screen, lines, rows, small
from bot.render.tables.game_results import chart, paid_out, result_lines
from bot.storage.nights import Highlight

PER_MESSAGE = 24
"""With the longest names and the rest of the results, more would not fit."""


def results_screens(results: NightResults, *, pictures: bool, players: bool = True) -> list[Screen]:
    night = results.night
    listed = _players(results) if players else []
    pages = [lines(*it) for it in pages_of(listed, PER_MESSAGE)]
    if players:
        winners = [it.member for it in results.results.sittings if it.member.id == night.winner_id]
        pages[0] = lines(
            _("## {name:text}: results", name=night.name),
            small(moment(night.starts_at, "D"), played_week(results)),
            *(_("🏆 {winner} wins.", winner=bold(it)) for it in winners),
            pages[0],
        )
    last = Screen.of(
        pages[-1] if pages else None,
        None if players else small(played_week(results)),
        _highlights(results),
        chart(results.results) if pictures else None,
        _leaders(results),
        None if night.tournament else paid_out(),
        *rows(*_buttons(results)),
        accent=GOLD,
    )
    return [*(Screen.of(page, accent=GOLD) for page in pages[:-1]), last]


def _buttons(results: NightResults) -> list[Button | None]:
    """A league's night is not run again by itself: the league is, once it is over."""
    again, league = night_again_button(results.night.id), results.league
    if not league:
        return [again]
    if league.season:
        return [everyone_button(league), None if results.week == 0 else again]
    return [everyone_button(league), league_button(league.id), again_button(league)]


def _players(results: NightResults) -> list[str]:
    if not results.places:
        return result_lines(results.results.sittings)
    placed = [it for it in results.results.sittings if it.member.id in results.places]
    return [
        _(
            "{place}\\. {player} **{net:signed}** · in {bought:chips}, out {cashed:chips}",
            place=results.places[it.member.id],
            player=name(it.member),
            net=it.net,
            bought=it.bought,
            cashed=it.cashed,
        )
        for it in sorted(placed, key=lambda it: results.places[it.member.id])
    ]


def _highlights(results: NightResults) -> str:
    pot, hand, told = results.biggest_pot, results.best_hand, []
    if pot and results.night.tournament:
        told.append(_where(_("**Biggest pot:** {pot:chips} tournament chips", pot=pot.value), pot))
    elif pot:
        told.append(_where(_("**Biggest pot:** {pot:chips}", pot=pot.value), pot))
    if hand:
        told.append(_where(_("**Best hand shown:** {hand}", hand=hand_name(hand.value)), hand))
    return lines(*told)


def _where(what: str, highlight: Highlight) -> str:
    """The deal is counted as on the chart. The command finds it by its number in the server."""
    return _(
        "{what} · {players:list}, hand {nth} of the night (`/stud hand deal: {number:id}`)",
        what=what,
        players=[name(it) for it in highlight.members],
        nth=highlight.nth or highlight.deal,
        number=highlight.deal,
    )


def _leaders(results: NightResults) -> str:
    if not (league := results.league):
        return ""
    heading = (
        _("### Season standings")
        if league.season
        else _("### {league:text}: standings", league=league.name)
    )
    return lines(
        heading if results.leaders else None,
        *(line(league, it) for it in results.leaders[:LEADERS]),
        small(_("This night is void, and scores nothing.")) if results.void else None,
        who_scores() if results.unscored else None,
    )
