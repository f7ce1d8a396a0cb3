"""Which actions a player may choose ahead of their turn, and which all-ins need confirming."""

from bot.core.pace import Feature, Pace
from bot.tables.live_deal import LiveDeal, PreAction
from engine.deal import Deal
from engine.events import CALL, Action
from engine.rules import Limit


def offered(deal: LiveDeal, pace: Pace) -> tuple[PreAction, ...]:
    """Lists the buttons of a private card. They suit the whole deal, so it is drawn only once."""
    call = PreAction.CALL_ANY if deal.rules.limit == Limit.FIXED else PreAction.PRICE
    up_to = (PreAction.CALL_UP_TO,) if Feature.CALL_UP_TO in pace.features else ()
    return PreAction.CHECK_FOLD, call, *up_to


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
    return cheapest if chosen in (PreAction.CHECK, PreAction.CHECK_FOLD) else None


def needs_confirming(game: Deal, at: int, action: Action) -> bool:
    """An all-in for more than the pot. For a call, that is the pot without the bets it answers."""
    player, calls = game.players[at], action == CALL
    price = game.to_call(at) if calls else action.to - player.bet
    if not game.rules.ranged or price != player.stack:
        return False
    return price > sum([it.paid - it.bet if calls else it.paid for it in game.players])
