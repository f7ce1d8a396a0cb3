"""Sitting down, stepping away, topping up and leaving. Each returns a word for the player."""

from bot.actions import entering
from bot.actions.lookup import (
    night_here,
    require_right_channel,
    seat_of,
    table_here,
    table_of,
    tournament_here,
)
from bot.core.actor import Actor
from bot.core.terms import require_buy_in
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.ledger import bank
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.storage import nights, sittings
from bot.storage.members import Member
from bot.tables import cashier, seating
from bot.tables.table import Seat, Table, Waiting
from bot.tournaments import lifecycle as directing
from bot.tournaments.tournament import Tournament
from engine.chips import Chips, format_chips, parse_chips
from engine.refusal import Refusal

MAX_WAITING_LIST = 20


def sit(
    tx: Transaction, actor: Actor, buy_in: str | None = None, table_id: int | None = None
) -> str:
    """Take a seat, come back to one, or wait for one."""
    tournament = tournament_here(tx, actor)
    if tournament and not tournament.entrant(actor.user_id):
        return entering.enter(tx, actor, tournament.id)
    if not tournament and not table_id and (night := night_here(tx, actor)):
        return join_night(tx, actor, night.id, buy_in)[1]
    table = table_here(tx, actor, table_id) if not tournament else _own(tx, actor, tournament)
    return _sit(tx, actor, table, buy_in)


def join_night(
    tx: Transaction, actor: Actor, night_id: int, buy_in: str | None = None
) -> tuple[Table, str]:
    """Sit down at whichever of a night's tables has room."""
    night = tx.get(Night, night_id)
    if not night or not night.tables:
        raise Refusal("That night is over. `/session list` shows what is planned.")
    own = cash_tables.table_of(tx, night, actor.user_id)
    table = own or cash_tables.usher(tx, night, bank.enrol(tx, actor), actor.channel_id)
    elsewhere = table.channel_id != actor.channel_id
    where = f"Your table is in {f'<#{table.channel_id}>' if table.channel_id else 'a new thread'}."
    if own and elsewhere:
        raise Refusal(where)
    word = _sit(tx, actor, table, buy_in)
    if elsewhere and (seat := table.seat_of(actor.user_id)):
        seating.summon(tx, table, seat)
    tx.wake(night.id)
    tx.wake(table.id)
    return table, f"{word} {where}" if elsewhere else word


def _sit(tx: Transaction, actor: Actor, table: Table, buy_in: str | None) -> str:
    if seat := table.seat_of(actor.user_id):
        return _come_back(table, seat)
    member = bank.enrol(tx, actor)
    if table.closing:
        raise Refusal("This table closes after the deal. Open another then with `/stud open`.")
    if member.id in table.barred:
        raise Refusal("The host took you off this table, so you cannot sit here again.")
    if any(waiting.member.id == member.id for waiting in table.waiting):
        raise Refusal("You are already on the waiting list. `/stud leave` takes you off it.")
    amount = _buy_in(tx, table, member, buy_in)
    if not table.full:
        seating.seat_member(tx, table, member, amount)
        when = " You are in from the next deal." if table.started else ""
        return f"You sit down with {format_chips(amount)}.{when}"
    if len(table.waiting) >= MAX_WAITING_LIST:
        raise Refusal("The table and its waiting list are full. Open another in a thread.")
    _require_funds(tx, table, member, amount)
    table.waiting.append(Waiting(member, amount))
    computers = [seat for seat in table.seats if seat.computer and not seat.leaving]
    if len(computers) > 1:
        computers[-1].leaving = True
    full = "The free seats are held for a few minutes" if table.reserved else "The table is full"
    return f"{full}. You are number {len(table.waiting)} on the waiting list."


def come_back(tx: Transaction, actor: Actor, table_id: int) -> str:
    tournament = tournament_here(tx, actor)
    table = _own(tx, actor, tournament) if tournament else table_here(tx, actor, table_id)
    return _come_back(table, seat_of(table, actor))


def away(tx: Transaction, actor: Actor) -> str:
    tournament = tournament_here(tx, actor)
    table = _own(tx, actor, tournament) if tournament else table_of(tx, actor, actor.user_id)
    seat = seat_of(table, actor)
    seat.away, seat.expected_by = True, None
    if table.kind == Kind.TOURNAMENT:
        return "You are away. You keep anteing, and check or fold. Press `I'm back` to return."
    minutes = seating.OUT_LIMIT_S // 60
    return f"You are sitting out. Press `I'm back` within {minutes} minutes to keep your seat."


def leave(tx: Transaction, actor: Actor) -> str:
    if tournament := tournament_here(tx, actor):
        started = tournament.started
        return away(tx, actor) if started else entering.withdraw(tx, actor, tournament.id)
    table = table_of(tx, actor, actor.user_id)
    return remove(table, actor.user_id) or _leave(table, seat_of(table, actor))


def remove(table: Table, user_id: int) -> str | None:
    """Take somebody off the waiting list, if they are on it."""
    kept = [waiting for waiting in table.waiting if waiting.member.user_id != user_id]
    table.waiting, was_waiting = kept, len(kept) < len(table.waiting)
    return "You are off the waiting list." if was_waiting else None


def top_up(
    tx: Transaction, actor: Actor, amount: str | None = None, table_id: int | None = None
) -> str:
    """Add chips between deals. With no amount, go back up to the buy-in."""
    if tournament_here(tx, actor):
        raise Refusal("A tournament has no rebuys or top-ups.")
    table = table_here(tx, actor, table_id) if table_id else table_of(tx, actor, actor.user_id)
    seat, terms = seat_of(table, actor), table.terms
    if not terms.rebuys:
        raise Refusal("This game has no rebuys or top-ups.")
    if seat.leaving or table.closing:
        raise Refusal("You are about to be cashed out, so there is nothing to top up.")
    if table_id and seat.stack:
        raise Refusal("`Rebuy` is for players with no chips. To add some, use `/stud topup`.")
    deal = table.in_progress if table.is_dealt_in(seat) else None
    stack = deal.game.players[deal.places.index(seat.place)].stack if deal else seat.stack
    if deal and not amount and not terms.rules.cardroom:
        stack = 0  # how much is missing shows only when the deal is over
    if amount:
        wanted = parse_chips(amount, terms.rules.smallest_chip)
    elif table_id:
        wanted = terms.buy_in  # as the button says
    else:
        wanted = min(terms.buy_in - stack, cashier.funds(tx, table, seat.member) or terms.buy_in)
    if wanted <= 0 or seating.room_for(table, stack, wanted) < wanted:
        fix = "Give an `amount` to go higher." if terms.rules.cardroom else "A top-up stops there."
        has, most = format_chips(stack), format_chips(terms.buy_in)
        raise Refusal(f"You have {has} and the buy-in is {most}. {fix}")
    if terms.rules.cardroom and not stack:
        require_buy_in(wanted, terms.least_buy_in)
    _require_funds(tx, table, seat.member, wanted)
    seat.top_up = wanted
    if not stack:
        seat.away, seat.timeouts = False, 0
    if deal:
        return f"Up to {format_chips(wanted)} will be added to your stack after this deal."
    return f"You add {format_chips(wanted)} and have {format_chips(stack + wanted)}."


def _own(tx: Transaction, actor: Actor, tournament: Tournament) -> Table:
    """An entrant's table, wherever it is, woken."""
    if not tournament.started:
        raise Refusal("The tournament has not started. Entrants get a seat when the host deals.")
    require_right_channel(tx, actor)
    for table in directing.tables_of(tx, tournament):
        if table.seat_of(actor.user_id):
            tx.wake(table.id)
            return table
    raise Refusal("You have no seat in this tournament.")


def _come_back(table: Table, seat: Seat) -> str:
    if seat.member.id in table.barred:
        raise Refusal("The host took you off this table. You are cashed out after this deal.")
    if not (seat.away or seat.leaving or seat.expected_by):
        rebuy = " Press `Rebuy` for more chips." * (not seat.stack and table.terms.rebuys)
        raise Refusal(f"You already have a seat.{rebuy}")
    word = "You are in your seat. Good luck." if seat.expected_by else "Welcome back."
    seat.away, seat.leaving, seat.timeouts, seat.expected_by = False, False, 0, None
    return word


def _leave(table: Table, seat: Seat) -> str:
    seat.leaving = True
    paid = table.kind == Kind.CASH
    if table.is_dealt_in(seat):
        wallet = ", and your stack goes to your wallet" * paid
        return f"You check or fold for the rest of this deal. Then you leave{wallet}."
    return "You leave the table." + f" {format_chips(seat.stack)} went to your wallet." * paid


def _buy_in(tx: Transaction, table: Table, member: Member, typed: str | None) -> Chips:
    terms = table.terms
    left_with = nights.left_with if table.night_id else sittings.left_with
    had = None if terms.rebuys else left_with(tx.db, table.night_id or table.id, member.id)
    if had == 0:
        raise Refusal("You are out of chips, and this game has no rebuys.")
    if had:
        return had
    if not typed:
        return max(terms.least_buy_in, min(terms.buy_in, cashier.funds(tx, table, member)))
    amount = parse_chips(typed, terms.rules.smallest_chip)
    if not terms.rules.cardroom and amount != terms.buy_in:
        raise Refusal(f"Everybody buys in for {format_chips(terms.buy_in)} at this table.")
    require_buy_in(amount, terms.least_buy_in)
    return amount


def _require_funds(tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
    if table.kind == Kind.CASH:
        bank.require_funds(tx, bank.wallet(table.guild_id, member), amount)
