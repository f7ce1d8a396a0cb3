"""Adds up what each player won or lost in a game."""

from collections.abc import Iterable
from itertools import groupby

from bot.core.stored import key, stored
from bot.storage.sittings import Sitting
from engine.chips import Chips


@stored(frozen=True)
class Results:
    sittings: list[Sitting] = key("sittings")
    """The biggest winner first."""
    curves: list[list[Chips]] = key("curves")
    """For each of them, the net after each deal."""


def tally(sittings: list[Sitting], nets: Iterable[tuple[int, int, Chips]]) -> Results:
    """``nets`` holds deal, member and net, in the order played."""
    curves: dict[int, list[Chips]] = {sitting.member.id: [] for sitting in sittings}
    for _, hands in groupby(nets, key=lambda row: row[0]):
        won = {member_id: net for _, member_id, net in hands}
        for member_id, curve in curves.items():
            curve.append((curve[-1] if curve else 0) + won.get(member_id, 0))
    return Results(sittings, list(curves.values()))
