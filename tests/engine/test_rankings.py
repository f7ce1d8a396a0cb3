from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, product
from math import comb, prod

import pytest
import treys

from engine.cards import PACK, format_cards, parse_cards
from engine.rankings import (
    HIGH,
    LOW,
    RANKINGS,
    SOKO,
    Category,
    category_of,
    ranking_of,
    ranks_of,
    strength,
)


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


def rank_classes():
    """Each set of five ranks, in mixed suits, and how many hands have those ranks."""
    for ranks in combinations_with_replacement(range(13), 5):
        if hands := prod(comb(4, count) for count in Counter(ranks).values()):
            yield [4 * rank + at % 4 for at, rank in enumerate(ranks)], hands


def test_there_are_6175_lows_whatever_the_suits():
    lows = Counter()
    for cards, hands in rank_classes():
        lows[LOW.strength(cards)] += hands
    assert (len(lows), lows.total()) == (6175, comb(52, 5))
    assert max(lows) == LOW.strength(parse_cards("Ah2h3h4h5h"))
    assert list(Counter(map(category_of, sorted(lows, reverse=True))).items()) == [
        (Category.HIGH_CARD, 1287),
        (Category.PAIR, 2860),
        (Category.TWO_PAIRS, 858),
        (Category.TRIPS, 858),
        (Category.FULL_HOUSE, 156),
        (Category.QUADS, 156),
    ]


def test_soko_hands_fall_into_the_known_counts():
    """Hands with four or five clubs stand for all four suits, and the rest go by their ranks."""
    counts, suited = Counter(), Counter()
    clubs, others = PACK[::4], [card for card in PACK if card % 4]
    four_clubs = ((*four, fifth) for four, fifth in product(combinations(clubs, 4), others))
    for cards in (*combinations(clubs, 5), *four_clubs):
        counts[category_of(SOKO.strength(cards))] += 4
        suited[tuple(sorted(card // 4 for card in cards))] += 4
    for cards, hands in rank_classes():
        ranks = tuple(card // 4 for card in cards)
        counts[category_of(SOKO.strength(cards))] += hands - suited[ranks]
    assert [counts[category] for category in SOKO.categories] == [
        *(40, 624, 3_744, 5_108, 10_200, 54_912, 123_552),
        *(110_940, 92_208, 1_047_552, 1_150_080),
    ]


@pytest.mark.parametrize(
    ("ranking", "rising"),
    [
        (LOW, "KcKdKhKsQc 2c2d2hAsAc AcAdAh3s2c 2c2dAhAs3c 2c2dAh3s4c AcAdKhQsJc"),
        (LOW, "AcAd2h3s4c KcQdJhTs9c 8c4d3h2sAc 7c6d5h4s2c"),
        (LOW, "2c2d AcAd KcQd Kc2d KcAd 2cAd"),
        (SOKO, "AcAdKhQs9c Ac2d3h4sKc Ac2d3h4sAd 2c3d4h5s7c JcQdKhAs2c"),
        (SOKO, "JcQdKhAsAc 2c3c4c5cKd 2c3c4c6c2d 2c2d3h3s4c"),
        (SOKO, "QcKdAh2s AcAdKhQs Ac2d3h4s JcQdKhAs 2c3c4c5c 2c2d3h3s"),
        (SOKO, "2c3c4c 2c3d5h"),
    ],
)
def test_hands_and_boards_rise_in_order(ranking, rising):
    hands = [ranking.strength(parse_cards(cards)) for cards in rising.split()]
    assert all(worse < better for worse, better in pairwise(hands))


@pytest.mark.parametrize("ranking", RANKINGS)
def test_each_category_has_a_true_example_from_the_best_down(ranking):
    hands = list(map(ranking.strength, ranking.categories.values()))
    assert list(map(category_of, hands)) == list(ranking.categories)
    assert hands == sorted(hands, reverse=True)
    assert set(map(ranking_of, hands)) == {ranking}


@pytest.mark.parametrize(
    ("ranking", "cards", "number", "ranks"),
    [
        (HIGH, "KhKc9d4s2c", 0x1C8310, (11, 7, 2, 0)),
        (LOW, "Ah8c6d4s2c", 0x1568ACD, (6, 4, 2, 0, 12)),
        (SOKO, "Ah2c3d4sKc", 0x223C000, (2, 11)),
    ],
)
def test_a_stored_strength_keeps_its_number_and_names_its_ranks(ranking, cards, number, ranks):
    assert (ranking.strength(parse_cards(cards)), ranks_of(number)) == (number, ranks)
