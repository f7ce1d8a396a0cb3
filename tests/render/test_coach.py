from dataclasses import replace
from random import Random

import pytest

from bot.render.tables.coach import hint_note, review_screen
from engine.players.coach import Reason, advise
from engine.players.review import review
from tests.engine.players.tables import staged

PAID_OFF = "Ac2d8h9sJc 3cKh4dQsQd", "pb cc cc cc cc cc 4"
NO_MOVE = Reason.NOT_YOUR_TURN, Reason.FOLDED, Reason.OVER


def test_a_hint_gives_the_move_the_read_the_reason_and_the_price():
    assert hint_note(advise(staged(*PAID_OFF).view(0), 0, Random(0))).splitlines() == [
        "-# **Fold.** Their cards and bets suggest pair of queens or better. Your hand cannot win.",
        "-# Chance of winning: **0%**, assuming sound play · Pot odds: 33%",
    ]


@pytest.mark.parametrize("reason", [it for it in Reason if it not in NO_MOVE])
def test_every_reason_fits_a_phone(reason):
    advice = advise(staged("Ac2d8h 3c4d4h", "pb cc 2").view(0), 0, Random(0))
    assert len(hint_note(replace(advice, reason=reason))) <= 215


def test_a_hint_out_of_turn_suggests_no_move():
    assert "not your turn" in hint_note(advise(staged(*PAID_OFF).view(1), 1, Random(0)))


def test_a_review_names_the_move_its_cost_and_a_better_one():
    deal = staged(PAID_OFF[0], PAID_OFF[1] + " cc")
    (text,) = review_screen(7, review(deal.view(0), 0)).blocks
    assert "**Call 4** cost most, about 4 on average" in text
    assert "**Fold.**" in text
    assert "no decision of yours" in review_screen(7, None).blocks[0]
