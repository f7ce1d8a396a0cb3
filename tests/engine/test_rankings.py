from collections import Counter
from itertools import combinations, pairwise

import treys

from engine.cards import PACK, format_cards, parse_cards
from engine.rankings import Category, category_of, strength


def test_all_hands_fall_into_the_known_counts_and_into_treys_order():
    theirs = [treys.Card.new(format_cards(card)) for card in PACK]
    evaluate = treys.Evaluator().hand_size_map[5]
    ranks = map(strength, combinations(PACK, 5)), map(evaluate, combinations(theirs, 5))
    pairs = Counter(zip(*ranks, strict=True))

    assert len({ours for ours, _ in pairs}) == 7462
    assert [their_rank for _, their_rank in sorted(pairs)] == list(range(7462, 0, -1))
    counts = Counter()
    for (ours, _), hands in pairs.items():
        counts[category_of(ours)] += hands
    assert counts == {
        Category.HIGH_CARD: 1_302_540,
        Category.PAIR: 1_098_240,
        Category.TWO_PAIRS: 123_552,
        Category.TRIPS: 54_912,
        Category.STRAIGHT: 10_200,
        Category.FLUSH: 5_108,
        Category.FULL_HOUSE: 3_744,
        Category.QUADS: 624,
        Category.STRAIGHT_FLUSH: 40,
    }


def test_boards_count_groups_and_high_cards_but_no_part_of_a_straight_or_flush():
    rising = ["9sTsJsQs", "2c3d4hKs", "2c3d4hAs", "2c2d3h4s", "AcAdKhQs", "2c2d3h3s", "2c2d2h3s"]
    boards = [strength(parse_cards(board)) for board in [*rising, "2c2d2h2s"]]
    assert all(low < high for low, high in pairwise(boards))
