"""Practice tables: free chips, computer players and a coach."""

from dataclasses import replace
from random import Random

from bot.actions import hosting, play
from bot.core.actor import Actor
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.ledger import bank
from bot.storage.members import Member
from bot.tables import seating
from bot.tables.table import NoticeKind, Table
from bot.tables.view import HandView
from bot.tournaments.tournament import Tournament
from engine.events import Action
from engine.players import Level, decide
from engine.refusal import Refusal

NAMES = ("Ace", "Deuce", "Trey", "Lucky", "Duke", "Slim", "Kicker")
CLOCK_S = 120
"""A learner needs time to read the coach."""


def open_table(
    tx: Transaction,
    actor: Actor,
    options: Options,
    opponents: int,
    level: Level,
    no_threads: str | None = None,
) -> Table:
    """``no_threads`` says why this channel can have no thread, if so."""
    if not 1 <= opponents <= len(NAMES):
        raise Refusal(f"Choose 1 to {len(NAMES)} opponents.")
    hosting.require_capacity(tx)
    guild_id, channel_id = actor.guild_id, actor.channel_id
    host = bank.enrol(tx, actor)
    for other in tx.in_server(Table, guild_id):
        if other.open and other.kind == Kind.PRACTICE and other.seat_of(actor.user_id):
            raise Refusal(
                f"You are already practising in <#{other.channel_id or other.home_id}>. "
                "Use `/stud leave` there first."
            )
    taken = any(tx.in_channel(game, guild_id, channel_id) for game in (Table, Tournament))
    if taken and no_threads:
        raise Refusal(f"This channel has a game, so practice needs a thread. {no_threads}")
    table = Table(
        guild_id=guild_id,
        channel_id=0 if taken else channel_id,
        home_id=channel_id,
        kind=Kind.PRACTICE,
        name=f"Practice with {host.name}",
        terms=resolve_terms(replace(options, clock=CLOCK_S)),
        host=host,
        clock_at=tx.now,
    )
    tx.add(table)
    seating.seat_member(tx, table, host, table.terms.buy_in)
    for number, name in enumerate(NAMES[:opponents], start=1):
        computer = Member(-number, None, f"{name} (bot)", name)
        seating.seat_member(tx, table, computer, table.terms.buy_in).computer = level
    if taken:
        table.tell(NoticeKind.SEATED, host, tx.now)
    hosting.start(tx, table)
    return table


def think(table: Table, rng: Random) -> tuple[int, int, Action]:
    """The deal, the turn, and what the computer player to act does on it."""
    deal, seat = table.in_progress, table.to_act
    assert deal and seat and seat.computer
    return deal.number, deal.turn, decide(deal.game.view(deal.game.to_act), seat.computer, rng)


def hand_for_coach(tx: Transaction, actor: Actor, number: int) -> HandView:
    table, peek = play.peek(tx, actor, number)
    if table.kind != Kind.PRACTICE:
        raise Refusal("The coach only comes to practice tables.")
    if peek.view.result or peek.view.seats[peek.seat].folded:
        raise Refusal("Your hand is over. Ask again in the next deal.")
    return peek
