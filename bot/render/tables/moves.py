"""The buttons that play a turn, the form for an amount, and the question before an all-in."""

from typing import NamedTuple

from bot.render.language import N_, _
from bot.render.screen import Button, Field, Form, Row, Screen, Tone, button, form
from bot.tables.view import DealView
from engine.events import Action, Amounts, Move, MoveKind, Verb
from engine.rules import Limit
from engine.view import View

MAX_ROW_LENGTH = 32
"""Of the labels of three buttons. With more, a phone wraps the row."""

_SIZES = (
    # Translators: a bet of half the pot.
    (N_("Half"), N_("Half {to:chips}")),
    (N_("Pot"), N_("Pot {to:chips}")),
    (N_("All-in"), N_("All-in {to:chips}")),
)
_LABELS = {
    MoveKind.BRING_IN: N_("Bring in {price:chips}"),
    MoveKind.CHECK: N_("Check"),
    MoveKind.CALL: N_("Call {price:chips}"),
    MoveKind.BET: N_("Bet {to:chips}"),
    MoveKind.COMPLETE: N_("Complete to {to:chips}"),
    MoveKind.RAISE: N_("Raise to {to:chips}"),
    MoveKind.FOLD: N_("Fold"),
}


class _Place(NamedTuple):
    label: str
    action: Action | None = None
    """None while it is greyed."""
    tone: Tone = Tone.QUIET


def label(move: Move) -> str:
    words = _LABELS[move.word](price=move.price, to=move.action.to)
    return _("{move} (all-in)", move=words) if move.all_in else words


def button_label(view: View, move: Move) -> str | None:
    """Names the button that plays a move now. None if only the form for an amount does."""
    places = [place for row in _places(view) for place in row]
    return next((it.label for it in places if it.action == move.action), None)


def move_rows(deal: DealView) -> list[Row]:
    """Draws any further sizes of bet, and under them the main row: fold, check or call, and raise.

    A phone holds a message by its bottom edge, so what comes and goes must stand above that row.
    """

    def draw(place: _Place, *where: int) -> Button:
        if not place.action:
            return button(place.label, "idle", *where, enabled=False)
        call = "act", deal.number, deal.turn, *place.action
        return button(place.label, *call, tone=place.tone, enabled=_asks(deal))

    return [
        tuple(draw(place, down, across) for across, place in enumerate(row))
        for down, row in enumerate(_places(deal.view))
        if row
    ]


def amount_button(deal: DealView) -> Button | None:
    """Opens the form for an amount, at pot limit and no limit."""
    if deal.view.rules.limit == Limit.FIXED:
        return None
    amounts = deal.view.amounts
    wide = bool(amounts and amounts.least < amounts.most)
    return button(_("Amount…"), "amount", deal.number, deal.turn, enabled=wide and _asks(deal))


def _asks(deal: DealView) -> bool:
    """Whether a person is to act."""
    return deal.view.to_act is not None and deal.players[deal.view.to_act].user_id is not None


def _places(view: View) -> tuple[list[_Place], list[_Place]]:
    """Lays out the row of sizes and the main row."""

    def offered(*verbs: Verb) -> list[Move]:
        return [move for move in view.options if move.action.verb in verbs]

    def place(idle: str, tone: Tone, moves: list[Move]) -> _Place:
        return _Place(label(moves[0]), moves[0].action, tone) if moves else _Place(idle)

    folds, raises = offered(Verb.FOLD), offered(Verb.RAISE)
    main = [
        place(_("Fold"), Tone.STOP, folds),
        place(_("Check"), Tone.MAIN, offered(Verb.CALL, Verb.BRING_IN)),
        place(_("Raise") if folds else _("Bet"), Tone.GO, raises),
    ]
    if raises and raises[0].all_in and sum(len(it.label) for it in main) > MAX_ROW_LENGTH:
        main[-1] = main[-1]._replace(label=_("All-in {to:chips}", to=raises[0].action.to))
    if view.rules.limit == Limit.FIXED or view.result:
        return [_Place(label(move), move.action, Tone.GO) for move in raises[1:]], main
    return _sizes(view), main


def _sizes(view: View) -> list[_Place]:
    """Offers each amount once, under its strongest name. The least has the main row's button."""
    amounts = view.amounts
    tos = (amounts.half_pot, amounts.pot, amounts.all_in) if amounts else (None, None, None)
    places = [
        _Place(priced(to=to), Action(Verb.RAISE, to))
        if amounts and to and to not in (amounts.least, *tos[at + 1 :])
        else _Place(idle())
        for at, (to, (idle, priced)) in enumerate(zip(tos, _SIZES, strict=True))
    ]
    return places if tos[-1] or view.rules.limit == Limit.NONE else places[:-1]


def amount_form(number: int, turn: int, amounts: Amounts) -> Form:
    ends = {"least": amounts.least, "most": amounts.most}
    field = Field(
        "amount",
        _("From {least:chips} to {most:chips}", **ends),
        placeholder=_("Such as {amount:chips}, half pot, pot or max", amount=amounts.half_pot),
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
