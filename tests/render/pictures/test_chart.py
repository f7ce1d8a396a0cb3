import random
from io import BytesIO
from itertools import accumulate, pairwise

import pytest
from PIL import Image

from bot.render.pictures import chart_picture, scales
from bot.render.pictures.lettering import LINE
from bot.render.pictures.paint import GOLD, PANEL
from engine.chips import CHIP, MAX_CHIPS


def opened(picture):
    return Image.open(BytesIO(picture.draw())).convert("RGB")


def walk(seed, deals):
    rng = random.Random(seed)
    return list(accumulate(rng.randint(-9, 9) * CHIP for _ in range(deals)))


@pytest.mark.parametrize(
    "lines",
    [
        [],
        [(["Ann"], [])],
        [(["Ann"], [0])],
        [(["Ann"], [-25])],
        [(["Ann"], [0, 0]), (["Bob"], [])],
        [(["W" * 32], [MAX_CHIPS - 25] * 2000), (["山田"], [25 - MAX_CHIPS])],
        [(["Ann"], walk(0, 100_000))],
        [([str(at) * 32], walk(at, 50)) for at in range(8)],
        [([f"{at:032}"], walk(at, 50 + at)) for at in range(64)],
    ],
)
def test_any_chart_stays_within_its_edges_and_its_alt_text_fits(lines):
    picture = chart_picture("A very long title 🔥 " * 80, lines)
    image = opened(picture)
    width, height = image.size
    edges = [(0, 0, width, 6), (0, height - 6, width, height)]
    edges += [(0, 0, 6, height), (width - 6, 0, width, height)]
    assert {colour for edge in edges for _, colour in image.crop(edge).getcolors()} == {PANEL}
    assert len(picture.alt) <= 1024


def test_winnings_go_up_and_losses_go_down():
    def heights(values):
        image = opened(chart_picture("Ann", [(["Ann"], values)]))
        return [
            next(y for y in range(image.height) if image.getpixel((x, y)) == GOLD)
            for x in (150, 400)
        ]

    early, late = heights([10 * CHIP])
    assert late < early
    early, late = heights([-10 * CHIP])
    assert late > early


def test_one_line_is_told_by_its_end_and_its_extremes():
    assert chart_picture("Winnings", [(["Ann"], [500, 120_000, -325, 700])]).alt == (
        "Winnings: a chart of 4 hands. At the end: Ann +7. "
        "Highest: +1,200 after hand 2. Lowest: -3.25 after hand 3."
    )


def test_a_crowd_is_told_by_its_best_and_worst():
    lines = [([f"P{at}"], [(at - 5) * CHIP]) for at in range(12)]
    assert chart_picture("Night", lines).alt == (
        "Night: a chart of 1 hand. At the end: P11 +6, P10 +5, P9 +4, P2 -3, P1 -4, P0 -5. "
        "The other 6 players finished between the best and the worst."
    )


def test_the_file_name_follows_the_title_the_names_and_every_value():
    charts = [("A", "Ann", 1), ("B", "Ann", 1), ("A", "Bob", 1), ("A", "Ann", 2)] * 2
    assert len({chart_picture(t, [([name], [v, 5])]).name for t, name, v in charts}) == 4


@pytest.mark.parametrize(
    ("low", "high", "chips"),
    [
        (0, 0, [0, 1]),
        (-25, 0, [-1, 0]),
        (-325, 700, [-4, -2, 0, 2, 4, 6, 8]),
        (0, 120_000, [0, 200, 400, 600, 800, 1000, 1200]),
    ],
)
def test_ticks_are_round_numbers_of_chips_that_cover_the_values(low, high, chips):
    assert list(scales.levels(low, high)) == [amount * CHIP for amount in chips]


def test_big_ticks_are_short():
    assert [*map(scales.short, (500, -2500, 10**7, 10**9))] == ["500", "-2.5k", "10M", "1B"]


def test_thinning_a_long_line_keeps_its_ends_and_its_spikes():
    values = [0] * 100_000
    values[777], values[778], values[-1] = 9, -9, 1
    kept = scales.outline(values, 200)
    assert len(kept) <= 402
    assert {(0, 0), (777, 9), (778, -9), (99_999, 1)} <= set(kept)


def test_labels_move_only_to_keep_apart_and_in_bounds():
    assert scales.spread([70, 200], 60, 300) == [70, 200]
    rng = random.Random(1)
    for _ in range(200):
        wanted = sorted(rng.choice([60, 300, rng.uniform(60, 300)]) for _ in range(8))
        heights = scales.spread(wanted, 60, 300)
        assert 60 <= heights[0] < heights[-1] <= 300
        assert all(below - above > LINE - 0.01 for above, below in pairwise(heights))
