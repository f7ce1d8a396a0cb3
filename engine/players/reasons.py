"""Picks the move that ``hard`` likes best for one holding, and finds a true reason for it."""

import numpy as np

from engine.chips import CHIP
from engine.events import BRING_IN, FOLD, Action, Move
from engine.players.advice import Outlook, Reason
from engine.players.hard import Reading
from engine.players.outlook import answers, outlook
from engine.players.spot import Spot
from engine.rules import ROUNDS

CLOSE = 0.03
"""A chance this near to the pot odds, and within a fifth of them, is as good as equal."""
SELDOM, SOMETIMES, LIKELY = 0.02, 0.1, 0.55
AS_GOOD = 0.02
"""A move that gives up no more than this part of the pot may stand in for one of ``hard``'s."""
NOTICEABLE = 0.08
"""The estimates are too rough to blame a move that gives up less than this part of the pot."""
BLUFFS = Reason.BLUFF, Reason.SEMI_BLUFF


def suggest(reading: Reading, kind: int, *, bluffs: bool = True) -> tuple[Move, Reason]:
    """Of the sound moves, the one with a plain reason and a button that ``hard`` makes most."""
    seat, betting = reading.spot.turn
    seen, amounts = outlook(reading, seat, kind), betting.amounts()
    within = AS_GOOD * reading.spot.pot if bluffs else least_mistake(reading.spot)
    sound = _sound_moves(reading, kind, within)
    reasons = {action: _reason(reading, kind, action, seen) for action in sound}

    def drawbacks(action: Action) -> tuple[bool, ...]:
        reason = reasons[action]
        return (
            reason in BLUFFS and not bluffs,
            reason is Reason.BALANCE,
            reason in (Reason.UNBEATABLE, Reason.LITTLE_RISK),
            bool(
                amounts
                and action.to not in (0, amounts.least, amounts.most, amounts.half_pot, amounts.pot)
            ),
        )

    action = min(reasons, key=drawbacks)
    return betting.move(seat, action), reasons[action]


def least_mistake(spot: Spot) -> float:
    """The least cost that is worth naming."""
    return max(CHIP, NOTICEABLE * (spot.pot + spot.rules.small_bet))


def _sound_moves(reading: Reading, kind: int, within: float) -> list[Action]:
    """Those of ``hard``, the most frequent first, and then any that lose only so many chips.

    A person comes to turns with cards that ``hard`` would not, and for which its mix means little.
    So its own moves must be worth nearly the most too.
    """
    spot, (actions, chances, values) = reading.spot, reading.choices()
    chances, values = chances[:, kind], values[:, kind]
    lost, most = values.max() - values, NOTICEABLE * (spot.pot + spot.rules.small_bet)
    made = [at for at in np.argsort(-chances) if chances[at] > SELDOM and lost[at] < most]
    bets_too = not made or any(actions[at].to for at in made)
    others = [
        at for at in np.argsort(lost) if lost[at] <= within and (bets_too or not actions[at].to)
    ]
    return [actions[at] for at in dict.fromkeys(made + others)]


def _reason(reading: Reading, kind: int, action: Action, seen: Outlook) -> Reason:
    if action.to:
        return _to_bet(reading, kind, action, seen)
    if seen.pot_odds is None:
        return _to_check(reading, kind, action, seen)
    choose = _to_fold if action == FOLD else _to_call
    return choose(reading, kind, seen, seen.pot_odds)


def _to_bet(reading: Reading, kind: int, bet: Action, seen: Outlook) -> Reason:
    spot, answer = reading.spot, answers(reading, kind, bet)
    cards_to_come, fair_share = spot.round < ROUNDS, 1 / len(spot.unfolded)
    if answer.worse_call > max(SELDOM / 4, answer.better_call) and seen.side_chance > fair_share:
        return Reason.VALUE
    if seen.chance == 1:
        return Reason.UNBEATABLE
    if not cards_to_come and min(seen.halves) > 0.9:
        return Reason.LITTLE_RISK
    if cards_to_come and _leads(seen):
        return Reason.DENY
    if seen.halves[1:] and max(seen.halves) > LIKELY and answer.all_fold > SELDOM:
        return Reason.HIGH_HALF if seen.halves[0] > seen.halves[1] else Reason.LOW_HALF
    if (cards_to_come or fair_share < 0.5) and seen.chance > 1.1 * fair_share:
        return Reason.BUILD
    if _may_improve(spot, seen) and min(answer.called_chance, answer.all_fold) > SOMETIMES:
        return Reason.SEMI_BLUFF
    weak = max(*seen.halves, seen.side_chance) < 0.5
    return Reason.BLUFF if weak and answer.better_fold > SELDOM else Reason.BALANCE


def _to_check(reading: Reading, kind: int, action: Action, seen: Outlook) -> Reason:
    spot, betting = reading.spot, reading.spot.turn[1]
    bets = [it for it in reading.choices().actions if it.to]
    if bets and _leads(seen):
        if spot.round == ROUNDS and answers(reading, kind, bets[0]).worse_call < SELDOM / 4:
            return Reason.ONLY_BETTER_CALL
        may_be_bet_into = spot.round < ROUNDS or len(betting.acted) < betting.active - 1
        if may_be_bet_into and seen.chance > 0.7:
            return Reason.TRAP
    return Reason.CHEAP if action == BRING_IN else Reason.FREE


def _to_call(reading: Reading, kind: int, seen: Outlook, needed: float) -> Reason:
    spot, price = reading.spot, reading.spot.price
    if _is_close(seen.chance, needed):
        return Reason.CLOSE
    if seen.chance > needed:
        return Reason.PRICE
    if seen.side_chance > seen.chance + CLOSE and _share(reading, kind) > needed - CLOSE:
        return Reason.SIDE_POT
    if (owed := _owed(reading)) and seen.chance > price / (price / needed + owed):
        return Reason.OTHERS_TO_ACT
    may_be_repaid = _may_improve(spot, seen) and _has_chips_behind(reading)
    return Reason.IMPLIED if may_be_repaid else Reason.BALANCE


def _to_fold(reading: Reading, kind: int, seen: Outlook, needed: float) -> Reason:
    share = _share(reading, kind)
    if not seen.side_chance:
        return Reason.BEATEN
    if _is_close(seen.chance, needed) and share < needed + CLOSE:
        return Reason.CLOSE
    if share < needed:
        return Reason.TOO_DEAR
    may_be_raised = reading.spot.round < ROUNDS or _owed(reading)
    return Reason.MORE_TO_PAY if may_be_raised and _has_chips_behind(reading) else Reason.BALANCE


def _may_improve(spot: Spot, seen: Outlook) -> bool:
    return spot.round < ROUNDS and seen.chance > SELDOM


def _leads(seen: Outlook) -> bool:
    return min(seen.ahead, *seen.halves) > LIKELY


def _is_close(chance: float, needed: float) -> bool:
    return abs(chance - needed) < min(CLOSE, needed / 5)


def _share(reading: Reading, kind: int) -> float:
    """After a call, the holding's share of all the pots that it can win."""
    spot, seat, price = reading.spot, reading.spot.turn[0], reading.spot.price
    against = spot.street.against(seat, spot.rivals(seat), reading.ranges)
    pot = sum([it.amount for it in spot.pots(seat, price)])
    return float(spot.showdown(seat, price, against)[kind] / pot)


def _owed(reading: Reading) -> int:
    """What the others must still put in to match a call."""
    spot, (seat, betting) = reading.spot, reading.spot.turn
    level = betting.players[seat].bet + spot.price
    others = [spot.players[at] for at in spot.rivals(seat) if spot.players[at].active]
    return sum([min(level - it.bet, it.stack) for it in others if it.bet < level])


def _has_chips_behind(reading: Reading) -> bool:
    """Whether, after a call, the seat and some rival could bet again."""
    spot, (seat, betting) = reading.spot, reading.spot.turn
    deep = [
        at
        for at in spot.unfolded
        if spot.players[at].active and spot.players[at].bet + spot.players[at].stack > betting.level
    ]
    return seat in deep and len(deep) > 1
