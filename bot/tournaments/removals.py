"""Takes players out of a tournament who have not lost their chips, each after their deal.

A no-show is refunded. A kick pays what the stack is worth, so it moves nothing to anybody else.
Only a ban forfeits.
"""

from bot.core.alerts import AlertKind
from bot.core.transaction import Transaction
from bot.tables import seating
from bot.tables.manager import Ending
from bot.tables.table import Seat, Table
from bot.tournaments import prizes
from bot.tournaments.seats import is_between_deals, seats_of, stacks_of
from bot.tournaments.tournament import Entrant, Tournament
from engine.rules import MAX_PLAYERS
from engine.tournament import rank_busts

DEALS_TO_SHOW_UP = 3
"""Even where there is no late entry."""


def remove_due(tx: Transaction, tournament: Tournament) -> None:
    kicking = any(tournament.bars(seat.member) for _, seat in seats_of(tx, tournament))
    if kicking or not tournament.entry_open:
        # As at a close, the no-shows go first: their fees are no part of what a stack is worth.
        refund_no_shows(tx, tournament, patient=not kicking)
    for table, seat in sorted(_between_deals(tx, tournament), key=lambda it: it[1].stack):
        if tournament.entrant_at(seat).disqualified:
            _disqualify(tx, tournament, table, seat)
    for table, seat in sorted(_between_deals(tx, tournament), key=lambda it: it[1].stack):
        if tournament.bars(seat.member):
            _kick(tx, tournament, table, seat)


def refund_no_shows(tx: Transaction, tournament: Tournament, *, patient: bool) -> None:
    """With ``patient``, only those who have missed several turns."""
    due = [
        (table, seat)
        for table, seat in _between_deals(tx, tournament)
        if not patient or (seat.away and table.deals >= DEALS_TO_SHOW_UP)
    ]
    refund_if_no_show(tx, tournament, due)


def refund_if_no_show(
    tx: Transaction, tournament: Tournament, seated: list[tuple[Table, Seat]]
) -> None:
    """Refund whichever of these have timed out and pressed nothing, and leave them unplaced."""
    gone = []
    for table, seat in seated:
        if _is_owed_a_refund(tournament, seat):
            seating.unseat(tx, table, seat)
            prizes.refund(tx, tournament, tournament.entrant_at(seat))
            gone.append(seat.member.user_id)
    if gone:
        tournament.alert(AlertKind.NO_SHOW, *gone)


def leave_to_last_present(tx: Transaction, tournament: Tournament) -> None:
    """Those who are away go out as their antes would take them: the shortest stack first."""
    refund_no_shows(tx, tournament, patient=False)
    away = [(table, seat) for table, seat in seats_of(tx, tournament) if seat.away]
    places = rank_busts({seat.member.id: seat.stack for _, seat in away}, left=1)
    for table, seat in away:
        tournament.place(tournament.entrant_at(seat), places[seat.member.id])
        seating.unseat(tx, table, seat)


def _is_owed_a_refund(tournament: Tournament, seat: Seat) -> bool:
    entrant = tournament.entrant_at(seat)
    absent = seat.no_show and seat.timeouts > 0 and not entrant.disqualified
    return absent and prizes.can_refund(tournament, entrant)


def _kick(tx: Transaction, tournament: Tournament, table: Table, seat: Seat) -> None:
    entrant, stacks = tournament.entrant_at(seat), stacks_of(tx, tournament)
    if not 1 < len(stacks) == len(tournament.left):  # on the bubble, a bust may not be placed yet
        return
    others = [it for _, it in seats_of(tx, tournament) if it is not seat]
    if not tournament.deals:
        prizes.refund(tx, tournament, entrant)
        tournament.alert(AlertKind.REFUNDED, seat.member.user_id)
    elif any(
        tournament.entrant_at(it).disqualified or _is_owed_a_refund(tournament, it)
        for it in (seat, *others)
    ):
        return
    else:
        prizes.cash_out(tx, tournament, entrant, stacks)
        tournament.alert(AlertKind.CASHED_OUT, seat.member.user_id, value=entrant.prize)
        if not seat.away and sum(not it.away for it in others) <= 1 < len(others):
            tournament.end(Ending.HOST)  # or the kick would hand the win to the last one present
    seating.unseat(tx, table, seat)


def _disqualify(tx: Transaction, tournament: Tournament, table: Table, seat: Seat) -> None:
    """Their chips leave the game. If they were the last, the win goes to whoever lost to them."""
    heirs = _last_out(tournament) if len(tournament.left) == 1 else []
    seating.unseat(tx, table, seat)
    tournament.place_last(tournament.entrant_at(seat))
    for heir in heirs:  # several who tied play on
        tournament.unplace(heir)
        seating.seat_member(tx, table, heir.member, tournament.stack_of(heir.member))


def _last_out(tournament: Tournament) -> list[Entrant]:
    out = [it for it in tournament.entrants if not (it.disqualified or it.cashed_out)]
    latest = max((it.outlasted or 0 for it in out), default=0)
    return [it for it in out if it.outlasted == latest][:MAX_PLAYERS]


def _between_deals(tx: Transaction, tournament: Tournament) -> list[tuple[Table, Seat]]:
    return [it for it in seats_of(tx, tournament) if is_between_deals(tournament, it[0])]
