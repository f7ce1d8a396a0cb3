"""What a member does with a seat: take it, sit out, come back and leave."""

from bot.actions import eligibility, entering, lookup
from bot.actions.gate import Who, allow
from bot.actions.tables import buy_ins
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.storage import members, preferences
from bot.tables import seating
from bot.tables.cashier import cashier_of
from bot.tables.table import Seat, Table
from bot.tournaments.tournament import Tournament


@allow(Who.PLAYERS)
def sit(tx: Transaction, actor: Actor, buy_in: str | None = None) -> Message:
    """Take a seat in the channel's game, come back to one, or wait for one."""
    game = lookup.game_here(tx, actor)
    if isinstance(game, Night):
        return join_night(tx, actor, game.id, buy_in)[1]
    if isinstance(game, Table):
        return _sit(tx, actor, game, buy_in)
    if game.entrant(actor.user_id) not in game.left:
        return entering.enter(tx, actor, game.id)
    table = lookup.own_table(tx, actor, game)
    _require_here(table, actor)
    return _come_back(table, lookup.seat_of(table, actor))


@allow(Who.PLAYERS)
def sit_at(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """The same, from a table's own button, which does nothing once that table has closed."""
    table = lookup.table_by_id(tx, actor, table_id)
    sit(tx, actor)
    return table


def sit_from_afar(tx: Transaction, actor: Actor, table: Table) -> Message:
    """Take a seat in another channel. They sit out until they press `Take seat` there."""
    if table.seat_of(actor.user_id):
        raise Refusal("seat.elsewhere", channel=table.channel_id)
    tx.wake(table.id)
    done = _sit(tx, actor, table, None)
    seat = lookup.seat_of(table, actor)
    seat.away = True
    seating.summon(tx, table, seat, wait=False)
    return Message("seat.in_thread", done=done, channel=table.channel_id)


@allow(Who.PLAYERS)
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


@allow(Who.ANYBODY)
def come_back(tx: Transaction, actor: Actor, table_id: int) -> Message:
    game = lookup.game_of(tx, lookup.table_by_id(tx, actor, table_id))
    tx.wake(game.id)
    table = lookup.own_table(tx, actor, game)
    _require_here(table, actor)
    seat = lookup.seat_of(table, actor)
    if seat.stack and not _is_absent(seat) and not table.bars(seat.member):
        raise Refusal("seat.not_away")
    return _come_back(table, seat)


@allow(Who.ANYBODY)
def away(tx: Transaction, actor: Actor) -> Message:
    table = lookup.own_table(tx, actor, lookup.game_here(tx, actor))
    seat = lookup.seat_of(table, actor)
    seat.away, seat.expected_by, seat.no_show = True, None, False
    live = _give_up_hand(table, seat)
    if table.manager.holds_players:
        return Message("seat.away_anteing_in_deal" if live else "seat.away_anteing")
    limit_s = table.terms.pace.out_limit_s
    return Message("seat.away_in_deal" if live else "seat.away", limit=limit_s)


@allow(Who.ANYBODY)
def look_away(tx: Transaction, actor: Actor) -> None:
    """Have somebody who waits here be called for the game, however soon it comes."""
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    if table and (seat := table.seat_of(actor.user_id)) and seat.waiting_since:
        seat.waiting_since -= seating.LONG_WAIT_S


@allow(Who.ANYBODY)
def leave(tx: Transaction, actor: Actor) -> Message:
    game = lookup.game_here(tx, actor)
    if isinstance(game, Tournament):
        return away(tx, actor) if game.started else entering.withdraw(tx, actor, game.id)
    table = lookup.own_table(tx, actor, game)
    if seating.drop_waiting(table, actor.user_id):
        return Message("seat.off_list")
    seat, paid = lookup.seat_of(table, actor), cashier_of(table).real
    seat.leaving = True
    if _give_up_hand(table, seat):
        return Message("seat.cashing_out" if paid else "seat.leaving")
    if table.is_dealt_in(seat):
        return Message("seat.cashing_out_later" if paid else "seat.leaving_later")
    return Message("seat.cashed_out" if paid else "seat.left", stack=seat.stack)


@allow(Who.ANYBODY)
def step_out(
    tx: Transaction, actor: Actor, table_id: int, *, leaving: bool, confirmed: bool
) -> Message | None:
    """Leave or sit out, by a table's own button. None if a live hand makes that need confirming."""
    table = lookup.table_by_id(tx, actor, table_id)
    seat = table.seat_of(actor.user_id)
    if seat and not confirmed and not (seat.away or seat.leaving) and _has_live_hand(table, seat):
        return None
    return leave(tx, actor) if leaving else away(tx, actor)


@allow(Who.ANYBODY)
def set_ping(tx: Transaction, actor: Actor, on: bool) -> Message:
    """Whether to hear when a table opens in this channel."""
    if on:
        preferences.add_ping(tx.db, actor.channel_id, bank.enrol(tx, actor).id)
    elif member := members.find(tx.db, actor.guild_id, actor.user_id):
        preferences.drop_ping(tx.db, actor.channel_id, member.id)
    return Message("ping.on" if on else "ping.off", channel=actor.channel_id)


def _sit(tx: Transaction, actor: Actor, table: Table, buy_in: str | None) -> Message:
    if seat := table.seat_of(actor.user_id):
        return _come_back(table, seat)
    eligibility.require_eligible(tx, actor, table.terms)
    member = bank.enrol(tx, actor)
    if table.closing:
        raise Refusal("seat.table_closing")
    if table.bars(member):
        raise Refusal("seat.barred")
    if table.has_waiting(actor.user_id):
        raise Refusal("seat.waiting_already")
    amount = buy_ins.amount_to_bring(tx, table, member, buy_in)
    buy_ins.require_funds(tx, table, member, amount)
    if not table.full:
        seating.seat_member(tx, table, member, amount)
        return Message("seat.taken_for_next" if table.started else "seat.taken", stack=amount)
    if table.list_full:
        raise Refusal("seat.list_full")
    seating.add_waiting(table, member, amount)
    place = len(table.waiting)
    return Message("seat.waiting_held" if table.orders.reserved else "seat.waiting", place=place)


def _come_back(table: Table, seat: Seat) -> Message:
    if table.bars(seat.member):
        raise Refusal("seat.kicked")
    if not _is_absent(seat):
        raise Refusal("seat.busted" if not seat.stack and table.terms.rebuys else "seat.seated")
    done = Message("seat.arrived" if seat.expected_by else "seat.back")
    seat.away, seat.leaving, seat.timeouts, seat.expected_by = False, False, 0, None
    seat.no_show = False
    return done


def _is_absent(seat: Seat) -> bool:
    return bool(seat.away or seat.leaving or seat.expected_by)


def _has_live_hand(table: Table, seat: Seat) -> bool:
    deal = table.in_progress if table.is_dealt_in(seat) else None
    return bool(deal and deal.game.players[deal.places.index(seat.place)].active)


def _give_up_hand(table: Table, seat: Seat) -> bool:
    """Drop what was chosen ahead, which must not come back with them. Says if a hand is live."""
    if (deal := table.in_progress) and table.is_dealt_in(seat):
        deal.pre_actions.pop(deal.places.index(seat.place), None)
    return _has_live_hand(table, seat)


def _require_here(table: Table, actor: Actor) -> None:
    if table.channel_id not in (0, actor.channel_id):
        raise Refusal("seat.elsewhere", channel=table.channel_id)
