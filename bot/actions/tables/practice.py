"""Practice tables: free chips, computer players and a coach."""

from dataclasses import replace

from bot.actions import limits
from bot.actions.gate import Who, allow
from bot.actions.tables import play
from bot.core.actor import Actor
from bot.core.terms import Options, resolve_terms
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
CLOCK_S = 120
"""A learner needs time to read the coach."""


@allow(Who.PLAYERS)
def open_table(
    tx: Transaction,
    actor: Actor,
    options: Options,
    opponents: int,
    level: Level | None,
) -> Table:
    if not 1 <= opponents <= len(NAMES):
        raise Refusal("practice.opponents", most=len(NAMES))
    guild_id, channel_id = actor.guild_id, actor.channel_id
    host = bank.enrol(tx, actor)
    for other in tx.in_server(Table, guild_id):
        if other.open and other.kind == Kind.PRACTICE and other.seat_of(actor.user_id):
            raise Refusal("practice.already", channel=other.channel_id or other.home_id)
    limits.require_room(tx, actor, Pool.PRACTICE)
    taken = any(tx.in_channel(game, guild_id, channel_id) for game in (Table, Tournament))
    if taken and not actor.can_open_threads:
        raise Refusal("practice.needs_thread")
    terms = resolve_terms(replace(options, clock=CLOCK_S))
    table = opening.open_table(
        tx, guild_id, channel_id, terms, host, in_thread=taken, kind=Kind.PRACTICE
    )
    seating.seat_member(tx, table, host, table.terms.buy_in)
    players = dict.fromkeys(NAMES, level) if level else CHARACTERS
    for number, name in enumerate(list(players)[:opponents], start=1):
        computer = Member(-number, None, f"{name} (bot)", name)
        seating.seat_member(tx, table, computer, table.terms.buy_in).computer = players[name]
    if taken:
        table.tell(NoticeKind.SEATED, host, tx.now)
    dealing.start(tx, table)
    return table


def hand_for_coach(tx: Transaction, actor: Actor, number: int) -> tuple[Table, HandView]:
    table, hand = play.own_hand(tx, actor, number)
    if table.kind != Kind.PRACTICE:
        raise Refusal("practice.only")
    if hand.view.result or hand.view.seats[hand.seat].folded:
        raise Refusal("practice.hand_over")
    return table, hand
