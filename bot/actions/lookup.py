"""Finds the game, table or seat that a member means. What is found is woken.

A command means the game in its channel. A button means the record whose id it carries, and never
another that has since opened there.
"""

from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.tables.table import Seat, Table
from bot.tournaments import seats
from bot.tournaments.tournament import Tournament

SOON_S = 3600
"""Within this of a night, whoever looks for a table has come early."""

AnyGame = Table | Tournament | Night
"""A table that stands alone, or what runs several. A night that has opened is here a cash night."""


def game_here(tx: Transaction, actor: Actor) -> AnyGame:
    """The whole game that is played in the actor's channel, or else in threads under it."""
    if table := tx.in_channel(Table, actor.guild_id, actor.channel_id):
        game: AnyGame | None = game_of(tx, table)
    else:
        game = tx.in_channel(Tournament, actor.guild_id, actor.channel_id)
    game = game or _night_in_threads(tx, actor)
    tx.wake(game.id)
    return game


def game(tx: Transaction, actor: Actor, game_id: int | None) -> AnyGame:
    """The game that a button names, or with no id the channel's."""
    if game_id is None:
        return game_here(tx, actor)
    found = tx.get(Record, game_id)
    if isinstance(found, Table):
        found = game_of(tx, found)
    elif isinstance(found, Night):
        found = _game_of_night(tx, found) or found
    if not isinstance(found, AnyGame) or not found.open:
        raise Refusal("table.closed")
    tx.wake(found.id)
    return found


def game_of(tx: Transaction, table: Table) -> AnyGame:
    tournament_id, night_id = table.manager.tournament_id, table.manager.night_id
    if tournament_id:
        return tx.get(Tournament, tournament_id) or table
    return (tx.get(Night, night_id) or table) if night_id else table


def tables_of(tx: Transaction, game: AnyGame) -> list[Table]:
    if isinstance(game, Tournament):
        return seats.tables_of(tx, game)
    return cash_tables.tables_of(tx, game) if isinstance(game, Night) else [game]


def table_of(tx: Transaction, game: AnyGame, user_id: int) -> Table | None:
    """Where in a game somebody sits, or waits for a seat."""
    for table in tables_of(tx, game):
        if table.seat_of(user_id) or table.has_waiting(user_id):
            tx.wake(table.id)
            return table
    return None


def own_table(tx: Transaction, actor: Actor, game: AnyGame) -> Table:
    if table := table_of(tx, game, actor.user_id):
        return table
    if not isinstance(game, Tournament):
        raise Refusal("seat.none")
    raise Refusal("tournament.no_seat" if game.started else "tournament.no_seats_yet")


def table_by_id(tx: Transaction, actor: Actor, table_id: int) -> Table:
    table = tx.get(Table, table_id)
    if not table or not table.open:
        another = tx.in_channel(Table, actor.guild_id, actor.channel_id)
        raise Refusal("table.replaced" if another else "table.closed")
    tx.wake(table.id)
    return table


def tournament_by_id(tx: Transaction, actor: Actor, tournament_id: int) -> Tournament:
    tournament = tx.get(Tournament, tournament_id)
    if not tournament or not tournament.open:
        raise Refusal("tournament.over")
    tx.wake(tournament.id)
    return tournament


def night_by_id(tx: Transaction, actor: Actor, night_id: int) -> Night:
    night = tx.get(Night, night_id)
    if not night or not night.open:
        raise Refusal("night.over")
    return night


@allow(Who.ANYBODY)
def shown_here(tx: Transaction, actor: Actor) -> Table | Tournament:
    """The table or lobby whose message is in the actor's channel."""
    game = tx.in_channel(Table, actor.guild_id, actor.channel_id) or game_here(tx, actor)
    if isinstance(game, Night):
        raise Refusal("game.in_threads", channels=[it.channel_id for it in tables_of(tx, game)])
    if game.channel_id != actor.channel_id:
        raise Refusal("game.in_threads", channels=[game.channel_id])
    return game


def seat_of(table: Table, actor: Actor) -> Seat:
    if seat := table.seat_of(actor.user_id):
        return seat
    raise Refusal("seat.none")


def game_or_announced(tx: Transaction, actor: Actor, game_id: int | None) -> AnyGame:
    """Where nothing is being played, the next night that is announced in the channel."""
    try:
        return game(tx, actor, game_id)
    except Refusal as refusal:
        announced = [night for night in nights_here(tx, actor) if night.upcoming]
        if game_id or not announced or refusal.message.key == "game.in_threads":
            raise
    night = min(announced, key=lambda night: night.starts_at)
    tx.wake(night.id)
    return night


def nights_here(tx: Transaction, actor: Actor) -> list[Night]:
    nights = tx.in_server(Night, actor.guild_id)
    return [night for night in nights if night.open and night.channel_id == actor.channel_id]


def _night_in_threads(tx: Transaction, actor: Actor) -> AnyGame:
    """Of several, the one where the actor plays or hosts."""
    nights = nights_here(tx, actor)
    games = [game for night in nights if (game := _game_of_night(tx, night))]
    if len(games) > 1:
        own = [game for game in games if table_of(tx, game, actor.user_id)]
        own = own or [game for game in games if game.host.user_id == actor.user_id]
        if len(own) != 1:
            channels = [it for night in nights for it in night.seating.channels]
            raise Refusal("game.in_threads", channels=channels)
        return own[0]
    if games:
        return games[0]
    soonest = min((night.starts_at for night in nights if night.upcoming), default=None)
    if soonest and soonest < tx.now + SOON_S:
        raise Refusal("game.not_yet", at=soonest)
    raise Refusal("game.none")


def _game_of_night(tx: Transaction, night: Night) -> AnyGame | None:
    if night.seating.tournament_id:
        return tx.get(Tournament, night.seating.tournament_id)
    return night if night.seating.tables else None
