"""Adds up what each player won or lost in a game."""

from itertools import accumulate
from math import ceil

from bot.storage.deals import Nets
from bot.storage.nights import Highlight
from bot.storage.sittings import Sitting
from bot.stored import key, stored
from engine.chips import Chips

MAX_POINTS = 4000
"""In all of a game's curves. They are stored with its record, and its chart shows no more."""


@stored(frozen=True)
class Results:
    sittings: list[Sitting] = key("sittings")
    """The biggest winner first."""
    curves: list[list[Chips]] = key("curves")
    """For each of them, the net after every ``stride`` deals and after the last."""
    stride: int = key("stride", default=1)
    deals: int | None = key("deals", default=None)
    """None in older records, whose stride is 1."""
    biggest_pot: Highlight | None = key("biggest_pot", default=None)
    best_hand: Highlight | None = key("best_hand", default=None)
    """Of a table that stands alone. A night keeps its own."""

    def by_deal(self) -> list[list[Chips]]:
        """The curves with a value for each deal. Those of a long game rise in steps."""
        if self.stride == 1 or not self.deals:
            return self.curves
        lines = []
        for curve in self.curves:
            line = [0] * (self.stride - 1)
            for net in curve[:-1]:
                line += [net] * self.stride
            lines.append([*line[: self.deals - 1], curve[-1]])
        return lines


def tally(sittings: list[Sitting], nets: Nets) -> Results:
    deals = sorted(set(nets.deals))
    stride = ceil(len(deals) * len(sittings) / MAX_POINTS) or 1
    points = {deal: at // stride for at, deal in enumerate(deals)}
    won = {it.member.id: [0] * ceil(len(deals) / stride) for it in sittings}
    for deal, member_id, net in zip(*nets, strict=True):
        if member_id in won:
            won[member_id][points[deal]] += net
    return Results(sittings, [list(accumulate(it)) for it in won.values()], stride, len(deals))
