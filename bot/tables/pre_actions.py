"""Which actions a player may choose ahead of their turn, and which all-ins need confirming."""

from bot.tables.live_deal import LiveDeal, PreAction
from engine.chips import Chips
from engine.events import Move, Verb
from engine.rules import Limit
from engine.view import View


def offered(deal: LiveDeal, at: int) -> tuple[tuple[PreAction, ...], Chips]:
    """With the price of ``CALL``, if that is among them.

    At fixed limit they stay the same whatever is bet, which spares a redraw of every private card.
    """
    game = deal.game
    if game.to_act is None or not game.players[at].active:
        return (), 0
    check = (PreAction.CHECK,) if game.round > 1 else ()
    if deal.rules.limit == Limit.FIXED:
        return (PreAction.CHECK_FOLD, *check, PreAction.CALL_ANY), 0
    view = game.view()
    price = view.to_call(at)
    if not price:
        return (PreAction.CHECK_FOLD, *check), 0
    if price == view.seats[at].stack and price > _gathered(view):
        return (PreAction.CHECK_FOLD,), 0
    return (PreAction.CHECK_FOLD, PreAction.CALL), price


def needs_confirming(view: View, move: Move) -> bool:
    """An all-in for more than the pot. For a call, that is the pot without the bets it answers."""
    if view.rules.limit == Limit.FIXED or not move.all_in:
        return False
    if move.action.verb is Verb.RAISE:
        return move.price > view.pot
    return move.action.verb is Verb.CALL and move.price > _gathered(view)


def _gathered(view: View) -> Chips:
    return view.pot - sum(seat.bet for seat in view.seats)
