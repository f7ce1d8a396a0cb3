"""Practice tables: free chips, computer players and a coach."""

from collections.abc import Mapping
from dataclasses import replace

from bot.actions import limits
from bot.actions.gate import Who, allow
from bot.actions.tables import play
from bot.core.actor import Actor
from bot.core.terms import Options, Terms, resolve_terms
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.ledger import bank
from bot.message import Refusal
from bot.storage.members import Member
from bot.storage.slots import Pool
from bot.tables import dealing, opening, seating
from bot.tables.table import NoticeKind, Table
from bot.tables.view import HandView
from bot.tournaments.tournament import Tournament
from engine.players import Level

NAMES = ("Ace", "Deuce", "Trey", "Lucky", "Duke", "Slim", "Kicker")
"""Of computer players at a level that was asked for."""
CHARACTERS = {
    "Sunny": Level.LOOSE,
    "Slick": Level.BLUFFER,
    "Rocky": Level.TIGHT,
    "Happy": Level.LOOSE,
    "Fox": Level.BLUFFER,
    "Flint": Level.TIGHT,
    "Penny": Level.LOOSE,
}
"""Seated otherwise. A name always plays the same way."""
USUAL_OPPONENTS = 3
CLOCK_S = 120
"""A learner needs time to read the coach."""


@allow(Who.OPENERS)
def open_table(
    tx: Transaction, actor: Actor, options: Options, opponents: int, level: Level | None
) -> Table:
    return open_in_channel(tx, actor, resolve_terms(options), computers(opponents, level))


def open_in_channel(
    tx: Transaction, actor: Actor, terms: Terms, opponents: Mapping[Member, Level]
) -> Table:
    """Open a practice table that anybody can join: in a thread, if the channel has a game."""
    guild_id, channel_id = actor.guild_id, actor.channel_id
    host = bank.enrol(tx, actor)
    for other in tx.in_server(Table, guild_id):
        if other.open and other.kind == Kind.PRACTICE and other.seat_of(actor.user_id):
            raise Refusal("practice.already", channel=other.channel_id or other.home_id)
    limits.require_room(tx, actor, Pool.PRACTICE)
    taken = any(tx.in_channel(game, guild_id, channel_id) for game in (Table, Tournament))
    if taken and not actor.can_open_threads:
        raise Refusal("practice.needs_thread")
    terms = replace(terms, clock_s=CLOCK_S)
    table = opening.open_table(
        tx, guild_id, channel_id, terms, host, in_thread=taken, kind=Kind.PRACTICE
    )
    seat_players(tx, table, opponents)
    if taken:
        table.tell(NoticeKind.SEATED, host, tx.now)
    dealing.start(tx, table)
    return table


def computers(count: int, level: Level | None) -> dict[Member, Level]:
    """Make so many computer players of one level, or else a mix of characters."""
    if not 1 <= count <= len(NAMES):
        raise Refusal("practice.opponents", most=len(NAMES))
    players = dict.fromkeys(NAMES, level) if level else CHARACTERS
    return {
        Member(-number, None, f"{name} (bot)", name): players[name]
        for number, name in enumerate(list(players)[:count], start=1)
    }


def seat_players(tx: Transaction, table: Table, opponents: Mapping[Member, Level]) -> None:
    """Seat the table's host, and then these computer players."""
    seating.seat_member(tx, table, table.host, table.terms.buy_in)
    for computer, level in opponents.items():
        seating.seat_member(tx, table, computer, table.terms.buy_in).computer = level


def hand_for_coach(tx: Transaction, actor: Actor, number: int) -> tuple[Table, HandView]:
    table, hand = play.own_hand(tx, actor, number)
    if table.kind != Kind.PRACTICE:
        raise Refusal("practice.only")
    if hand.view.result or hand.view.seats[hand.seat].folded:
        raise Refusal("practice.hand_over")
    return table, hand
