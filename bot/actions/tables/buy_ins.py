"""Works out the chips that a member brings to a table: a buy-in, a top-up or a rebuy."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.actions import lookup
from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.terms import require_buy_in
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights.night import Night
from bot.storage import erasures, nights, sittings
from bot.storage.members import Member
from bot.tables import seating
from bot.tables.cashier import cashier_of
from bot.tables.table import Seat, Table
from bot.typed.amounts import parse_amount
from engine.chips import Chips

RETURN_S = 60 * 60
"""A winner who returns to a cardroom table within this brings their winnings back."""


@dataclass(frozen=True)
class SmallerRebuy:
    """What is offered to somebody whose wallet cannot cover the buy-in."""

    table_id: int
    amount: Chips


def amount_to_bring(tx: Transaction, table: Table, member: Member, typed: str | None) -> Chips:
    terms, night_id = table.terms, table.manager.night_id
    game, limited = tx.get(Night, night_id or 0) or table, terms.structure.rebuys is not None
    if (limited or not terms.rebuys) and erasures.mark(
        table.guild_id, member.user_id or 0
    ) in game.erased:
        raise Refusal("game.erased")
    left = sittings.last_departure(tx.db, member.id, table.id, night_id)
    if left and not terms.rebuys:
        return _stack_left(tx, member, night_id, left.stack)
    funds, least = cashier_of(table).funds(tx, table, member), terms.least_buy_in
    amount = (
        parse_amount(typed, table.rules.smallest_chip, whole=_all(table, funds)) if typed else 0
    )
    usual = _within_cap(tx, table, member, terms.buy_in)
    least = min(least, usual)  # a cap must not keep anybody from bringing their own stack back
    if not table.rules.cardroom and amount not in (0, usual):
        raise Refusal("buy_in.fixed", amount=usual)
    if table.rules.cardroom and left and left.net > 0 and tx.now < left.at + RETURN_S:
        least = max(least, left.stack)
        if min(funds, amount or funds) < left.stack:
            raise Refusal("buy_in.bring_back", amount=left.stack, until=left.at + RETURN_S)
    require_buy_in(amount or least, least)
    return amount or max(least, min(usual, funds))


@allow(Who.PLAYERS)
def top_up(tx: Transaction, actor: Actor, typed: str | None = None) -> Message:
    """Add chips between deals. With no amount, go back up to the buy-in."""
    table = lookup.own_table(tx, actor, lookup.game_here(tx, actor))
    seat, terms = _seat_to_top_up(table, actor), table.terms
    funds = cashier_of(table).funds(tx, table, seat.member) - seat.top_up
    stack = _stack(table, seat) + seat.top_up
    if typed:
        whole = seating.room_for(table, stack, _all(table, funds))
        return _add(tx, table, seat, parse_amount(typed, table.rules.smallest_chip, whole=whole))
    usual = _within_cap(tx, table, seat.member, terms.buy_in)
    if table.is_dealt_in(seat) and not table.rules.cardroom:
        # How much is missing shows only when the deal is over.
        funds, seat.top_up = funds + seat.top_up, 0
        return _ask_for(tx, table, seat, min(usual, funds or usual))
    return _add(tx, table, seat, min(terms.buy_in - stack, usual, funds or usual))


@allow(Who.PLAYERS)
def rebuy(
    tx: Transaction, actor: Actor, table_id: int, amount: Chips | None = None
) -> Message | SmallerRebuy:
    """With an ``amount``, take up such an offer."""
    table = lookup.table_by_id(tx, actor, table_id)
    seat = _seat_to_top_up(table, actor)
    if seat.stack:
        raise Refusal("buy_in.not_busted")
    funds = cashier_of(table).funds(tx, table, seat.member)
    least = table.terms.least_buy_in if table.rules.cardroom else table.rules.smallest_chip
    usual = _within_cap(tx, table, seat.member, table.terms.buy_in)
    if amount is None and least <= funds < usual:
        return SmallerRebuy(table.id, funds)
    return _add(tx, table, seat, amount or usual)


def require_funds(tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
    if (cap := _cap(tx, table, member)) and amount > cap.left:
        raise Refusal("buy_in.over_cap", most=cap.most, left=cap.left)
    if cashier_of(table).real:
        bank.require_funds(tx, bank.wallet(table.guild_id, member), amount)


class _Cap(NamedTuple):
    most: Chips
    left: Chips


def _cap(tx: Transaction, table: Table, member: Member) -> _Cap | None:
    """A cap on rebuys counts chips, so neither small top-ups nor leaving get round it."""
    if (rebuys := table.terms.structure.rebuys) is None:
        return None
    most = (1 + rebuys) * table.terms.buy_in
    spent = sittings.outlay(tx.db, member.id, table.id, table.manager.night_id)
    return _Cap(most, max(0, most - spent))


def _within_cap(tx: Transaction, table: Table, member: Member, amount: Chips) -> Chips:
    """If the cap is used up, the amount stands, for ``require_funds`` to refuse."""
    cap = _cap(tx, table, member)
    return min(amount, cap.left) if cap and cap.left else amount


def _stack_left(tx: Transaction, member: Member, night_id: int | None, stack: Chips) -> Chips:
    """Without rebuys, a player comes back with just what they left with."""
    if night_id:  # a move between tables is a departure too, and may bear the same time
        stack = nights.left_with(tx.db, night_id, member.id) or 0
        nights.carry(tx.db, night_id, member.id, stack)
    if not stack:
        raise Refusal("buy_in.out_of_chips")
    return stack


def _all(table: Table, funds: Chips) -> Chips:
    """What `all` stands for."""
    return (
        funds if cashier_of(table).real and table.rules.cardroom else min(funds, table.terms.buy_in)
    )


def _seat_to_top_up(table: Table, actor: Actor) -> Seat:
    seat = lookup.seat_of(table, actor)
    if not table.terms.rebuys:
        raise Refusal("buy_in.no_rebuys")
    if seat.leaving or table.closing or table.bars(seat.member):
        raise Refusal("buy_in.leaving")
    return seat


def _stack(table: Table, seat: Seat) -> Chips:
    """Without what is in the pot."""
    deal = table.in_progress if table.is_dealt_in(seat) else None
    return deal.game.players[deal.places.index(seat.place)].stack if deal else seat.stack


def _add(tx: Transaction, table: Table, seat: Seat, amount: Chips) -> Message:
    """On top of what the seat has, and of what is already due to it."""
    stack, cardroom, buy_in = (
        _stack(table, seat) + seat.top_up,
        table.rules.cardroom,
        table.terms.buy_in,
    )
    if amount <= 0 or seating.room_for(table, stack, amount) < amount:
        raise Refusal(
            "buy_in.give_amount" if cardroom else "buy_in.capped", stack=stack, buy_in=buy_in
        )
    if cardroom and not stack:
        require_buy_in(amount, table.terms.least_buy_in)
    return _ask_for(tx, table, seat, amount)


def _ask_for(tx: Transaction, table: Table, seat: Seat, amount: Chips) -> Message:
    require_funds(tx, table, seat.member, seat.top_up + amount)
    seat.top_up += amount
    if not seat.stack:
        seat.away, seat.timeouts = False, 0
    if table.is_dealt_in(seat):
        return Message("buy_in.due", amount=seat.top_up)
    return Message("buy_in.added", amount=amount, stack=seat.stack + amount)
