"""Has computer players take their turns one after another. Each sees only its own view."""

from collections.abc import Sequence
from random import Random

from engine.cards import Card
from engine.deal import Deal
from engine.events import Action
from engine.players import Level, decide


def chance_for(secret: str, turn: int) -> Random:
    """Make the random source of a run of turns, so that the same play gets the same reply."""
    return Random(f"{secret} {turn}")


def choose(
    deal: Deal, deck: Sequence[Card], levels: Sequence[Level | None], rng: Random
) -> list[Action]:
    """Up to a person's turn or new cards. With no person left in the deal, up to its end."""
    deal, actions = deal.copy(), []
    while deal.to_act is not None and (level := levels[deal.to_act]):
        actions.append(decide(deal.view(deal.to_act), level, rng))
        deal.act(actions[-1])
        if deal.cards_due and all(levels[seat] for seat in deal.unfolded):
            deal.deal_street(deck)
    return actions
