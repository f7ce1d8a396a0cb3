"""What a table's messages say about the table itself, round whatever deal is on it."""

from collections.abc import Collection

from bot.history.format import Kind
from bot.render.language import chips, listing, moment
from bot.render.people import bold, name
from bot.render.screen import Button, Tone, button, lines, small
from bot.render.words import count, ordinal
from bot.storage.members import Member
from bot.tables.dealing import closes_at, next_deal_at
from bot.tables.manager import Ending, TournamentStatus
from bot.tables.phase import Phase
from bot.tables.table import NoticeKind, Table

NEWS_SHOWN = 4

ENDINGS = {
    Ending.HOST: "The host has closed the table.",
    Ending.LENGTH: "The game has run its length.",
    Ending.IDLE: "The table has closed for want of players.",
    Ending.UNREACHABLE: "The table has closed, because I could not post here.",
    Ending.GAVE_WAY: "Practice is over: a real table opens here.",
    Ending.BROKEN_UP: "This table has finished.",
}


def terms_line(table: Table) -> str:
    if not table.open:
        return ""
    pausing = "pausing after this deal" * (table.orders.paused and table.phase != Phase.IDLE)
    if table.orders.status:
        ante, last = f"ante {chips(table.rules.ante)}", "**Cancelled: last deal**"
        return (
            small(last)
            if table.orders.status.cancelled
            else small(*stage(table.orders.status), ante, pausing)
        )
    if table.kind == Kind.PRACTICE:
        return small("Practice, with free chips", pausing)
    if table.closing:
        return small("**Last deal**")
    if table.deals_left == 1:
        return small("**One more deal after this**", pausing)
    left = table.deals_left and f"{count(table.deals_left, 'deal')} to come"
    ends = table.orders.ends_at and f"Game ends {moment(table.orders.ends_at)}"
    return small(left or ends or None, pausing)


def stage(now: TournamentStatus) -> list[str]:
    parts = [f"Level {now.level + 1}"]
    if now.rises_at:
        parts.append(f"rises {moment(now.rises_at)}")
    elif now.rises_in_deals:
        parts.append(f"rises in {count(now.rises_in_deals, 'deal')}")
    return [*parts, f"{count(now.players_left, 'player')} left" + ", on the bubble" * now.bubble]


def news(table: Table) -> str:
    told = []
    for item in table.notices:
        who, amount = name(item.member), chips(item.number)
        told.append(
            {
                NoticeKind.TIMED_OUT: f"{who} ran out of time.",
                NoticeKind.SAT_OUT: f"{who} ran out of time twice, and is now away.",
                NoticeKind.PROTECTED: f"{who} is protected, with {item.number} more for today.",
                NoticeKind.TOPPED_UP: f"{who} adds {amount}.",
                NoticeKind.SHORT: f"{who} does not have the chips for that.",
                NoticeKind.LEFT: f"{who} leaves with {amount if item.number else 'nothing'}.",
                NoticeKind.KICKED: f"The host has cashed {who} out, with {amount}.",
                NoticeKind.VOIDED: "I was restored from a backup. The open deal is void, "
                "and its bets are back in the stacks.",
                NoticeKind.HOSTS: f"{who} is now the host.",
                NoticeKind.BUSTED: f"{who} is out, in {ordinal(item.number)} place.",
            }.get(item.kind)
        )
    return lines(*[small(line) for line in told if line][-NEWS_SHOWN:])


def bystanders(table: Table, dealt_in: Collection[Member]) -> str:
    playing = {member.id for member in dealt_in}
    seats = table.seats
    groups = {
        "Next deal": [s.member for s in table.ready if s.member.id not in playing],
        "Away": [s.member for s in seats if s.away],
        "No chips": [s.member for s in seats if not s.stack and not s.away],
        "Leaving": [s.member for s in seats if s.leaving or table.bars(s.member)],
        "Waiting": [waiting.member for waiting in table.waiting],
    }
    told = [f"{title}: {', '.join(map(name, who))}" for title, who in groups.items() if who]
    return small(
        *told, f"{count(table.orders.reserved, 'seat')} held" if table.orders.reserved else None
    )


def what_next(table: Table) -> str:
    if won := next((it for it in table.notices if it.kind == NoticeKind.WON), None):
        prize = f", and {chips(won.number)} chips" if won.number else ""
        return f"🏆 {bold(won.member)} wins the tournament{prize}. Results: <#{table.home_id}>"
    if not table.open:
        return ENDINGS[table.orders.ending or Ending.HOST]
    if table.phase != Phase.IDLE:
        awaited = [name(seat.member) for seat in table.seats if seat.expected_by]
        waiting = f", or after `Take seat` from {listing(awaited)}" if awaited else ""
        return f"Next deal {moment(next_deal_at(table))}{waiting}."
    if table.orders.status and table.orders.status.deserted:
        return "Everybody is away. Unless somebody is back within the hour, the prizes go by stack."
    if table.kind == Kind.TOURNAMENT:
        return "Paused by the host." if table.orders.paused else "Waiting for the other tables."
    why = "Paused by the host." if table.orders.paused else "Waiting for two players."
    closes = min(closes_at(table), table.orders.ends_at or closes_at(table))
    return f"{why} If nothing changes, the table closes {moment(closes)}."


def seat_buttons(table: Table) -> list[Button | None]:
    if not table.open:
        return []
    cash, seats = table.kind != Kind.TOURNAMENT, table.seats
    busted = table.terms.rebuys and any(not seat.stack for seat in seats)
    may_deal = (cash and not table.started) or (
        cash and table.orders.paused and table.phase == Phase.IDLE
    )
    sit = ("join", table.manager.night_id) if table.manager.night_id and cash else ("sit", table.id)
    may_sit = table.orders.status.entry_open if table.orders.status else cash and not table.closing
    return [
        button("Sit down", *sit, tone=Tone.QUIET if table.deals else Tone.GO) if may_sit else None,
        button("Deal", "deal", table.id, tone=Tone.MAIN) if may_deal else None,
        button("I'm back", "back", table.id) if any(seat.away for seat in seats) else None,
        button(f"Rebuy {chips(table.terms.buy_in)}", "rebuy", table.id) if busted else None,
    ]
