"""A table with its secrets taken out: all that a renderer gets of it."""

from dataclasses import dataclass, replace

from bot.club.tables.live_deal import Advance, LiveDeal
from bot.club.tables.table import Table
from bot.storage.members import Member
from engine.view import View


@dataclass(frozen=True)
class DealScene:
    number: int
    turn: int
    seal: str
    players: list[Member]
    places: list[int]
    view: View


@dataclass(frozen=True)
class Scene:
    table: Table
    """Without its deal."""
    deal: DealScene | None


@dataclass(frozen=True)
class Peek:
    """What one player alone may see."""

    number: int
    seat: int
    view: View
    advance: Advance


def scene_of(table: Table) -> Scene:
    deal = table.deal
    if not deal:
        return Scene(table, None)
    view = deal.game.view(volunteers=deal.volunteers)
    seen = DealScene(deal.number, deal.turn, deal.seal, deal.players, deal.places, view)
    return Scene(replace(table, deal=None), seen)


def peek_at(deal: LiveDeal, seat: int) -> Peek:
    return Peek(deal.number, seat, deal.game.view(seat), deal.advances.get(seat, Advance.NONE))
