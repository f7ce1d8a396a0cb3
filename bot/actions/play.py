"""What a player does with a hand."""

from bot.actions import lookup
from bot.core.actor import Actor
from bot.core.message import Refusal
from bot.core.transaction import Transaction
from bot.storage import deals
from bot.tables import turns
from bot.tables.live_deal import LiveDeal, PreAction
from bot.tables.table import Table
from bot.tables.view import HandView, hand_view
from engine.events import BRING_IN, FOLD, PROTECT, Action

GLANCE_S = 1.5
"""An action chosen this soon after new cards was meant for the round before."""


def act(tx: Transaction, actor: Actor, number: int, turn: int, action: Action) -> Table:
    """Play the action that a button offered on turn ``turn`` of deal ``number``."""
    table, deal, at = _hand(tx, actor, number)
    seat = table.to_act
    if deal.game.result:
        raise Refusal("deal.over", number=number)
    if turn != deal.turn:
        raise Refusal("deal.moved_on")
    if not seat or at != deal.game.to_act:
        if seat and not seat.computer:
            raise Refusal("deal.turn_of", user=seat.member.user_id)
        raise Refusal("deal.not_your_turn")
    if action == PROTECT or action not in deal.game.legal():
        raise Refusal("deal.not_offered")
    seat.timeouts = 0
    _play(tx, table, deal, action)
    return table


def act_for_computer(
    tx: Transaction, table_id: int, number: int, turn: int, action: Action
) -> None:
    table = tx.get(Table, table_id)
    deal = table.in_progress if table and table.open else None
    if table and deal and (deal.number, deal.turn) == (number, turn):
        _play(tx, table, deal, action)


def choose_ahead(
    tx: Transaction, actor: Actor, number: int, chosen: PreAction
) -> tuple[Table, LiveDeal, int]:
    table, deal, at = _hand(tx, actor, number)
    game = deal.game
    player = game.players[at]
    if game.to_act is None or not player.active:
        raise Refusal("ahead.no_decisions")
    if chosen == PreAction.NONE:
        deal.pre_actions.pop(at, None)
        return table, deal, at
    if game.round > 1 and deal.dealt_at < tx.now < deal.dealt_at + GLANCE_S:
        raise Refusal("ahead.new_round")
    if game.to_act == at and BRING_IN in game.legal():
        raise Refusal("ahead.must_open")
    owes = FOLD in game.legal() if game.to_act == at else _faces_a_bet(deal, at)
    if chosen == PreAction.CHECK and owes:
        raise Refusal("ahead.bring_in" if game.round == 1 else "ahead.bet_to_you")
    seat = table.seat_at(deal.places[at])
    if seat.leaving:
        raise Refusal("ahead.leaving")
    deal.pre_actions[at] = chosen
    seat.timeouts, seat.away = 0, False
    tx.wake(table.id)
    return table, deal, at


def own_hand(tx: Transaction, actor: Actor, number: int | None = None) -> tuple[Table, HandView]:
    """The actor's own hand."""
    if number is None:
        own = lookup.table_of(tx, lookup.game_here(tx, actor), actor.user_id)
        if own and own.channel_id not in (0, actor.channel_id):
            raise Refusal("seat.elsewhere", channel=own.channel_id)
    table, deal, at = _hand(tx, actor, number)
    return table, hand_view(deal, at)


def show(tx: Transaction, actor: Actor, table_id: int, number: int) -> Table:
    """Turn up a hand that was mucked or won unopposed. The last deal outlasts its table."""
    table = tx.get(Table, table_id)
    if not table or not (deal := table.deal) or deal.number != number:
        raise Refusal("show.too_late", number=number)
    at, result = deal.seat_of(actor.user_id), deal.game.result
    if not result or at is None or at not in deal.game.unfolded:
        raise Refusal("show.not_yours")
    if at in result.shown or at in deal.volunteers:
        raise Refusal("show.already")
    deal.volunteers.append(at)
    hand = deal.rules.game.strengths(deal.game.players[at].cards)
    deals.show(tx.db, table.guild_id, number, at, hand)
    return table


def _hand(tx: Transaction, actor: Actor, number: int | None) -> tuple[Table, LiveDeal, int]:
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    deal = table.deal if table else None
    if number is not None and (not deal or deal.number != number):
        raise Refusal("deal.old" if table else "deal.old_no_table", number=number)
    if not table or not deal:
        raise Refusal("deal.none")
    at = deal.seat_of(actor.user_id)
    if at is None:
        if table.seat_of(actor.user_id):
            raise Refusal("deal.wait_for_next")
        status = table.orders.status
        raise Refusal("deal.only_watch" if status and not status.entry_open else "deal.join_next")
    return table, deal, at


def _faces_a_bet(deal: LiveDeal, at: int) -> bool:
    players = deal.game.players
    return deal.game.round == 1 or any(other.bet > players[at].bet for other in players)


def _play(tx: Transaction, table: Table, deal: LiveDeal, action: Action) -> None:
    deal.act(action)
    turns.start_clock(tx, table)
    tx.wake(table.id)
