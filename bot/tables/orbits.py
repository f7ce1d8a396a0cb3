"""Changes the game between orbits, at a table that plays mixed games or dealer's choice."""

from dataclasses import replace
from random import Random

from bot.core.terms import Rotation
from bot.tables.table import Orbit, Seat, Table
from engine.games import Game
from engine.seating import dealing_order

GAMES = list(Game)


def chooser(table: Table) -> Seat | None:
    """The next dealer, while they may pick the game. If they do not, the one after them may."""
    if table.terms.rotation != Rotation.CHOICE or table.in_progress or table.dealer is None:
        return None
    if table.deals < table.orbit.last_deal or len(table.ready) < 2 or table.closing:
        return None
    return table.seat_at(dealing_order([seat.place for seat in table.ready], table.dealer)[0])


def pick(table: Table, game: Game) -> None:
    table.orbit = replace(table.orbit, next_game=game)


def after_deal(table: Table, rng: Random) -> None:
    """Name the next game as the break begins, unless a person is to pick it."""
    if table.terms.rotation == Rotation.MIXED and table.deals >= table.orbit.last_deal:
        pick(table, GAMES[(GAMES.index(table.game) + 1) % len(GAMES)])
    elif (seat := chooser(table)) and seat.computer:
        pick(table, rng.choice(GAMES))


def before_deal(table: Table, players: int) -> None:
    """A picked game lasts until its picker has dealt again, so that the choice passes left."""
    game, first, rotation = table.orbit.next_game, table.deals + 1, table.terms.rotation
    if rotation == Rotation.MIXED and (game or first == 1):
        table.orbit = Orbit(game, first, first + players - 1)
    elif game:
        table.orbit = Orbit(game, first, first + players)
