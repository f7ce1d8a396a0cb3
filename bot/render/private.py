"""What one player alone is shown."""

from bot.render.deal import label
from bot.render.screen import Screen, Tone, button, lines, small
from bot.render.words import SUIT_NAMES, cards, count, hand_names
from bot.tables.live_deal import PreAction
from bot.tables.view import HandView
from engine.cards import suit_of
from engine.players.coach import Advice

_AHEAD = {
    PreAction.CHECK_FOLD: "Check/fold",
    PreAction.CHECK: "Check",
    PreAction.CALL_ANY: "Call any",
}


def card_screen(peek: HandView, *, with_hand: bool = False) -> Screen:
    """Short, so that the table's buttons stay on a phone's screen above it."""
    hand = peek.view.seats[peek.seat]
    suit = ", ".join(SUIT_NAMES[suit_of(card)] for card in hand.holes)  # the symbols look alike
    text = f"Deal {peek.number} · your card: **{cards(hand.holes)}** {suit}"
    if with_hand:
        text += f"\nYour hand: {cards(hand.cards)}, {hand_names(hand.strengths)}"
    if hand.folded or peek.view.result:
        return Screen.of(text)
    chosen = peek.pre_action
    note = "To act ahead of your turn:"
    if chosen != PreAction.NONE:
        note = f"{_AHEAD[chosen]} is set. Press it again to undo."
    buttons = tuple(
        button(title, "ahead", peek.number, PreAction.NONE, tone=Tone.MAIN)
        if advance == chosen
        else button(title, "ahead", peek.number, advance)
        for advance, title in _AHEAD.items()
    )
    return Screen.of(lines(text, small(note)), buttons)


def hint_screen(peek: HandView, advice: Advice) -> Screen:
    hand = peek.view.seats[peek.seat]
    odds = "nothing to call"
    if advice.pot_odds is not None:
        odds = f"a call pays if you win **{advice.pot_odds:.0%}** of the time"
    outs = f"{count(len(advice.outs), 'live out')}" + f": {cards(advice.outs)}" * bool(advice.outs)
    move = f"**{label(advice.move)}.** " if advice.move else ""
    return Screen.of(
        lines(
            f"Deal {peek.number} · you hold {cards(hand.cards)}, {hand_names(hand.strengths)}",
            f"Chance of winning: **{advice.equity:.0%}**",
            f"Pot odds: {odds}",
            outs,
            move + advice.reason,
            small(advice.assumes),
        )
    )
