"""A deal told in words. Names come in ready to print, one for each seat."""

from collections.abc import Sequence
from itertools import groupby

from bot.render.language import chips, listing
from bot.render.words import beats, cards, hand_name, hand_names
from engine.events import Move, MoveKind, Street
from engine.pots import Half, Pot
from engine.view import View

_DONE = {
    MoveKind.BRING_IN: "brings in {price}",
    MoveKind.CHECK: "checks",
    MoveKind.CALL: "calls {price}",
    MoveKind.BET: "bets {to}",
    MoveKind.COMPLETE: "completes to {to}",
    MoveKind.RAISE: "raises to {to}",
    MoveKind.FOLD: "folds",
    MoveKind.PROTECT: "is protected",
}


def did(move: Move) -> str:
    """``raises to 8``."""
    words = _DONE[move.word].format(price=chips(move.price), to=chips(move.action.to))
    return words + ", all-in" * move.all_in


def rounds(view: View, names: Sequence[str]) -> list[list[str]]:
    """For each round: a heading with the new up-cards, then every action."""
    told: list[list[str]] = []
    for event in view.events:
        if isinstance(event, Street):
            dealt = ", ".join(f"{names[seat]} {cards([card])}" for seat, card in event.cards)
            told.append([f"Round {event.round}: {dealt}"])
        else:
            told[-1].append(f"{names[event.seat]} {did(event)}")
    return told


def showdown(view: View, names: Sequence[str], *, with_cards: bool = True) -> list[str]:
    """Who shows or mucks, in order. Give it the public view, or a hole card counts as shown."""
    assert view.result
    order = view.result.showdown or view.result.pots[0].eligible
    lines = []
    for seat in order:
        hand = view.seats[seat]
        if hand.known:
            faces = f"{cards(hand.cards)}, " if with_cards else ""
            lines.append(f"{names[seat]} shows {faces}{hand_names(hand.strengths)}")
        elif view.result.showdown:
            lines.append(f"{names[seat]} mucks")
    return lines


def payouts(view: View, names: Sequence[str]) -> list[str]:
    """The returned bet, each pot with its winners and why, and the rake."""
    result = view.result
    assert result
    runs = groupby(enumerate(result.pots), key=lambda it: _sole_winner(view, it[1]) or it[0])
    lines = [line for _, run in runs for line in _won(view, list(run), names)]
    if result.returned:
        seat, amount = result.returned
        lines.append(f"{names[seat]} takes back {chips(amount)}, uncalled")
    if result.rake:
        lines.append(f"Rake: {chips(result.rake)}")
    return lines


def pot_name(number: int, pots: int) -> str:
    if number == 0:
        return "main pot" if pots > 1 else "pot"
    return f"side pot {number}" if pots > 2 else "side pot"


def _sole_winner(view: View, pot: Pot) -> str | None:
    whole = len(view.halves(pot)) == 1
    return f"p{pot.winners[0].seat}" if whole and len(pot.winners) == 1 else None


def _won(view: View, run: list[tuple[int, Pot]], names: Sequence[str]) -> list[str]:
    """One pot, or several in a row that one hand wins. The first has every rival in it."""
    (number, pot), pots = run[0], len(view.pots)
    prize = listing(
        [chips(it.amount - it.rake) + f" ({pot_name(at, pots)})" * (pots > 1) for at, it in run]
    )
    winner, halves = names[pot.winners[0].seat], view.halves(pot)
    if not pot.amount:
        return [f"Everybody folds to {winner}"]
    if not halves:
        return [f"{winner} wins {prize} unopposed"]
    if len(halves) == 1:
        return [_won_half(halves[0], prize, names)]
    where = pot_name(number, pots)
    return [
        _won_half(half, f"{chips(half.amount)} ({half.ranking.key} half of the {where})", names)
        for half in halves
    ]


def _won_half(half: Half, prize: str, names: Sequence[str]) -> str:
    if len(half.winners) > 1:
        shares = listing([f"{names[seat]} ({chips(amount)})" for seat, amount in half.winners])
        return f"{shares} split {prize}: {hand_name(half.hand)}"
    why = beats(half.hand, half.beaten) if half.beaten else hand_name(half.hand)
    return f"{names[half.winners[0].seat]} wins {prize}: {why}"
