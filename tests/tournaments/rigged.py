"""Plays tournament deals whose winner is known."""

from dataclasses import replace
from random import Random

from bot.tables import dealing
from bot.tables.table import Table
from engine.cards import PACK, parse_cards
from engine.chips import CHIP
from engine.events import CALL
from engine.seal import seal

FOUR_ACES = parse_cards("AsAhAdAcKs")
OTHER_CARDS = Random(1).sample([it for it in PACK if it not in FOUR_ACES], 47)


async def restack(books, table_id, **stacks):
    """Take back any deal in progress, and give these players so many chips."""

    def change(tx):
        table = tx.get(Table, table_id)
        dealing.void_deal(tx, table)
        for seat in table.seats:
            seat.stack = CHIP * stacks.get(seat.member.name, seat.stack // CHIP)
            seat.expected_by = None

    await books.run(change)


async def win(books, table_id, winner, **stacks):
    """Deal afresh with these stacks, and have everybody call. A stack of 1 is all-in at once."""

    await restack(books, table_id, **stacks)
    await books.run(lambda tx: play_out(tx, tx.get(Table, table_id), winner))


def play_out(tx, table, winner):
    dealing.deal_now(tx, table)
    dealing.advance(tx, table)
    table.deal = _rigged(table.deal, winner)
    for _ in range(100):
        if not (deal := table.in_progress):
            return
        if table.to_act:
            deal.act(CALL if deal.game.allows(CALL) else deal.game.legal()[0])
        table.start_clock(tx.now, 30 if table.to_act else 0)
        dealing.advance(tx, table)
    raise AssertionError("the deal never ended")


def _rigged(deal, winner):
    names, deck = [it.name for it in deal.players], list(OTHER_CARDS)
    for at, card in enumerate(FOUR_ACES):
        deck.insert(at * len(names) + names.index(winner), card)
    return replace(deal, deck=deck, seal=seal(deck, bytes.fromhex(deal.secret)))


def places(books, tournament_id):
    """Of those who are out, by name: the best place that each shares."""
    tournament = books.record(tournament_id)
    out = [it for it in tournament.entrants if it.outlasted is not None]
    return {it.member.name: tournament.places(it)[0] for it in out}
