"""A local best response, heads-up: a lower bound on what a player can be exploited for.

The responder knows the player's real strategy and tracks its range, card by card, by Bayes' rule.
It searches the whole of the current round, and values what follows as a check-down; in the last
round it is therefore an exact best response. Being greedy early can cost more than it gains, so
it may hold off until a later round, and until then either call or copy the player's strategy.

Only the up-cards and one way into each next round are sampled. Both hole cards and all the
betting within a round are summed over, and each board is played from both seats.
"""

from functools import lru_cache
from math import nan
from operator import add, gt, lt, mul
from random import Random

from benchmarks.players.duplicate import STACK, Rate, deal_next
from engine.cards import HIDDEN, PACK, rank_of
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, Verb
from engine.players import strategy
from engine.players.outlook import beats, dot, outlook
from engine.rankings import strength
from engine.rules import HOME, ROUNDS

RUNOUTS = 100
LATER_BETS = {1: 5 * CHIP, 2: 3.5 * CHIP, 3: 1.5 * CHIP}
"""About what the rounds after each one add to the stake."""
MAX_BETS = 7
"""In a round. Well past where the trained trees stop."""
RESPOND, COPY, CALLS = "respond", "copy", "call"


def winnings(level, boards, first_round=1, until_then=CALLS, seed=0):
    """What the responder wins from a level, in chips a deal."""
    rng, samples = Random(seed), []
    for _ in range(boards):
        up, luck = rng.sample(PACK, 2 * ROUNDS), rng.random()
        cards = [HIDDEN, *up[:ROUNDS], HIDDEN, *up[ROUNDS:]]
        responders = [Responder(level, seat, cards, first_round, until_then) for seat in (0, 1)]
        samples.append(sum(responder.play(luck) for responder in responders) / 2 / CHIP)
    return Rate.of(samples)


class Responder:
    def __init__(self, level, seat, cards, first_round, until_then):
        self.level, self.seat, self.cards = level, seat, cards
        self.first_round, self.until_then = first_round, until_then

    def play(self, luck):
        deal, anything = Deal(HOME, [STACK, STACK]), dict.fromkeys(PACK, 1.0)
        return self._next_round(deal, anything, anything, self.until_then, luck)

    def _next_round(self, deal, mine, theirs, manner, luck):
        """The responder's winnings from here, weighted by each side's chance to get here."""
        deal = deal.copy()
        deal_next(deal, self.cards)
        if deal.round != self.first_round:
            return self._round(deal, mine, theirs, manner, luck)
        won = self._round(deal, mine, theirs, RESPOND, luck)
        # A copy of the player wins nothing in all, so only the gain over it needs measuring.
        return won - self._round(deal, mine, theirs, COPY, luck) if manner == COPY else won

    def _round(self, deal, mine, theirs, manner, luck):
        search = Search(self.level, self.seat, deal, manner)
        mine, theirs = ([side[card] for card in search.holes] for side in (mine, theirs))
        values, exits = search.walk(deal, theirs, 0)
        pairs = len(mine) * (len(mine) - 1)
        counted = self.until_then != COPY or deal.round >= self.first_round
        won = dot(mine, values) / pairs * counted
        if counted and deal.round > (self.first_round if self.until_then == COPY else 1):
            won -= search.baseline(deal, mine, theirs, deal.round - 1)

        exits = [(after, list(map(mul, mine, my)), their, down) for after, my, their, down in exits]
        if counted:
            for after, my, their, guess in exits:
                won += search.baseline(after, my, their, deal.round) - dot(my, guess) / pairs
        weights = [sum(my) * sum(their) * after.players[0].paid for after, my, their, _ in exits]
        if not any(weights):
            return won
        rng = Random(luck)
        [at] = rng.choices(range(len(exits)), weights)
        after, my, their, _ = exits[at]
        by_card = [dict(zip(search.holes, side, strict=True)) for side in (my, their)]
        later = self._next_round(after, *by_card, manner, rng.random())
        return won + later * sum(weights) / weights[at]


class Search:
    """One round. Every list has an entry for each hole card that is not on the boards."""

    def __init__(self, level, seat, deal, manner):
        self.level, self.seat, self.manner = level, seat, manner
        self.boards = tuple(player.cards[1:] for player in deal.players)
        self.holes, self.alike = _holes(self.boards)
        self.edges = _edges(self.boards, seat, _estimate)

    def baseline(self, deal, mine, theirs, rounds_played):
        """A rough value between rounds. It is added for every way out of one round and taken off
        for the one sampled way into the next, which cancels luck and changes no average."""
        edges = _edges(self.boards, self.seat, _sample)
        won = dot(mine, [dot(row, theirs) for row in edges])
        return (
            won * (deal.players[0].paid + LATER_BETS[rounds_played]) / (len(mine) * (len(mine) - 1))
        )

    def walk(self, deal, theirs, bets):
        """The value of each of my cards, and the ways into the next round."""
        if deal.to_act is None:
            return self._end(deal, theirs)
        if deal.to_act != self.seat:
            results = [
                self._after(deal, action, reach, bets)
                for action, chances in self._strategy(deal).items()
                if any(reach := list(map(mul, theirs, chances)))
            ]
            return _merge(results, len(theirs))
        if self.manner == RESPOND:
            actions = [a for a in deal.legal() if a.verb is not Verb.RAISE or bets < MAX_BETS]
            results = [self._after(deal, action, theirs, bets) for action in actions]
            best = [row.index(max(row)) for row in zip(*(v for v, _ in results), strict=True)]
            chances = [[float(at == choice) for choice in best] for at in range(len(actions))]
        else:
            stay = {BRING_IN if BRING_IN in deal.legal() else CALL: [1.0] * len(theirs)}
            mine = self._strategy(deal) if self.manner == COPY else stay
            chances = [chance for chance in mine.values() if any(chance)]
            results = [self._after(deal, a, theirs, bets) for a in mine if any(mine[a])]
        return _merge(map(_scaled, results, chances), len(theirs))

    def _after(self, deal, action, theirs, bets):
        if sum(theirs) < 1e-9:  # two mixed strategies could raise each other for ever
            return [0.0] * len(theirs), []
        deal = deal.copy()
        deal.act(action)
        return self.walk(deal, theirs, bets + (action.verb is Verb.RAISE))

    def _end(self, deal, theirs):
        stake = min(player.paid for player in deal.players)
        if len(deal.unfolded) == 1:
            won, total = stake if deal.unfolded == [self.seat] else -stake, sum(theirs)
            return [won * (total - same_card) for same_card in theirs], []
        values = [stake * dot(edges, theirs) for edges in self.edges]
        return values, [] if deal.result else [(deal, [1.0] * len(theirs), theirs, values)]

    def _strategy(self, deal):
        view, alike = deal.view(), self.alike[deal.to_act]
        mixes = {card: strategy(view, self.level, card) for card in set(alike)}
        actions = [action for action in deal.legal() if any(action in m for m in mixes.values())]
        return {action: [mixes[card].get(action, 0.0) for card in alike] for action in actions}


def _scaled(result, chances):
    values, exits = result
    exits = [(deal, list(map(mul, my, chances)), *rest) for deal, my, *rest in exits]
    return list(map(mul, values, chances)), exits


def _merge(results, size):
    total, all_exits = [0.0] * size, []
    for values, exits in results:
        total = list(map(add, total, values))
        all_exits += exits
    return total, all_exits


@lru_cache(maxsize=8)
def _holes(boards):
    """The hole cards, and for each seat one card to stand for all those that play alike."""
    table = outlook(boards)
    holes, alike = sorted(table.unseen), []
    for suited, order in zip(table.flush_holes.values(), (holes, holes[::-1]), strict=True):
        plain = {rank_of(card): card for card in order if card not in suited}
        alike.append([card if card in suited else plain[rank_of(card)] for card in holes])
    return holes, alike


@lru_cache(maxsize=16)
def _edges(boards, seat, method):
    """For each of the seat's hole cards and each of the other's, its wins less its losses."""
    if seat:
        return [[-edge for edge in row] for row in zip(*_edges(boards, 0, method), strict=True)]
    holes, (mine, theirs) = _holes(boards)
    edge = (method if len(boards[0]) < ROUNDS else _sample)(boards, set(mine), set(theirs))
    edges = [[edge[a, b] for b in theirs] for a in mine]
    for same_card in range(len(holes)):
        edges[same_card][same_card] = 0.0
    return edges


def _estimate(boards, mine, theirs):
    """What the search decides by: free of noise, but slightly biased."""
    table = outlook(boards)
    finishes = {a: table.finish(0, a) for a in mine}
    beaten = {b: beats(table.finish(1, b)) for b in theirs}
    return {(a, b): 2 * dot(finishes[a], beaten[b]) - 1 for a in mine for b in theirs}


def _sample(boards, mine, theirs):
    """What the score is kept by: noisy but unbiased, and exact in the last round."""
    rng, unseen, to_come = Random(str(boards)), _holes(boards)[0], ROUNDS - len(boards[0])
    runouts = [rng.sample(unseen, 2 * to_come) for _ in range(RUNOUTS if to_come else 1)]
    clashes = {hole: {at for at, run in enumerate(runouts) if hole in run} for hole in unseen}
    my, their = (
        {
            hole: [nan if hole in run else strength((hole, *up, *run[seat::2])) for run in runouts]
            for hole in holes
        }
        for seat, (up, holes) in enumerate(zip(boards, (mine, theirs), strict=True))
    )
    return {
        (a, b): (sum(map(gt, my[a], their[b])) - sum(map(lt, my[a], their[b])))
        / (len(runouts) - len(clashes[a] | clashes[b]))
        for a in mine
        for b in theirs
    }
