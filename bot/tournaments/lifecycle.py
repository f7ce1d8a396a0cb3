"""The tournament director's job: levels, busts, table moves and the payout.

Its tables are ordinary ones. Each wakes the director as a deal ends, in the same transaction,
so nobody is ever at two tables or at none.
"""

from dataclasses import replace
from math import ceil

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.ledger import bank
from bot.ledger.bank import Reason
from bot.storage import sittings
from bot.storage.members import Member
from bot.tables import dealing, seating
from bot.tables.table import Ending, NoticeKind, Table, TournamentStatus
from bot.tournaments.tournament import Entrant, Tournament
from engine.chips import Chips
from engine.tournament import (
    DEALS_PER_HOUR,
    STARTING_STACK,
    draw_seats,
    moves,
    on_the_bubble,
    rank_busts,
    share_on_cancel,
    share_prizes,
)

DEAL_S = 3600 / DEALS_PER_HOUR
WIND_S = 15
"""How often the level clock is stored. A crash can set it back by no more."""
MAX_TABLES_LOST = 3
"""A table whose thread is lost gets a new one, this many times."""


def start(tx: Transaction, tournament: Tournament) -> None:
    tournament.fitted, tournament.seen_at = tournament.ladder, tx.now
    draw = draw_seats(range(len(tournament.entrants)), tx.rng)
    here = len(draw) == 1 and dealing.make_room(tx, tournament.guild_id, tournament.channel_id)
    for drawn in draw:
        table = _open_table(tx, tournament, here=here)
        for at in drawn:
            member = tournament.entrants[at].member
            seat = seating.seat_member(tx, table, member, STARTING_STACK)
            if not here:
                seating.summon(tx, table, seat)
    tx.wake(tournament.id)


def seat_late(tx: Transaction, tournament: Tournament, member: Member) -> None:
    smallest = min(tables_of(tx, tournament), key=lambda table: len(table.seats))
    table = _open_table(tx, tournament) if smallest.full else smallest
    seating.summon(tx, table, seating.seat_member(tx, table, member, STARTING_STACK))


def refund(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    key = tournament.next_key()
    wallet = bank.wallet(tournament.guild_id, entrant.member)
    bank.move(tx, key, tournament.pool, wallet, tournament.terms.buy_in, Reason.REFUND)
    sittings.forget(tx.db, tournament.id, entrant.member.id)
    tournament.entrants.remove(entrant)


def tables_of(tx: Transaction, tournament: Tournament) -> list[Table]:
    return [table for table_id in tournament.tables if (table := tx.get(Table, table_id))]


def advance(tx: Transaction, tournament: Tournament) -> None:
    if not tournament.started:
        _wait(tx, tournament)
        return
    tournament.deserted = all(it.away for table in tables_of(tx, tournament) for it in table.ready)
    _wind_clock(tx, tournament)
    _count_deals(tx, tournament)
    _rehouse(tx, tournament)
    tables = tables_of(tx, tournament)
    if len(tournament.left) == 1 or (tournament.ending and not any(t.in_progress for t in tables)):
        _finish(tx, tournament)
        return
    _balance(tx, tournament)
    _direct(tx, tournament)


def _wait(tx: Transaction, tournament: Tournament) -> None:
    if tournament.seen_at < tx.awake_since:
        tournament.seen_at = tx.now
    tournament.due_at = tournament.seen_at + dealing.PAUSE_LIMIT_S
    if tournament.unreachable or tx.now >= tournament.due_at:
        tournament.ending = Ending.UNREACHABLE if tournament.unreachable else Ending.IDLE
    if tournament.ending:
        _finish(tx, tournament)


def _wind_clock(tx: Transaction, tournament: Tournament) -> None:
    if tournament.standing_still and tournament.seen_at >= tx.awake_since:
        if tx.now >= tournament.seen_at + dealing.PAUSE_LIMIT_S:
            tournament.ending = tournament.ending or Ending.IDLE
        return
    running = tournament.stage and tournament.stage.rises_at
    if running and tournament.seen_at >= tx.awake_since:
        tournament.played += (tx.now - tournament.seen_at) / DEAL_S
    tournament.seen_at = tx.now


def _uncounted(tournament: Tournament, table: Table) -> bool:
    return not table.in_progress and table.deals > tournament.tables[table.id]


def _count_deals(tx: Transaction, tournament: Tournament) -> None:
    """On the bubble, play goes deal for deal: every table's deal counts as the same one."""
    tables = tables_of(tx, tournament)
    done = [table for table in tables if _uncounted(tournament, table)]
    if _bubble(tournament):
        behind = (table for table in tables if not _uncounted(tournament, table))
        if any(_will_finish_a_deal(tournament, table) for table in behind):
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
    for table in done:
        for seat in [seat for seat in table.seats if not seat.stack]:
            table.seats.remove(seat)
            table.tell(NoticeKind.BUSTED, seat.member, tx.now, places[seat.member.id][0])


def _will_finish_a_deal(tournament: Tournament, table: Table) -> bool:
    stopped = tournament.ending or table.unreachable
    return bool(table.in_progress) or (len(table.ready) >= 2 and not stopped)


def _bubble(tournament: Tournament) -> bool:
    return on_the_bubble(len(tournament.left), len(tournament.entrants))


def _rehouse(tx: Transaction, tournament: Tournament) -> None:
    for table in tables_of(tx, tournament):
        if not table.unreachable or table.in_progress or _uncounted(tournament, table):
            continue
        tournament.tables_lost += 1
        if not table.channel_id or tournament.tables_lost > MAX_TABLES_LOST:
            tournament.ending = tournament.ending or Ending.UNREACHABLE
        elif not tournament.ending:
            new = _open_table(tx, tournament)
            for seat in list(table.seats):
                seating.move(tx, seat, table, new)
            _break_up(tx, tournament, table)


def _balance(tx: Transaction, tournament: Tournament) -> None:
    for table in tables_of(tx, tournament):
        tables = {other.id: other for other in tables_of(tx, tournament)}
        if tournament.ending or not all(other.channel_id for other in tables.values()):
            return
        if table.in_progress or _uncounted(tournament, table):
            continue
        places = {other.id: [seat.place for seat in other.seats] for other in tables.values()}
        for place, to in moves(places, table.id, tx.rng):
            seating.move(tx, table.seat_at(place), table, tables[to])
        if not table.seats:
            _break_up(tx, tournament, table)


def _direct(tx: Transaction, tournament: Tournament) -> None:
    """Tell each table the level, and whether it may deal."""
    ladder, level, tables = tournament.ladder, tournament.level, tables_of(tx, tournament)
    to_rise = (level + 1) * ladder.deals_per_level - tournament.played
    timed = not tournament.terms.length.deals
    rises_at = round(tx.now + to_rise * DEAL_S) if timed and not tournament.standing_still else None
    in_deals = None if timed else ceil(to_rise - 1e-9)
    tournament.stage = TournamentStatus(
        level,
        rises_at,
        in_deals,
        len(tournament.left),
        _bubble(tournament),
        tournament.entry_open,
        bool(tournament.ending),
        tournament.deserted,
    )
    tournament.channels = [table.channel_id for table in tables if table.channel_id]
    if tournament.standing_still:
        tournament.due_at = tournament.seen_at + dealing.PAUSE_LIMIT_S
    else:
        tournament.due_at = tx.now + min(WIND_S, to_rise * DEAL_S + 0.01) if timed else None
    for table in tables:
        table.terms = replace(table.terms, rules=ladder.rules(level))
        table.stage, table.paused = tournament.stage, tournament.paused
        table.held = bool(tournament.ending) or tournament.deserted or _uncounted(tournament, table)
        if not table.in_progress:
            tx.wake(table.id)


def _finish(tx: Transaction, tournament: Tournament) -> None:
    tables = tables_of(tx, tournament)
    if tournament.ending and not tournament.deals:
        for entrant in list(tournament.entrants):
            refund(tx, tournament, entrant)
    else:
        _pay(tx, tournament, {seat.member.id: seat.stack for t in tables for seat in t.seats})
    tournament.close(tx.now)
    for table in tables:
        if len(tournament.left) == 1 and table.seats:
            table.tell(NoticeKind.WON, table.seats[0].member, tx.now, tournament.left[0].prize)
        _break_up(tx, tournament, table)
    tx.wake(tournament.night_id)


def _pay(tx: Transaction, tournament: Tournament, stacks: dict[int, Chips]) -> None:
    prizes = tournament.prizes
    out = {
        it.member.id: tournament.places(it)
        for it in tournament.entrants
        if it.member.id not in stacks
    }
    won = share_prizes(out, prizes) | share_on_cancel(prizes[: len(stacks)], stacks)
    for entrant in tournament.entrants:
        member, entrant.prize = entrant.member, won[entrant.member.id]
        key, wallet = f"prize:{tournament.id}:{member.id}", bank.wallet(tournament.guild_id, member)
        bank.move(tx, key, tournament.pool, wallet, entrant.prize, Reason.PRIZE)
        sittings.cash(tx.db, tournament.id, member.id, entrant.prize, tx.now)


def _open_table(tx: Transaction, tournament: Tournament, *, here: bool = False) -> Table:
    tournament.tables_opened += 1
    table = Table(
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id if here else 0,
        home_id=tournament.channel_id,
        kind=Kind.TOURNAMENT,
        name=f"{tournament.name or 'Tournament'}, table {tournament.tables_opened}",
        terms=replace(tournament.terms, rules=tournament.ladder.rules(tournament.level)),
        host=tournament.host,
        night_id=tournament.night_id,
        tournament_id=tournament.id,
        started=True,
        clock_at=tx.now,
    )
    tournament.tables[tx.add(table).id] = 0
    return table


def _break_up(tx: Transaction, tournament: Tournament, table: Table) -> None:
    del tournament.tables[table.id]
    dealing.close(tx, table, Ending.BROKEN_UP)
