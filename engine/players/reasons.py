"""Picks the move that ``hard`` likes best for one holding, and finds a true reason for it."""

from typing import NamedTuple

import numpy as np

from engine.events import BRING_IN, CALL, FOLD, Action, Move
from engine.players.advice import Outlook, Reason
from engine.players.hard import Reading
from engine.players.holdings import normalised
from engine.rules import ROUNDS

CLOSE = 0.03
"""A chance this near to the pot odds is neither enough nor too little."""
SELDOM = 0.02
CERTAIN = 0.9999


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
    rivals, price = spot.rivals(seat), _price(reading) if spot.to_act == seat else 0
    pots = [pot for pot in spot.pots(seat, price) if len(pot.eligible) > 1]
    main, side = (
        float(street.equity(seat, [at for at in pot.eligible if at != seat], reading.ranges)[kind])
        for pot in (pots[0], pots[-1])
    )
    medians = []
    for rival in rivals:
        hands = np.array(list(map(street.game.strengths, street.examples[rival])))
        chances = normalised(reading.ranges[rival] * street.apart[seat, rival, kind])
        middle = (chances[hands.argsort(0)].cumsum(0) < 0.5).sum(0)
        medians.append(np.sort(hands, 0)[middle].diagonal())
    pot_odds = price / sum([pot.amount for pot in spot.pots(seat, price)]) if price else None
    return Outlook(main, side, pot_odds, tuple(np.max(medians, axis=0).tolist()))


def suggest(reading: Reading, kind: int) -> tuple[Move, Reason]:
    """The most frequent of ``hard``'s moves; but no bet to no purpose, if it has another move."""
    (seat, betting), options = reading.spot.turn, reading.options()
    seen, chances = outlook(reading, seat, kind), options.chances[:, kind]
    liked = [options.actions[at] for at in np.argsort(-chances) if chances[at] > SELDOM]
    reasons = [(action, _reason(reading, kind, action, seen)) for action in liked]
    weak = Reason.UNBEATABLE, Reason.LITTLE_RISK, Reason.BALANCE
    action, reason = min(reasons, key=lambda it: it[1] in weak)
    return betting.move(seat, action), reason


def answers(reading: Reading, kind: int, bet: Action) -> Answers:
    seat, street = reading.spot.turn[0], reading.spot.street
    worse_call = better_call = better_fold = won = stayed = 0.0
    all_fold, reading = 1.0, reading.after(bet)
    while (rival := reading.spot.to_act) is not None and rival != seat:
        options = reading.options()
        theirs = normalised(reading.ranges[rival] * street.apart[seat, rival, kind])
        folds = theirs * options.chances[options.actions.index(FOLD)]
        shares = np.vecdot(street.beats[rival], street.finish[seat, kind]).mean(-1)
        stays = theirs - folds
        calls = theirs * options.chances[options.actions.index(CALL)]
        worse_call += calls @ (shares > 0.5)  # a worse hand that raises is only bluffing
        better_call += stays @ (shares < 0.5)
        better_fold += folds @ (shares <= 0.5)
        won += stays @ shares
        stayed += stays.sum()
        all_fold *= folds.sum()
        reading = reading.after(FOLD)
    return Answers(worse_call, better_call, better_fold, all_fold, min(1, won / (stayed + 1e-9)))


def _reason(reading: Reading, kind: int, action: Action, seen: Outlook) -> Reason:
    if action.to:
        return _to_bet(reading, answers(reading, kind, action), seen)
    if seen.pot_odds is None:
        return _to_check(reading, kind, action, seen)
    spot, (seat, betting) = reading.spot, reading.spot.turn
    price = _price(reading)
    pot = sum([it.amount for it in spot.pots(seat, price)])
    against = spot.street.against(seat, spot.rivals(seat), reading.ranges)
    edge = spot.showdown(seat, price, against)[kind] / pot - seen.pot_odds
    others = [spot.players[at] for at in spot.rivals(seat) if spot.players[at].active]
    yet_to_call = any(other.bet < betting.level for other in others)
    chips_behind = bool(others) and spot.players[seat].stack > price
    more = yet_to_call or (spot.round < ROUNDS and chips_behind)
    if action == FOLD:
        if seen.side_chance < 1 - CERTAIN:
            return Reason.BEATEN
        if edge < CLOSE:
            return Reason.TOO_DEAR if edge < -CLOSE else Reason.CLOSE
        return Reason.MORE_TO_PAY if more and chips_behind else Reason.BALANCE
    if seen.side_chance > seen.chance + CLOSE and seen.chance < seen.pot_odds + CLOSE:
        return Reason.SIDE_POT
    if edge > -CLOSE:
        return Reason.PRICE if edge > CLOSE else Reason.CLOSE
    return Reason.IMPLIED if more else Reason.BALANCE


def _to_bet(reading: Reading, answer: Answers, seen: Outlook) -> Reason:
    if answer.worse_call > max(SELDOM / 4, 0.8 * answer.better_call):
        return Reason.VALUE
    if seen.side_chance > CERTAIN:
        return Reason.UNBEATABLE
    if reading.spot.round == ROUNDS and seen.side_chance > 0.9:
        return Reason.LITTLE_RISK
    if reading.spot.round < ROUNDS and seen.side_chance > 0.5:
        return Reason.DENY
    if reading.spot.round < ROUNDS and min(answer.called_chance, answer.all_fold) > SELDOM:
        return Reason.SEMI_BLUFF
    return Reason.BLUFF if answer.better_fold > SELDOM else Reason.BALANCE


def _to_check(reading: Reading, kind: int, action: Action, seen: Outlook) -> Reason:
    spot, betting = reading.spot, reading.spot.turn[1]
    bets = [it for it in reading.options().actions if it.to]
    if bets and seen.side_chance > 0.5:
        answer = answers(reading, kind, bets[0])
        if spot.round == ROUNDS and answer.worse_call < SELDOM / 4:
            return Reason.ONLY_BETTER_CALL
        may_be_bet_into = spot.round < ROUNDS or len(betting.acted) < betting.active - 1
        if may_be_bet_into and seen.side_chance > 0.7:
            return Reason.TRAP
    return Reason.CHEAP if action == BRING_IN else Reason.FREE


def _price(reading: Reading) -> int:
    """Of a call. The bring-in is not one."""
    seat, betting = reading.spot.turn
    player = betting.players[seat]
    return 0 if betting.bring_in_owed else min(betting.level - player.bet, player.stack)
