"""One deal's message: in play, at its end, and shrunk to a line."""

from itertools import takewhile

from bot.history.format import Kind
from bot.render import status, story
from bot.render.language import chips, moment, signed
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import Button, Row, Screen, Tone, button, lines, rows, small
from bot.render.words import cards, hand_names
from bot.tables.table import Table
from bot.tables.view import DealView
from engine.cards import HIDDEN
from engine.events import Move, MoveKind, Street, Verb
from engine.rules import ROUNDS
from engine.view import View

_LABELS = {
    MoveKind.BRING_IN: "Bring in {price}",
    MoveKind.CHECK: "Check",
    MoveKind.CALL: "Call {price}",
    MoveKind.BET: "Bet {to}",
    MoveKind.COMPLETE: "Complete to {to}",
    MoveKind.RAISE: "Raise to {to}",
    MoveKind.FOLD: "Fold",
}


def label(move: Move) -> str:
    words = _LABELS[move.word].format(price=chips(move.price), to=chips(move.action.to))
    return words + " (all-in)" * move.all_in


def deal_screen(table: Table, deal: DealView, *, pictures: bool) -> Screen:
    """Unboxed, for a phone's full width. What matters least is at the top, and scrolls off."""
    view = deal.view
    names = [for_picture(member) for member in deal.players]
    seal = small(f"Seal\N{NO-BREAK SPACE}{deal.seal}")
    top = (
        lines(f"### Deal {deal.number}", seal, status.terms_line(table)),
        table_picture(view, names, deal.places) if pictures else None,
    )
    seats = _seats(table, deal, with_cards=not pictures)
    if view.result:
        shows = story.showdown(view, [name(it) for it in deal.players], with_cards=not pictures)
        return Screen.of(
            *top,
            lines(*shows, *story.payouts(view, [bold(member) for member in deal.players])),
            lines(seats, status.news(table), status.what_next(table)),
            *rows(_show(table, deal), *status.seat_buttons(table)),
        )
    return Screen.of(
        *top,
        seats,
        lines(status.news(table), _pots(view), _prompt(table, deal)),
        *_actions(deal),
        *rows(
            button("My card", "card", deal.number),
            button("Hint", "hint", deal.number) if table.kind == Kind.PRACTICE else None,
            *status.seat_buttons(table),
        ),
    )


def recap(deal: DealView) -> Screen:
    """What stays in the channel. The start of the seal stays too, to check an export against."""
    view, won = deal.view, dict[int, int]()
    for pot in view.pots:
        for seat, amount in pot.winners:
            won[seat] = won.get(seat, 0) + amount
    winners = []
    for seat, amount in won.items():
        hand = view.seats[seat]
        held = f", {hand_names(hand.strengths)}" if hand.known else ""
        winners.append(
            f"{bold(deal.players[seat])} wins {chips(amount) if amount else 'unopposed'}{held}"
        )
    outcome = "; ".join(winners) or "over"
    return Screen.of(lines(f"Deal {deal.number}: {outcome}", small(f"Seal {deal.seal[:24]}")))


def _round(view: View) -> str:
    if view.to_act is None:
        return "no more betting"
    sizes = [chips(size) for size in view.sizes]
    limit = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 2 else " or ".join(sizes)
    return f"round {view.round} of {ROUNDS} · limit {limit}"


def _seats(table: Table, deal: DealView, *, with_cards: bool) -> str:
    view, states, told = deal.view, _states(deal.view), []
    for at in sorted(range(len(view.seats)), key=deal.places.__getitem__):
        seat, member = view.seats[at], deal.players[at]
        who = f"▶ {bold(member)}" if at == view.to_act else name(member)
        hand = f" {cards(seat.dealt or [HIDDEN])}" + " dealer" * (at == len(view.seats) - 1)
        told.append(f"{who} **{chips(seat.stack)}**{hand * with_cards}{states[at]}")
        if seat.folded and not view.result:
            told[-1] = small(told[-1])
    if view.result and not with_cards:
        told = [small(*(seat.replace(" ", "\N{NO-BREAK SPACE}") for seat in told))]
    return lines(*told, status.bystanders(table, deal.players))


def _states(view: View) -> list[str]:
    """For each seat, its last action in this round or what keeps it from acting."""
    if view.result:
        nets = (
            now - before
            for now, before in zip(view.result.stacks, view.starting_stacks, strict=True)
        )
        return [f" ({signed(net)})" for net in nets]
    states = [
        "folded" * seat.folded or "protected" * seat.protected or "all-in" * (not seat.stack)
        for seat in view.seats
    ]
    since_street = takewhile(lambda event: isinstance(event, Move), reversed(view.events))
    for move in reversed(list(since_street)):
        assert isinstance(move, Move)
        states[move.seat] = story.did(move)
    return [state and f" · {state}" for state in states]


def _pots(view: View) -> str:
    total = f"**Pot {chips(view.pot)}** · {_round(view)}"
    if len(view.pots) == 1:
        return total
    names = (story.pot_name(number, len(view.pots)) for number in range(len(view.pots)))
    parts = (f"{title} {chips(pot.amount)}" for title, pot in zip(names, view.pots, strict=True))
    return lines(total, small(*parts))


def _prompt(table: Table, deal: DealView) -> str:
    view = deal.view
    if view.to_act is None:
        return "Here come the cards."
    member, first = deal.players[view.to_act], view.options[0].word
    if not member.user_id:
        return f"{bold(member)} is thinking"
    prompt = f"{bold(member)} to act {moment(table.clock.deadline)}"
    if first is MoveKind.BRING_IN:
        return lines(prompt, small("The lowest up-card must bring in, or bet."))
    if isinstance(view.events[-1], Street) and view.round > 1:
        pair = not view.rules.spread and len(view.sizes) > 1
        why = (
            "A pair shows, so the big bet is allowed."
            if pair
            else "The best cards showing act first."
        )
        return lines(prompt, small(why))
    return prompt


def _actions(deal: DealView) -> list[Row]:
    """Fold, check or call, and bet or raise keep their places, so nothing moves under a thumb."""
    view = deal.view
    for_person = view.to_act is not None and deal.players[view.to_act].user_id is not None

    def offer(move: Move, tone: Tone) -> Button:
        call = ("act", deal.number, deal.turn, *move.action)
        return button(label(move), *call, tone=tone, enabled=for_person)

    def place(idle: str, tone: Tone, moves: list[Move]) -> Button:
        return offer(moves[0], tone) if moves else button(idle, "idle", idle, enabled=False)

    def offered(*verbs: Verb) -> list[Move]:
        return [move for move in view.options if move.action.verb in verbs]

    folds, raises = offered(Verb.FOLD), offered(Verb.RAISE)
    main = (
        place("Fold", Tone.STOP, folds),
        place("Check", Tone.MAIN, offered(Verb.CALL, Verb.BRING_IN)),
        place("Raise" if folds else "Bet", Tone.GO, raises),
    )
    return [main, *rows(*(offer(move, Tone.GO) for move in raises[1:]))]


def _show(table: Table, deal: DealView) -> Button | None:
    seats = zip(deal.players, deal.view.seats, strict=True)
    if any(member.user_id and not seat.folded and not seat.known for member, seat in seats):
        return button("Show", "show", table.id, deal.number)
    return None
