"""Smooth shapes and lines. Pillow's have jagged edges, so they are drawn large and then shrunk."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.render.pictures.lettering import TEXT, font
from bot.render.pictures.paint import Colour, Pixels, Size, on_palette
from bot.render.pictures.shapes import Shape

_ZOOM = 3


class Sketch:
    """Lengths are in pixels of the finished picture, and a point is ``x + y * 1j``."""

    def __init__(self, size: Size, ground: Colour) -> None:
        self.centre = complex(*size) / 2
        self._sheet = Image.new("RGB", (size[0] * _ZOOM, size[1] * _ZOOM), ground)
        self._pen = ImageDraw.Draw(self._sheet)

    def plate(self, colour: Colour, inset: int = 0, radius: int = 7) -> None:
        """Cover the image with a rounded rectangle."""
        edge, (width, height) = inset * _ZOOM, self._sheet.size
        box = (edge, edge, width - edge - 1, height - edge - 1)
        self._pen.rounded_rectangle(box, (radius - inset) * _ZOOM, colour)

    def oval(self, colour: Colour, across: float, down: float) -> None:
        """A rectangle with round ends, so far in from the image's edges."""
        width, height = self._sheet.size
        box = (across * _ZOOM, down * _ZOOM, width - across * _ZOOM, height - down * _ZOOM)
        self._pen.rounded_rectangle(box, (box[3] - box[1]) / 2 - 1, colour)

    def fill(self, shape: Shape, centre: complex, radius: float, ink: Colour) -> None:
        for outline in shape:
            self._pen.polygon([_zoomed(centre + point * radius) for point in outline], ink)

    def stroke(self, path: Sequence[complex], ink: Colour, width: float) -> None:
        points = [_zoomed(point) for point in path]
        self._pen.line(points, ink, round(width * _ZOOM))
        if width > 2:  # round the joints, which is cheaper than Pillow's own way
            for point in points:
                self._pen.circle(point, width * _ZOOM / 2 - 1, ink)

    def write(
        self, text: str, at: complex, ink: Colour, size: float = TEXT, anchor: str = "lm"
    ) -> None:
        self._pen.text(_zoomed(at), text, ink, font(round(size * _ZOOM)), anchor=anchor)

    def finish(self) -> Pixels:
        return on_palette(self._sheet.reduce(_ZOOM))


def _zoomed(point: complex) -> tuple[float, float]:
    return point.real * _ZOOM, point.imag * _ZOOM
