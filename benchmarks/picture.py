"""What the drawn table and the charts cost. Times are medians of this thread's CPU time."""

import mmap
import random
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from statistics import median
from time import thread_time

from PIL import Image

from benchmarks.figure import Figure
from bot.render.pictures import chart_picture, table_picture
from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import BRING_IN, CALL
from engine.rules import HOME, MAX_PLAYERS

NAMES = ("Alice", "Bartholomew", "Carol 🔥", "Дмитрий", "Eve of the River", "Finn", "Zoë", "Hana")


def showdown(rng):
    """Eight players with five cards each, all face up: the busiest picture there is."""
    deal, deck = Deal(HOME, [100 * CHIP] * MAX_PLAYERS), rng.sample(PACK, len(PACK))
    while not deal.result:
        if deal.cards_due:
            deal.deal_street(deck)
        else:
            deal.act(BRING_IN if BRING_IN in deal.legal() else CALL)
    return deal.view()


def names_at(table):
    return [(f"{name} {table}", f"user_{table}_{seat}") for seat, name in enumerate(NAMES)]


def ms(work, *args):
    start = thread_time()
    work(*args)
    return (thread_time() - start) * 1000


def pillow_png(image):
    image.save(BytesIO(), "PNG", compress_level=2)


def tables(views):
    names = names_at(0)
    first = median(ms(table_picture, view, names) for view in views)
    again = median(ms(table_picture, view, names) for view in views)
    yield Figure("Asking for a table that has changed", f"{first * 1000:.0f} µs")
    yield Figure("Asking for it again", f"{again * 1000:.0f} µs")

    drawing, encoding, sizes = [], [], []
    for view in views:
        picture = table_picture(view, names)
        file = picture.draw()  # also makes any card that has not been seen yet
        sizes.append(len(file) / 1000)
        drawing.append(ms(picture.draw))
        encoding.append(ms(pillow_png, Image.open(BytesIO(file)).copy()))
    whole, ratio = median(drawing), median(drawing) / median(encoding)
    yield Figure("A full table, drawn and encoded", f"{whole:.2f} ms")
    yield Figure("Against Pillow only encoding it", f"{ratio:.2f} times", "at most 2", ratio <= 2)
    yield Figure("The largest file", f"{max(sizes):.1f} kB", "at most 40 kB", max(sizes) <= 40)

    new = median(ms(table_picture(view, names_at(-at)).draw) for at, view in enumerate(views, 1))
    yield Figure("A full table of eight names never seen before", f"{new:.2f} ms")


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def memory(views, count):
    """Pillow's pixels are not Python's, so this reads the whole process."""
    before = resident()
    for table in range(1, count + 1):
        table_picture(views[table % len(views)], names_at(table)).draw()
    held = resident() - before
    yield Figure(f"Names and pictures kept for {count:,} full tables", f"{held / 1e6:.1f} MB")


def charts(rng):
    for lines, deals in ((1, 100_000), (64, 200)):
        walks = [
            ((f"Player {at}",), list(accumulate(rng.randint(-9, 9) * CHIP for _ in range(deals))))
            for at in range(lines)
        ]
        asking = median(ms(chart_picture, "Winnings", walks) for _ in range(5))
        drawing = median(ms(chart_picture("Winnings", walks).draw) for _ in range(5))
        name = f"A chart of {lines} × {deals:,} deals"
        yield Figure(name, f"{asking:.1f} ms to ask for, {drawing:.0f} ms to draw")


def run(quick):
    rng = random.Random(1)
    views = [showdown(rng) for _ in range(40 if quick else 400)]
    yield from tables(views)
    yield from memory(views, 50 if quick else 1000)
    yield from charts(rng)
