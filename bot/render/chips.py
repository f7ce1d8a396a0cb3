"""Wallets, leaderboards and stats."""

from collections.abc import Sequence
from dataclasses import replace

from bot.leagues.standings import CHART_POINTS, Season, Stats
from bot.ledger.bank import Reason
from bot.ledger.wallets import Gift, Statement
from bot.render.language import chips, moment, plain, signed
from bot.render.people import bold, for_picture, name
from bot.render.pictures import chart_picture
from bot.render.screen import GOLD, Picture, Row, Screen, Tone, button, lines, small
from bot.render.words import count, hand_name, places
from bot.storage.members import Member
from bot.storage.statements import WalletRow
from engine.chips import Chips

MAX_RANKED = 10

_REASONS = {
    Reason.GRANT: "Granted by {}",
    Reason.TAKE: "Taken by {}",
    Reason.UNDO: "Undone",
}


def pager(page: int, more: bool, *call: object) -> Row:
    """``call`` is the handler and its arguments, which the page's number follows."""
    newer = button("Newer", *call, max(0, page - 1), enabled=page > 0)
    return (newer, button("Older", *call, page + 1, enabled=more)) if page or more else ()


def statement_screen(statement: Statement) -> Screen:
    member, page, rows, more = statement
    return Screen.of(
        lines(f"### Wallet of {name(member)}", *map(_row, rows)),
        small("Each line ends with the wallet after it.") if rows else "Nothing has moved yet.",
        pager(page, more, "wallet", member.id),
    )


def _row(row: WalletRow) -> str:
    other, reason = plain(row.other or ""), Reason(row.reason)
    if reason == Reason.GIFT:
        what = f"Gift {'from' if row.change > 0 else 'to'} {other}"
    else:
        what = _REASONS.get(reason, reason.capitalize()).format(other)
    return lines(
        f"**{signed(row.change)}** {what} → {chips(row.after)}",
        small(f"Entry {row.number}", moment(row.at, "f"), plain(row.note or "")),
    )


def gift_screen(gift: Gift) -> Screen:
    return Screen.of(f"{bold(gift.giver)} gives {bold(gift.receiver)} **{chips(gift.amount)}**.")


def winnings_screen(winnings: Sequence[tuple[Member, Chips]], user_id: int) -> Screen:
    ranked = _ranking([(member, won, "") for member, won in winnings], user_id)
    return Screen.of(
        lines("### Winnings of all time", ranked or "Nobody has played for chips yet."),
        small("Cash deals and tournaments. Grants, gifts and refills do not count."),
        _boards(season=False),
    )


def season_screen(season: Season, user_id: int) -> Screen:
    ranked = _standings(season, user_id)
    return Screen.of(
        lines(f"### Season {season.number}", ranked or "No night has been played yet."),
        small("Only nights from `/session schedule` count."),
        _boards(season=True),
    )


def winners_screen(season: Season) -> Screen:
    best = season.standings[0].net
    winners = [it.member for it in season.standings if it.net == best]
    won = f"{bold(winners[0])} wins" if len(winners) == 1 else f"{len(winners)} players share"
    return Screen.of(
        lines(f"## Season {season.number} is over", f"{won} it with **{signed(best)}**."),
        _standings(season, 0),
        small(f"Season {season.number + 1} starts now. Wallets stay as they are."),
        accent=GOLD,
    )


def _standings(season: Season, user_id: int) -> str:
    rows = [(it.member, it.net, f" · {count(it.nights, 'night')}") for it in season.standings]
    return _ranking(rows, user_id)


def _ranking(rows: Sequence[tuple[Member, Chips, str]], user_id: int) -> str:
    """The best few, and the reader wherever they stand. Equal results share a place."""
    told, numbers = [], places([net for _, net, _ in rows])
    for at, (member, net, remark) in enumerate(rows):
        if at < MAX_RANKED or member.user_id == user_id:
            who = bold(member) if member.user_id == user_id else name(member)
            told.append(f"{numbers[at]} {who} **{signed(net)}**{remark}")
    return lines(*told)


def _boards(*, season: bool) -> Row:
    return tuple(
        button(label, "top", int(which), tone=Tone.MAIN if which == season else Tone.QUIET)
        for label, which in (("All time", False), ("This season", True))
    )


def stats_screen(stats: Stats, *, pictures: bool) -> Screen:
    """Takes a moment for a long history, so call it in a thread."""
    member, totals, curve = stats
    if not totals.deals:
        return Screen.of(f"{bold(member)} has not played a deal yet. Practice does not count.")
    in_tournaments = totals.deals - totals.cash_deals
    told = [
        f"Deals: **{totals.deals:,}**"
        + f" ({in_tournaments:,} in tournaments)" * bool(in_tournaments)
    ]
    if totals.cash_deals:
        told.append(f"Net in cash games: **{signed(totals.net)}**")
        told.append(
            f"Big bets per 100 deals: **{100 * totals.big_bets / totals.cash_deals:+,.1f}**"
        )
    if totals.tournaments:
        told.append(
            f"Net in {count(totals.tournaments, 'tournament')}: **{signed(totals.prizes)}**"
        )
    told.append(f"Plays past the first round: **{totals.stayed / totals.deals:.0%}**")
    told.append(f"Showdowns won: **{totals.showdowns_won:,} of {totals.showdowns:,}**")
    told.append(f"Best hand shown: **{hand_name(totals.best) if totals.best else 'none'}**")
    return Screen.of(
        lines(f"### Stats of {name(member)}", *told),
        _chart(stats) if pictures and len(curve) > 1 else None,
    )


def _chart(stats: Stats) -> Picture:
    chart = chart_picture("Winnings", [(for_picture(stats.member), stats.curve)])
    if len(stats.curve) <= CHART_POINTS:
        return chart
    # The highest and lowest points may lie between the ones that were read.
    return replace(chart, alt=chart.alt.rpartition(" Highest:")[0])
