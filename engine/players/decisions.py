"""Works out what one decision cost against the coach's move, and whether it was a mistake."""

from typing import NamedTuple

from engine.cards import Card
from engine.events import PROTECT, Action, Move
from engine.players.advice import Mistake, Reason, Sizing
from engine.players.hard import Reading, read
from engine.players.holdings import holding
from engine.players.outlook import answers, outlook
from engine.players.reasons import SELDOM, least_mistake, suggest
from engine.view import View

SOUND = 0.1
"""A move that ``hard`` makes this often costs nothing."""


class Decision(NamedTuple):
    """A turn that a player had, with what they could see then."""

    reading: Reading
    cards: tuple[Card, ...]
    kind: int
    played: Move

    def cost(self) -> float:
        """In hundredths of a chip, on average against sound players."""
        actions, chances, values = self.reading.choices(self.played.action)
        at = actions.index(self.played.action)
        if chances[at, self.kind] >= SOUND:
            return 0.0
        better = actions.index(_nearest(suggest(self.reading, self.kind)[0].action, actions))
        return max(0.0, float(values[better, self.kind] - values[at, self.kind]))

    def mistake(self) -> Mistake | None:
        """None if it cost little, or if only the size was off and no plain reason says why."""
        spot, cost, played = self.reading.spot, self.cost(), self.played
        chip = spot.rules.smallest_chip
        if cost < least_mistake(spot):
            return None
        reason: Reason | Sizing | None
        better, reason = suggest(self.reading, self.kind)
        if played.action.to and better.action.to:
            reason = self._sizing(better)
        if not reason:
            return None
        seen, cost = outlook(self.reading, played.seat, self.kind), chip * round(cost / chip)
        return Mistake(spot.round, self.cards, played, better, reason, seen, cost)

    def _sizing(self, better: Move) -> Sizing | None:
        was, would = (answers(self.reading, self.kind, it.action) for it in (self.played, better))
        for_value = would.worse_call > would.better_call
        if better.price < self.played.price:
            if for_value and would.worse_call > was.worse_call + SELDOM:
                return Sizing.KEEPS_WORSE
            return Sizing.LOSES_LESS if was.better_call > SELDOM / 4 else None
        if for_value and would.worse_call * better.price > was.worse_call * self.played.price:
            return Sizing.WINS_MORE
        return Sizing.FOLDS_MORE if would.all_fold > was.all_fold + SELDOM else None


def decisions(view: View, seat: int) -> list[Decision]:
    """Those of the seat whose view this is, in order."""
    found = []
    for at, event in enumerate(view.events):
        if isinstance(event, Move) and event.seat == seat and event.action != PROTECT:
            reading = read(view, at)
            cards = view.seats[seat].dealt[: 1 + reading.spot.round]
            kind = reading.spot.street.kind_of[seat, holding(view.rules.game.holes(cards))]
            found.append(Decision(reading, cards, int(kind), event))
    return found


def _nearest(action: Action, actions: tuple[Action, ...]) -> Action:
    return min(actions, key=lambda it: (it.verb != action.verb, abs(it.to - action.to)))
