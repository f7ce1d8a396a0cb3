"""The table: everybody's cards, and nothing that a check, call or bet would change."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render.pictures import paint, sprites
from bot.render.pictures.lettering import clip, label, spoken
from bot.render.pictures.paint import FELT, GOLD, MUTED, WHITE, WIDTH, Size
from bot.render.screen import Picture
from bot.render.words import card_name
from engine.cards import HIDDEN, PACK, Card
from engine.rules import ROUNDS
from engine.view import View

MAX_ALT = 1024

_GAP = 6
_SEAT_HEIGHT = 106
_NAME_WIDTH = 214
_CARD_NAMES = [card_name(card) for card in PACK]


class _Seat(NamedTuple):
    names: tuple[str, ...]
    holes: tuple[Card, ...]
    up: tuple[Card, ...]
    folded: bool
    dealer: bool
    shown: bool
    """Whether the rules exposed the hole cards."""
    won: bool

    @property
    def public(self) -> tuple[object, ...]:
        """A hash of one card in 52 would hide nothing, so an unexposed one is only up or down."""
        holes = self.holes if self.shown else [card == HIDDEN for card in self.holes]
        return self.names, holes, self.up, self.folded, self.dealer, self.won


class _Layout(NamedTuple):
    """Where things lie on a seat's panel."""

    columns: int
    card: Size
    hole_at: tuple[int, int]
    name_at: tuple[int, int]
    marks_at: tuple[tuple[int, int], tuple[int, int]]


_HEADS_UP = _Layout(1, (66, 86), (231, 10), (10, 24), ((11, 58), (41, 58)))
_RING = _Layout(2, (52, 66), (7, 33), (8, 3), ((259, 6), (230, 6)))


def table_picture(
    view: View, names: Sequence[Sequence[str]], places: Sequence[int] | None = None
) -> Picture:
    """``names[seat]`` are a player's names, the best first. Seats go by ``places[seat]``."""
    result, dealer = view.result, len(view.seats) - 1
    shown = result.shown if result else ()
    won = [share.seat for pot in result.pots for share in pot.winners] if result else ()
    seats = [
        _Seat(
            tuple(names[at]), seat.holes, seat.up, seat.folded, at == dealer, at in shown, at in won
        )
        for at, seat in enumerate(view.seats)
    ]
    if places is not None:
        seats = [seats[at] for at in sorted(range(len(seats)), key=places.__getitem__)]
    return _picture(tuple(seats))


@lru_cache(maxsize=2048)
def _picture(seats: tuple[_Seat, ...]) -> Picture:
    name = paint.file_name("table", ascii([seat.public for seat in seats]).encode())
    return Picture(name, _alt(seats), lambda: paint.png(_draw(seats)), quick=True)


def _alt(seats: Sequence[_Seat]) -> str:
    """Where there is too much to say, the names give way and the cards stay."""
    told = [_tell(seat) for seat in seats]
    room = (MAX_ALT - len(" ".join(told))) // len(seats)
    return " ".join(
        [clip(spoken(seat.names), room) + text for seat, text in zip(seats, told, strict=True)]
    )


def _tell(seat: _Seat) -> str:
    roles = ", dealer" * seat.dealer + ", folded" * seat.folded + ", winner" * seat.won
    holes = [f"{_CARD_NAMES[card]} in the hole" for card in seat.holes if card != HIDDEN]
    cards = [*holes, *(_CARD_NAMES[card] for card in seat.up)]
    return f"{roles}: {', '.join(cards) or 'no cards yet'}."


def _draw(seats: Sequence[_Seat]) -> Image.Image:
    layout = _HEADS_UP if len(seats) == 2 else _RING
    across, down = (WIDTH - _GAP) // layout.columns, _SEAT_HEIGHT + _GAP
    rows = -(-len(seats) // layout.columns)
    size = (across - _GAP, _SEAT_HEIGHT)
    table = paint.canvas((WIDTH, _GAP + rows * down), FELT)
    for at in range(rows * layout.columns):
        row, column = divmod(at, layout.columns)
        tile = _draw_seat(seats[at], layout, size) if at < len(seats) else sprites.emblem(size)
        table.paste(tile, (_GAP + column * across, _GAP + row * down))
    return table


def _draw_seat(seat: _Seat, layout: _Layout, size: Size) -> Image.Image:
    tile = sprites.panel(size, gilded=seat.won).copy()
    ink = GOLD if seat.won else MUTED if seat.folded else WHITE
    tile.paste(label(seat.names, _NAME_WIDTH, ink), layout.name_at)
    marks = [sprites.dealer_button()] * seat.dealer + [sprites.crown()] * seat.won
    for mark, corner in zip(marks, layout.marks_at, strict=False):
        tile.paste(mark, corner)
    holes = [sprites.card(card, layout.card, hole=True, dim=seat.folded) for card in seat.holes]
    up = [sprites.card(card, layout.card, dim=seat.folded) for card in seat.up]
    cards = [*holes[:1], *up, *holes[1:]]
    if not seat.folded:
        cards += [sprites.slot(layout.card)] * (ROUNDS + 1 - len(cards))
    left, top = layout.hole_at
    for at, card in enumerate(cards):  # the hole card lies a little apart
        tile.paste(card, (left + at * (card.width + 3) + 5 * (at > 0), top))
    return tile
