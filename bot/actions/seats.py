"""What a member does with a seat: take it, sit out, come back and leave."""

from bot.actions import buy_ins, entering, lookup
from bot.core.actor import Actor
from bot.core.message import Message, Refusal
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.tables import seating
from bot.tables.cashier import cashier_of
from bot.tables.table import Seat, Table
from bot.tournaments.tournament import Tournament

MAX_WAITING = 20


def sit(tx: Transaction, actor: Actor, buy_in: str | None = None) -> Message:
    """Take a seat in the channel's game, come back to one, or wait for one."""
    game = lookup.game_here(tx, actor)
    if isinstance(game, Night):
        return join_night(tx, actor, game.id, buy_in)[1]
    if isinstance(game, Table):
        return _sit(tx, actor, game, buy_in)
    if not game.entrant(actor.user_id):
        return entering.enter(tx, actor, game.id)
    return come_back(tx, actor, lookup.own_table(tx, actor, game).id)


def sit_at(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """The same, from a table's own button, which does nothing once that table has closed."""
    table = lookup.table_by_id(tx, actor, table_id)
    sit(tx, actor)
    return table


def join_night(
    tx: Transaction, actor: Actor, night_id: int, buy_in: str | None = None
) -> tuple[Table, Message]:
    """Sit down at whichever of a night's tables has room."""
    night = tx.get(Night, night_id)
    if not night or not night.seating.tables:
        raise Refusal("seat.night_over")
    tx.wake(night.id)
    if own := lookup.table_of(tx, night, actor.user_id):
        _require_here(own, actor)
    table = own or cash_tables.usher(tx, night, bank.enrol(tx, actor), actor.channel_id)
    tx.wake(table.id)
    done = _sit(tx, actor, table, buy_in)
    if table.channel_id == actor.channel_id:
        return table, done
    if seat := table.seat_of(actor.user_id):
        seating.summon(tx, table, seat)
    if not table.channel_id:
        return table, Message("seat.in_new_thread", done=done)
    return table, Message("seat.in_thread", done=done, channel=table.channel_id)


def come_back(tx: Transaction, actor: Actor, table_id: int) -> Message:
    game = lookup.game_of(tx, lookup.table_by_id(tx, actor, table_id))
    tx.wake(game.id)
    table = lookup.own_table(tx, actor, game)
    _require_here(table, actor)
    return _come_back(table, lookup.seat_of(table, actor))


def away(tx: Transaction, actor: Actor) -> Message:
    table = lookup.own_table(tx, actor, lookup.game_here(tx, actor))
    seat = lookup.seat_of(table, actor)
    seat.away, seat.expected_by = True, None
    live = _give_up_hand(table, seat)
    if table.manager.holds_players:
        return Message("seat.away_anteing")
    return Message("seat.away_in_deal" if live else "seat.away", limit=seating.OUT_LIMIT_S)


def leave(tx: Transaction, actor: Actor) -> Message:
    game = lookup.game_here(tx, actor)
    if isinstance(game, Tournament):
        return away(tx, actor) if game.started else entering.withdraw(tx, actor, game.id)
    table = lookup.own_table(tx, actor, game)
    if seating.drop_waiting(table, actor.user_id):
        return Message("seat.off_list")
    seat, paid = lookup.seat_of(table, actor), cashier_of(table).real
    seat.leaving = True
    _give_up_hand(table, seat)
    if table.is_dealt_in(seat):
        return Message("seat.cashing_out" if paid else "seat.leaving")
    return Message("seat.cashed_out" if paid else "seat.left", stack=seat.stack)


def _sit(tx: Transaction, actor: Actor, table: Table, buy_in: str | None) -> Message:
    if seat := table.seat_of(actor.user_id):
        return _come_back(table, seat)
    member = bank.enrol(tx, actor)
    if table.closing:
        raise Refusal("seat.table_closing")
    if table.bars(member):
        raise Refusal("seat.barred")
    if table.has_waiting(actor.user_id):
        raise Refusal("seat.waiting_already")
    amount = buy_ins.amount_to_bring(tx, table, member, buy_in)
    if not table.full:
        seating.seat_member(tx, table, member, amount)
        return Message("seat.taken_for_next" if table.started else "seat.taken", stack=amount)
    if len(table.waiting) >= MAX_WAITING:
        raise Refusal("seat.list_full")
    buy_ins.require_funds(tx, table, member, amount)
    seating.add_waiting(table, member, amount)
    place = len(table.waiting)
    return Message("seat.waiting_held" if table.orders.reserved else "seat.waiting", place=place)


def _come_back(table: Table, seat: Seat) -> Message:
    if table.bars(seat.member):
        raise Refusal("seat.kicked")
    if not (seat.away or seat.leaving or seat.expected_by):
        raise Refusal("seat.busted" if not seat.stack and table.terms.rebuys else "seat.seated")
    done = Message("seat.arrived" if seat.expected_by else "seat.back")
    seat.away, seat.leaving, seat.timeouts, seat.expected_by = False, False, 0, None
    return done


def _give_up_hand(table: Table, seat: Seat) -> bool:
    """Drop what was chosen ahead, which must not come back with them. Says if a hand is live."""
    deal = table.in_progress
    if not deal or not table.is_dealt_in(seat):
        return False
    at = deal.places.index(seat.place)
    deal.pre_actions.pop(at, None)
    return deal.game.players[at].active


def _require_here(table: Table, actor: Actor) -> None:
    if table.channel_id not in (0, actor.channel_id):
        raise Refusal("seat.elsewhere", channel=table.channel_id)
