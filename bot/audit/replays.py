"""Plays a batch of stored deals again, and holds each against its seal, its result and its hands.

It needs no database, so batches can go to other processes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import starmap
from typing import Any, NamedTuple

from isal.isal_zlib import crc32
from orjson import dumps, loads

from engine.cards import PACK
from engine.deal import Deal
from engine.events import Action, Verb
from engine.games import Game
from engine.pots import Result
from engine.rules import Limit, Profile, Rules
from engine.seal import seal

Totals = defaultdict[int, defaultdict[str, float]]
"""For each member, what each column of their totals should be."""
HAND = "seat, member_id, computer, stack, net, cards, showdown, won, shown, nth, running"
RAKE = 1
"""The rake's weight in a settlement."""

_PACK = bytes(PACK)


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
    hands: str
    """As JSON, each with the columns of ``HAND``."""

    def __repr__(self) -> str:
        return name(self.number, self.id)


def name(number: int, row: int) -> str:
    return f"deal {number} (row {row} of deals)"


def no_totals() -> Totals:
    return defaultdict(partial(defaultdict, int))


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    totals: Totals = field(default_factory=no_totals)
    before: dict[int, tuple[int, int, str]] = field(default_factory=dict)
    """Each member's cash deals and net before the batch, as told by their first hand in it, and
    the fault to report if that is untrue."""
    settlements: list[tuple[int, int, int | None]] = field(default_factory=list)
    """Each cash deal's number and row, and what its entries must come to, if it can be played.

    That is one number: the sum of each account's gain times its weight. A stack's weight is the
    hash of its member, its table and its new balance, so no other entries give the same sum.
    """


def check(rows: list[Any]) -> Findings:
    """One kind of check at a time over the whole batch, which suits the processor's caches."""
    found, batch = Findings(), [(it, loads(it.hands)) for it in map(Stored._make, rows)]
    for stored, hands in batch:
        if not _is_as_written(stored, hands):
            found.faults.append(f"{stored} was edited, or not written by the bot")
    whole = [_has_whole_deck(found, stored) for stored, _ in batch]
    deals = [_replay(found, *it) if fit else None for it, fit in zip(batch, whole, strict=True)]
    for (stored, hands), deal in zip(batch, deals, strict=True):
        owed = None
        if deal and deal.result:
            found.faults += _differences(stored, hands, deal, deal.result)
            if stored.kind != "practice":
                _count(found.totals, stored, hands, deal)
            _follow_running_totals(found, stored, hands)
            owed = _owed(stored, hands, deal.result)
        if stored.kind == "cash":
            found.settlements.append((stored.number, stored.id, owed))
    return found


def _is_as_written(stored: Stored, hands: list[Any]) -> bool:
    newer = filter(None, (stored.channel_id, stored.unchosen))
    covered = (*stored[:14], *newer, *[tuple(hand[:4]) for hand in hands])
    return crc32(ascii(covered).encode()) == stored.checksum


def _has_whole_deck(found: Findings, stored: Stored) -> bool:
    """One that does not match its seal can still be played."""
    if len(stored.deck) != len(PACK) or _PACK.translate(None, stored.deck):
        found.faults.append(f"{stored} has a deck that is not the 52 cards")
        return False
    if seal(stored.deck, stored.secret) != stored.seal:
        found.faults.append(f"{stored} has a deck that does not match its seal")
    return True


def _replay(found: Findings, stored: Stored, hands: list[Any]) -> Deal | None:
    try:
        actions = starmap(_action, loads(stored.actions))
        deal = Deal.replay(_rules(stored.rules), [hand[3] for hand in hands], stored.deck, actions)
    except (ValueError, TypeError, LookupError):
        found.faults.append(f"{stored} cannot be played by the rules")
        return None
    if not deal.result:
        found.faults.append(f"{stored} stops before its end")
    return deal


@lru_cache(maxsize=4096)
def _action(verb: str, to: int) -> Action:
    return Action(Verb(verb), to)


@lru_cache(maxsize=200)
def _rules(text: str) -> Rules:
    given = loads(text)
    rake = tuple(map(tuple, given["rake"]))
    game, limit = Game(given.get("game", "classic")), Limit(given.get("limit", "fixed"))
    named = {"profile": Profile(given["profile"]), "game": game, "limit": limit}
    return Rules(**{**given, **named, "rake": rake})


def _differences(stored: Stored, hands: list[Any], deal: Deal, result: Result) -> Iterator[str]:
    pot = sum([it.amount for it in result.pots])
    if pot != stored.pot or dumps(result, tuple).decode() != stored.result:
        yield f"{stored} has a result that its replay does not give"
    pots = [it for it in result.pots if len(it.eligible) > 1] or result.pots
    winners = [winner for it in pots for winner, _ in it.winners]
    stacks, at_showdown, exposed = result.stacks, result.showdown, result.shown
    for seat, player in enumerate(deal.players):
        _, _, _, stack, net, cards, showdown, won, shown, _, _ = hands[seat]
        if shown is None:
            fair_showing = seat not in exposed
        else:
            fair_showing = not player.folded and shown == deal.rules.game.strengths(player.cards)[0]
        if not (
            fair_showing
            and net == stacks[seat] - stack
            and cards == len(player.cards)
            and showdown == (seat in at_showdown)
            and won == (seat in winners)
        ):
            yield f"{stored} has a hand in seat {seat + 1} that its replay does not give"


def _count(totals: Totals, stored: Stored, hands: list[Any], deal: Deal) -> None:
    rules, cash = deal.rules, stored.kind == "cash"
    limit = rules.ranged and ("pot_limit" if rules.pot_limit else "no_limit")
    for seat, (_, member_id, _, _, net, cards, showdown, won, shown, _, _) in enumerate(hands):
        if not member_id:
            continue
        sums = totals[member_id]
        sums["deals"] += 1
        sums["stayed"] += cards > 2
        if showdown:
            sums["showdowns"] += showdown
            sums["showdowns_won"] += won
        if shown is not None:
            for ranking in rules.game.rankings:
                column = "best" if ranking.key == "high" else f"best_{ranking.key}"
                sums[column] = max(sums[column], ranking.strength(deal.players[seat].cards))
        if cash:
            sums["cash_deals"] += 1
            sums["net"] += net
            if limit:
                sums[f"{limit}_deals"] += 1
                sums[f"{limit}_bets"] += net / rules.small_bet / 2
            else:
                sums["big_bets"] += net / rules.big_bet


def _follow_running_totals(found: Findings, stored: Stored, hands: list[Any]) -> None:
    for seat, (_, member_id, _, _, _, _, _, _, _, nth, running) in enumerate(hands):
        if not member_id:
            continue
        if nth is not None and running is not None:
            sums = found.totals[member_id]
            deals, net = nth - sums["cash_deals"], running - sums["net"]
            if member_id not in found.before:
                found.before[member_id] = deals, net, _wrong_total(stored, seat)
            if found.before[member_id][:2] == (deals, net):
                continue
        found.faults.append(_wrong_total(stored, seat))


def _wrong_total(stored: Stored, seat: int) -> str:
    return f"{stored} has a wrong running total in seat {seat + 1}"


def _owed(stored: Stored, hands: list[Any], result: Result) -> int:
    owed, table_id = result.rake * RAKE, stored.table_id
    for hand, stack in zip(hands, result.stacks, strict=True):
        owed += (stack - hand[3]) * hash((hand[1], table_id, stack))
    return owed
