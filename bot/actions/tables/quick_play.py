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
    paid = game and _is_in(tx, game, actor)
    if not paid and price != agreed and (agreed or _needs_consent(terms, usual)):
        return Offer(price, terms)
    game = game or hosting.open_game(tx, actor, Options())
    if isinstance(game, Table) and game.channel_id != actor.channel_id:
        return seats.sit_from_afar(tx, actor, game)
    if isinstance(game, Night):
        return seats.join_night(tx, actor, game.id)[1]
    return seats.sit(tx, actor)


def game_to_join(tx: Transaction, actor: Actor) -> AnyGame | None:
    """The channel's own game, or else that of the fullest live table with a seat for the actor."""
    try:
        here = lookup.game_here(tx, actor)
        if not (isinstance(here, Table) and here.kind == Kind.PRACTICE):
            return here
    except Refusal as refusal:
        if refusal.message.key == "game.in_threads":
            raise
    tables = [it for it in open_games(tx, actor) if isinstance(it, Table)]
    fullest = max(
        (it for it in tables if _would_seat(tx, actor, it)),
        key=lambda it: (bool(it.seat_of(actor.user_id)), len(it.seats)),
        default=None,
    )
    return lookup.game_of(tx, fullest) if fullest else None


def open_games(tx: Transaction, actor: Actor) -> list[Table | Tournament]:
    """The cash tables, and the tournaments open to entry, in channels that the actor can see."""
    games: list[Table | Tournament] = [
        *(it for it in tx.in_server(Table, actor.guild_id) if it.kind == Kind.CASH),
        *(it for it in tx.in_server(Tournament, actor.guild_id) if it.entry_open),
    ]
    return [it for it in games if it.open and actor.can_see(it.channel_id)]


def _would_seat(tx: Transaction, actor: Actor, table: Table) -> bool:
    if table.terms.pace.unwatched or table.closing:
        return False
    if table.seat_of(actor.user_id):
        return True
    return not table.full and eligibility.is_eligible(tx, actor, table)


def _needs_consent(terms: Terms, usual: Terms) -> bool:
    usual_buy_in = HOME_BUY_IN if usual.format == Format.TOURNAMENT else usual.buy_in
    return terms.format == Format.TOURNAMENT or terms.buy_in > usual_buy_in


def _is_in(tx: Transaction, game: AnyGame, actor: Actor) -> bool:
    if isinstance(game, Tournament):
        return game.entrant(actor.user_id) in game.left
    return lookup.table_of(tx, game, actor.user_id) is not None
