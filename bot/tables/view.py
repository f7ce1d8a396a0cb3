"""A table with its secrets taken out: all that a renderer gets of it."""

from copy import copy
from dataclasses import dataclass, field

from bot.storage.members import Member
from bot.tables import orbits, pre_actions
from bot.tables.live_deal import Cause, Lesson, PreAction
from bot.tables.table import Seat, Table
from engine.cards import Card
from engine.chips import Chips
from engine.view import View


@dataclass(frozen=True)
class DealView:
    number: int
    turn: int
    seal: str
    players: list[Member]
    places: list[int]
    view: View
    unchosen: dict[int, Cause]
    chooser: Member | None
    """Who may now pick the next game."""


@dataclass(frozen=True)
class TableView:
    table: Table
    """Without its deal, and without the hands of the deal before that were not shown."""
    deal: DealView | None


@dataclass(slots=True)
class CardView:
    """All that a player's private card says. It is redrawn whenever this changes."""

    table_id: int
    number: int
    holes: tuple[Card, ...] = field(repr=False)
    offered: tuple[PreAction, ...]
    call: tuple[int, Chips] | None
    """The round and the price, if a priced call is offered."""
    chosen: PreAction = field(repr=False)
    lesson: Lesson | None
    may_show: int | None
    """The number of the deal before, if they may still show their hand from it."""
    away: bool
    may_leave: bool
    round: int
    """0 unless an amount to call up to is offered."""
    call_limit: Chips = field(repr=False)
    called: bool
    nudged: bool
    """Like ``called``: it is their turn, and that ping stands in the channel."""


@dataclass(frozen=True)
class HandView:
    """What one player alone may see."""

    number: int
    seat: int
    view: View
    card: CardView


def view_of(table: Table) -> TableView:
    deal, shown = table.deal, [hand for hand in table.last_hands if hand.shown]
    public = copy(table)
    public.deal, public.last_hands = None, shown
    if not deal:
        return TableView(public, None)
    view, chooser = deal.game.view(volunteers=deal.volunteers), orbits.chooser(table)
    seen = DealView(
        deal.number,
        deal.turn,
        deal.seal,
        deal.players,
        deal.places,
        view,
        deal.unchosen,
        chooser.member if chooser else None,
    )
    return TableView(public, seen)


def card_views(table: Table) -> dict[int, CardView]:
    """By user: of the people in the deal who are still seated."""
    seats = {seat.member.user_id: seat for seat in table.seats}
    return {
        user_id: _card_view(table, at, seats[user_id])
        for at, player in enumerate(table.deal.players if table.deal else ())
        if (user_id := player.user_id) and user_id in seats
    }


def card_view(table: Table, at: int) -> CardView:
    assert table.deal
    return _card_view(table, at, table.seat_of(table.deal.players[at].user_id))


def _card_view(table: Table, at: int, seat: Seat | None) -> CardView:
    deal = table.deal
    assert deal
    last = table.last_hand_of(deal.players[at].user_id)
    away = not seat or seat.away or seat.leaving
    offered, price = ((), 0) if away else pre_actions.offered(deal, at, table.terms.pace)
    return CardView(
        table.id,
        deal.number,
        deal.rules.game.holes(deal.game.players[at].cards),
        offered,
        (deal.game.round, price) if price else None,
        deal.pre_actions.get(at, PreAction.NONE),
        deal.lessons.get(at, (0, None))[1],
        last.number if last and not last.shown else None,
        away,
        not table.manager.holds_players,
        deal.game.round if PreAction.CALL_UP_TO in offered else 0,
        deal.call_limits.get(at, 0),
        table.clock.called and deal.game.to_act == at,
        table.clock.nudged and deal.game.to_act == at,
    )


def hand_view(table: Table, at: int) -> HandView:
    assert table.deal
    return HandView(table.deal.number, at, table.deal.game.view(at), card_view(table, at))
