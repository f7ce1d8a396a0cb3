"""Loads what would otherwise hold every table up when somebody first needs it."""

from bot.core.record import prepare_formats
from bot.render.pictures import table_picture
from bot.typed.when import parse_zone, suggest_zones
from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.rules import HOME, MAX_PLAYERS


def warm_up() -> None:
    """The records' formats, the names of places, and the table's picture in each of its sizes."""
    prepare_formats()
    suggest_zones(str(parse_zone("London")))
    for players in range(2, MAX_PLAYERS + 1):
        view = Deal.replay(HOME, [100 * CHIP] * players, PACK, []).view()
        table_picture(view, [["Player"]] * players).draw()
