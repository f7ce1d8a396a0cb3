from bot.render import card_words, story
from tests.engine.deals import WORKED, finished, written

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ROOM = {"_profile": '"cardroom"'}


def test_each_action_has_its_own_word():
    lines = [*WORKED[:2], "p1 pb", "p2 cbr 2", "p1 cbr 4", "p2 cc", *WORKED[4:7], "p1 cbr 2"]
    assert story.rounds(written([*lines, "p2 ap"], (7, 100), **ROOM).view(), NAMES) == [
        [
            "Round 1: Ann `9♣\ufe0e`, Bo `Q♥\ufe0e`",
            *("Ann brings in 1", "Bo completes to 2", "Ann raises to 4", "Bo calls 2"),
        ],
        [
            "Round 2: Ann `4♦\ufe0e`, Bo `J♠\ufe0e`",
            "Bo checks",
            "Ann bets 2, all-in",
            "Bo is protected",
        ],
    ]


def test_a_showdown_says_what_beat_what():
    assert story.payouts(written().view(), NAMES) == [
        "Ann wins 14: pair of kings beats pair of queens"
    ]


def test_a_mucked_hand_is_neither_shown_nor_named():
    view = written(_rake=[[10, 0.5]], **ROOM).view()
    assert story.showdown(view, NAMES) == [
        "Ann shows `K♥\ufe0e 9♣\ufe0e 4♦\ufe0e K♠\ufe0e 2♥\ufe0e`, pair of kings",
        "Bo mucks",
    ]
    assert story.payouts(view, NAMES) == ["Ann wins 13.50: pair of kings", "Rake: 0.50"]


def test_a_split_pot_and_a_side_pot_are_told_apart():
    hands = ["AhKh9h5h2c", "AcKc9c5c2d", "3s4s6s7sJd"]
    lines = [f"d dh p{seat} {hand[:4]}" for seat, hand in enumerate(hands, 1)]
    lines += ["p3 pb", "p2 cc"]
    for at in (4, 6, 8):
        lines += [f"d dh p{seat} {hand[at : at + 2]}" for seat, hand in enumerate(hands, 1)]
    assert story.payouts(written(lines, (1, 2, 2)).view(), NAMES) == [
        "Ann (2) and Bo (1) split 3 (main pot): ace high",
        "Bo wins 2 (side pot): ace high beats jack high",
    ]


def test_any_deal_can_be_told_without_a_folded_or_mucked_hole_card():
    for seed in range(300):
        deal, _ = finished(seed)
        view = deal.view()
        parts = [
            *story.rounds(view, NAMES),
            story.showdown(view, NAMES),
            story.payouts(view, NAMES),
        ]
        told = " ".join(line for part in parts for line in part)
        for seat, player in zip(view.seats, deal.players, strict=True):
            assert (card_words.cards(player.cards[:1]).strip("`") in told) == seat.known
