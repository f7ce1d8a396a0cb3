"""Judges a player's decisions in a deal, only by what they could see at the time."""

from engine.chips import Chips
from engine.players.advice import Mistake
from engine.view import View

__all__ = ["Mistake", "costs", "mistakes", "review"]


def review(view: View, seat: int) -> Mistake | None:
    """The costliest mistake of the seat whose view this is, if it made one."""
    return max(mistakes(view, seat), key=lambda it: it.cost, default=None)


def mistakes(view: View, seat: int) -> list[Mistake]:
    """The seat's decisions that cost enough to be worth naming, in order."""
    from engine.players.decisions import decisions

    return [found for it in decisions(view, seat) if (found := it.mistake())]


def costs(view: View, seat: int) -> list[Chips]:
    """What each of the seat's decisions cost on average, however little, in order."""
    from engine.players.decisions import decisions

    return [round(it.cost()) for it in decisions(view, seat)]
