"""Plays every stored deal again, and holds it against its seal, its result and its entries."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from bot.audit.report import Report
from bot.audit.rows import is_version_5, select
from bot.audit.totals import DueTotals
from bot.storage.connection import Connection
from engine.cards import PACK
from engine.chips import Chips
from engine.deal import Deal
from engine.events import Action, Verb
from engine.games import Game
from engine.pots import Result
from engine.rules import Limit, Profile, Rules
from engine.seal import seal

PROGRESS_EVERY = 250


class AuditedDeal(NamedTuple):
    id: int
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
    pot: Chips
    started_at: float
    ended_at: float
    checksum: int
    channel_id: int | None = None
    unchosen: str | None = None
    """Version 5 has neither this nor the channel."""

    def __repr__(self) -> str:
        return f"deal {self.number} (row {self.id} of deals)"  # never the deck


class AuditedHand(NamedTuple):
    seat: int
    member_id: int | None
    computer: str | None
    stack: Chips
    net: Chips
    cards: int
    showdown: int
    won: int
    shown: int | None
    nth: int | None
    running: Chips | None


class Gain(NamedTuple):
    """What an account gains by a deal. A loss is below 0."""

    amount: Chips
    kind: str
    member_id: int = 0
    table_id: int = 0
    stack: Chips = 0
    """A player's, afterwards."""


_HANDS = f"SELECT {', '.join(AuditedHand._fields)} FROM hands WHERE deal_id = ? ORDER BY seat"
# Each entry is between the pot and one other account. entries.py checks that, and the pot itself.
_SETTLEMENT = """
    SELECT iif(it.id = target, amount, -amount), it.kind, it.member_id, it.holder_id,
           iif(it.kind = 'stack', iif(it.id = target, target_after, source_after), 0)
    FROM entries
    CROSS JOIN accounts AS payer ON payer.id = source
    CROSS JOIN accounts AS it ON it.id = iif(payer.kind = 'pot', target, source)
    WHERE entries.guild_id = ? AND key >= ? AND key < ?"""


def check(
    db: Connection, report: Report, totals: DueTotals, progress: Callable[[int], None]
) -> None:
    """Report each deal's faults, and add its hands to ``totals``."""
    newer = AuditedDeal._field_defaults if is_version_5(db) else ()
    sql = f"""SELECT {", ".join(it for it in AuditedDeal._fields if it not in newer)} FROM deals
              WHERE id IN (SELECT id FROM deals WHERE guild_id = ?) ORDER BY id"""
    for done, stored in enumerate(select(db, AuditedDeal, sql, report.guild_id)):
        if done % PROGRESS_EVERY == 0:
            progress(done)
        for fault in _faults(db, stored, totals):
            report.fault(f"{stored} {fault}")


def _faults(db: Connection, stored: AuditedDeal, totals: DueTotals) -> Iterator[str]:
    hands = list(select(db, AuditedHand, _HANDS, stored.id))
    if _checksum(stored, hands) != stored.checksum:
        yield "was edited, or not written by the bot"
    if len(stored.deck) != len(PACK) or set(stored.deck) != set(PACK):
        yield "has a deck that is not the 52 cards"
        return
    if seal(stored.deck, stored.secret) != stored.seal:
        yield "has a deck that does not match its seal"
    try:
        actions = [_action(verb, to) for verb, to in json.loads(stored.actions)]
        deal = Deal.replay(_rules(stored.rules), [it.stack for it in hands], stored.deck, actions)
    except (ValueError, TypeError, LookupError):
        yield "cannot be played by the rules"
        return
    if not (result := deal.result):
        yield "stops before its end"
        return
    pot = sum(it.amount for it in result.pots)
    if stored.pot != pot or stored.result != json.dumps(result, separators=(",", ":")):
        yield "has a result that its replay does not give"
    contested = [it for it in result.pots if len(it.eligible) > 1]
    winners = {share.seat for it in contested or result.pots for share in it.winners}
    for seat, hand in enumerate(hands):
        if not _is_as_played(hand, seat, deal, result) or hand.won != (seat in winners):
            yield f"has a hand in seat {seat + 1} that its replay does not give"
        if hand.member_id:
            due = totals[hand.member_id]
            _count(due, stored.kind, hand, seat, deal)
            if hand.nth != due["cash_deals"] or hand.running != due["net"]:
                yield f"has a wrong running total in seat {seat + 1}"
    if stored.kind == "cash" and _paid(db, stored) != _owed(stored, hands, result):
        yield "was not settled in the ledger as its replay says"


def _checksum(deal: AuditedDeal, hands: list[AuditedHand]) -> int:
    covered = (
        *(deal.guild_id, deal.number, deal.kind, deal.table_id, deal.night_id),
        *(deal.rules, deal.deck, deal.secret, deal.seal, deal.actions, deal.result),
        *(deal.pot, deal.started_at, deal.ended_at),
        *filter(None, (deal.channel_id, deal.unchosen)),
        *((it.seat, it.member_id, it.computer, it.stack) for it in hands),
    )
    return crc32(ascii(covered).encode())


@lru_cache(maxsize=4096)
def _action(verb: str, to: Chips) -> Action:
    return Action(Verb(verb), to)


@lru_cache(maxsize=200)
def _rules(text: str) -> Rules:
    given = json.loads(text)
    given["profile"] = Profile(given["profile"])
    given["game"] = Game(given.get("game", "classic"))
    given["limit"] = Limit(given.get("limit", "fixed"))
    given["rake"] = tuple(map(tuple, given["rake"]))
    return Rules(**given)


def _is_as_played(hand: AuditedHand, seat: int, deal: Deal, result: Result) -> bool:
    player = deal.players[seat]
    if hand.shown is None:
        fair_showing = seat not in result.shown
    else:  # only the strength in the game's first ranking is stored
        strength = deal.rules.game.strengths(player.cards)[0]
        fair_showing = not player.folded and hand.shown == strength
    return (
        fair_showing
        and hand.net == result.stacks[seat] - hand.stack
        and hand.cards == len(player.cards)
        and hand.showdown == (seat in result.showdown)
    )


def _count(due: dict[str, float], kind: str, hand: AuditedHand, seat: int, deal: Deal) -> None:
    """Add a hand to its member's totals."""
    if kind == "practice":
        return
    rules = deal.rules
    due["deals"] += 1
    due["stayed"] += hand.cards > 2
    if hand.showdown:
        due["showdowns"] += 1
        due["showdowns_won"] += hand.won
    if hand.shown is not None:
        for ranking in rules.game.rankings:
            column = "best" if ranking.key == "high" else f"best_{ranking.key}"
            due[column] = max(due[column], ranking.strength(deal.players[seat].cards))
    if kind != "cash":
        return
    due["cash_deals"] += 1
    due["net"] += hand.net
    if rules.ranged:  # a big bet is then two least bets
        limit = "pot_limit" if rules.pot_limit else "no_limit"
        due[f"{limit}_deals"] += 1
        due[f"{limit}_bets"] += hand.net / (2 * rules.small_bet)
    else:
        due["big_bets"] += hand.net / rules.big_bet


def _owed(stored: AuditedDeal, hands: list[AuditedHand], result: Result) -> list[Gain]:
    """What the replay says that each account gains by the deal, in order."""
    gains = [Gain(result.rake, "rake")]
    for hand, stack in zip(hands, result.stacks, strict=True):
        gains.append(Gain(stack - hand.stack, "stack", hand.member_id or 0, stored.table_id, stack))
    return sorted(it for it in gains if it.amount)


def _paid(db: Connection, stored: AuditedDeal) -> list[Gain]:
    """What the entries say, in order. Their keys start with the deal's number."""
    keys = f"deal:{stored.number}:", f"deal:{stored.number};"
    return sorted(select(db, Gain, _SETTLEMENT, stored.guild_id, *keys))
