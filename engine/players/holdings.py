"""What each seat may hold on one street, and how each holding is likely to finish.

A *holding* is a seat's hole cards: a card's number, or ``52 * first + second`` for two.
Holdings that play alike, such as the three kings that make no flush, are one *kind*.
A *range* is a chance for each kind. All seats' ranges are padded to one length.
Hands draw from the same unseen cards but not against each other, which keeps this fast.
"""

# mypy: no-warn-return-any
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations

import numpy as np

from engine.cards import PACK, Card, suit_of
from engine.events import Street
from engine.games import Game
from engine.players.grades import HAND, Array, grade, suited_cards
from engine.view import View

Boards = tuple[tuple[Card, ...], ...]

STEPS = 64
"""With cards to come, final hands are sorted into this many equally likely steps."""
TINY = 1e-12


class Holdings:
    def __init__(self, game: Game, boards: Boards, seats: tuple[int, ...], number: int) -> None:
        """The street of round ``number``, which was dealt to ``seats``."""
        self.game, self.boards, self.seats = game, boards, seats
        self.to_come = HAND - 1 - number
        every = _holdings(1 + number - len(boards[seats[0]]))
        unseen = np.ones(len(PACK), bool)
        unseen[[card for board in boards for card in board]] = False
        self.live = unseen[every].all(1) & ((every != every[:, :1]).sum(1) == every.shape[1] - 1)
        """By holding: whether it can be held."""
        live = every[self.live]
        self.kind_of = np.zeros((len(boards), len(every)), np.intp)
        """By seat and holding."""
        self.examples = {}
        """For each seat, a hand of each kind: its hole cards and then its up-cards."""
        for seat in seats:
            keys = self._keys(boards[seat], live)
            _, first, kinds = np.unique(keys, return_index=True, return_inverse=True)
            self.kind_of[seat, self.live] = kinds
            self.examples[seat] = [(*holes, *boards[seat]) for holes in live[first].tolist()]
        self.kinds = max(map(len, self.examples.values()))
        self.any_cards = self.ranges(np.ones(self.kind_of.shape))
        """The ranges of seats that have given nothing away."""
        self._cards = self._card_chances(live)
        self.finish, self.beats = self._finishes(np.flatnonzero(unseen))
        """By seat, kind, ranking and step: the chance to end there, and to end below it."""

    def ranges(self, weights: Array) -> Array:
        """Each seat's range, from a weight for each of its holdings."""
        seats = len(self.boards)
        places = self.kind_of + self.kinds * np.arange(seats)[:, None]
        sums = np.bincount(places.ravel(), (weights * self.live).ravel(), seats * self.kinds)
        return normalised(sums.reshape(seats, -1)).astype(np.float32)

    @cached_property
    def apart(self) -> Array:
        """By two seats and a kind of each: the chance that the two share no card."""
        return np.maximum(1 - self._cards[:, None] @ self._cards.swapaxes(1, 2), 0)

    @cached_property
    def ahead(self) -> Array:
        """By two seats and a kind of each: the first one's part of a pot if no more cards came."""
        made = np.zeros((len(self.game.rankings), len(self.boards), self.kinds), np.int32)
        for seat, hands in self.examples.items():
            for at, ranking in enumerate(self.game.rankings):
                made[at, seat, : len(hands)] = list(map(ranking.strength, hands))
        signs = np.sign(made[:, :, None, :, None] - made[:, None, :, None, :])
        return signs.sum(0, dtype=np.float32) / (2 * len(made)) + 0.5

    def against(self, seat: int, rivals: list[int], ranges: Array) -> Array:
        """By rival, the seat's kind, ranking and step: the chance that the step beats the rival."""
        theirs = normalised(self.apart[seat].take(rivals, 0) * ranges.take(rivals, 0)[:, None])
        beaten = theirs @ self.beats.take(rivals, 0).reshape(len(rivals), self.kinds, -1)
        return beaten.reshape(len(rivals), *self.finish.shape[1:])

    def shares(self, seat: int, beaten: Array) -> Array:
        """By kind: the seat's part of a pot, where each step wins with this chance."""
        return np.vecdot(self.finish[seat], beaten).sum(-1) / len(self.game.rankings)

    def equity(self, seat: int, rivals: list[int], ranges: Array) -> Array:
        """By kind: the seat's part of a pot that is shown down against these ranges."""
        return self.shares(seat, self.against(seat, rivals, ranges).prod(0))

    def _keys(self, board: tuple[Card, ...], live: Array) -> Array:
        """Equal for holdings of one kind."""
        if not self.to_come:
            grades = [grade(it, live, np.array([board])) for it in self.game.rankings]
            return np.ravel_multi_index(grades, [1 << 15] * len(grades))
        suits = list(map(suit_of, board))
        # Two cards to a flush are worth too little to double the work of a multiway round.
        crowded = len(self.seats) > 2 and len(board) == 1
        least = max(1, suited_cards(self.game) - (HAND - len(board)) + crowded)
        counts = np.array([(1 + suit) * (suits.count(suit) >= least) for suit in range(4)])
        return (live[:, 0] >> 2) + 13 * counts[live[:, 0] & 3]

    def _card_chances(self, live: Array) -> Array:
        """By seat, kind and card: the chance that the kind holds it."""
        seats = len(self.boards)
        rows = self.kind_of[:, self.live] + self.kinds * np.arange(seats)[:, None]
        counts = np.bincount(
            (len(PACK) * rows[..., None] + live).ravel(), minlength=seats * self.kinds * len(PACK)
        )
        chances = live.shape[1] * normalised(counts.reshape(seats, self.kinds, -1))
        return chances.astype(np.float32)

    def _finishes(self, unseen: Array) -> tuple[Array, Array]:
        draws = unseen[_draws(len(unseen), self.to_come)]
        rows = np.concatenate(
            [seat * self.kinds + np.arange(len(it)) for seat, it in self.examples.items()]
        )
        hands = np.array([hand for hands in self.examples.values() for hand in hands])
        undrawn = np.ones((len(PACK), len(draws)), np.float32)
        undrawn[draws, np.arange(len(draws))[:, None]] = 0
        possible = undrawn[hands[:, 0]].ravel()
        steps = [
            self._steps(grade(ranking, hands[:, None], draws[None]))
            for ranking in self.game.rankings
        ]
        width = 1 + max(int(step.max()) for step in steps)
        size = len(self.boards) * self.kinds * width
        counts = [np.bincount((s + width * rows[:, None]).ravel(), possible, size) for s in steps]
        shape = len(steps), len(self.boards), self.kinds, width
        finish = normalised(np.array(counts, np.float32).reshape(shape)).transpose(1, 2, 0, 3)
        finish = np.ascontiguousarray(finish)
        return finish, finish.cumsum(-1) - finish / 2

    def _steps(self, grades: Array) -> Array:
        counts = np.bincount(grades.ravel())
        if self.to_come:
            steps = (counts.cumsum() - counts) * STEPS // grades.size
        else:
            steps = (counts > 0).cumsum() - 1
        return steps.take(grades)


holdings = lru_cache(maxsize=16)(Holdings)


def holdings_of(view: View) -> Holdings:
    """The street that a view has reached."""
    street = next(event for event in reversed(view.events) if isinstance(event, Street))
    boards = tuple([seat.up for seat in view.seats])
    return holdings(view.rules.game, boards, tuple([at for at, _ in street.cards]), view.round)


def holding(holes: Sequence[Card]) -> int:
    return holes[0] if len(holes) == 1 else len(PACK) * holes[0] + holes[1]


def normalised(weights: Array) -> Array:
    """Scaled so that the last axis adds up to 1."""
    return weights / (weights.sum(-1, keepdims=True) + TINY)


@cache
def _holdings(holes: int) -> Array:
    return np.indices([len(PACK)] * holes).reshape(holes, -1).T


@cache
def _draws(unseen: int, size: int) -> Array:
    """Every draw of up to two cards. Of three, a sample that holds each two about equally often."""
    draws = [it for it in combinations(range(unseen), size) if size < 3 or sum(it) % 23 == 0]
    return np.array(draws, np.intp)
