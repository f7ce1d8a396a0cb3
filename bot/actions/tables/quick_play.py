"""`Play`: seats a member at the open table, or opens one and seats them."""

from typing import NamedTuple

from bot.actions import eligibility, hosting, lookup
from bot.actions.gate import Who, allow
from bot.actions.lookup import AnyGame
from bot.actions.tables import seats
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.terms import HOME_BUY_IN, Format, Options, Terms, resolve_terms
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.message import Message, Refusal
from bot.nights.night import Night
from bot.storage import members
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from engine.chips import Chips


class Price(NamedTuple):
    """What a seat costs, for the member to agree to first."""

    game_id: int
    """0 for a game that is yet to be opened."""
    amount: Chips


class Offer(NamedTuple):
    price: Price
    terms: Terms


@allow(Who.PLAYERS)
def play(tx: Transaction, actor: Actor, agreed: Price | None = None) -> Message | Offer:
    """An unusual price is offered first, and holds only for the game that it was offered for."""
    game = game_to_join(tx, actor)
    usual = resolve_terms(settings_of(tx.db, actor.guild_id).defaults)
    terms = game.terms if game else usual
    price = Price(game.id if game else 0, terms.buy_in)
    free = game and (_is_in(tx, game, actor) or _is_practice(game))
    if not free and price != agreed and (agreed or _needs_consent(terms, usual)):
        return Offer(price, terms)
    game = game or hosting.open_game(tx, actor, Options())
    if isinstance(game, Table) and game.channel_id != actor.channel_id:
        return seats.sit_from_afar(tx, actor, game)
    if isinstance(game, Night):
        return seats.join_night(tx, actor, game.id)[1]
    return seats.sit(tx, actor)


def game_to_join(tx: Transaction, actor: Actor) -> AnyGame | None:
    """The channel's own game, or else that of the fullest live table with a seat for the actor.

    Where the channel's game will not take them and no other table does, it refuses.
    """
    here = _game_here(tx, actor)
    refusal = _why_not(tx, actor, here) if here else None
    if here and not refusal:
        return here
    fullest = max(
        (it for it in open_games(tx, actor) if isinstance(it, Table) and _has_seat(tx, actor, it)),
        key=lambda it: (bool(it.seat_of(actor.user_id)), len(it.seats)),
        default=None,
    )
    if refusal and not fullest:
        raise refusal
    return lookup.game_of(tx, fullest) if fullest else None


def open_games(tx: Transaction, actor: Actor) -> list[Table | Tournament]:
    """The tables and tournaments that can be joined, in channels that the actor can see."""
    games: list[Table | Tournament] = [
        *(it for it in tx.in_server(Table, actor.guild_id) if not it.manager.tournament_id),
        *(it for it in tx.in_server(Tournament, actor.guild_id) if it.entry_open),
    ]
    return [it for it in games if it.open and actor.can_see(it.channel_id)]


def _game_here(tx: Transaction, actor: Actor) -> AnyGame | None:
    """A night comes before a table that was there first. One that is about to start refuses."""
    try:
        here = lookup.game_here(tx, actor)
    except Refusal as refusal:
        if refusal.message.key == "game.none":
            return None
        raise
    if not isinstance(here, Table):
        return here
    if here.seat_of(actor.user_id):
        return None if _is_practice(here) else here  # they ask for a real game
    return next((it for it in lookup.nights_here(tx, actor) if it.seating.tables), here)


def _why_not(tx: Transaction, actor: Actor, game: AnyGame) -> Refusal | None:
    """What plainly keeps the actor out of a game, so that they are not shown its price first."""
    if _is_in(tx, game, actor):
        return None
    if isinstance(game, Tournament):
        member = members.find(tx.db, actor.guild_id, actor.user_id)
        if member and member.id in game.admitted:
            return None
        if not game.entry_open:
            return Refusal("tournament.entry_closed")
    try:
        eligibility.require_eligible(tx, actor, game.terms)
    except Refusal as refusal:
        return refusal
    return None


def _has_seat(tx: Transaction, actor: Actor, table: Table) -> bool:
    if table.kind != Kind.CASH or table.terms.pace.unwatched or table.closing:
        return False
    if table.seat_of(actor.user_id):
        return True
    return not table.full and eligibility.is_eligible(tx, actor, table)


def _needs_consent(terms: Terms, usual: Terms) -> bool:
    usual_buy_in = HOME_BUY_IN if usual.format == Format.TOURNAMENT else usual.buy_in
    return terms.format == Format.TOURNAMENT or terms.buy_in > usual_buy_in


def _is_practice(game: AnyGame) -> bool:
    return isinstance(game, Table) and game.kind == Kind.PRACTICE


def _is_in(tx: Transaction, game: AnyGame, actor: Actor) -> bool:
    if isinstance(game, Tournament):
        return game.entrant(actor.user_id) in game.left
    return lookup.table_of(tx, game, actor.user_id) is not None
