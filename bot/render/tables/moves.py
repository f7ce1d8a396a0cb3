"""The buttons that play a turn, the form for an amount, and the question before an all-in."""

from bot.render.language import N_, _
from bot.render.screen import Button, Field, Form, Row, Screen, Tone, button, form, rows
from bot.tables.view import DealView
from engine.events import Action, Amounts, Move, MoveKind, Verb
from engine.rules import Limit

_LABELS = {
    MoveKind.BRING_IN: N_("Bring in {price:chips}"),
    MoveKind.CHECK: N_("Check"),
    MoveKind.CALL: N_("Call {price:chips}"),
    MoveKind.BET: N_("Bet {to:chips}"),
    MoveKind.COMPLETE: N_("Complete to {to:chips}"),
    MoveKind.RAISE: N_("Raise to {to:chips}"),
    MoveKind.FOLD: N_("Fold"),
}


def label(move: Move) -> str:
    words = _LABELS[move.word](price=move.price, to=move.action.to)
    return _("{move} (all-in)", move=words) if move.all_in else words


def move_rows(deal: DealView) -> list[Row]:
    """Fold, check or call, and bet or raise keep their places, so nothing moves under a thumb."""
    view = deal.view
    for_person = view.to_act is not None and deal.players[view.to_act].user_id is not None

    def offer(text: str, action: Action, tone: Tone = Tone.GO) -> Button:
        return button(text, "act", deal.number, deal.turn, *action, tone=tone, enabled=for_person)

    def place(idle: str, tone: Tone, moves: list[Move]) -> Button:
        if moves:
            return offer(label(moves[0]), moves[0].action, tone)
        return button(idle, "idle", tone.value, enabled=False)

    def offered(*verbs: Verb) -> list[Move]:
        return [move for move in view.options if move.action.verb in verbs]

    folds, raises = offered(Verb.FOLD), offered(Verb.RAISE)
    main = (
        place(_("Fold"), Tone.STOP, folds),
        place(_("Check"), Tone.MAIN, offered(Verb.CALL, Verb.BRING_IN)),
        place(_("Raise") if folds else _("Bet"), Tone.GO, raises),
    )
    if view.rules.limit == Limit.FIXED:
        return [main, *rows(*(offer(label(move), move.action) for move in raises[1:]))]
    # A phone holds a message by its bottom edge, so this row stays even with nothing to offer.
    sizes = _sizes(view.amounts) if view.amounts else []
    wide = bool(view.amounts and view.amounts.least < view.amounts.most)
    other = button(_("Amount…"), "amount", deal.number, deal.turn, enabled=for_person and wide)
    return [main, (*(offer(it, Action(Verb.RAISE, to), Tone.QUIET) for to, it in sizes), other)]


def _sizes(amounts: Amounts) -> list[tuple[int, str]]:
    """Each amount once, under its strongest name. The least has its own button."""
    sizes = {
        # Translators: a bet of half the pot.
        amounts.half_pot: _("Half {to:chips}", to=amounts.half_pot),
        amounts.pot: _("Pot {to:chips}", to=amounts.pot),
    }
    if amounts.all_in:
        # Above the pot, the confirmation states the price, and the row then fits a phone.
        priced = _("All-in {to:chips}", to=amounts.all_in)
        sizes[amounts.all_in] = priced if amounts.all_in in sizes else _("All-in")
    return [(to, text) for to, text in sizes.items() if to != amounts.least]


def amount_form(number: int, turn: int, amounts: Amounts) -> Form:
    ends = {"least": amounts.least, "most": amounts.most}
    field = Field(
        "amount",
        _("From {least:chips} to {most:chips}", **ends),
        placeholder=_("A number, half pot, 75%, pot or max"),
        required=True,
        max_length=40,
    )
    return form(_("Raise to") if amounts.level else _("Bet"), "bet", number, turn, fields=[field])


def all_in_screen(number: int, turn: int, move: Move) -> Screen:
    confirm = _("Confirm all-in for {price:chips}", price=move.price)
    return Screen.of(
        _("That puts your whole stack of {price:chips} in the pot.", price=move.price),
        (button(confirm, "all-in", number, turn, *move.action, tone=Tone.STOP),),
    )
