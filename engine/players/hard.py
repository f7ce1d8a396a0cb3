"""The ``hard`` player.

It reads every seat's range, its own too, by asking what it would have done in their place.
A round that begins heads-up is then played from ``blueprint``, or solved by ``last_round``;
any other by ``multiway``. Nothing is remembered between calls but what the view determines.
"""

from collections.abc import Sequence
from functools import lru_cache

from engine.cards import Card, rank_of
from engine.players import blueprint, last_round, multiway
from engine.players.buckets import DOUBT, first_bucket, later_buckets
from engine.players.outlook import ANY_CARD, RANKS, Boards, Range, beats, dot, normalised, outlook
from engine.players.spot import Duel, Spot, spots
from engine.players.tree import MAX_BETS, Mix, Step
from engine.rankings import strength
from engine.rules import ROUNDS
from engine.view import View

Ranges = tuple[Range, ...]

MULTIWAY_DOUBT, FIRST_BET_DOUBT = 0.06, 0.18
"""As ``DOUBT``, but larger: rules of thumb say less about how others play, and many people bet
on their up-cards alone."""
MAX_READ = 8
"""Bets in a round. More of them tell nothing new."""


def hard(view: View, hole: Card) -> Mix:
    spot, at_start, ranges = read(view)
    if spot.duel and spot.round == ROUNDS:
        return _solved(spot, spot.duel, at_start, hole)
    suited = spot.round > 1 and hole in outlook(spot.boards).flush_holes[spot.seat]
    buckets = _buckets(spot, at_start, hole if suited else None)
    if buckets and (trained := _trained(spot, buckets[rank_of(hole)])):
        return trained
    mix, _ = multiway.policy(spot, ranges)
    return mix(outlook(spot.boards).equity(spot.seat, hole, {at: ranges[at] for at in spot.rivals}))


@lru_cache(maxsize=4)
def read(view: View) -> tuple[Spot, Ranges, Ranges]:
    """The turn at hand, with each seat's range as the round began and now."""
    ranges = at_start = (ANY_CARD,) * len(view.seats)
    number = 1
    for spot, step in spots(view):
        if spot.round > number:
            number, at_start = spot.round, ranges
        solved = spot.duel and spot.round == ROUNDS
        if step is None or step is Step.FOLD or solved or spot.bets >= MAX_READ:
            continue
        narrowed = _narrowed(spot, step, at_start, ranges)
        ranges = (*ranges[: spot.seat], narrowed, *ranges[spot.seat + 1 :])
    return spot, at_start, ranges


@lru_cache(maxsize=2048)
def _narrowed(spot: Spot, step: Step, at_start: Ranges, ranges: Ranges) -> Range:
    """Bayes' rule: the seat's range after it took this step."""
    fits = [0.0] * 13
    buckets, untrained = _buckets(spot, at_start, None), []
    for rank in RANKS:
        if buckets and (trained := _trained(spot, buckets[rank])):
            fits[rank] = trained[step] + DOUBT
        else:
            untrained.append(rank)
    if untrained:
        mix, equities = multiway.policy(spot, ranges)
        step = min(step, Step.RAISE)
        doubt = FIRST_BET_DOUBT if step is Step.RAISE and not spot.bets else MULTIWAY_DOUBT
        for rank in untrained:
            fits[rank] = mix(equities[rank])[step] + (DOUBT if buckets else doubt)
    return tuple(normalised([fit * was for fit, was in zip(fits, ranges[spot.seat], strict=True)]))


def _solved(spot: Spot, duel: Duel, ranges: Ranges, hole: Card) -> Mix:
    seat, rival, table = spot.seat, spot.rivals[0], outlook(spot.boards)
    turn, side = len(duel.levels), len(duel.line) % 2
    if turn >= MAX_BETS:  # past the solution, raise a hand that cannot lose and call the rest
        best = max(strength((card, *spot.boards[rival])) for card in table.unseen - {hole})
        if strength((hole, *spot.boards[seat])) > best:
            return Mix(bet=1)
        if turn > MAX_BETS:
            return Mix(call=1)
    levels = [0, *duel.levels]
    while len(levels) <= MAX_BETS and levels[-1] < duel.stack:
        levels.append(levels[-1] + duel.bet)
    stakes = tuple([duel.pot // 2 + min(level, duel.stack) for level in levels])
    seats = (rival, seat) if side else (seat, rival)
    solution = last_round.solve(spot.boards, seats, (ranges[seats[0]], ranges[seats[1]]), stakes)
    return solution[side][hole][turn]


def _trained(spot: Spot, bucket: int) -> Mix | None:
    return spot.duel and blueprint.look_up(spot.duel.stage, spot.duel.line, bucket)


def _buckets(spot: Spot, ranges: Ranges, suited: Card | None) -> Sequence[int]:
    """By hole rank; empty unless heads-up. A suited hole card brings its chance of a flush."""
    if not spot.duel:
        return ()
    seat, rival = spot.seat, spot.rivals[0]
    if spot.round == 1:
        up, their_up = rank_of(spot.boards[seat][0]), rank_of(spot.boards[rival][0])
        return [first_bucket(up, their_up, rank) for rank in RANKS]
    return _later_buckets(spot.boards, seat, rival, ranges, spot.duel.pot / spot.duel.bet, suited)


@lru_cache(maxsize=64)
def _later_buckets(
    boards: Boards, seat: int, rival: int, ranges: Ranges, pot_in_bets: float, suited: Card | None
) -> list[int]:
    table = outlook(boards)
    wins, beaten = _match(boards, seat, rival)
    if suited is not None:
        finish, wins = table.finish(seat, suited), list(wins)
        wins[rank_of(suited)] = [dot(finish, theirs) for theirs in beaten]
    return later_buckets(wins, ranges[seat], ranges[rival], table.live, pot_in_bets)


@lru_cache(maxsize=16)
def _match(boards: Boards, seat: int, rival: int) -> tuple[list[list[float]], list[list[float]]]:
    """The equity of each of the seat's hole ranks against each of the rival's, and what each of
    the rival's loses to."""
    finishes = outlook(boards).finishes
    beaten = [beats(finish) for finish in finishes[rival]]
    return [[dot(finish, theirs) for theirs in beaten] for finish in finishes[seat]], beaten
