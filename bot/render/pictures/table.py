"""Draws the table. It changes only with new cards, a fold, an all-in and the result.

So a check, a call or a bet uploads nothing, and the stacks are those that the round began with.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from bot.render import story, terms
from bot.render.card_words import card_name, cards, hand_names
from bot.render.language import Language, _, chips, language, signed
from bot.render.pictures import paint, sprites
from bot.render.pictures.lettering import clip, fit, font, label, size_to_fit, spoken, wrap, written
from bot.render.pictures.paint import (
    BLACK,
    FELT,
    GOLD,
    MUTED,
    PRINT,
    WHITE,
    WIDTH,
    Colour,
    Pixels,
    Size,
)
from bot.render.screen import Picture
from engine.cards import HIDDEN, Card
from engine.chips import Chips
from engine.games import Game
from engine.rankings import Strength
from engine.rules import ROUNDS, Limit
from engine.view import SeatView, View

MAX_ALT = 1024
HEIGHT = 440
"""Any taller, and the top seats would scroll off a phone while a player decides."""

_PLATE_HEIGHT = 54
_ROUNDING = 14
_TUCKED = 16
"""How much shows of a face-down card that lies under its neighbour."""
_MAX_BANNER_LINES = 6


class _Seat(NamedTuple):
    names: tuple[str, ...]
    dealt: tuple[Card, ...]
    stack: Chips
    folded: bool
    dealer: bool
    shown: bool
    """Whether the rules exposed the hole cards."""
    won: tuple[Chips, tuple[Strength, ...]] | None


class _Table(NamedTuple):
    seats: tuple[_Seat, ...]
    game: Game
    limit: Limit
    spread: bool
    round: int
    piles: int
    over: bool


class _Layout(NamedTuple):
    card: Size
    hand_width: int
    plate_width: int
    banner_width: int
    spots: tuple[tuple[int, int], ...]
    """The middle of each seat's top edge, clockwise."""


# Hands that stand side by side need a clear gap, or they read as one row of ten.
_LARGE, _SMALL = ((58, 76), 250, 200, 330), ((44, 60), 194, 164, 196)
_TIGHT = (39, 60), 172, 164, 196
_TWO_ABOVE, _TWO_BELOW = ((172, 6), (428, 6)), ((428, 320), (172, 320))
_THREE_ABOVE, _THREE_BELOW = ((92, 32), (300, 4), (508, 32)), ((508, 294), (300, 322), (92, 294))
_LEFT, _RIGHT = (101, 163), (499, 163)
_LAYOUTS = {
    2: _Layout(*_LARGE, ((300, 6), (300, 304))),
    3: _Layout(*_LARGE, ((142, 10), (458, 10), (300, 304))),
    4: _Layout(*_LARGE, ((142, 10), (458, 10), (458, 300), (142, 300))),
    5: _Layout(*_SMALL, ((300, 6), (499, 140), *_TWO_BELOW, (101, 140))),
    6: _Layout(*_SMALL, (*_TWO_ABOVE, _RIGHT, *_TWO_BELOW, _LEFT)),
    7: _Layout(*_TIGHT, (*_TWO_ABOVE, (499, 152), *_THREE_BELOW, (101, 152))),
    8: _Layout(*_TIGHT, (*_THREE_ABOVE, _RIGHT, *_THREE_BELOW, _LEFT)),
}

_Line = tuple[str, int, Colour]
"""A text, its size and its ink."""


def table_picture(
    view: View, names: Sequence[Sequence[str]], places: Sequence[int] | None = None
) -> Picture:
    """``names[seat]`` are a player's names, the best first. Seats go by ``places[seat]``."""
    rules, result, dealer = view.rules, view.result, len(view.seats) - 1
    shown, won = (result.shown, story.winnings(view)) if result else ((), {})
    seats = [
        _Seat(
            tuple(names[at]),
            seat.dealt,
            seat.stack if result else _stack(seat),
            seat.folded,
            at == dealer,
            at in shown,
            won.get(at),
        )
        for at, seat in enumerate(view.seats)
    ]
    if places is not None:
        seats = [seats[at] for at in sorted(range(len(seats)), key=places.__getitem__)]
    gathered = sum([seat.paid - seat.bet for seat in view.seats])
    piles = min((2 * gathered // rules.small_bet).bit_length() * 2 // 3, sprites.MAX_PILES)
    table = rules.game, rules.limit, rules.spread, view.round, piles, bool(result)
    return _picture(_Table(tuple(seats), *table), language.get())


def _stack(seat: SeatView) -> Chips:
    return seat.stack if seat.folded or not seat.stack else seat.stack + seat.bet


@lru_cache(maxsize=512)
def _picture(table: _Table, spoken_in: Language) -> Picture:
    # A hash of one card in 52 would hide nothing, so an unexposed one is only up or down.
    public = [
        (seat._replace(dealt=table.game.hide(seat.dealt)), HIDDEN in seat.dealt)
        if not seat.shown
        else seat
        for seat in table.seats
    ]
    name = paint.file_name("table", ascii((public, table[1:], str(spoken_in.locale))).encode())
    middle = _banner(table) if table.over else _printed(table)
    stacks = [_under_name(seat, table.over) for seat in table.seats]
    return Picture(name, _alt(table), lambda: paint.png(_draw(table, middle, stacks)), quick=True)


def _under_name(seat: _Seat, over: bool) -> str:
    return chips(seat.stack) if seat.stack or over else _("all-in")


def _printed(table: _Table) -> list[_Line]:
    return [
        (terms.game_name(table.game), 24, WHITE),
        (terms.limit_name(table.limit, spread=table.spread), 20, PRINT),
        (_("Round {round} of {rounds}", round=table.round, rounds=ROUNDS), 20, PRINT),
    ]


def _banner(table: _Table) -> list[_Line]:
    """Who won how much, and with what as far as there is room."""
    width = _LAYOUTS[len(table.seats)].banner_width - 16
    winners = [(written(seat.names), *seat.won) for seat in table.seats if seat.won]
    if len(winners) == 1:
        ((name, amount, hands),) = winners
        # Translators: under the name of a winner to whom all have folded.
        held = wrap(hand_names(hands) or _("unopposed"), width, 22)
        return [(name, 24, WHITE), (signed(amount), 46, GOLD), *((it, 22, WHITE) for it in held)]
    lines: list[_Line] = []
    for name, amount, hands in winners:
        prize = f" {signed(amount)}"
        lines.append((fit(name, width - 2 - font(24).getlength(prize), 24) + prize, 24, GOLD))
        if len(winners) == 2 and hands:
            lines += [(line, 19, WHITE) for line in wrap(hand_names(hands), width, 19)]
    return lines[: _MAX_BANNER_LINES if len(table.seats) > 4 else 4]


def _alt(table: _Table) -> str:
    """Where there is too much to say, cards are written short, and then names give way."""
    printed = "" if table.over else f" {', '.join(line[0] for line in _printed(table))}."
    for in_full in True, False:
        told = [_tell(table, seat, in_full) for seat in table.seats]
        room = (MAX_ALT - len(" ".join(told) + printed)) // len(told)
        if room >= 8:
            break
    names = [clip(spoken(seat.names), max(room, 1)) for seat in table.seats]
    seats = " ".join([name + text for name, text in zip(names, told, strict=True)])
    return (seats + printed)[:MAX_ALT]


def _tell(table: _Table, seat: _Seat, in_full: bool) -> str:
    """A list of facts, to follow the player's name."""
    named = partial(_named, in_full, language.get())
    facts = [_under_name(seat, table.over)]
    if seat.dealer:
        facts.append(_("dealer"))
    if seat.folded:
        facts.append(_("folded"))
    if seat.won:
        facts.append(_("winner of {amount:chips}", amount=seat.won[0]))
    holes = [card for card in table.game.holes(seat.dealt) if card != HIDDEN]
    hand = [_("{card} in the hole", card=named(card)) for card in holes]
    hand += map(named, table.game.up(seat.dealt))
    return f", {', '.join(facts)}: {', '.join(hand) or _('no cards yet')}."


@cache
def _named(in_full: bool, spoken_in: Language, card: Card) -> str:
    return card_name(card) if in_full else cards([card]).strip("`")


def _draw(table: _Table, middle: list[_Line], stacks: list[str]) -> Pixels:
    image, layout = sprites.felt((WIDTH, HEIGHT)).copy(), _LAYOUTS[len(table.seats)]
    if any(len(seat.dealt) - seat.dealt.count(HIDDEN) > ROUNDS for seat in table.seats):
        layout = layout._replace(card=(layout.hand_width // (ROUNDS + 1), layout.card[1]))
    _draw_middle(image, table, middle, layout.banner_width)
    for seat, stack, spot in zip(table.seats, stacks, layout.spots, strict=True):
        _draw_cards(image, table, seat, layout, spot)
        _draw_plate(image, seat, stack, layout.plate_width, spot[0], spot[1] + layout.card[1])
    return image


def _draw_middle(image: Pixels, table: _Table, lines: list[_Line], width: int) -> None:
    ground, room = BLACK if table.over else FELT, width - 14
    parts = [
        label((text,), room, ink, size_to_fit(text, room, size), ground)
        for text, size, ink in lines
    ]
    if table.piles and not table.over:
        parts.insert(0, sprites.chips(table.piles))
    height = sum(part.height for part in parts)
    top = (HEIGHT - height) // 2
    if table.over:
        banner = sprites.plate((width, height + 16), BLACK, GOLD, _ROUNDING)
        sprites.place(image, banner, (WIDTH - width) // 2, top - 9, _ROUNDING)
    for part in parts:
        image.paste(part, ((WIDTH - part.width) // 2, top))
        top += part.height


def _draw_cards(
    image: Pixels, table: _Table, seat: _Seat, layout: _Layout, spot: tuple[int, int]
) -> None:
    """A folded hand keeps its up-cards: stud players count the dead ones."""
    hand = [card for card in seat.dealt if card != HIDDEN or not seat.folded]
    width, down = layout.card[0], hand.count(HIDDEN)
    spare = layout.hand_width - width * (len(hand) - down)
    showing = max(min(spare // max(down, 1), width * 2 // 3), _TUCKED)
    left, placed = spot[0] - (width * (len(hand) - down) + showing * down) // 2, []
    for at, card in enumerate(hand):
        placed.append((card, left - (width - showing if at and card == HIDDEN else 0)))
        left += showing if card == HIDDEN else width
    dim = seat.folded or (table.over and not seat.won)
    secrets = () if table.over else table.game.holes(seat.dealt)
    for card, left in sorted(placed, key=lambda it: it[0] != HIDDEN):
        face = sprites.card(card, layout.card, dim=dim, secret=card in secrets)
        sprites.place(image, face, left, spot[1])


def _draw_plate(image: Pixels, seat: _Seat, stack: str, width: int, middle: int, top: int) -> None:
    ground, edge = (GOLD, GOLD) if seat.won else (BLACK, paint.mix(BLACK, MUTED, 2 / 7))
    inks = (BLACK, BLACK) if seat.won else (MUTED, MUTED) if seat.folded else (WHITE, GOLD)
    plate = sprites.plate((width, _PLATE_HEIGHT), ground, edge, _ROUNDING)
    sprites.place(image, plate, middle - width // 2, top, _ROUNDING)
    for text, down in (
        (label((stack,), width - 30, inks[1], 20, ground), 25),
        (label(seat.names, width - 20, inks[0], 21, ground), 3),
    ):
        image.paste(text, (middle - text.width // 2, top + down))
    if seat.dealer:
        button = sprites.dealer_button()
        side = 1 if middle <= WIDTH // 2 else -1  # toward the middle of the table
        radius = button.width // 2
        sprites.place(image, button, middle + side * (width // 2) - radius, top + 24, radius)
