import pytest

from engine.cards import parse_cards
from engine.players.last_round import solve
from engine.players.outlook import ANY_CARD, RANKS

BOARDS = parse_cards("QcQd7h2s"), parse_cards("Ac9d5h3s")
ACE, FOUR, EIGHT = parse_cards("Ad4d8d")
CATCHES_BLUFFS = tuple(1.0 if rank == 6 else 1e-9 for rank in RANKS)


@pytest.mark.parametrize(("pot", "bet"), [(800, 400), (2000, 400)])
def test_bluffs_and_calls_match_the_textbook_when_one_side_has_all_or_nothing(pot, bet):
    aces_or_fours = tuple(1.0 if rank in (2, 12) else 1e-9 for rank in RANKS)
    stakes = (pot // 2, pot // 2 + bet)
    queens, ace_high = solve(BOARDS, (0, 1), (CATCHES_BLUFFS, aces_or_fours), stakes)
    assert queens[EIGHT][0].call == pytest.approx(1, abs=0.01)
    assert ace_high[ACE][0].bet == pytest.approx(1, abs=0.01)
    assert 4 * ace_high[FOUR][0].bet / 3 == pytest.approx(bet / (pot + bet), abs=0.03)
    assert queens[EIGHT][1].call == pytest.approx(pot / (pot + bet), abs=0.03)


def test_a_suited_hole_card_plays_as_the_flush_that_it_makes():
    boards = parse_cards("QcQd7h2s"), parse_cards("Jh9h5h3h")
    _, four_hearts = solve(boards, (0, 1), (ANY_CARD, ANY_CARD), (400, 800, 1200))
    heart, club = parse_cards("4h4c")
    assert four_hearts[heart][1].fold < 0.01
    assert four_hearts[club][1].call < 0.01
