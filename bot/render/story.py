"""Tells a deal in words. Names come in ready to print, one for each seat."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from types import MappingProxyType

from bot.render.card_words import beats, cards, hand_name, hand_names
from bot.render.language import N_, _, chips, listing
from bot.tables.live_deal import Cause
from engine.chips import Chips
from engine.events import Move, MoveKind, Street
from engine.pots import Half, Pot
from engine.rankings import Strength
from engine.view import View

_DONE = {
    MoveKind.BRING_IN: N_("{name} brings in {price:chips}"),
    MoveKind.CHECK: N_("{name} checks"),
    MoveKind.CALL: N_("{name} calls {price:chips}"),
    MoveKind.BET: N_("{name} bets {to:chips}"),
    MoveKind.COMPLETE: N_("{name} completes to {to:chips}"),
    MoveKind.RAISE: N_("{name} raises to {to:chips}"),
    MoveKind.FOLD: N_("{name} folds"),
    # Translators: disconnect protection has put them all-in.
    MoveKind.PROTECT: N_("{name} is protected"),
}
_CAUSES = {
    Cause.TIME: N_("{move} (out of time)"),
    # Translators: {move} is such as "Ann checks".
    Cause.AWAY: N_("{move} (sitting out)"),
    Cause.FORCED: N_("{move} (forced)"),
    Cause.AHEAD: N_("{move} (in advance)"),
}


def did(move: Move, name: str, cause: Cause | None = None) -> str:
    """``Ann raises to 8``."""
    told = _DONE[move.word](name=name, price=move.price, to=move.action.to)
    told = _("{move}, all-in", move=told) if move.all_in else told
    return _CAUSES[cause](move=told) if cause else told


def rounds(
    view: View, names: Sequence[str], unchosen: Mapping[int, Cause] = MappingProxyType({})
) -> list[list[str]]:
    """For each round: a heading with the new up-cards, then every action."""
    told: list[list[str]] = []
    turn = 0
    for event in view.events:
        if isinstance(event, Street):
            dealt = ", ".join(f"{names[seat]} {cards([card])}" for seat, card in event.cards)
            told.append([_("Round {round}: {cards}", round=event.round, cards=dealt)])
        else:
            told[-1].append(did(event, names[event.seat], unchosen.get(turn)))
            turn += 1
    return told


def showdown(view: View, names: Sequence[str], *, with_cards: bool = True) -> list[str]:
    """Who shows or mucks, in order. Give it the public view, or a hole card counts as shown."""
    assert view.result
    lines = []
    for seat in view.result.showdown or view.result.pots[0].eligible:
        hand, name = view.seats[seat], names[seat]
        if hand.known:
            held = [cards(hand.cards)] * with_cards + [hand_names(hand.strengths)]
            lines.append(_("{name} shows {hand}", name=name, hand=", ".join(held)))
        elif view.result.showdown:
            lines.append(_("{name} mucks", name=name))
    return lines


def winnings(view: View) -> dict[int, tuple[Chips, tuple[Strength, ...]]]:
    """For each winner: all that they won, and with which hands if they had to show."""
    won: dict[int, tuple[Chips, tuple[Strength, ...]]] = {}
    for pot in view.pots:
        halves = view.halves(pot)
        for seat, amount in pot.winners:
            total, hands = won.get(seat, (0, ()))
            more = [half.hand for half in halves if seat in dict(half.winners)]
            won[seat] = total + amount, tuple(dict.fromkeys([*hands, *more]))
    return won


def payouts(view: View, names: Sequence[str]) -> list[str]:
    """The returned bet, each pot with its winners and why, and the rake."""
    result = view.result
    assert result
    runs = groupby(enumerate(result.pots), key=lambda it: _sole_winner(view, it[1]) or it[0])
    lines = [line for __, run in runs for line in _won(view, list(run), names)]
    if result.returned:
        seat, amount = result.returned
        lines.append(_("{name} takes back {bet:chips}, uncalled", name=names[seat], bet=amount))
    if result.rake:
        lines.append(_("Rake: {amount:chips}", amount=result.rake))
    return lines


def pot_name(number: int, pots: int) -> str:
    if number == 0:
        return _("main pot")
    return _("side pot {number}", number=number) if pots > 2 else _("side pot")


def _sole_winner(view: View, pot: Pot) -> str | None:
    whole = len(view.halves(pot)) == 1
    return f"p{pot.winners[0].seat}" if whole and len(pot.winners) == 1 else None


def _won(view: View, run: list[tuple[int, Pot]], names: Sequence[str]) -> list[str]:
    """One pot, or several in a row that one hand wins. The first has every rival in it."""

    def prize(amount: Chips, number: int, *notes: str) -> str:
        notes = (pot_name(number, len(view.pots)), *notes) if len(view.pots) > 1 else notes
        return f"{chips(amount)} ({', '.join(notes)})" if notes else chips(amount)

    number, pot = run[0]
    whole = listing([prize(it.amount - it.rake, at) for at, it in run])
    winner, halves = names[pot.winners[0].seat], view.halves(pot)
    if not pot.amount:
        return [_("Everybody folds to {name}", name=winner)]
    if not halves:
        return [_("{name} wins {prize} unopposed", name=winner, prize=whole)]
    if len(halves) == 1:
        return [_won_half(halves[0], whole, names)]
    which = [_("low half") if half.ranking.low else _("high half") for half in halves]
    return [
        _won_half(half, prize(half.amount, number, title), names)
        for half, title in zip(halves, which, strict=True)
    ]


def _won_half(half: Half, prize: str, names: Sequence[str]) -> str:
    hand = hand_name(half.hand)
    if len(half.winners) > 1:
        shares = [f"{names[seat]} ({chips(amount)})" for seat, amount in half.winners]
        return _("{names:list} split {prize}: {hand}", names=shares, prize=prize, hand=hand)
    why = beats(half.hand, half.beaten) if half.beaten else hand
    # Translators: {prize} is an amount, perhaps with its pot or half.
    return _("{name} wins {prize}: {hand}", name=names[half.winners[0].seat], prize=prize, hand=why)
