"""Which actions a player may choose ahead of their turn, and which all-ins need confirming."""

from bot.core.pace import Feature, Pace
from bot.tables.live_deal import LiveDeal, PreAction
from engine.chips import Chips
from engine.events import CALL, Action, Move, Verb
from engine.rules import Limit
from engine.view import View


def offered(deal: LiveDeal, at: int, pace: Pace) -> tuple[tuple[PreAction, ...], Chips]:
    """With the price of ``CALL``, if that is among them.

    At fixed limit they stay the same whatever is bet, which spares a redraw of every private card.
    """
    game = deal.game
    if game.to_act is None or not game.players[at].active:
        return (), 0
    check = (PreAction.CHECK,) if game.round > 1 else ()
    up_to = (PreAction.CALL_UP_TO,) if Feature.CALL_UP_TO in pace.features else ()
    if deal.rules.limit == Limit.FIXED:
        return (PreAction.CHECK_FOLD, *check, PreAction.CALL_ANY, *up_to), 0
    price = game.to_call(at)
    if not price:
        return (PreAction.CHECK_FOLD, *check, *up_to), 0
    if _call_needs_confirming(game.view(), at):
        return (PreAction.CHECK_FOLD,), 0
    return (PreAction.CHECK_FOLD, PreAction.CALL, *up_to), price


def take(deal: LiveDeal, at: int, cheapest: Action) -> Action | None:
    """What the seat to act has chosen ahead.

    An amount to call up to shrinks with each call, and is no confirmation of an all-in.
    """
    chosen = deal.pre_actions.get(at)
    if chosen == PreAction.CALL_UP_TO:
        view = deal.game.view()
        left = deal.call_limits.pop(at) - view.to_call(at)
        calls = left >= 0 and not _call_needs_confirming(view, at)
        if calls and left:
            deal.call_limits[at] = left
        else:
            del deal.pre_actions[at]
        return CALL if calls else None
    if chosen in (PreAction.CALL, PreAction.CALL_ANY):
        return CALL
    return cheapest if chosen else None


def needs_confirming(view: View, move: Move) -> bool:
    """An all-in for more than the pot. For a call, that is the pot without the bets it answers."""
    if view.rules.limit == Limit.FIXED or not move.all_in:
        return False
    if move.action.verb is Verb.RAISE:
        return move.price > view.pot
    return move.action.verb is Verb.CALL and _call_needs_confirming(view, move.seat)


def _call_needs_confirming(view: View, at: int) -> bool:
    price, gathered = view.to_call(at), view.pot - sum(seat.bet for seat in view.seats)
    return view.rules.limit != Limit.FIXED and gathered < price == view.seats[at].stack
