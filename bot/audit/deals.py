"""Every stored deal, played again and held against its seal, its result and its entries."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from bot.audit.report import Report
from bot.audit.schema import is_version_5
from bot.storage.connection import Connection
from engine.cards import PACK
from engine.deal import Deal
from engine.events import Action, Verb
from engine.games import Game
from engine.pots import Result
from engine.rules import Limit, Profile, Rules
from engine.seal import seal

Totals = defaultdict[int, defaultdict[str, float]]
"""For each member, what each column of their totals should be."""


class Stored(NamedTuple):
    guild_id: int
    number: int
    kind: str
    table_id: int
    night_id: int | None
    rules: str
    deck: bytes
    secret: bytes
    seal: str
    actions: str
    result: str
    pot: int
    started_at: float
    ended_at: float
    checksum: int
    id: int
    channel_id: int | None
    unchosen: str | None

    def __repr__(self) -> str:
        return f"deal {self.number} (row {self.id} of deals)"


class Hand(NamedTuple):
    seat: int
    member_id: int | None
    computer: str | None
    stack: int
    net: int
    cards: int
    showdown: int
    won: int
    shown: int | None
    nth: int | None
    running: int | None


_DEALS = f"""SELECT {", ".join(Stored._fields[:-2])}, {{newer}} FROM deals
             WHERE id IN (SELECT id FROM deals WHERE guild_id = ?) ORDER BY id"""
_HANDS = f"SELECT {', '.join(Hand._fields)} FROM hands WHERE deal_id = ? ORDER BY seat"


def check(db: Connection, report: Report, progress: Callable[[int], None]) -> Totals:
    totals: Totals = defaultdict(lambda: defaultdict(int))
    sql = _DEALS.format(newer="NULL, NULL" if is_version_5(db) else "channel_id, unchosen")
    for done, stored in enumerate(map(Stored._make, db.execute(sql, (report.guild_id,)))):
        if done % 500 == 0:
            progress(done)
        hands = list(map(Hand._make, db.execute(_HANDS, (stored.id,))))
        for fault in _faults(db, stored, hands, totals):
            report.fault(f"{stored} {fault}")
    return totals


def _faults(db: Connection, stored: Stored, hands: list[Hand], totals: Totals) -> Iterator[str]:
    covered = (*stored[:14], *filter(None, stored[-2:]))
    if crc32(ascii((*covered, *(hand[:4] for hand in hands))).encode()) != stored.checksum:
        yield "was edited, or not written by the bot"
    if sorted(stored.deck) != sorted(PACK):
        yield "has a deck that is not the 52 cards"
        return
    if seal(stored.deck, stored.secret) != stored.seal:
        yield "has a deck that does not match its seal"
    try:
        actions = [Action(Verb(verb), to) for verb, to in json.loads(stored.actions)]
        deal = Deal.replay(_rules(stored.rules), [it.stack for it in hands], stored.deck, actions)
        recorded = json.loads(stored.result)
    except (ValueError, TypeError, LookupError):
        yield "cannot be played by the rules"
        return
    if not (result := deal.result):
        yield "stops before its end"
        return
    pot = sum(it.amount for it in result.pots)
    if (json.loads(json.dumps(result)), pot) != (recorded, stored.pot):
        yield "has a result that its replay does not give"
    for seat, hand in enumerate(hands):
        if not _is_as_played(hand, seat, deal, result):
            yield f"has a hand in seat {seat + 1} that its replay does not give"
        if hand.member_id and not _count(totals[hand.member_id], hand, stored, deal):
            yield f"has a wrong running total in seat {seat + 1}"
    if stored.kind == "cash" and _settlement(db, stored) != _owed(stored, hands, result):
        yield "was not settled in the ledger as its replay says"


@lru_cache(maxsize=200)
def _rules(text: str) -> Rules:
    given = json.loads(text)
    rake = tuple(map(tuple, given["rake"]))
    game, limit = Game(given.get("game", "classic")), Limit(given.get("limit", "fixed"))
    named = {"profile": Profile(given["profile"]), "game": game, "limit": limit}
    return Rules(**{**given, **named, "rake": rake})


def _is_as_played(hand: Hand, seat: int, deal: Deal, result: Result) -> bool:
    player, contested = deal.players[seat], [pot for pot in result.pots if len(pot.eligible) > 1]
    won = any(winner == seat for pot in contested or result.pots for winner, _ in pot.winners)
    played = (result.stacks[seat] - hand.stack, len(player.cards), seat in result.showdown, won)
    if hand.shown is None:
        fair_showing = seat not in result.shown
    else:
        fair_showing = (
            not player.folded and hand.shown == deal.rules.game.strengths(player.cards)[0]
        )
    return fair_showing and played == (hand.net, hand.cards, hand.showdown, hand.won)


def _count(totals: defaultdict[str, float], hand: Hand, stored: Stored, deal: Deal) -> bool:
    """Whether the hand's running total follows from the member's last."""
    rules = deal.rules
    if stored.kind != "practice":
        totals["deals"] += 1
        totals["stayed"] += hand.cards > 2
        totals["showdowns"] += hand.showdown
        totals["showdowns_won"] += hand.showdown and hand.won
        if hand.shown is not None and hand.seat in range(len(deal.players)):
            for ranking in rules.game.rankings:
                column = "best" if ranking.key == "high" else f"best_{ranking.key}"
                shown = ranking.strength(deal.players[hand.seat].cards)
                totals[column] = max(totals[column], shown)
    if stored.kind == "cash":
        totals["cash_deals"] += 1
        totals["net"] += hand.net
        if rules.limit == Limit.FIXED:
            totals["big_bets"] += hand.net / rules.big_bet
        else:
            limit = "pot_limit" if rules.limit == Limit.POT else "no_limit"
            totals[f"{limit}_deals"] += 1
            totals[f"{limit}_bets"] += hand.net / rules.small_bet / 2
    return (hand.nth, hand.running) == (totals["cash_deals"], totals["net"])


def _owed(stored: Stored, hands: list[Hand], result: Result) -> Counter[object]:
    owed = Counter[object]({("rake", 0, 0, None): result.rake})
    for hand, stack in zip(hands, result.stacks, strict=True):
        owed["stack", hand.member_id, stored.table_id, stack] = stack - hand.stack
    return owed


def _settlement(db: Connection, stored: Stored) -> Counter[object]:
    """What each account gained by the deal's entries. A stack's key ends with what it came to."""
    rows = db.execute(
        """SELECT kind, member_id, holder_id,
                  iif(kind = 'stack', iif(accounts.id = source, source_after, target_after), NULL),
                  iif(accounts.id = source, -amount, amount)
           FROM entries CROSS JOIN accounts ON accounts.id IN (source, target)
           WHERE entries.guild_id = ? AND key >= ? AND key < ?""",
        (stored.guild_id, f"deal:{stored.number}:", f"deal:{stored.number};"),
    )
    gains = Counter[object]()
    for row in rows:
        gains[row[:4]] += row[4]
    return gains
