"""Draws a tournament's messages: its lobby, its announcements and its results."""

from itertools import groupby

from bot.render.language import N_, _, chips, duration, length, ngettext, ordinal, plain
from bot.render.manage_buttons import manage_button
from bot.render.people import bold, name
from bot.render.screen import FELT, GOLD, Post, Screen, Tone, button, lines, pinging, rows, small
from bot.render.structure import rarer_terms
from bot.render.tables import status
from bot.render.tables.table import invitation, title_of
from bot.render.terms import clock, game_line
from bot.tables.manager import Ending
from bot.tournaments.phase import Phase
from bot.tournaments.tournament import Entrant, Milestone, Tournament
from bot.typed.length import Length

_CANCELLED = {
    Ending.HOST: N_("The host has cancelled the tournament."),
    Ending.IDLE: N_("The tournament is cancelled, as it stood still for too long."),
    Ending.UNREACHABLE: N_("The tournament is cancelled, because I could not post its tables."),
}
_MILESTONES = {
    Milestone.BUBBLE: N_("**The bubble.** The next player out is the last to win nothing."),
    Milestone.IN_THE_MONEY: N_("**The bubble has burst.** Everybody left wins a prize."),
    Milestone.FINAL_TABLE: N_("**The final table** is in {channels:channels}."),
}


def tournament_posts(tournament: Tournament) -> list[Post]:
    posts = [Post("lobby", _lobby(tournament), live=tournament.open), *_busts(tournament)]
    if tournament.open:
        posts += [invitation(tournament.host, tournament.pinged)] if tournament.pinged else []
        posts += [
            Post(key, screen, fixed=True) for key, screen in _announcements(tournament).items()
        ]
    elif tournament.entrants:
        posts.append(Post("results", _results(tournament), fixed=True))
    return posts


def cancel_screen(tournament: Tournament) -> Screen:
    warning = ngettext(
        "End the tournament after this hand? The {count} player left gets the remaining prizes. "
        "This cannot be undone.",
        "End the tournament after this hand? The {count} players left share the remaining prizes "
        "by their stacks. This cannot be undone.",
        len(tournament.left),
    )
    confirm = button(_("Confirm: end it"), "cancel", tournament.id, tone=Tone.STOP)
    return Screen.of(warning, (confirm, button(_("Play on"), "play-on")))


def kick_screen(tournament: Tournament, user_id: int) -> Screen:
    entrant = tournament.entrant(user_id)
    assert entrant
    warning = _(
        "Cash {user:user} out after this hand? They are paid what their stack is worth from the "
        "prizes, and are placed as the next player out. If all but one of the others are sitting "
        "out, the tournament ends. This cannot be undone.",
        user=user_id,
    )
    call = "disqualify", tournament.id, entrant.member.id
    confirm = button(_("Confirm: cash out"), *call, tone=Tone.STOP)
    return Screen.of(warning, (confirm, button(_("Play on"), "play-on")))


def prize_list(tournament: Tournament) -> str:
    if not (tournament.terms.buy_in and tournament.entrants):
        return ""
    prizes = (f"{ordinal(at)} {chips(prize)}" for at, prize in enumerate(tournament.prizes, 1))
    return _("**Prizes:** {prizes}", prizes=" · ".join(prizes))


def _lobby(tournament: Tournament) -> Screen:
    terms, left, title = tournament.terms, tournament.left, f"## {plain(title_of(tournament))}"
    if not tournament.open:
        refunded = lines(_cancelled(tournament), _("Every fee is refunded."))
        return Screen.of(title, _("It is over.") if tournament.entrants else refunded, accent=FELT)
    fee = _("Entry fee {fee:chips}", fee=terms.buy_in) if terms.buy_in else _("Free entry")
    stack = _("{stack:chips} tournament chips each", stack=terms.structure.stack)
    enter = button(
        _("Sit down"),
        "enter",
        tournament.id,
        tone=Tone.GO,
        enabled=tournament.entry_open or bool(tournament.admitted),
    )
    before = (
        button(_("Withdraw"), "withdraw", tournament.id),
        button(_("Deal"), "start", tournament.id, tone=Tone.MAIN),
    )
    return Screen.of(
        lines(
            title,
            game_line(terms),
            fee if any((terms.invited or {}).values()) else f"{fee} · {stack}",
            f"{_('About {length:length}', length=terms.length)} · {clock(terms)}",
            None if tournament.started else status.deals_to_expect(terms, len(left)),
            rarer_terms(terms),
        ),
        lines(*_ladder(tournament), prize_list(tournament)),
        lines(
            ngettext("**{count} player**", "**{count} players**", len(left)),
            ", ".join(name(it.member) for it in left),
        ),
        lines(
            _progress(tournament),
            small(_("Host: {host}", host=name(tournament.host)), _("play money")),
            *_button_notes(tournament),
        ),
        *rows(
            enter,
            *(() if tournament.started else before),
            manage_button(tournament.id),
            status.practice_button() if len(left) == 1 and not tournament.started else None,
        ),
        accent=FELT,
    )


def _ladder(tournament: Tournament) -> list[str]:
    ladder, late = tournament.ladder, round(tournament.late_deals)
    told = tournament.terms.structure.late_minutes is not None  # among the terms

    def lasts(deals: int) -> str:
        terms = tournament.terms
        return length(Length(deals=deals)) if terms.length.deals else duration(deals * terms.deal_s)

    antes = " → ".join(chips(ladder.rules(level).ante) for level in range(ladder.planned_levels))
    return [
        _(
            "**Antes**, rising every {time}: {antes}",
            time=lasts(ladder.deals_per_level),
            antes=antes,
        ),
        small(
            _("The bring-in is one ante, and the small bet is two"),
            _("late entry for {time}", time=lasts(late)) if late and not told else None,
        ),
    ]


def _button_notes(tournament: Tournament) -> list[str]:
    fee = tournament.terms.buy_in
    return [
        small(
            _("`Sit down` pays the fee of {fee:chips}.", fee=fee)
            if fee and tournament.entry_open
            else None
        ),
        small(None if tournament.started else _("The host starts the tournament with `Deal`.")),
    ]


def _progress(tournament: Tournament) -> str:
    if not tournament.status:
        at = tournament.starts_at
        return lines(
            _("The levels and the prizes depend on how many enter."),
            _("It starts {at:R}, if two players have entered.", at=at) if at else None,
        )
    threads = [it for it in tournament.channels if it != tournament.channel_id]
    paused = [_("paused")] if tournament.phase == Phase.PAUSED else []
    return lines(
        " · ".join([*status.tournament_status(tournament.status), *paused]),
        _("Tables: {channels:channels}", channels=threads) if threads else None,
        small(_("`/stud field` shows every stack.")),
    )


def _busts(tournament: Tournament) -> list[Post]:
    """One message for each level, which grows. A lone table tells of its own busts."""
    if tournament.tables_opened < 2 or not tournament.open:
        return []
    out = [it for it in tournament.entrants if it.outlasted is not None]
    out.sort(key=lambda it: (it.out_at_level, it.outlasted))
    posts = []
    for level, entrants in groupby(out, key=lambda it: it.out_at_level):
        names = ", ".join(f"{name(it.member)} ({_place(tournament, it)})" for it in entrants)
        text = _("Out in level {level}: {names}", level=level + 1, names=names)
        posts.append(Post(f"out {level}", Screen.of(text)))
    return posts


def _announcements(tournament: Tournament) -> dict[str, Screen]:
    """By key. Each is posted once."""
    announcements = {
        str(it): Screen.of(_MILESTONES[it](channels=tournament.channels))
        for it in tournament.milestones
    }
    if tournament.phase == Phase.BREAK:
        announcements[f"break {tournament.breaks}"] = Screen.of(
            _("**Break.** Play goes on {at:R}.", at=tournament.break_until)
        )
    if turned_away := [member.user_id for member in tournament.turned_away]:
        sorry = _("I could not open a table for you. Any fee is back in your wallet. Sorry.")
        announcements[f"no table {len(turned_away)}"] = pinging(sorry, turned_away)
    for member in (it.member for it in tournament.entrants if it.disqualified):
        announcements[f"disqualified {member.id}"] = Screen.of(
            _("{name} is disqualified.", name=bold(member))
        )
    return announcements


def _cancelled(tournament: Tournament) -> str:
    if tournament.ending:
        return _CANCELLED[tournament.ending]()
    return _("The tournament is cancelled, because too few players are left.")


def _place(tournament: Tournament, entrant: Entrant) -> str:
    if entrant.disqualified:
        return _("disqualified")
    places = tournament.places(entrant)
    return f"={ordinal(places[0])}" if len(places) > 1 else ordinal(places[0])


def _results(tournament: Tournament) -> Screen:
    left = tournament.left
    ranked = sorted(tournament.entrants, key=lambda it: (tournament.places(it)[0], -it.prize))
    listed = [
        f"{_place(tournament, it)} {name(it.member)}"
        + (f" **{chips(it.prize)}**" if it.prize else "")
        + (f" · {_('cashed out by the host')}" if it.cashed_out else "")
        for it in ranked
    ]
    if len(left) == 1:
        outcome = _("🏆 {name} wins.", name=bold(left[0].member))
    else:
        shared = _("Those still in share the remaining prizes by their stacks.")
        outcome = lines(_cancelled(tournament), shared if left else None)
    heading = _("## {name:text}: results", name=title_of(tournament))
    return Screen.of(lines(heading, outcome), lines(*listed), accent=GOLD)
