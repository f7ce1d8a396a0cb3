"""Checks all that the coach says against cards dealt out afresh, with every hole card in turn.

``HINT_DEALS=40`` plays so many deals of each game, in place of one.
"""

import os
from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks.players.scoring import Worlds
from bot.render.card_words import hand_name
from engine.cards import PACK, rank_of
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, FOLD
from engine.games import Game
from engine.players import Level, decide, hard
from engine.players.advice import Reason, Sizing
from engine.players.coach import advise
from engine.players.outlook import answers
from engine.players.review import mistakes
from engine.rankings import ranking_of
from tests.engine.players.tables import variant

DEALS = int(os.environ.get("HINT_DEALS", "1"))
HOLES, WORLDS = 4, 1200
ERROR = 0.07
"""Of so few worlds, and of the coach's taking the rivals' cards to be independent."""


class Truth:
    """A seat's chances, with the rivals' hole cards drawn from the ranges that the coach reads."""

    def __init__(self, view, seat, rng):
        reading, game = hard.read(view), view.rules.game
        street, self.view, self.me = reading.spot.street, view, view.seats[seat]
        self.rivals = reading.spot.rivals(seat)
        holes = [np.zeros((WORLDS, 0), int)] * len(view.seats)
        holes[seat] = np.tile(self.me.holes, (WORLDS, 1))
        for at in self.rivals:
            kinds = street.kind_of[at]
            alike = np.bincount(kinds, street.live)[kinds]
            odds = street.live * reading.ranges[at][kinds] / np.maximum(alike, 1)
            drawn = rng.choice(len(odds), WORLDS, p=odds / odds.sum())
            holes[at] = np.transpose(np.unravel_index(drawn, [len(PACK)] * len(self.me.holes)))
        worlds = Worlds(view, holes, rng)
        self.error = ERROR * (WORLDS / max(len(worlds), 1)) ** 0.5
        grades = np.array([worlds.grades[at] for at in (seat, *self.rivals)])
        best = grades == grades.max(0)
        self.halves = (best[0] / best.sum(0)).mean(-1)
        self.best_so_far = np.max(
            [self._so_far(game, holes[at][worlds.kept], view.seats[at].up) for at in self.rivals], 0
        )

    @staticmethod
    def _so_far(game, holes, up):
        unique, places = np.unique(holes, axis=0, return_inverse=True)
        return np.array([game.strengths([*it, *up]) for it in unique.tolist()])[places.ravel()]

    @property
    def ahead(self):
        return (self.best_so_far < self.me.strengths).mean(0).min()


def check_numbers(advice, truth):
    seen, game = advice.outlook, truth.view.rules.game
    assert seen.halves == pytest.approx(truth.halves, abs=2 * truth.error)
    for said, true in zip(seen.halves, truth.halves, strict=True):
        assert said == true or 0 < said < 1
    assert seen.pot_odds == pytest.approx(advice.pot_odds)
    assert (truth.best_so_far >= seen.likely).mean(0).min() > 0.5 - truth.error
    if seen.read is not None:
        ranking = ranking_of(seen.read)
        boards = [ranking.strength(truth.view.seats[at].up) for at in truth.rivals]
        assert seen.read in seen.likely
        assert hand_name(seen.read) != hand_name(max(boards))
        assert not ranking.low or "low" in hand_name(seen.read)
    for card in advice.outs:
        assert game.strengths([*truth.me.cards, card])[0] > seen.likely[0]
        if game is Game.HIGH_LOW and truth.halves[1] > 0.1 + truth.error:
            assert rank_of(card) not in map(rank_of, truth.me.cards)


def is_true(advice, truth, kind):
    """Whether the reason's sentence holds."""
    view, seen, action = truth.view, advice.outlook, advice.move.action
    chance, needed, reading = seen.chance, advice.pot_odds, hard.read(truth.view)
    cards_to_come, leads = view.round < 4, truth.ahead > 0.5 - truth.error and chance > 0.5
    others = [view.seats[at] for at in truth.rivals]
    others_owe = any(it.stack and it.bet < view.level for it in others)
    can_bet_on = truth.me.stack > view.to_call(view.to_act) and any(it.stack for it in others)
    if action.to:
        answer = answers(reading, kind, action)
        return {
            Reason.VALUE: answer.worse_call > answer.better_call,
            Reason.DENY: leads and cards_to_come,
            Reason.BUILD: chance > 1 / (1 + len(others)),
            Reason.HIGH_HALF: seen.halves[1:] and seen.halves[0] > 0.5 and answer.all_fold,
            Reason.LOW_HALF: seen.halves[1:] and seen.halves[1] > 0.5 and answer.all_fold,
            Reason.SEMI_BLUFF: cards_to_come and answer.all_fold > 0.05 and chance > 0.02,
            Reason.BLUFF: max(seen.halves) < 0.5 and answer.better_fold > 0.01,
            Reason.UNBEATABLE: min(truth.halves) == 1,
            Reason.LITTLE_RISK: min(seen.halves) > 0.85,
        }[advice.reason]
    if action == FOLD:
        return {
            Reason.BEATEN: seen.side_chance == 0,
            Reason.TOO_DEAR: chance < needed,
            Reason.CLOSE: abs(chance - needed) < 0.03 and chance > 0.75 * needed,
            Reason.MORE_TO_PAY: seen.side_chance >= needed and (cards_to_come or others_owe),
        }[advice.reason]
    if needed:
        return {
            Reason.PRICE: chance > needed,
            Reason.CLOSE: abs(chance - needed) < 0.03 and chance > 0.75 * needed,
            Reason.IMPLIED: chance < needed and cards_to_come and can_bet_on,
            Reason.OTHERS_TO_ACT: others_owe,
            Reason.SIDE_POT: seen.side_chance > chance,
        }[advice.reason]
    bet = next((it for it in reading.choices().actions if it.to), None)
    return {
        Reason.CHEAP: action == BRING_IN,
        Reason.FREE: action == CALL,
        Reason.TRAP: leads,
        Reason.ONLY_BETTER_CALL: bet and answers(reading, kind, bet).worse_call < 0.01,
    }[advice.reason]


def deals(game, rng):
    """Each turn of deals among the characters, and then the finished deal."""
    for _ in range(DEALS):
        rules = variant(game, rng.choice(["fixed", "pot", "none"]))
        levels = rng.choices([Level.LOOSE, Level.BLUFFER, Level.HARD], k=rng.choice([2, 2, 3, 4]))
        deal, deck = Deal(rules, [100 * CHIP] * len(levels)), rng.sample(PACK, len(PACK))
        while not deal.result:
            if deal.cards_due:
                deal.deal_street(deck)
            else:
                yield deal
                deal.act(decide(deal.view(deal.to_act), levels[deal.to_act], rng))
        yield deal


def with_other_holes(deal, rng):
    seat, game = deal.to_act, deal.rules.game
    unseen = sorted(set(PACK).difference(*[game.up(it.cards) for it in deal.players]))
    for _ in range(HOLES):
        twin, holes = deal.copy(), rng.sample(unseen, 2)
        cards = enumerate(deal.players[seat].cards)
        twin.players[seat].cards = tuple(it if game.is_up(at) else holes.pop() for at, it in cards)
        yield twin.view(seat)


@pytest.mark.parametrize("game", Game)
def test_every_hint_and_review_agrees_with_the_numbers_behind_it(game):
    rng, dice, said = Random(game.value), np.random.default_rng(0), Counter()
    misses = []
    for deal in deals(game, rng):
        if deal.result:
            for found in mistakes(deal.view(0), 0):
                both_bet = found.played.action.to and found.better.action.to
                assert found.cost >= CHIP
                assert isinstance(found.reason, Sizing) == bool(both_bet)
            continue
        for view in with_other_holes(deal, rng):
            seat, reading = view.to_act, hard.read(view)
            advice, truth = advise(view, seat, rng), Truth(view, seat, dice)
            holding = np.ravel_multi_index(truth.me.holes, [len(PACK)] * len(truth.me.holes))
            kind, choices = reading.spot.street.kind_of[seat, holding], reading.choices()
            check_numbers(advice, truth)
            assert advice.move == view.move(advice.move.action)
            if advice.reason is Reason.BALANCE:
                at, values = choices.actions.index(advice.move.action), choices.values[:, kind]
                assert choices.chances[at, kind] > 0 or values[at] > values.max() - view.pot / 20
            else:
                assert is_true(advice, truth, kind), advice
            said[advice.reason] += 1
            misses.append(abs(advice.outlook.chance - truth.halves.mean()))
    print(f"{game}: {said.total()} hints, off by {np.mean(misses):.3f}, at most {max(misses):.3f}")
    assert np.mean(misses) < 0.025
    assert said[Reason.BALANCE] < said.total() / 5
