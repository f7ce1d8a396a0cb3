"""Finds the decision of a deal that cost a player most, judged only by what they could see then."""

from engine.events import PROTECT, Move
from engine.players.advice import Mistake
from engine.view import View


def review(view: View, seat: int) -> Mistake | None:
    """Of the seat whose view this is. Later cards, and hands that were shown, count for nothing."""
    from engine.players.costs import judge
    from engine.players.hard import read

    mistakes = [
        judge(view, read(view, at), event)
        for at, event in enumerate(view.events)
        if isinstance(event, Move) and event.seat == seat and event.action != PROTECT
    ]
    return max(filter(None, mistakes), key=lambda it: it.cost, default=None)
