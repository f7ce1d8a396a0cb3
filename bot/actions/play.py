"""What a player does with a hand."""

from bot.actions.lookup import require_right_channel
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.storage import deals
from bot.tables import turns
from bot.tables.live_deal import LiveDeal, PreAction
from bot.tables.table import Table
from bot.tables.view import HandView, hand_view
from engine.events import BRING_IN, FOLD, PROTECT, Action
from engine.rankings import strength
from engine.refusal import Refusal

GLANCE_S = 1.5
"""An action chosen this soon after new cards was meant for the round before."""


def act(tx: Transaction, actor: Actor, number: int, turn: int, action: Action) -> Table:
    """Play the action that a button offered on turn ``turn`` of deal ``number``."""
    table, deal, at = _hand(tx, actor, number)
    seat = table.to_act
    if deal.finished:
        raise Refusal(f"Deal {number} is over. Nothing was paid.")
    if turn != deal.turn:
        raise Refusal("The table moved on before that click landed, so it did nothing. Look again.")
    if not seat or at != deal.game.to_act:
        whose = f"It is <@{seat.member.user_id}>'s turn." if seat and not seat.computer else ""
        raise Refusal(f"It is not your turn. {whose}".strip())
    if action == PROTECT or action not in deal.game.legal():
        raise Refusal("That is not on offer now. Use the buttons on the table.")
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
    tx: Transaction, actor: Actor, number: int, advance: PreAction
) -> tuple[Table, LiveDeal, int]:
    table, deal, at = _hand(tx, actor, number)
    game = deal.game
    player = game.players[at]
    if game.to_act is None or not player.active:
        raise Refusal("You have no more decisions to make in this deal.")
    if advance == PreAction.NONE:
        deal.advances.pop(at, None)
        return table, deal, at
    if game.round > 1 and deal.dealt_at < tx.now < deal.dealt_at + GLANCE_S:
        raise Refusal("A new round began as you clicked, so nothing is set. Look at the new cards.")
    if game.to_act == at and BRING_IN in game.legal():
        raise Refusal("You have the lowest card, so you must open. Use the buttons on the table.")
    owes = FOLD in game.legal() if game.to_act == at else _faces_a_bet(deal, at)
    if advance == PreAction.CHECK and owes:
        why = "The first round has a bring-in" if game.round == 1 else "There is a bet to you"
        raise Refusal(f"{why}, so you cannot check. Fold, call or raise.")
    deal.advances[at] = advance
    seat = table.seat_at(deal.places[at])
    seat.timeouts, seat.away = 0, False
    tx.wake(table.id)
    return table, deal, at


def peek(tx: Transaction, actor: Actor, number: int | None = None) -> tuple[Table, HandView]:
    """The actor's own hand."""
    if number is None:
        require_right_channel(tx, actor)
    table, deal, at = _hand(tx, actor, number)
    return table, hand_view(deal, at)


def show(tx: Transaction, actor: Actor, table_id: int, number: int) -> Table:
    """Turn up a hand that was mucked or won unopposed. The last deal outlasts its table."""
    table = tx.get(Table, table_id)
    if not table or not (deal := table.deal) or deal.number != number:
        raise Refusal(f"Deal {number} has been cleared away, so it is too late to show.")
    at, result = deal.seat_of(actor.user_id), deal.game.result
    if not result or at is None or at not in deal.game.unfolded:
        raise Refusal("Only a player who mucked or won unopposed can show.")
    if at in result.shown or at in deal.volunteers:
        raise Refusal("Your hand is already face up.")
    deal.volunteers.append(at)
    deals.show(tx.db, table.guild_id, number, at, strength(deal.game.players[at].cards))
    return table


def _hand(tx: Transaction, actor: Actor, number: int | None) -> tuple[Table, LiveDeal, int]:
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    deal = table.deal if table else None
    if number is not None and (not deal or deal.number != number):
        after = "`/stud table` shows the one in play." if table else "`/stud open` starts a game."
        raise Refusal(f"Deal {number} is over. {after}")
    if not table or not deal:
        raise Refusal("No cards have been dealt here. `/stud table` shows what is going on.")
    at = deal.seat_of(actor.user_id)
    if at is None:
        seated = table.seat_of(actor.user_id)
        after = "Wait for the next one." if seated else "Press `Sit down` to join the next one."
        if not seated and table.stage and not table.stage.entry_open:
            after = "You are welcome to watch."
        raise Refusal(f"You are not in this deal. {after}")
    return table, deal, at


def _faces_a_bet(deal: LiveDeal, at: int) -> bool:
    players = deal.game.players
    return deal.game.round == 1 or any(other.bet > players[at].bet for other in players)


def _play(tx: Transaction, table: Table, deal: LiveDeal, action: Action) -> None:
    deal.act(action)
    turns.start_clock(tx, table)
    tx.wake(table.id)
