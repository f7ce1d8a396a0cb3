"""Weighs one holding against the ranges at the table: its chances, and how a bet would fare."""

from typing import NamedTuple

import numpy as np

from engine.events import CALL, FOLD, Action
from engine.players.advice import Outlook
from engine.players.grades import Array
from engine.players.hard import Reading
from engine.players.holdings import normalised
from engine.players.spot import Spot
from engine.rankings import Category, Strength, category_of, ranking_of, ranks_of

UNSURE = 0.001
"""A chance stays this far from 0 and 1, unless the cards in sight settle it."""


class Answers(NamedTuple):
    """How sound players would answer a bet. The first three are added up over the rivals."""

    worse_call: float
    better_call: float
    better_fold: float
    all_fold: float
    called_chance: float
    """The holding's share against one who stays in."""


def outlook(reading: Reading, seat: int, kind: int) -> Outlook:
    spot, street = reading.spot, reading.spot.street
    rivals, price = spot.rivals(seat), spot.price if spot.to_act == seat else 0
    pots = spot.pots(seat, price)
    contested = [it.eligible for it in pots if len(it.eligible) > 1]
    main, side = (_halves(reading, seat, kind, contested[at]) for at in (0, -1))
    mine = street.game.strengths(street.examples[seat][kind])
    ahead, likely = _so_far(spot, seat, kind, reading.ranges)
    _, unread = _so_far(spot, seat, kind, street.any_cards)
    boards = zip(*[street.game.strengths(street.boards[at]) for at in rivals], strict=True)
    reads = [it[0] for it in zip(likely, unread, mine, boards, strict=True) if _tells(*it)]
    return Outlook(
        chance=float(main.mean()),
        halves=tuple(main.tolist()),
        side_chance=float(side.mean()),
        ahead=ahead,
        pot_odds=price / sum([pot.amount for pot in pots]) if price else None,
        likely=likely,
        read=next(iter(reads), None),
    )


def answers(reading: Reading, kind: int, bet: Action) -> Answers:
    seat, street = reading.spot.turn[0], reading.spot.street
    worse_call = better_call = better_fold = won = stayed = 0.0
    all_fold, reading = 1.0, reading.after(bet)
    while (rival := reading.spot.to_act) is not None and rival != seat:
        actions, chances, _ = reading.choices()
        theirs = normalised(reading.ranges[rival] * street.apart[seat, rival, kind])
        folds, calls = (theirs * chances[actions.index(it)] for it in (FOLD, CALL))
        shares = np.vecdot(street.beats[rival], street.finish[seat, kind]).mean(-1)
        stays = theirs - folds
        worse_call += calls @ (shares > 0.5)  # a worse hand that raises is only bluffing
        better_call += stays @ (shares < 0.5)
        better_fold += folds @ (shares < 0.5)
        won += stays @ shares
        stayed += stays.sum()
        all_fold *= folds.sum()
        reading = reading.after(FOLD)
    if any(not reading.spot.players[at].active for at in reading.spot.rivals(seat)):
        all_fold = 0  # one who is all-in cannot fold
    return Answers(worse_call, better_call, better_fold, all_fold, min(1, won / (stayed + 1e-9)))


def _halves(reading: Reading, seat: int, kind: int, seats: tuple[int, ...]) -> Array:
    """By ranking: the holding's share of a pot that these seats show down for."""
    street, rivals = reading.spot.street, [at for at in seats if at != seat]
    read, plain = (
        np.vecdot(street.finish[seat, kind], street.against(seat, rivals, it)[:, kind].prod(0))
        for it in (reading.ranges, street.any_cards)
    )
    return np.select([plain == 0, plain > 1 - 1e-5], [0, 1], read.clip(UNSURE, 1 - UNSURE))


def _so_far(spot: Spot, seat: int, kind: int, ranges: Array) -> tuple[float, tuple[Strength, ...]]:
    """The outlook's ``ahead`` and ``likely``, against these ranges."""
    street, ahead, medians = spot.street, 1, []
    mine = street.game.strengths(street.examples[seat][kind])
    for rival in spot.rivals(seat):
        hands = np.array(list(map(street.game.strengths, street.examples[rival])))
        chances = normalised(ranges[rival] * street.apart[seat, rival, kind])
        ahead = ahead * (chances[: len(hands)] @ (hands < mine))
        middle = (chances[hands.argsort(0)].cumsum(0) < 0.5).sum(0)
        medians.append(np.sort(hands, 0)[middle].diagonal())
    return float(np.min(ahead)), tuple(np.max(medians, axis=0).tolist())


def _tells(hand: Strength, unread: Strength, own: Strength, boards: tuple[Strength, ...]) -> bool:
    """Whether a likely hand is worth naming: it is no mere board, and is better than the one that
    would be likely with no betting. A low is named only if it is unpaired and beats one's own."""
    if ranking_of(hand).low and (own > hand or category_of(hand) is not Category.HIGH_CARD):
        return False
    return hand > unread and _name(hand) not in map(_name, (unread, *boards))


def _name(hand: Strength) -> tuple[int, ...]:
    """What a hand is called by: its category, and one or two of its ranks."""
    category = category_of(hand)
    low = ranking_of(hand).low and category is Category.HIGH_CARD
    by_two = low or category in (Category.TWO_PAIRS, Category.FULL_HOUSE)
    return category, *ranks_of(hand)[: 1 + by_two]
