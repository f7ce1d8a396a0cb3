"""What a player does with a hand."""

from dataclasses import dataclass

from bot.actions import lookup
from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import deals
from bot.tables import orbits, pre_actions, turns
from bot.tables.live_deal import LiveDeal, PreAction
from bot.tables.table import Seat, Table
from bot.tables.view import HandView, hand_view
from bot.typed.amounts import parse_amount
from bot.typed.bets import parse_bet
from engine.chips import Chips
from engine.events import BRING_IN, CALL, PROTECT, Action, Amounts, Move, Verb
from engine.games import Game

GLANCE_S = 1.5
"""An action chosen this soon after new cards was meant for the round before."""


@dataclass(frozen=True)
class AllIn:
    """One that is not played until its player confirms it."""

    number: int
    turn: int
    move: Move


@allow(Who.ANYBODY)
def act(
    tx: Transaction,
    actor: Actor,
    number: int,
    turn: int,
    action: Action,
    *,
    confirmed: bool = False,
) -> Table | AllIn:
    """Play the action that a button offered on turn ``turn`` of deal ``number``."""
    table, deal, seat = _turn(tx, actor, number, turn)
    if action == PROTECT or not deal.game.allows(action):
        raise Refusal("deal.not_offered")
    asks = not confirmed and pre_actions.needs_confirming(deal.game, deal.game.to_act or 0, action)
    if asks and (move := deal.game.view().move(action)):
        return AllIn(number, turn, move)
    seat.timeouts = 0
    _play(tx, table, deal, action)
    return table


def amounts(tx: Transaction, actor: Actor, number: int, turn: int) -> Amounts:
    """What the actor may bet or raise to."""
    if found := _turn(tx, actor, number, turn)[1].game.amounts():
        return found
    raise Refusal("deal.not_offered")


@allow(Who.ANYBODY)
def bet(tx: Transaction, actor: Actor, number: int, turn: int, typed: str) -> Table | AllIn:
    to = parse_bet(typed, amounts(tx, actor, number, turn))
    return act(tx, actor, number, turn, Action(Verb.RAISE, to))


@allow(Who.ANYBODY)
def choose_ahead(
    tx: Transaction,
    actor: Actor,
    number: int,
    chosen: PreAction,
    call: tuple[int, Chips] | None = None,
) -> tuple[Table, int]:
    """Set what is played for the actor when their turn comes, or ask what a call costs.

    ``call`` is the round and the price that a priced call was drawn for, or calls up to.
    """
    table, deal, at = _hand(tx, actor, number)
    game = deal.game
    if game.to_act is None or not game.players[at].active:
        raise Refusal("ahead.no_decisions")
    if chosen == PreAction.NONE:
        deal.pre_actions.pop(at, None)
        return table, at
    if game.round > 1 and deal.dealt_at < tx.now < deal.dealt_at + GLANCE_S:
        raise Refusal("ahead.new_round")
    _require_fitting(table, deal, at, chosen, call)
    if chosen == PreAction.CALL_UP_TO:
        deal.call_limits[at] = _call_limit(deal, at, call)
    elif chosen == PreAction.PRICE and not game.to_call(at):
        chosen = PreAction.CHECK
    seat = table.seat_at(deal.places[at])
    if seat.leaving:
        raise Refusal("ahead.leaving")
    deal.pre_actions[at] = chosen
    seat.timeouts, seat.away = 0, False
    tx.wake(table.id)
    return table, at


@allow(Who.ANYBODY)
def call_up_to(
    tx: Transaction, actor: Actor, number: int, round_number: int, typed: str
) -> tuple[Table, int]:
    call = round_number, parse_amount(typed)
    return choose_ahead(tx, actor, number, PreAction.CALL_UP_TO, call)


@allow(Who.ANYBODY)
def ask_for_bring_in(tx: Transaction, actor: Actor, number: int, asks: bool) -> tuple[Table, int]:
    """Set whether a slow table waits for the actor when they owe the bring-in."""
    table, __, at = _hand(tx, actor, number)
    lookup.seat_of(table, actor).asks_bring_in = asks
    tx.wake(table.id)
    return table, at


def _require_fitting(
    table: Table, deal: LiveDeal, at: int, chosen: PreAction, call: tuple[int, Chips] | None
) -> None:
    """Refuse an action chosen ahead that the betting as it stands rules out."""
    game, price = deal.game, deal.game.to_call(at)
    if game.to_act == at and game.allows(BRING_IN):
        raise Refusal("ahead.must_open")
    if chosen == PreAction.CHECK:
        if game.round == 1 or price:
            raise Refusal("ahead.bring_in" if game.round == 1 else "ahead.bet_to_you")
    elif chosen == PreAction.CALL:
        if not price or call != (game.round, price):
            raise Refusal("ahead.price_changed")
    elif chosen not in pre_actions.offered(deal, table.terms.pace):
        raise Refusal("ahead.price_changed")
    if chosen != PreAction.CHECK_FOLD and pre_actions.needs_confirming(game, at, CALL):
        raise Refusal("ahead.whole_stack", price=price)


def _call_limit(deal: LiveDeal, at: int, call: tuple[int, Chips] | None) -> Chips:
    if not call or call[0] != deal.game.round:
        raise Refusal("ahead.round_over")
    if (price := deal.game.to_call(at)) > call[1]:
        raise Refusal("ahead.costs_more", price=price)
    return call[1]


def table_to_pick_for(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """Find a table whose next game the actor may pick."""
    table = lookup.table_by_id(tx, actor, table_id)
    _require_chooser(table, actor)
    return table


@allow(Who.PLAYERS)
def pick_game(tx: Transaction, actor: Actor, table_id: int, deals: int, game: Game) -> Table:
    """Pick the next game of dealer's choice, by a button drawn after so many deals."""
    table = lookup.table_by_id(tx, actor, table_id)
    if deals < table.orbit.first_deal:
        raise Refusal("choice.too_late")
    _require_chooser(table, actor)
    orbits.pick(table, game)
    return table


def _require_chooser(table: Table, actor: Actor) -> None:
    if not (chooser := orbits.chooser(table)):
        raise Refusal("choice.nobody")
    if chooser.member.user_id != actor.user_id:
        raise Refusal("choice.not_yours", name=chooser.member.name)


@allow(Who.ANYBODY)
def own_hand(tx: Transaction, actor: Actor, number: int | None = None) -> tuple[Table, HandView]:
    """The actor's own hand."""
    if number is None:
        own = lookup.table_of(tx, lookup.game_here(tx, actor), actor.user_id)
        if own and own.channel_id not in (0, actor.channel_id):
            raise Refusal("seat.elsewhere", channel=own.channel_id)
    table, __, at = _hand(tx, actor, number)
    return table, hand_view(table, at)


def terms_here(tx: Transaction, actor: Actor) -> Terms | None:
    """Of the game in the actor's channel, with the rules that its table is playing now."""
    if table := tx.in_channel(Table, actor.guild_id, actor.channel_id):
        return orbits.terms_now(table)
    try:
        return lookup.game_here(tx, actor).terms
    except Refusal:
        return None


@allow(Who.ANYBODY)
def show(tx: Transaction, actor: Actor, table_id: int, number: int) -> Table:
    """Turn up a hand that was mucked or won unopposed, until the deal after it is cleared away."""
    table = tx.get(Table, table_id)
    if table and (last := table.last_hand_of(actor.user_id)) and last.number == number:
        if last.shown:
            raise Refusal("show.already")
        last.shown = True
        deals.show(tx.db, table.guild_id, number, last.seat, last.game.strengths(last.cards))
        return table
    if not table or not (deal := table.deal) or deal.number != number:
        raise Refusal("show.too_late", number=number)
    at, result = deal.seat_of(actor.user_id), deal.game.result
    if not result or at is None or at not in deal.game.unfolded:
        raise Refusal("show.not_yours")
    if at in result.shown or at in deal.volunteers:
        raise Refusal("show.already")
    deal.volunteers.append(at)
    hand = deal.rules.game.strengths(deal.game.players[at].cards)
    deals.show(tx.db, table.guild_id, number, at, hand)
    return table


def _hand(tx: Transaction, actor: Actor, number: int | None) -> tuple[Table, LiveDeal, int]:
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    deal = table.deal if table else None
    if number is not None and (not deal or deal.number != number):
        raise Refusal("deal.old" if table else "deal.old_no_table", number=number)
    if not table or not deal:
        raise Refusal("deal.none")
    at = deal.seat_of(actor.user_id)
    if at is None:
        if table.seat_of(actor.user_id):
            raise Refusal("deal.wait_for_next")
        status = table.orders.status
        raise Refusal("deal.only_watch" if status and not status.entry_open else "deal.join_next")
    if seat := table.seat_of(actor.user_id):
        seat.no_show = False
    return table, deal, at


def _turn(tx: Transaction, actor: Actor, number: int, turn: int) -> tuple[Table, LiveDeal, Seat]:
    table, deal, at = _hand(tx, actor, number)
    seat = table.to_act
    if deal.game.result:
        raise Refusal("deal.over", number=number)
    if turn != deal.turn:
        raise Refusal("deal.moved_on")
    if not seat or at != deal.game.to_act:
        if seat and not seat.computer:
            raise Refusal("deal.turn_of", user=seat.member.user_id)
        raise Refusal("deal.not_your_turn")
    return table, deal, seat


def _play(tx: Transaction, table: Table, deal: LiveDeal, action: Action) -> None:
    turns.play(tx, table, deal, action)
    tx.wake(table.id)
