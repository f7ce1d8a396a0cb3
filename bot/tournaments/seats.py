"""Seats a tournament's players at its tables, and moves them as the field shrinks."""

from functools import partial

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage.members import Member
from bot.tables import dealing, opening, reseating, seating
from bot.tables.manager import Ending, Manager
from bot.tables.table import Seat, Table
from bot.tournaments import prizes
from bot.tournaments.tournament import Tournament
from engine.chips import Chips
from engine.tournament import draw_seats


def tables_of(tx: Transaction, tournament: Tournament) -> list[Table]:
    return [table for table_id in tournament.tables if (table := tx.get(Table, table_id))]


def seats_of(tx: Transaction, tournament: Tournament) -> list[tuple[Table, Seat]]:
    return [(table, seat) for table in tables_of(tx, tournament) for seat in table.seats]


def stacks_of(tx: Transaction, tournament: Tournament) -> dict[int, Chips]:
    """Each player's chips as of their last finished deal, by member id."""
    return {seat.member.id: seat.stack for _, seat in seats_of(tx, tournament) if seat.stack}


def has_uncounted_deal(tournament: Tournament, table: Table) -> bool:
    return not table.in_progress and table.deals > tournament.tables[table.id]


def draw(tx: Transaction, tournament: Tournament, *, wait: bool) -> None:
    drawn = draw_seats(range(len(tournament.entrants)), tx.rng)
    for players in drawn:
        table = _open_table(tx, tournament, here=len(drawn) == 1)
        for at in players:
            member = tournament.entrants[at].member
            seat = seating.seat_member(tx, table, member, tournament.stack_of(member))
            seat.no_show = True
            if not table.channel_id:
                seating.summon(tx, table, seat, wait=wait)


def seat_late(tx: Transaction, tournament: Tournament, member: Member) -> None:
    smallest = min(tables_of(tx, tournament), key=lambda table: len(table.seats))
    table = _open_table(tx, tournament) if smallest.full else smallest
    seat = seating.seat_member(tx, table, member, tournament.stack_of(member))
    seat.no_show = tournament.entrant_at(seat).entries == 1
    seating.summon(tx, table, seat)


def balance(tx: Transaction, tournament: Tournament) -> None:
    for table in tables_of(tx, tournament):
        tables = tables_of(tx, tournament)
        if tournament.ending or not reseating.all_on_show(tables):
            return
        if not is_between_deals(tournament, table):
            continue
        for seat, to in reseating.to_even_out(table, tables, tx.rng):
            seating.move(tx, seat, table, to)
        if not table.seats:
            break_up(tx, tournament, table)


def reseat_lost(tx: Transaction, tournament: Tournament) -> None:
    """A lost table's players get a new thread, or else what seats there are."""
    for table in tables_of(tx, tournament):
        if table.unreachable and not table.channel_id:
            tournament.threads = False
    lost = [
        table
        for table in tables_of(tx, tournament)
        if (table.unreachable or not (table.channel_id or tournament.threads))
        and is_between_deals(tournament, table)
    ]
    tournament.tables_lost += sum(bool(table.channel_id) for table in lost)
    if lost and (tournament.unreachable or tournament.tables_lost > reseating.MAX_TABLES_LOST):
        tournament.end(Ending.UNREACHABLE)
    if not lost or tournament.ending:
        return
    if not (tournament.threads or tx.in_channel(Table, tournament.guild_id, tournament.channel_id)):
        _open_table(tx, tournament, here=True)
    _reseat(tx, tournament, lost)
    for table in lost:
        if not table.seats:
            break_up(tx, tournament, table)


def break_up(tx: Transaction, tournament: Tournament, table: Table) -> None:
    del tournament.tables[table.id]
    dealing.close(tx, table, Ending.BROKEN_UP)


def _reseat(tx: Transaction, tournament: Tournament, lost: list[Table]) -> None:
    """The last to enter are refunded if they do not fit, provided that they have not played."""
    came_from = {seat.member.id: table for table in lost for seat in table.seats}

    def may_refund(seat: Seat) -> bool:
        unplayed = not came_from[seat.member.id].deals and seat.stack == tournament.stack_of(
            seat.member
        )
        return unplayed and prizes.can_refund(tournament, tournament.entrant_at(seat))

    players = [seat for table in lost for seat in table.seats]
    players.sort(
        key=lambda it: (may_refund(it), tournament.entrants.index(tournament.entrant_at(it)))
    )
    others = [it for it in tables_of(tx, tournament) if it not in lost and not it.unreachable]
    grow = partial(_open_table, tx, tournament) if tournament.threads else None
    for seat, to in reseating.after_loss(players, others, grow):
        if to:
            seating.move(tx, seat, came_from[seat.member.id], to)
        elif others and may_refund(seat):
            seating.unseat(tx, came_from[seat.member.id], seat)
            prizes.refund(tx, tournament, tournament.entrant_at(seat))
            tournament.turned_away.append(seat.member)
        else:
            tournament.end(Ending.UNREACHABLE)


def is_between_deals(tournament: Tournament, table: Table) -> bool:
    return not table.in_progress and not has_uncounted_deal(tournament, table)


def _open_table(tx: Transaction, tournament: Tournament, *, here: bool = False) -> Table:
    """In the tournament's own channel, if that is wanted and free, or else in a thread."""
    guild_id, channel_id = tournament.guild_id, tournament.channel_id
    tournament.tables_opened += 1
    table = opening.open_table(
        tx,
        guild_id,
        channel_id,
        tournament.terms,
        tournament.host,
        in_thread=not (here and dealing.make_room(tx, guild_id, channel_id)),
        kind=Kind.TOURNAMENT,
        manager=Manager(tournament.night_id, tournament.id),
        name=tournament.name,
        number=tournament.tables_opened,
    )
    table.orders.rules = tournament.rules
    tournament.tables[table.id] = 0
    return table
