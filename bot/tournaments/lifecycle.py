"""Runs a tournament from its lobby to its payout: the level clock, busts and the end.

Its tables are ordinary ones. Each wakes it as a deal ends, in the same transaction, so nobody is
ever at two tables or at none.
"""

from math import ceil

from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.storage import slots
from bot.storage.members import Member
from bot.tables import dealing, downtime, opening, seating
from bot.tables.manager import Ending, TournamentStatus
from bot.tables.table import NoticeKind, Table
from bot.tournaments import prizes, seats
from bot.tournaments.seats import has_uncounted_deal, tables_of
from bot.tournaments.tournament import Milestone, Tournament
from engine.chips import Chips
from engine.tournament import rank_busts


def claim_channel(tx: Transaction, guild_id: int, channel_id: int) -> bool:
    """Whether a real game can open in a channel, which holds one. Practice gives way to it."""
    taken = tx.in_channel(Tournament, guild_id, channel_id)
    return not taken and dealing.make_room(tx, guild_id, channel_id)


def open_lobby(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    terms: Terms,
    host: Member,
    *,
    name: str = "",
    night_id: int | None = None,
) -> Tournament:
    """In a thread, if the channel has a game."""
    tournament = Tournament(
        guild_id=guild_id,
        channel_id=channel_id if claim_channel(tx, guild_id, channel_id) else 0,
        home_id=channel_id,
        terms=terms,
        opener=host,
        host=host,
        name=name,
        night_id=night_id,
        seen_at=tx.now,
        pinged=[] if night_id else opening.invite(tx, channel_id, host),
    )
    opened_by = None if night_id else host.id
    slots.take(tx.db, tx.add(tournament).id, guild_id, terms.pace.pool, opened_by)
    return tournament


def start(tx: Transaction, tournament: Tournament, *, on_time: bool = False) -> None:
    """``on_time``: its tables deal at once, and wait for nobody to take their seat."""
    tournament.fitted, tournament.seen_at = tournament.ladder, tx.now
    seats.draw(tx, tournament, wait=not on_time)
    tx.wake(tournament.id)


def advance(tx: Transaction, tournament: Tournament) -> None:
    if not tournament.started:
        _wait(tx, tournament)
        return
    tables = tables_of(tx, tournament)
    unseen = all(table.hidden_since and not table.unreachable for table in tables)
    tournament.deserted = unseen or all(seat.away for table in tables for seat in table.ready)
    wind_clock(tx, tournament)
    _count_deals(tx, tournament)
    seats.remove_disqualified(tx, tournament)
    _take_breaks(tx, tournament)
    seats.reseat_lost(tx, tournament)
    dealing_on = any(table.in_progress for table in tables_of(tx, tournament))
    if len(tournament.left) == 1 or (tournament.ending and not dealing_on):
        _finish(tx, tournament)
    else:
        seats.balance(tx, tournament)
        _note_milestones(tournament)
        _steer_tables(tx, tournament)


def _wait(tx: Transaction, tournament: Tournament) -> None:
    tournament.seen_at = downtime.waiting_since(tx, tournament, tournament.seen_at)
    tournament.pass_hosting(entrant.member for entrant in tournament.entrants)
    tournament.due_at = tournament.gives_up_at
    if tournament.hidden_since and not tournament.channel_id:
        tournament.due_at = max(tournament.hidden_since, tx.awake_since) + dealing.THREAD_LIMIT_S
    if tournament.unreachable or tx.now >= tournament.due_at:
        unseen = tournament.unreachable or tournament.hidden_since
        tournament.ending = Ending.UNREACHABLE if unseen else Ending.IDLE
    if tournament.ending:
        _finish(tx, tournament)


def wind_clock(tx: Transaction, tournament: Tournament) -> None:
    tournament.seen_at = downtime.waiting_since(tx, tournament, tournament.seen_at)
    tournament.cancel_at = None
    if tournament.standing_still:
        cancel_at = tournament.gives_up_at
        if tx.now >= cancel_at:
            tournament.ending = tournament.ending or Ending.IDLE
        elif tx.now >= cancel_at - tournament.terms.pace.warning_s:
            tournament.cancel_at = cancel_at
        return
    if tournament.status and tournament.status.rises_at:
        tournament.played += (tx.now - tournament.seen_at) / tournament.terms.deal_s
    tournament.seen_at = tx.now


def _count_deals(tx: Transaction, tournament: Tournament) -> None:
    """On the bubble, play goes deal for deal: every table's deal counts as the same one."""
    tables = tables_of(tx, tournament)
    done = [table for table in tables if has_uncounted_deal(tournament, table)]
    behind = (table for table in tables if not has_uncounted_deal(tournament, table))
    if tournament.on_the_bubble and any(_will_finish_a_deal(tournament, it) for it in behind):
        return
    busts: dict[int, Chips] = {}
    for table in done:
        assert table.deal
        tournament.tables[table.id] = table.deals
        tournament.deals += 1
        if tournament.terms.length.deals:
            tournament.played += 1 / len(tables)
        for place, stack in zip(table.deal.places, table.deal.stacks, strict=True):
            if not (seat := table.seat_at(place)).stack:
                busts[seat.member.id] = stack
    places = rank_busts(busts, len(tournament.left) - len(busts))
    for entrant in tournament.left:
        if shared := places.get(entrant.member.id):
            entrant.outlasted, entrant.tied = len(tournament.entrants) - shared[-1], len(shared)
            entrant.out_at_level = tournament.level
    for entrant in tournament.entrants:
        if entrant.disqualified and entrant.member.id in places:
            tournament.place_last(entrant)
    for table in done:
        for seat in [seat for seat in table.seats if not seat.stack]:
            seating.unseat(tx, table, seat, NoticeKind.BUSTED, places[seat.member.id][0])


def _will_finish_a_deal(tournament: Tournament, table: Table) -> bool:
    stopped = tournament.ending or table.unreachable
    return bool(table.in_progress) or (len(table.ready) >= 2 and not stopped)


def _take_breaks(tx: Transaction, tournament: Tournament) -> None:
    structure = tournament.terms.structure
    if tournament.break_until and tx.now >= tournament.break_until:
        tournament.break_until = None
    if (
        structure.break_every
        and tournament.played >= (tournament.breaks + 1) * structure.break_every
    ):
        tournament.breaks += 1
        tournament.break_until = tx.now + structure.break_minutes * 60


def _note_milestones(tournament: Tournament) -> None:
    """Where there is one table, it tells all this itself."""
    left, paid = len(tournament.left), len(tournament.prizes) if tournament.terms.buy_in else 0
    if tournament.tables_opened == 1 or left == len(tournament.entrants):
        return
    settled = not tournament.entry_open  # until then, the number of prizes may change
    for milestone, reached in (
        (Milestone.BUBBLE, paid and tournament.on_the_bubble and settled),
        (Milestone.IN_THE_MONEY, left <= paid and settled),
        (Milestone.FINAL_TABLE, len(tournament.tables) == 1),
    ):
        if reached and milestone not in tournament.milestones:
            tournament.milestones.append(milestone)


def _steer_tables(tx: Transaction, tournament: Tournament) -> None:
    """Tell each table the level, and whether it may deal."""
    level, tables = tournament.level, tables_of(tx, tournament)
    to_rise = (level + 1) * tournament.ladder.deals_per_level - tournament.played
    timed, still = not tournament.terms.length.deals, tournament.standing_still
    resumes_at, to_rise_s = tournament.break_until, to_rise * tournament.terms.deal_s
    tournament.status = TournamentStatus(
        level=level,
        rises_at=round(tx.now + to_rise_s) if timed and not (still or resumes_at) else None,
        rises_in_deals=None if timed else ceil(to_rise - 1e-9),
        players_left=len(tournament.left),
        bubble=tournament.on_the_bubble,
        entry_open=tournament.entry_open,
        cancelled=bool(tournament.ending),
        deserted=tournament.deserted,
        break_until=None if still else resumes_at,
    )
    tournament.channels = [table.channel_id for table in tables if table.channel_id]
    if tournament.ending:
        tournament.due_at = None  # the last deal's end wakes it
    elif still:
        warn_at = tournament.gives_up_at - tournament.terms.pace.warning_s
        tournament.due_at = tournament.cancel_at or warn_at
    elif resumes_at or not timed:
        tournament.due_at = resumes_at
    else:
        tournament.due_at = tx.now + min(tournament.terms.pace.wind_s, to_rise_s + 0.01)
    for table in tables:
        table.steer(
            rules=tournament.rules,
            status=tournament.status,
            paused=tournament.paused,
            held=bool(tournament.ending or resumes_at)
            or tournament.deserted
            or has_uncounted_deal(tournament, table),
        )
        if not table.in_progress:
            tx.wake(table.id)


def _finish(tx: Transaction, tournament: Tournament) -> None:
    tables = tables_of(tx, tournament)
    if not tournament.deals:
        for entrant in list(tournament.entrants):
            prizes.refund(tx, tournament, entrant)
    else:
        prizes.pay(tx, tournament, {it.member.id: it.stack for t in tables for it in t.seats})
    tournament.close(tx.now)
    for table in tables:
        if len(tournament.left) == 1 and table.seats:
            seating.unseat(tx, table, table.seats[0], NoticeKind.WON, tournament.left[0].prize)
        seats.break_up(tx, tournament, table)
    tx.wake(tournament.night_id)
