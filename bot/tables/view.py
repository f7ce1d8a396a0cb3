"""A table with its secrets taken out: all that a renderer gets of it."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.pace import Feature
from bot.storage.members import Member
from bot.tables import orbits, pre_actions
from bot.tables.live_deal import Cause, Lesson, PreAction
from bot.tables.table import Table
from engine.cards import Card
from engine.chips import Chips
from engine.games import Game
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
    new_game: Game | None
    awake_at_end: list[bool]


@dataclass(frozen=True)
class TableView:
    table: Table
    """Without its deal, and without the hands of the deal before that were not shown."""
    deal: DealView | None


class Call(NamedTuple):
    round: int
    price: Chips
    all_in: bool


@dataclass(slots=True)
class CardView:
    """All that a player's private card says.

    Each change costs a call, so it holds nothing that the others' play changes, until its owner
    has chosen an action ahead.
    """

    table_id: int
    number: int
    holes: tuple[Card, ...] = field(repr=False)
    offered: tuple[PreAction, ...]
    chosen: PreAction = field(repr=False)
    call: Call | None = field(repr=False)
    """The one whose price they have asked for, or chosen."""
    call_limit: Chips = field(repr=False)
    lesson: Lesson | None
    new_game: Game | None
    picks_game: bool
    asks_bring_in: bool | None
    """None at a table that always waits for the bring-in."""
    may_show: int | None
    """The number of the deal before, if they may still show their hand from it."""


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
        orbits.new_game(table),
        deal.awake_at_end,
    )
    return TableView(public, seen)


def card_views(table: Table) -> dict[int, CardView]:
    """Makes the card of each person in the deal who is still seated, by user."""
    seated = {seat.member.user_id for seat in table.seats}
    return {
        user_id: card_view(table, at)
        for at, player in enumerate(table.deal.players if table.deal else ())
        if (user_id := player.user_id) and user_id in seated
    }


def card_view(table: Table, at: int) -> CardView:
    deal = table.deal
    assert deal
    game, chosen, call = deal.game, deal.pre_actions.get(at, PreAction.NONE), None
    if chosen in (PreAction.PRICE, PreAction.CALL):
        price = game.to_call(at)
        call = Call(game.round, price, all_in=price == game.players[at].stack)
    last, chooser = table.last_hand_of(deal.players[at].user_id), orbits.chooser(table)
    seat = table.seat_of(deal.players[at].user_id)
    posts_bring_in = Feature.AUTO_BRING_IN in table.terms.pace.features
    return CardView(
        table_id=table.id,
        number=deal.number,
        holes=deal.rules.game.holes(game.players[at].cards),
        offered=pre_actions.offered(deal, table.terms.pace),
        chosen=chosen,
        call=call,
        call_limit=deal.call_limits.get(at, 0) if chosen == PreAction.CALL_UP_TO else 0,
        lesson=deal.lessons.get(at, (0, None))[1],
        new_game=orbits.new_game(table),
        picks_game=bool(chooser and chooser.place == deal.places[at]),
        asks_bring_in=seat.asks_bring_in if seat and posts_bring_in else None,
        may_show=last.number if last and not last.shown else None,
    )


def hand_view(table: Table, at: int) -> HandView:
    assert table.deal
    return HandView(table.deal.number, at, table.deal.game.view(at), card_view(table, at))
