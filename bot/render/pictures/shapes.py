"""The suits and marks, as outlines that span about -1 to 1 with y downward."""

from cmath import rect
from math import tau

Outline = list[complex]
Shape = list[Outline]


def _circle(centre: complex, radius: float) -> Outline:
    return [centre + rect(radius, tau * step / 48) for step in range(48)]


def _curves(*points: complex) -> Outline:
    """A chain of cubic Bézier curves: a start, then two controls and an end for each."""
    outline = []
    for at in range(0, len(points) - 1, 3):
        a, b, c, d = points[at : at + 4]
        for t in (step / 16 for step in range(17)):
            outline.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d)
    return outline


def _mirrored(half: Outline) -> Outline:
    return half + [-point.conjugate() for point in reversed(half)]


_STEM = _mirrored(_curves(0.08 - 0.2j, 0.06 + 0.5j, 0.14 + 0.8j, 0.42 + 1j))
_LOBE = _curves(-0.48j, 0.2 - 1.18j, 1.04 - 1.05j, 1.04 - 0.36j, 1.04 + 0.16j, 0.36 + 0.5j, 1j)
_BLADE = _curves(-1.05j, 0.3 - 0.55j, 0.92 - 0.25j, 0.92 + 0.24j, 0.92 + 0.74j, 0.25 + 0.8j, 0.3j)
_EDGE = _curves(-1.05j, 0.25 - 0.65j, 0.5 - 0.3j, 0.84, 0.5 + 0.3j, 0.25 + 0.65j, 1.05j)
_LEAVES = [_circle(centre, 0.45) for centre in (-0.56j, -0.62 + 0.24j, 0.62 + 0.24j)]

# The club's leaves stand well apart and the spade's point is sharp, so that the two differ even
# when small and grey.
CLUB = [*_LEAVES, _circle(0.08j, 0.24), _STEM]
DIAMOND = [_mirrored(_EDGE)]
HEART = [_mirrored(_LOBE)]
SPADE = [_mirrored(_BLADE), _STEM]
SUITS = (CLUB, DIAMOND, HEART, SPADE)

DISC = [_circle(0, 1)]

# The font's J and Q hang below the line, into the suit. These stay on it.
JACK = [
    [
        0.1 - 1j,
        0.56 - 1j,
        *_curves(0.56 + 0.3j, 0.56 + 1.12j, -0.2 + 1.14j, -0.66 + 0.9j),
        *_curves(-0.66 + 0.44j, -0.3 + 0.74j, 0.1 + 0.76j, 0.1 + 0.28j),
    ]
]
QUEENS_TAIL = [[-0.1 + 0.4j, 0.2 + 0.14j, 1.04 + 0.92j, 0.74 + 1.18j]]
