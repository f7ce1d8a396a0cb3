"""What one player alone is shown: their hole cards, and questions about their seat."""

from bot.message import Message
from bot.render import terms
from bot.render.card_words import cards, hand_names
from bot.render.language import N_, _, ngettext
from bot.render.messages import say
from bot.render.pictures.hole_cards import hole_cards_picture
from bot.render.screen import (
    Button,
    Captioned,
    Field,
    Form,
    Screen,
    Tone,
    button,
    form,
    lines,
    rows,
    small,
)
from bot.render.tables import status
from bot.tables.live_deal import Lesson, PreAction
from bot.tables.view import CardView, HandView
from engine.chips import Chips
from engine.games import Game

_PRE_ACTIONS = {
    PreAction.CHECK_FOLD: N_("Check/fold"),
    PreAction.CHECK: N_("Check"),
    PreAction.CALL_ANY: N_("Call any"),
    # Translators: shows the price of a call, or checks if that is free.
    PreAction.PRICE: N_("Call…"),
    PreAction.CALL_UP_TO: N_("Call up to…"),
}
_LESSONS = {
    Lesson.CARDS: N_("Only you see this card. It counts in your hand."),
    Lesson.BRING_IN: N_("The bring-in is a small forced bet that starts the action."),
    Lesson.COMPLETE: N_("Call the bring-in, fold, or complete it: raise it to a full bet."),
    Lesson.CALL: N_("Call to match the bet, raise it, or fold and give up the pot."),
    Lesson.CHECK: N_("Nobody has bet, so you may check: stay in for free."),
    Lesson.OPENER: N_("Your up-cards are the best showing, so you act first."),
    Lesson.BIG_BET: N_("Bets double for the last two rounds."),
    Lesson.AMOUNTS: N_("The green button bets the least. The row above it bets more."),
    Lesson.HINT: N_("Unsure? `Hint` gives your chances and a sound move."),
    Lesson.SHOWDOWN: N_("A showdown: the hole cards turn up, and all five cards count."),
    Lesson.UNOPPOSED: N_("When all the others fold, the last player wins without showing."),
    Lesson.SIDE_POT: N_("An all-in player wins only what they matched. The rest is a side pot."),
}


def card_screen(card: CardView, *, pictures: bool, note: str | None = None) -> Screen:
    """Draws the hole card, with the buttons that act ahead of its owner's turn.

    It keeps one height, and a short one, so that the table above it stays put on a phone.
    """
    text = lines(_holes(card), small(note), small(_footnote(card, roomy=not note)))
    return Screen.of(
        Captioned(text, hole_cards_picture(card.holes)) if pictures else text,
        *rows(
            *(_pre_action_button(card, it) for it in card.offered),
            status.pick_button(card.table_id) if card.picks_game else None,
            _bring_in_button(card),
            _show_button(card),
        ),
    )


def hand_screen(hand: HandView, *, pictures: bool) -> Screen:
    """The card, with the hand so far as this game reads it."""
    held = hand.view.seats[hand.seat]
    note = _("Your hand: {cards}, {hand}", cards=cards(held.cards), hand=hand_names(held.strengths))
    return card_screen(hand.card, pictures=pictures, note=note)


def hint_screen(hand: HandView, note: str) -> Screen:
    """Draws a hint in the card's place, until play goes on: a phone has no room for both."""
    return Screen.of(lines(_holes(hand.card), note))


def lesson_line(lesson: Lesson) -> str:
    return f"💡 {_LESSONS[lesson]()}"


def call_limit_form(number: int, round_number: int) -> Form:
    field = Field(
        "amount",
        _("The most to add in this round"),
        placeholder=_("You check or call. If it costs more, I ping you"),
        required=True,
        max_length=40,
    )
    return form(_("Call up to"), "call-up-to", number, round_number, fields=[field])


def choice_screen(table_id: int, deals: int, picked: Game | None) -> Screen:
    """Offers the games of dealer's choice, each with its rule."""
    told = [f"**{terms.game_name(game)}:** {terms.game_rule(game)}" for game in Game]
    buttons = tuple(
        button(terms.game_name(game), "game", table_id, deals, game, tone=tone)
        for game in Game
        for tone in [Tone.MAIN if game == picked else Tone.QUIET]
    )
    return Screen.of(lines(_("Pick the next game:"), *map(small, told)), buttons[:3], buttons[3:])


def pings_on_screen(said: Message) -> Screen:
    return Screen.of(say(said), (status.stop_pings_button(),))


def step_out_screen(table_id: int, *, leaving: bool) -> Screen:
    sit_out = button(_("Confirm: sit out"), "away", table_id, 1, tone=Tone.STOP)
    if not leaving:
        return Screen.of(_("Sitting out gives up your hand: you check or fold."), (sit_out,))
    return Screen.of(
        _("That gives up your hand: you check or fold. To keep your seat, sit out instead."),
        (button(_("Confirm: leave"), "leave", table_id, 1, tone=Tone.STOP), sit_out),
    )


def smaller_rebuy_screen(table_id: int, amount: Chips) -> Screen:
    rebuy = _("Rebuy {amount:chips}", amount=amount)
    return Screen.of(
        _("Your wallet cannot cover the whole buy-in, but it has {amount:chips}.", amount=amount),
        (button(rebuy, "rebuy-for", table_id, amount, tone=Tone.GO),),
    )


def _holes(card: CardView) -> str:
    return ngettext(
        "Hand {number:id} · your card: **{cards}**",
        "Hand {number:id} · your cards: **{cards}**",
        len(card.holes),
        number=card.number,
        cards=cards(card.holes),
    )


def _footnote(card: CardView, *, roomy: bool) -> str | None:
    if card.chosen == PreAction.PRICE:
        return _("Press `{call}` to call that price. A raise cancels it.", call=_chosen(card))
    if card.chosen != PreAction.NONE:
        return _("{action} is set. Press it again to undo.", action=_chosen(card))
    if not roomy:
        return None
    if card.new_game:
        return terms.game_rule(card.new_game)
    if card.lesson:
        return lesson_line(card.lesson)
    if card.asks_bring_in:
        return _("When you owe the bring-in, I wait for you to post it or bet more.")
    if card.picks_game:
        return _("You pick the next game.")
    return _("These buttons act for you when it is your turn.")


def _chosen(card: CardView) -> str:
    """Names what its owner has chosen ahead, with its price."""
    if card.call:
        call = _("Call {price:chips}", price=card.call.price)
        return _("{move} (all-in)", move=call) if card.call.all_in else call
    if card.chosen == PreAction.CALL_UP_TO:
        return _("Call up to {limit:chips}", limit=card.call_limit)
    return _PRE_ACTIONS[card.chosen]()


def _pre_action_button(card: CardView, offered: PreAction) -> Button:
    """Draws one place of the row. The second holds any kind of check or call."""
    place = card.chosen if card.chosen in card.offered else card.offered[1]
    if card.chosen == PreAction.NONE or offered != place:
        if offered == PreAction.CALL_UP_TO:
            return button(_PRE_ACTIONS[offered](), "call-limit", card.number, 0)
        return button(_PRE_ACTIONS[offered](), "ahead", card.number, offered)
    if card.call and card.chosen == PreAction.PRICE:
        return button(_chosen(card), "call-ahead", card.number, card.call.round, card.call.price)
    return button(_chosen(card), "ahead", card.number, PreAction.NONE, tone=Tone.MAIN)


def _bring_in_button(card: CardView) -> Button | None:
    if card.asks_bring_in is None:
        return None
    tone, asks = (Tone.MAIN, 0) if card.asks_bring_in else (Tone.QUIET, 1)
    return button(_("Choose my bring-in"), "bring-in", card.number, asks, tone=tone)


def _show_button(card: CardView) -> Button | None:
    if card.may_show is None:
        return None
    title = _("Show hand {number:id}", number=card.may_show)
    return button(title, "show", card.table_id, card.may_show)
