"""How ``hard`` plays a round that began with three or more players.

A trained network gives the value of calling and of two sizes of bet, for every kind
of holding. Better actions are taken more often, and near-equal ones mix.
"""

# mypy: no-warn-return-any
from math import log, log1p, log2
from typing import NamedTuple

import numpy as np

from engine.events import FOLD, Action, Verb
from engine.players.grades import Array
from engine.players.network import Inputs, Network, run, setting
from engine.players.spot import Spot, later_bets
from engine.players.straightforward import Odds, Style
from engine.rules import ROUNDS

READ, PLAY = 0.04, 0.02
"""As a part of the pot, the difference in value that makes an action e times as likely. It takes
others to be less exact than it is."""
STRAIGHTFORWARD = 0.5
"""How far it takes an action for that of a straightforward player, and not of one like itself."""
HOPELESS = 1e-4


class Choice(NamedTuple):
    """One turn. Each array is by kind, and ``values`` first by action."""

    actions: list[Action]
    """Those on offer of: fold, call, the small size and the large one."""
    values: Array
    """The chips to be won from here on, less those still to be paid."""
    pot: float
    equity: Array
    inputs: Inputs
    plain_value: Array
    """Of a call, if nobody bet again. The network gives what each action gains over this."""
    scales: dict[Action, tuple[int, float]]
    """For each action but the fold, its output of the network and the chips that a unit is."""
    can_win: Array
    odds: Odds

    def chances(self, softness: float) -> Array:
        odds = np.exp((self.values - self.values.max(0)) / (softness * self.pot))
        if self.actions[0] == FOLD:  # no estimate may pay off with a lost hand, or fold a won one
            odds[0] = (odds[0] + 1e-9) * (self.equity < 1 - HOPELESS)
            odds[1] = (odds[1] + 1e-9) * (self.can_win)
        return odds / odds.sum(0)

    def chances_in(self, style: Style) -> Array:
        """By action and kind. What is not on offer becomes a call."""
        fold, call, bet = self.odds.chances(style)
        sizes = sum([action.to > 0 for action in self.actions])
        stay = [fold, call] if self.actions[0] == FOLD else [call]
        return np.array([*stay, *[bet / sizes] * sizes] if sizes else [*stay[:-1], call + bet])

    def likelihood(self, action: Action) -> Array:
        """By kind, the chance of any legal action. A size counts as the nearest of the two."""
        if action.verb is Verb.PROTECT:
            return np.ones_like(self.equity)
        chances = self.chances(READ)
        chances += STRAIGHTFORWARD * (self.chances_in(Style()) - chances)
        if not action.to:
            return chances[self.actions.index(action)]
        sizes = [it for it in self.actions if it.to]
        nearest = min(sizes, key=lambda it: abs(log(it.to / action.to)))
        strength = (self.equity + 0.01) / (self.equity.max() + 0.01)
        overbet = max(0.0, log2(action.to / sizes[-1].to))
        return chances[self.actions.index(nearest)] * strength ** min(2 * overbet, 6)


def choice(spot: Spot, network: Network) -> Choice:
    (seat, betting), street = spot.turn, spot.street
    me, rivals, legal = spot.players[seat], spot.rivals(seat), betting.legal()
    stay = legal[legal[0] == FOLD]
    price = betting.move(seat, stay).price
    pots = spot.pots(seat, price)
    pot = sum([it.amount for it in pots]) + spot.rules.small_bet

    against = street.against(seat, rivals, spot.ranges)
    field, mine = against.prod(0), spot.ranges[seat]
    equity, each = street.shares(seat, field), street.shares(seat, against)
    halves = np.vecdot(street.finish[seat], field)
    won = spot.showdown(seat, price, against) if pots[1:] else equity * pots[0].amount
    ahead = np.vecdot(street.ahead[seat], spot.ranges[:, None]).take(rivals, 0)
    plain = street.equity(seat, rivals, street.any_cards)
    average, any_cards = mine @ equity, street.any_cards[seat]
    by_kind = [
        *(halves[:, 0], halves[:, -1], np.sqrt(equity), won / pot, plain),
        *(each.min(0), each.sum(0) / len(rivals), ahead.prod(0), ahead.min(0), equity - average),
        street.shares(seat, field * field * field),
        (equity[:, None] > equity) @ mine,
        (equity[:, None] > equity) @ any_cards,
        each[rivals.index(spot.last_bettor)] if spot.last_bettor in rivals else each.min(0),
    ]

    active = [spot.players[at] for at in rivals if spot.players[at].active]
    behind = min(me.stack - price, max([it.stack + it.bet - betting.level for it in active] + [0]))
    level, sizes = me.bet + price, _sizes(spot, legal)
    raises = [size.to - level for size in sizes] or [0]
    public = [
        *setting(spot.rules, spot.round),
        *(average, mine @ equity**2, any_cards @ equity, any_cards @ plain, mine @ plain),
        *(mine @ ahead.prod(0), mine @ (equity > 0.8), mine @ (equity < 0.1)),
        *(1 / len(rivals), len(active) / 4, len(active) < len(rivals), pots[0].amount / pot),
        sum([at not in betting.acted for at in rivals]) / 4,
        sum([it.bet < level for it in active]) / 4,
        sum([it.bet == betting.level > 0 for it in active]) / 2,
        *(2 * price / pot, log1p(me.bet / pot), legal[0] == FOLD, betting.bring_in_owed),
        *(spot.bets > 0, min(spot.bets, 4) / 2, spot.last_bettor == seat),
        spot.last_bettor in rivals,
        *(log1p(raises[0] / pot), log1p(raises[-1] / pot), log1p(min(behind / pot, 30)) / 2),
        *[log1p(bet / pot) for bet in later_bets(spot.rules, spot.round, pot, behind)],
    ]
    inputs = Inputs(4 * np.array(by_kind, np.float32).T - 2, np.array(public, np.float32))

    gains, plain_value = run(network, inputs), won - price
    scales = {stay: (0, float(pot))}
    for output, size in zip((2, 1), reversed(sizes), strict=False):
        scales[size] = output, pot + min(size.to - level, behind)
    actions = [*legal[: legal.index(stay)], stay, *sizes]
    values = np.zeros((len(actions), street.kinds))
    for action, (output, scale) in scales.items():
        values[actions.index(action)] = plain_value + scale * gains[:, output]
    more = min(spot.rules.small_bet * (ROUNDS - spot.round), behind)
    needed = (price + more) / (pot - spot.rules.small_bet + (len(rivals) + 1) * more)
    odds = Odds(plain, needed * (legal[0] == FOLD), len(rivals), spot.bets)
    can_win = won > HOPELESS * pot
    return Choice(actions, values, pot, equity, inputs, plain_value, scales, can_win, odds)


def _sizes(spot: Spot, legal: list[Action]) -> list[Action]:
    """The least and the most; where any amount may be bet, half the pot and the pot."""
    if amounts := spot.turn[1].amounts():
        nearly_all = amounts.most <= 1.5 * amounts.pot
        sizes = [amounts.half_pot, amounts.most if nearly_all else amounts.pot]
    else:
        sizes = [action.to for action in legal if action.to]
    return [Action(Verb.RAISE, to) for to in sorted({*sizes[:1], *sizes[-1:]})]
