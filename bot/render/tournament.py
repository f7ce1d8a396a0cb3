"""A tournament's lobby and its results."""

from bot.render import status
from bot.render.language import _, chips, duration, moment, ngettext, plain
from bot.render.people import bold, name
from bot.render.screen import FELT, GOLD, Post, Screen, Tone, button, lines, pinging, rows, small
from bot.render.words import count, ordinal
from bot.tables.manager import Ending
from bot.tournaments.tournament import Tournament
from engine.tournament import DEALS_PER_HOUR, STARTING_STACK

_CANCELLED = {
    Ending.HOST: "The host has cancelled the tournament.",
    Ending.IDLE: "The tournament is cancelled, as it stood still for too long.",
    Ending.UNREACHABLE: "The tournament is cancelled, because I could not post its tables.",
}


def tournament_posts(tournament: Tournament) -> list[Post]:
    posts = [Post("lobby", _lobby(tournament), live=tournament.open)]
    if tournament.open and (at := tournament.cancel_at):
        warning = _(
            "The tournament has stood still for a long time. Unless play goes on, "
            "it ends {at:R} and the prizes go by stack.",
            at=at,
        )
        posts.append(Post(f"warning {at}", pinging(warning, [tournament.host.user_id]), fixed=True))
    if turned_away := [member.user_id for member in tournament.turned_away]:
        sorry = _("I could not open a table for you. Any fee is back in your wallet. Sorry.")
        posts.append(Post(f"no table {len(turned_away)}", pinging(sorry, turned_away), fixed=True))
    if not tournament.open and tournament.deals:
        posts.append(Post("results", _results(tournament), fixed=True))
    return posts


def cancel_screen(tournament: Tournament) -> Screen:
    warning = ngettext(
        "End the tournament after this deal? The {count} player left gets the open prizes. "
        "This cannot be undone.",
        "End the tournament after this deal? The {count} players left share the open prizes "
        "by their stacks. This cannot be undone.",
        len(tournament.left),
    )
    confirm = button(_("Confirm: end it"), "cancel", tournament.id, tone=Tone.STOP)
    return Screen.of(warning, (confirm, button(_("Play on"), "play-on")))


def _title(tournament: Tournament) -> str:
    return plain(tournament.name) or "Five-Card Stud tournament"


def _lobby(tournament: Tournament) -> Screen:
    terms, ladder = tournament.terms, tournament.ladder
    fee = f"Entry {chips(terms.buy_in)}" if terms.buy_in else "Free entry"
    heading = lines(
        f"## {_title(tournament)}",
        f"{fee} · {chips(STARTING_STACK)} tournament chips each",
        f"About {terms.length} · {terms.clock_s} s to act",
    )
    if not tournament.open:
        refunded = f"{_cancelled(tournament)} Every fee is refunded."
        return Screen.of(heading, "It is over." if tournament.deals else refunded, accent=FELT)
    each = ladder.deals_per_level
    lasts = count(each, "deal") if terms.length.deals else duration(each * 3600 / DEALS_PER_HOUR)
    antes = " → ".join(chips(ladder.rules(level).ante) for level in range(ladder.planned_levels))
    late = f"late entry until level {ladder.late_levels + 1}" if ladder.late_levels else None
    prizes = (f"{ordinal(at)} {chips(prize)}" for at, prize in enumerate(tournament.prizes, 1))
    left = tournament.left
    return Screen.of(
        heading,
        lines(
            f"**Antes**, rising every {lasts}: {antes}",
            small("The bring-in is one ante, and the bets are two and four antes", late),
            f"**Prizes:** {' · '.join(prizes)}" if terms.buy_in and left else None,
        ),
        lines(f"**{count(len(left), 'player')}**", ", ".join(name(it.member) for it in left)),
        lines(_progress(tournament), small(f"Host: {name(tournament.host)}", "play money")),
        *rows(
            button("Sit down", "enter", tournament.id, tone=Tone.GO, enabled=tournament.entry_open),
            None if tournament.started else button("Withdraw", "withdraw", tournament.id),
            None if tournament.started else button("Deal", "start", tournament.id, tone=Tone.MAIN),
        ),
        accent=FELT,
    )


def _progress(tournament: Tournament) -> str:
    if not tournament.status:
        at = tournament.starts_at
        start = f"It starts {moment(at)}, once two are in." if at else "The host deals to start."
        return f"The ladder and the prizes fit themselves to the field. {start}"
    tables = " ".join(f"<#{it}>" for it in tournament.channels if it != tournament.channel_id)
    stage = (
        " · ".join(status.tournament_status(tournament.status)) + " · paused" * tournament.paused
    )
    return lines(stage, tables and f"Tables: {tables}")


def _cancelled(tournament: Tournament) -> str:
    return _CANCELLED[tournament.ending or Ending.HOST]


def _results(tournament: Tournament) -> Screen:
    left = tournament.left
    ranked = sorted(tournament.entrants, key=lambda it: (tournament.places(it)[0], -it.prize))
    listed = []
    for entrant in ranked:
        places = tournament.places(entrant)
        place = "=" * (len(places) > 1) + ordinal(places[0])
        prize = f" **{chips(entrant.prize)}**" if entrant.prize else ""
        listed.append(f"{place} {name(entrant.member)}{prize}")
    if len(left) == 1:
        outcome = f"🏆 {bold(left[0].member)} wins."
    else:
        outcome = f"{_cancelled(tournament)} Those still in share the open prizes by their stacks."
    return Screen.of(
        lines(f"## {_title(tournament)}: results", outcome), lines(*listed), accent=GOLD
    )
