"""Changes the game between orbits, at a table that plays mixed games or dealer's choice."""

from dataclasses import replace
from random import Random

from bot.core.terms import Rotation, Terms
from bot.tables.table import Orbit, Seat, Table
from engine.games import Game
from engine.seating import dealing_order

GAMES = list(Game)


def chooser(table: Table) -> Seat | None:
    """Finds who may pick the next game: whoever will deal first once the orbit is over.

    If they have not picked by then, the game stays and the dealer after them may.
    """
    if table.terms.rotation != Rotation.CHOICE or table.dealer is None:
        return None
    if len(table.ready) < 2 or table.closing:
        return None
    dealers = dealing_order([seat.place for seat in table.ready], table.dealer)
    return table.seat_at(dealers[max(0, table.orbit.last_deal - table.deals) % len(dealers)])


def pick(table: Table, game: Game) -> None:
    table.orbit = replace(table.orbit, next_game=game)


def is_over(table: Table) -> bool:
    """Whether the orbit's last deal has been played, so that a picked game comes next."""
    return table.deals >= table.orbit.last_deal and not table.in_progress


def terms_now(table: Table) -> Terms:
    """With the rules of the hand in play, or in a break those of the next."""
    coming = table.orbit.next_game if is_over(table) else None
    return replace(table.terms, rules=replace(table.rules, game=coming or table.game))


def after_deal(table: Table, rng: Random) -> None:
    """Name the next game as the break begins, unless a person picks it."""
    if not is_over(table) or table.orbit.next_game:
        return
    if table.terms.rotation == Rotation.MIXED:
        pick(table, GAMES[(GAMES.index(table.game) + 1) % len(GAMES)])
    elif (seat := chooser(table)) and seat.computer:
        pick(table, rng.choice(GAMES))


def before_deal(table: Table, players: int) -> None:
    """Start an orbit, if one is due.

    A picked game lasts until its picker has dealt again, so that the choice passes left.
    """
    game, first, rotation = table.orbit.next_game, table.deals + 1, table.terms.rotation
    if rotation == Rotation.MIXED and (game or first == 1):
        table.orbit = Orbit(game, first, first + players - 1)
    elif game and first > table.orbit.last_deal:
        table.orbit = Orbit(game, first, first + players)


def new_game(table: Table) -> Game | None:
    """The game of an orbit's first deal, unless it is the classic one that needs no explaining."""
    usual = table.game == Game.CLASSIC and not table.terms.rotation
    return table.game if table.deals == table.orbit.first_deal and not usual else None
