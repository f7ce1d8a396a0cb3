from dataclasses import replace
from random import Random

import pytest

from bot.render.tables.coach import Rival, hint_note, review_text
from engine.players import Level
from engine.players.coach import Reason, advise
from engine.players.review import review
from tests.engine.players.tables import staged, variant

PAID_OFF = "Ac2d8h9sJc 3cKh4dQsQd", "pb cc cc cc cc cc 4"
NO_MOVE = Reason.NOT_YOUR_TURN, Reason.FOLDED, Reason.OVER


def hint(deal, seat=None, rival=None, **changes):
    seat = deal.to_act if seat is None else seat
    advice = replace(advise(deal.view(seat), seat, Random(0)), **changes)
    return hint_note(advice, deal.view(seat), {1 - seat: Rival("Slick", rival)} if rival else {})


def test_a_hint_gives_the_move_the_reason_and_the_price_but_does_not_repeat_the_board():
    assert hint(staged(*PAID_OFF)).splitlines() == [
        "-# **Fold.** Your hand cannot win.",
        "-# Chance of winning: **0%**, assuming sound play · Pot odds: 33%",
    ]


def test_a_hint_names_the_hand_that_a_raise_suggests():
    deal = staged("2c8h8d3s5d 4cKsQd9cJh", "pb cc cc cc cc cc 4 8")
    assert "suggest king-high straight or better" in hint(deal)


def test_a_hint_in_a_split_game_speaks_of_each_half():
    note = hint(staged("KcKdKhQs9c 2c3d4h6s8d", "pb" + " cc" * 5, rules=variant("high-low")), 0)
    assert "High half: **100%**, low half: **0%**" in note
    assert "bluff" not in note


def test_a_hint_names_a_bet_as_its_button_does():
    deal = staged("AcAd 3d2s", "pb", rules=variant(limit="none"))
    view = deal.view(0)
    half, other = (view.move(view.options[-1].action._replace(to=to)) for to in (300, 1700))
    assert "**Half 3.**" in hint(deal, move=half)
    assert "**Amount…: Raise to 17.**" in hint(deal, move=other)


def test_a_hint_says_what_a_character_tends_to_do():
    facing_bet = staged("9c9d4h 3dAcKs", "pb cc 2")
    seen = advise(facing_bet.view(0), 0, Random(0)).outlook._replace(side_chance=0.3)
    assert "lean towards calling" in hint(facing_bet, rival=Level.BLUFFER, outlook=seen)
    assert "lean towards folding" in hint(facing_bet, rival=Level.TIGHT, outlook=seen)
    assert "Slick" not in hint(facing_bet, rival=Level.MEDIUM, outlook=seen)
    assert "Slick" not in hint(staged(*PAID_OFF), rival=Level.BLUFFER)
    assert "Slick calls a lot" in hint(staged("9c9d4h 3dAcKs", "pb cc cc"), rival=Level.LOOSE)


@pytest.mark.parametrize("reason", [it for it in Reason if it not in NO_MOVE])
def test_every_reason_fits_a_phone(reason):
    assert len(hint(staged("Ac2d8h 3c4d4h", "pb cc 2"), rival=Level.LOOSE, reason=reason)) <= 230


def test_a_hint_out_of_turn_suggests_no_move():
    assert "not your turn" in hint(staged(*PAID_OFF), 1)


def test_a_review_names_the_move_its_cost_and_a_better_one():
    deal = staged(PAID_OFF[0], PAID_OFF[1] + " cc")
    text = review_text(7, review(deal.view(0), 0))
    assert "**Call 4** cost most, about 4 on average" in text
    assert "**Fold.**" in text
    assert "no decision of yours" in review_text(7, None)
