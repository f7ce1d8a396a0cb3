"""Works out what one decision cost, against the coach's move."""

from engine.events import Action, Move
from engine.players.advice import Mistake
from engine.players.hard import Reading
from engine.players.holdings import holding
from engine.players.reasons import answers, outlook, suggest
from engine.view import View

SOUND = 0.1
"""A move that ``hard`` makes this often is no mistake."""
MIN_COST = 0.08
"""As a part of the pot and a small bet. The estimates are too rough to blame anyone for less."""


def judge(view: View, reading: Reading, played: Move) -> Mistake | None:
    spot, seat = reading.spot, played.seat
    cards = view.seats[seat].dealt[: 1 + spot.round]
    kind = int(spot.street.kind_of[seat, holding(view.rules.game.holes(cards))])
    better, reason = suggest(reading, kind)
    actions, chances, values = reading.options(played.action)
    at = actions.index(_nearest(played.action, actions))
    value = values[at, kind]
    if played.action.to > 1.5 * actions[at].to:
        value = min(value, _overbet(reading, kind, played))
    elif chances[at, kind] >= SOUND:
        return None
    cost = values[actions.index(_nearest(better.action, actions)), kind] - value
    chip, pot = view.rules.smallest_chip, sum([player.paid for player in spot.players])
    if cost < max(chip / 2, MIN_COST * (pot + view.rules.small_bet)):
        return None
    seen = outlook(reading, seat, kind)
    return Mistake(
        spot.round, cards, played, better, reason, seen, chip * max(1, round(cost / chip))
    )


def _nearest(action: Action, actions: tuple[Action, ...]) -> Action:
    return min(actions, key=lambda it: (it.verb != action.verb, abs(it.to - action.to)))


def _overbet(reading: Reading, kind: int, bet: Move) -> float:
    """The value of a bet far above ``hard``'s sizes, if at most one rival calls it."""
    spot, answer = reading.spot, answers(reading, kind, bet.action)
    rivals = [spot.players[at] for at in spot.rivals(bet.seat)]
    risk = min(bet.price, max([it.stack + it.bet for it in rivals]))
    pot = sum([player.paid for player in spot.players])
    called = answer.called_chance * (pot + 2 * risk) - risk
    return answer.all_fold * pot + (1 - answer.all_fold) * called
