import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from bot.render.card_words import card_name
from bot.render.pictures import hand_ranks_picture, paint, sprites, table, table_picture
from bot.render.pictures.hole_cards import hole_cards_picture
from engine.cards import HIDDEN, PACK, parse_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL, FOLD
from engine.games import Game
from engine.rankings import RANKINGS
from engine.rules import HOME
from tests.bounds import at_most

NAMES = [(name,) for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
STACK = 100 * CHIP


def opened(picture):
    return Image.open(BytesIO(picture.draw())).convert("RGB")


def first_round(cards):
    deck = parse_cards(cards)
    deal = Deal(HOME, [STACK] * (len(deck) // 2))
    deal.deal_street(deck)
    return deal


def called_down(deck, players, game=Game.CLASSIC):
    deal = Deal(replace(HOME, game=game), [STACK] * players)
    while not deal.result:
        if deal.cards_due:
            deal.deal_street(deck)
        else:
            deal.act(BRING_IN if BRING_IN in deal.legal() else CALL)
    return deal


def gold_seats(picture):
    """Of three players, those whose plate is gold."""
    image, plates = opened(picture), [(61, 125), (359, 125), (210, 419)]
    return [seat for seat, plate in enumerate(plates) if image.getpixel(plate) == paint.GOLD]


@pytest.mark.parametrize("players", range(2, 9))
def test_through_a_deal_the_size_stays_and_only_cards_folds_and_the_result_change_it(players):
    rng = random.Random(players)
    for _ in range(3):
        deal, deck, seen = Deal(HOME, [STACK] * players), rng.sample(PACK, 52), {}
        for _ in at_most(200):
            picture = table_picture(deal.view(), NAMES)
            drawn = (picture.name, picture.alt, picture.draw())
            moment = (deal.round, len(deal.unfolded), bool(deal.result))
            assert seen.setdefault(moment, drawn) == drawn
            if deal.result:
                break
            deal.deal_street(deck) if deal.cards_due else deal.act(rng.choice(deal.legal()))
        names, alts, files = map(set, zip(*seen.values(), strict=True))
        assert len(names) == len(alts) == len(files) == len(seen)
        assert len({Image.open(BytesIO(file)).size for file in files}) == 1


def test_the_public_picture_is_the_same_whatever_the_hole_cards():
    one, other = (table_picture(first_round(f"{h}9c2d").view(), NAMES) for h in ("AsKs", "3h4h"))
    assert (one, one.draw()) == (other, other.draw())


def test_a_private_view_shows_its_hole_card_but_keeps_it_out_of_the_file_name():
    ace, three = (table_picture(first_round(f"{h}Ks9c2d").view(0), NAMES) for h in ("As", "3h"))
    assert ace.name == three.name
    assert ace.draw() != three.draw()
    assert ace.alt.startswith("Ann, 99: ace of spades in the hole, nine of clubs.")


def test_showing_after_the_deal_changes_the_file_name():
    deal = first_round("AsKs9c2d")
    deal.act(BRING_IN)
    deal.act(FOLD)
    mucked, shown = (table_picture(deal.view(volunteers=seats), NAMES) for seats in ((), (1,)))
    assert mucked.name != shown.name
    assert mucked.alt == (
        "Ann, 99, folded: nine of clubs. Bob, 101, dealer, winner of 2: two of diamonds."
    )


def test_the_file_name_is_the_same_in_another_process():
    code = (
        "from bot.render.pictures import table_picture; from engine.deal import Deal;"
        "from engine.rules import HOME; deal = Deal(HOME, [10000] * 2);"
        "deal.deal_street(range(4));"
        "print(table_picture(deal.view(), [['Ann'], ['Bob']]).name)"
    )
    root = Path(__file__).parents[3]
    name = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip()
    assert name == table_picture(first_round("2c2d2h2s").view(), NAMES).name


def test_players_are_drawn_and_told_in_the_order_of_their_places():
    view = called_down(parse_cards("As2c3d Ah7c8d Ad9c4d Ac5h6h KsJhQh".replace(" ", "")), 3).view()
    assert gold_seats(table_picture(view, NAMES)) == [0]
    moved = table_picture(view, NAMES, places=[7, 0, 4])
    assert gold_seats(moved) == [2]
    assert (
        moved.alt.index("Bob")
        < moved.alt.index("Cy, 98, dealer")
        < moved.alt.index("Ann, 104, winner")
    )


def test_both_winners_of_a_split_pot_are_marked():
    deck = parse_cards("AsAh2c KsKh3d QdQc7s 9d9c8s 4s4h5d".replace(" ", ""))
    picture = table_picture(called_down(deck, 3).view(), NAMES)
    assert gold_seats(picture) == [0, 1]
    assert picture.alt.count("winner") == 2


def test_the_longest_alt_text_fits_and_keeps_every_card_and_the_start_of_every_name():
    wordiest = sorted(PACK, key=lambda card: -len(card_name(card)))[:40]
    view = called_down(wordiest, 8).view()
    view = replace(view, seats=tuple(replace(seat, folded=True) for seat in view.seats))
    picture = table_picture(view, [(str(seat) * 32,) for seat in range(8)])
    assert len(picture.alt) <= 1024
    assert all(card_name(card) in picture.alt for card in wordiest)
    assert all(str(seat) * 8 in picture.alt for seat in range(8))


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("name", ["W" * 32, "Щ" * 100, "ǄẲjÅ" * 8, "@everyone\n**x**"])
def test_a_name_stays_on_its_plate(players, name):
    view = first_round("AsKsQsJsTs9s8s7s6s5s4s3s2sAhKhQh"[: 4 * players]).view()
    plain = opened(table_picture(view, NAMES))
    named = opened(table_picture(view, [(name,), *NAMES[1:]]))
    left, top, right, bottom = ImageChops.difference(plain, named).getbbox()
    assert right - left <= (144 if players == 8 else 180) and bottom - top <= 27


@pytest.mark.parametrize("name", ["محمد", "สมชาย", "山田太郎", "민수"])
def test_a_name_that_the_font_lacks_is_drawn_as_the_username_and_still_spoken(name):
    view = called_down(PACK, 2).view()
    picture = table_picture(view, [(name, "user"), (name, "other")])
    assert picture.draw() == table_picture(view, [("user",), ("other",)]).draw()
    assert name in picture.alt


def test_a_second_hole_card_is_as_secret_as_the_first():
    def before_the_last_bet(last_cards):
        deal = Deal(replace(HOME, game=Game.LAST_DOWN), [STACK] * 2)
        while deal.round < 4:
            if deal.cards_due:
                deal.deal_street([*range(8), *last_cards])
            else:
                deal.act(BRING_IN if BRING_IN in deal.legal() else CALL)
        return deal

    one, other = before_the_last_bet([50, 51]), before_the_last_bet([20, 30])
    first, second = (table_picture(deal.view(), NAMES) for deal in (one, other))
    assert (first, first.draw()) == (second, second.draw())
    assert table_picture(one.view(0), NAMES).name == table_picture(other.view(0), NAMES).name


def test_the_private_picture_tells_its_card_only_in_its_pixels():
    one, other = hole_cards_picture((3,)), hole_cards_picture((4,))
    assert one == other
    assert one.draw() != other.draw()


@pytest.mark.parametrize("game", Game)
def test_any_showdown_is_drawn(game):
    for players in range(2, 9):
        deck = random.Random(players).sample(PACK, 52)
        picture = table_picture(called_down(deck, players, game).view(), NAMES)
        assert "winner" in picture.alt
        assert paint.GOLD in {colour for _, colour in opened(picture).getcolors()}


def test_a_full_table_is_a_small_palette_png_wider_than_it_is_tall():
    file = table_picture(called_down(random.Random(1).sample(PACK, 52), 8).view(), NAMES).draw()
    image = Image.open(BytesIO(file))
    assert (image.format, image.mode) == ("PNG", "P")
    assert image.width > image.height
    assert len(file) <= 40_000


def test_threads_that_draw_at_once_get_the_same_pictures():
    views = [called_down(random.Random(seed).sample(PACK, 52), 8).view() for seed in range(8)]
    pictures = [table_picture(view, NAMES) for view in views]
    sprites.card.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda picture: picture.draw(), pictures))
    sprites.card.cache_clear()
    assert together == [picture.draw() for picture in pictures]


@pytest.mark.parametrize("dim", [False, True])
def test_every_card_differs_by_shape_alone_at_the_size_of_a_phone(dim):
    def silhouette(card):
        sprite = Image.open(BytesIO(paint.png(sprites.card(card, (44, 60), dim=dim))))
        grey = sprite.convert("L").reduce(2).crop((2, 2, 20, 28))
        middle = sum(grey.getextrema()) / 2
        return [level < middle for level in grey.tobytes()]

    shapes = [silhouette(card) for card in (*PACK, HIDDEN)]
    for at, shape in enumerate(shapes):
        for other in shapes[:at]:
            assert sum(a != b for a, b in zip(shape, other, strict=True)) >= 8


@pytest.mark.parametrize("ink", paint.SUIT_INKS)
def test_folded_cards_keep_the_contrast_that_large_text_needs(ink):
    def luminance(colour):
        weights = zip(colour, (0.2126, 0.7152, 0.0722), strict=True)
        return 0.05 + sum(weight * (level / 255) ** 2.2 for level, weight in weights)

    assert luminance(paint.dimmed(paint.WHITE)) / luminance(paint.dimmed(ink)) >= 4


@pytest.mark.parametrize("ranking", RANKINGS, ids=lambda it: it.key)
def test_the_hand_ranks_follow_the_game(ranking):
    picture = hand_ranks_picture(ranking)
    assert opened(picture).width == paint.WIDTH
    assert len(picture.alt) <= 1024
    assert picture.alt.count(":") == len(ranking.categories)
    assert ("Four-flush" in picture.alt) == (ranking.key == "soko")
    assert ("down. No pair" in picture.alt) == ranking.low


@pytest.mark.parametrize("players", range(3, 9))
def test_hands_side_by_side_are_most_of_a_card_apart(players):
    layout = table._LAYOUTS[players]
    width, height = layout.hand_width, layout.card[1]
    for (x, y), (other_x, other_y) in combinations(layout.spots, 2):
        if abs(y - other_y) < height:
            assert abs(x - other_x) - width >= 0.9 * layout.card[0]


def test_drawing_loads_no_numpy():
    code = "import sys, bot.render.pictures; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
