"""Runs a tournament from its lobby to its payout: the level clock, busts and the end.

Its tables are ordinary ones. Each wakes it as a deal ends, in the same transaction, so nobody is
ever at two tables or at none.
"""

from math import ceil

from bot.core.alerts import AlertKind
from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.storage import slots
from bot.storage.members import Member
from bot.tables import dealing, downtime, opening, seating
from bot.tables.manager import Ending, TournamentStatus
from bot.tables.table import NoticeKind, Table
from bot.tournaments import prizes, removals, seats
from bot.tournaments.phase import Phase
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
    tournament.enter(Phase.PLAYING)
    tournament.fitted, tournament.seen_at = tournament.ladder, tx.now
    seats.draw(tx, tournament, wait=not on_time)
    tx.wake(tournament.id)


def switch(tx: Transaction, tournament: Tournament, phase: Phase) -> None:
    """Change the phase of a tournament that has started. Its wait, if it has one, starts now."""
    if phase != tournament.phase:
        _run_level_clock(tx, tournament)
        tournament.enter(phase)
        tournament.seen_at = tx.now
    if phase == Phase.LAST_PRESENT and not _has_warned(tournament):
        away = [seat.member.user_id for _, seat in seats.seats_of(tx, tournament) if seat.away]
        tournament.alert(AlertKind.ABOUT_TO_LOSE, *away, value=tournament.gives_up_at)


def advance(tx: Transaction, tournament: Tournament) -> None:
    if not tournament.started:
        _wait(tx, tournament)
        return
    _run_level_clock(tx, tournament)
    _count_deals(tx, tournament)
    _take_breaks(tx, tournament)
    seats.reseat_lost(tx, tournament)
    removals.remove_due(tx, tournament)
    _note_absences(tx, tournament)
    dealing_on = any(table.in_progress for table in tables_of(tx, tournament))
    if tournament.standing_still:
        _stop_waiting(tx, tournament, dealing_on=dealing_on)
    if not dealing_on and (len(tournament.left) < 2 or tournament.ending):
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
        tournament.end(Ending.UNREACHABLE if unseen else Ending.IDLE)
    if tournament.ending:
        _finish(tx, tournament)


def _run_level_clock(tx: Transaction, tournament: Tournament) -> None:
    tournament.seen_at = downtime.waiting_since(tx, tournament, tournament.seen_at)
    if tournament.phase == Phase.PLAYING and not tournament.terms.length.deals:
        tournament.played += (tx.now - tournament.seen_at) / tournament.terms.deal_s
    if not tournament.standing_still:
        tournament.seen_at = tx.now


def _note_absences(tx: Transaction, tournament: Tournament) -> None:
    """Nobody has to play on against a field that is wholly away."""
    if tournament.phase not in (Phase.PLAYING, Phase.DESERTED, Phase.LAST_PRESENT):
        return
    tables = tables_of(tx, tournament)
    present = [seat for table in tables for seat in table.ready if not seat.away]
    if not present or all(table.hidden_since and not table.unreachable for table in tables):
        switch(tx, tournament, Phase.DESERTED)
    elif len(present) == 1 < len(seats.stacks_of(tx, tournament)) and present[0].answering:
        switch(tx, tournament, Phase.LAST_PRESENT)
    else:
        switch(tx, tournament, Phase.PLAYING)


def _stop_waiting(tx: Transaction, tournament: Tournament, *, dealing_on: bool) -> None:
    """Warn the host of a tournament that stands still, and in the end give up."""
    if tx.now < tournament.gives_up_at:
        if tx.now >= _warn_at(tournament) and not _has_warned(tournament):
            host = tournament.host.user_id
            tournament.alert(AlertKind.STANDING_STILL, host, value=tournament.gives_up_at)
    elif tournament.phase != Phase.LAST_PRESENT:
        tournament.end(Ending.IDLE)
    elif not dealing_on:
        removals.leave_to_last_present(tx, tournament)


def _warn_at(tournament: Tournament) -> float:
    return tournament.gives_up_at - tournament.terms.pace.warning_s


def _has_warned(tournament: Tournament) -> bool:
    return any(it.value == tournament.gives_up_at for it in tournament.alerts)


def _count_deals(tx: Transaction, tournament: Tournament) -> None:
    """On the bubble, play goes deal for deal: every table's deal counts as the same one."""
    tables = tables_of(tx, tournament)
    done = [table for table in tables if has_uncounted_deal(tournament, table)]
    behind = (table for table in tables if not has_uncounted_deal(tournament, table))
    if tournament.on_the_bubble and any(_will_finish_a_deal(tournament, it) for it in behind):
        return
    removals.refund_if_no_show(
        tx, tournament, [(t, it) for t in done for it in t.seats if not it.stack]
    )
    busts: dict[int, Chips] = {}
    for table in done:
        assert table.deal
        tournament.tables[table.id] = table.deals
        tournament.deals += 1
        if tournament.terms.length.deals:
            tournament.played += 1 / len(tables)
        began_with = dict(zip(table.deal.places, table.deal.stacks, strict=True))
        busts |= {it.member.id: began_with[it.place] for it in table.seats if not it.stack}
    places = rank_busts(busts, len(tournament.left) - len(busts))
    for entrant in tournament.left:
        if shared := places.get(entrant.member.id):
            tournament.place(entrant, shared)
    for entrant in tournament.entrants:
        if entrant.disqualified and entrant.member.id in places:
            tournament.place_last(entrant)
    for table in done:
        for seat in [seat for seat in table.seats if not seat.stack]:
            seating.unseat(tx, table, seat, NoticeKind.BUSTED, places[seat.member.id][0])


def _will_finish_a_deal(tournament: Tournament, table: Table) -> bool:
    stopped = tournament.phase in (Phase.ENDING, Phase.LAST_PRESENT) or table.unreachable
    return bool(table.in_progress) or (len(table.ready) >= 2 and not stopped)


def _take_breaks(tx: Transaction, tournament: Tournament) -> None:
    structure = tournament.terms.structure
    if tournament.phase == Phase.BREAK and tx.now >= (tournament.break_until or 0):
        switch(tx, tournament, Phase.PLAYING)
    due = 0 < (tournament.breaks + 1) * structure.break_every <= tournament.played
    if due and tournament.phase == Phase.PLAYING:
        switch(tx, tournament, Phase.BREAK)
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
    phase, to_rise_s = tournament.phase, to_rise * tournament.terms.deal_s
    timed = not tournament.terms.length.deals
    tournament.status = TournamentStatus(
        level=level,
        rises_at=round(tx.now + to_rise_s) if timed and phase == Phase.PLAYING else None,
        rises_in_deals=None if timed else ceil(to_rise - 1e-9),
        players_left=len(tournament.left),
        bubble=tournament.on_the_bubble,
        entry_open=tournament.entry_open,
        cancelled=bool(tournament.ending),
        deserted=phase == Phase.DESERTED,
        break_until=tournament.break_until if phase == Phase.BREAK else None,
        won_at=tournament.gives_up_at if phase == Phase.LAST_PRESENT else None,
    )
    tournament.channels = [table.channel_id for table in tables if table.channel_id]
    if tournament.standing_still:
        # If it is overdue, the last deal's end wakes it.
        times = _warn_at(tournament), tournament.gives_up_at
        tournament.due_at = next((it for it in times if it > tx.now), None)
    elif phase == Phase.PLAYING and timed:
        tournament.due_at = tx.now + min(tournament.terms.pace.level_save_s, to_rise_s + 0.01)
    else:
        tournament.due_at = tournament.status.break_until
    for table in tables:
        table.orders.rules = tournament.rules
        table.orders.status = tournament.status
        table.orders.paused = phase == Phase.PAUSED
        table.orders.held = phase != Phase.PLAYING or has_uncounted_deal(tournament, table)
        if not table.in_progress:
            tx.wake(table.id)


def _finish(tx: Transaction, tournament: Tournament) -> None:
    removals.refund_no_shows(tx, tournament, patient=False)
    if not tournament.deals or len(tournament.entrants) < 2:
        for entrant in list(tournament.entrants):
            prizes.refund(tx, tournament, entrant)
    else:
        prizes.pay(tx, tournament, seats.stacks_of(tx, tournament))
    tournament.enter(Phase.OVER)
    tournament.close(tx.now)
    for table in tables_of(tx, tournament):
        if len(tournament.left) == 1 and table.seats:
            seating.unseat(tx, table, table.seats[0], NoticeKind.WON, tournament.left[0].prize)
        seats.break_up(tx, tournament, table)
    tx.wake(tournament.night_id)
