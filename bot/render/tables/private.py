"""What one player alone is shown: their hole cards, and questions about their seat."""

from bot.message import Message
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
from bot.render.tables.coach import hint_note
from bot.tables.live_deal import Lesson, PreAction
from bot.tables.view import CardView, HandView
from engine.chips import Chips
from engine.players.coach import Advice

_PRE_ACTIONS = {
    PreAction.CHECK_FOLD: N_("Check/fold"),
    PreAction.CHECK: N_("Check"),
    PreAction.CALL_ANY: N_("Call any"),
    PreAction.CALL: N_("Call {price:chips}"),
    PreAction.CALL_UP_TO: N_("Call up to {limit:chips}"),
}
_LESSONS = {
    Lesson.CARDS: N_("Only you see this card. It counts in your hand. Rules: `/stud help`"),
    Lesson.BRING_IN: N_("The bring-in is a small forced bet that starts the action."),
    Lesson.COMPLETE: N_("Call the bring-in, fold, or complete it: raise it to a full bet."),
    Lesson.CALL: N_("Call to match the bet, raise it, or fold and give up the pot."),
    Lesson.CHECK: N_("Nobody has bet, so you may check: stay in for free."),
    Lesson.OPENER: N_("Your up-cards are the best showing, so you act first."),
    Lesson.BIG_BET: N_("Bets double for the last two rounds."),
    Lesson.AMOUNTS: N_("The green button bets the least. The row below it bets more."),
    Lesson.HINT: N_("Unsure? `Hint` gives your chances and a sound move."),
    Lesson.SHOWDOWN: N_("A showdown: the hole cards turn up, and all five cards count."),
    Lesson.UNOPPOSED: N_("When all the others fold, the last player wins without showing."),
    Lesson.SIDE_POT: N_("An all-in player wins only what they matched. The rest is a side pot."),
}


def card_screen(card: CardView, *, pictures: bool, note: str | None = None) -> Screen:
    """Short, so that the table stays on a phone's screen above it. It makes room for a ping."""
    pinged = card.called or card.nudged
    text = lines(_holes(card), small(note, _footnote(card, roomy=not (note or pinged))))
    drawn = pictures and (card.called or not card.nudged)  # a call joins the table's message
    top = Captioned(text, hole_cards_picture(card.holes)) if drawn else text
    if pinged:
        return Screen.of(top)
    ahead = [_pre_action_button(card, it) for it in card.offered]
    return Screen.of(top, *rows(*(ahead or _seat_buttons(card)), _show_button(card)))


def hand_screen(hand: HandView, *, pictures: bool) -> Screen:
    """The card, with the hand so far as this game reads it."""
    held = hand.view.seats[hand.seat]
    note = _("Your hand: {cards}, {hand}", cards=cards(held.cards), hand=hand_names(held.strengths))
    return card_screen(hand.card, pictures=pictures, note=note)


def hint_screen(hand: HandView, advice: Advice) -> Screen:
    """It stands in for the card until the next click: a phone has no room for both."""
    return Screen.of(lines(_holes(hand.card), hint_note(advice)))


def call_limit_form(number: int, round_number: int) -> Form:
    field = Field(
        "amount",
        _("The most to add in this round"),
        placeholder=_("You check or call. If it costs more, I ping you"),
        required=True,
        max_length=40,
    )
    return form(_("Call up to"), "call-up-to", number, round_number, fields=[field])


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
        "Deal {number:id} · your card: **{cards}**",
        "Deal {number:id} · your cards: **{cards}**",
        len(card.holes),
        number=card.number,
        cards=cards(card.holes),
    )


def _footnote(card: CardView, *, roomy: bool) -> str | None:
    if card.chosen in card.offered:
        return _("{action} is set. Press it again to undo.", action=_title(card, card.chosen))
    if not roomy:
        return None
    if card.lesson:
        return f"💡 {_LESSONS[card.lesson]()}"
    return _("To act ahead of your turn:") if card.offered else None


def _title(card: CardView, action: PreAction) -> str:
    return _PRE_ACTIONS[action](price=card.call[1] if card.call else 0, limit=card.call_limit)


def _pre_action_button(card: CardView, action: PreAction) -> Button:
    title = _title(card, action)
    if action == card.chosen:
        return button(title, "ahead", card.number, PreAction.NONE, tone=Tone.MAIN)
    if action == PreAction.CALL_UP_TO:
        return button(_("Call up to…"), "call-limit", card.number, card.round)
    if action == PreAction.CALL and card.call:
        return button(title, "call-ahead", card.number, *card.call)
    return button(title, "ahead", card.number, action)


def _seat_buttons(card: CardView) -> list[Button]:
    rest = status.back_button if card.away else status.sit_out_button
    return [rest(card.table_id), *[status.leave_button(card.table_id)] * card.may_leave]


def _show_button(card: CardView) -> Button | None:
    if card.may_show is None:
        return None
    title = _("Show deal {number:id}", number=card.may_show)
    return button(title, "show", card.table_id, card.may_show)
