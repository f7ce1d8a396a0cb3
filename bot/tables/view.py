"""A table with its secrets taken out: all that a renderer gets of it."""

from dataclasses import dataclass, replace

from bot.storage.members import Member
from bot.tables.live_deal import LiveDeal, PreAction
from bot.tables.table import Table
from engine.view import View


@dataclass(frozen=True)
class DealView:
    number: int
    turn: int
    seal: str
    players: list[Member]
    places: list[int]
    view: View


@dataclass(frozen=True)
class TableView:
    table: Table
    """Without its deal."""
    deal: DealView | None


@dataclass(frozen=True)
class HandView:
    """What one player alone may see."""

    number: int
    seat: int
    view: View
    pre_action: PreAction


def view_of(table: Table) -> TableView:
    deal = table.deal
    if not deal:
        return TableView(table, None)
    view = deal.game.view(volunteers=deal.volunteers)
    seen = DealView(deal.number, deal.turn, deal.seal, deal.players, deal.places, view)
    return TableView(replace(table, deal=None), seen)


def hand_view(deal: LiveDeal, seat: int) -> HandView:
    return HandView(
        deal.number, seat, deal.game.view(seat), deal.pre_actions.get(seat, PreAction.NONE)
    )
