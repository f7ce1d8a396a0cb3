"""Which actions a player may choose ahead of their turn, and which all-ins need confirming."""

from bot.core.pace import Feature, Pace
from bot.tables.live_deal import LiveDeal, PreAction
from engine.chips import Chips
from engine.deal import Deal
from engine.events import CALL, Action
from engine.rules import Limit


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
    if needs_confirming(game, at, CALL):
        return (PreAction.CHECK_FOLD,), 0
    return (PreAction.CHECK_FOLD, PreAction.CALL, *up_to), price


def take(deal: LiveDeal, at: int, cheapest: Action) -> Action | None:
    """What the seat to act has chosen ahead.

    An amount to call up to shrinks with each call, and is no confirmation of an all-in.
    """
    chosen = deal.pre_actions.get(at)
    if chosen == PreAction.CALL_UP_TO:
        left = deal.call_limits.pop(at) - deal.game.to_call(at)
        calls = left >= 0 and not needs_confirming(deal.game, at, CALL)
        if calls and left:
            deal.call_limits[at] = left
        else:
            del deal.pre_actions[at]
        return CALL if calls else None
    if chosen in (PreAction.CALL, PreAction.CALL_ANY):
        return CALL
    return cheapest if chosen else None


def needs_confirming(game: Deal, at: int, action: Action) -> bool:
    """An all-in for more than the pot. For a call, that is the pot without the bets it answers."""
    player, calls = game.players[at], action == CALL
    price = game.to_call(at) if calls else action.to - player.bet
    if not game.rules.ranged or price != player.stack:
        return False
    return price > sum([it.paid - it.bet if calls else it.paid for it in game.players])
