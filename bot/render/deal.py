"""One deal's message: in play, at its end, and shrunk to a line."""

from bot.club.scene import DealScene
from bot.club.table import Kind, Table
from bot.render import status, story
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import FELT, GOLD, Button, Row, Screen, Tone, button, lines, rows, small
from bot.render.words import cards, chips, hand_name, moment, signed
from engine.cards import HIDDEN
from engine.events import Move, Street, Verb, Word
from engine.rules import ROUNDS
from engine.view import View

_LABELS = {
    Word.BRING_IN: "Bring in {price}",
    Word.CHECK: "Check",
    Word.CALL: "Call {price}",
    Word.BET: "Bet {to}",
    Word.COMPLETE: "Complete to {to}",
    Word.RAISE: "Raise to {to}",
    Word.FOLD: "Fold",
}


def label(move: Move) -> str:
    words = _LABELS[move.word].format(price=chips(move.price), to=chips(move.action.to))
    return words + " (all-in)" * move.all_in


def deal_screen(table: Table, deal: DealScene, *, pictures: bool) -> Screen:
    view = deal.view
    names = [for_picture(member) for member in deal.players]
    picture = table_picture(view, names, deal.places) if pictures else None
    seats = _seats(table, deal, with_cards=not pictures)
    footer = small(f"Seal {deal.seal}")
    if view.result:
        return Screen.of(
            lines(f"### Deal {deal.number}", status.terms_line(table)),
            picture,
            _ending(deal),
            seats,
            lines(status.news(table), status.what_next(table), footer),
            *rows(_show(table, deal), *status.seat_buttons(table)),
            accent=GOLD,
        )
    return Screen.of(
        lines(f"### Deal {deal.number} · {_round(view)}", status.terms_line(table), footer),
        picture,
        seats,
        lines(status.news(table), _pots(view), _prompt(table, deal)),
        *_actions(deal),
        *rows(
            button("My card", "card", deal.number),
            button("Hint", "hint", deal.number) if table.kind == Kind.PRACTICE else None,
            *status.seat_buttons(table),
        ),
        accent=FELT,
    )


def recap(deal: DealScene) -> Screen:
    """What stays in the channel. The start of the seal stays too, to check an export against."""
    view, won = deal.view, dict[int, int]()
    for pot in view.pots:
        for seat, amount in pot.winners:
            won[seat] = won.get(seat, 0) + amount
    winners = []
    for seat, amount in won.items():
        hand = view.seats[seat]
        held = f", {hand_name(hand.strength)}" if hand.hole != HIDDEN else ""
        winners.append(
            f"{bold(deal.players[seat])} wins {chips(amount) if amount else 'unopposed'}{held}"
        )
    outcome = "; ".join(winners) or "over"
    return Screen.of(lines(f"Deal {deal.number}: {outcome}", small(f"Seal {deal.seal[:24]}")))


def _round(view: View) -> str:
    if view.to_act is None:
        return "all-in"
    sizes = [chips(size) for size in view.sizes]
    limit = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 2 else " or ".join(sizes)
    return f"round {view.round} of {ROUNDS} · limit {limit}"


def _seats(table: Table, deal: DealScene, *, with_cards: bool) -> str:
    view, last = deal.view, dict[int, Move]()
    for event in view.events:
        if isinstance(event, Street):
            last = {seat: move for seat, move in last.items() if move.word is Word.PROTECT}
        else:
            last[event.seat] = event
    told = []
    for at in sorted(range(len(view.seats)), key=deal.places.__getitem__):
        seat, who = view.seats[at], name(deal.players[at])
        who = f"▶ **{who}**" if at == view.to_act else who
        parts = [f"{who} **{chips(seat.stack)}**"]
        if with_cards:
            parts.append(cards((seat.hole, *seat.up)) + " dealer" * (at == len(view.seats) - 1))
        if view.result:
            net = signed(seat.stack - view.starting_stacks[at])
            told.append(f"{parts[0]} ({net})" + "".join(f" {part}" for part in parts[1:]))
            continue
        if seat.folded:
            parts.append("folded")
        elif at in last:
            parts.append(story.did(last[at]))
        elif not seat.stack:
            parts.append("all-in")
        told.append("-# " * seat.folded + " · ".join(parts))
    if view.result and not with_cards:
        told = [small(*told)]
    return lines(*told, status.bystanders(table, deal.players))


def _pots(view: View) -> str:
    total = f"**Pot {chips(view.pot)}**"
    if len(view.pots) == 1:
        return total
    names = (story.pot_name(number, len(view.pots)) for number in range(len(view.pots)))
    parts = (f"{title} {chips(pot.amount)}" for title, pot in zip(names, view.pots, strict=True))
    return f"{total} ({', '.join(parts)})"


def _prompt(table: Table, deal: DealScene) -> str:
    view = deal.view
    if view.to_act is None:
        return "No more betting. Here come the cards."
    member, first = deal.players[view.to_act], view.options[0].word
    if not member.user_id:
        return f"{bold(member)} is thinking"
    prompt = f"{bold(member)} to act · time is up {moment(table.deadline)}"
    if first is Word.BRING_IN:
        return lines(prompt, small("The lowest up-card must open: bring in, or bet more."))
    if isinstance(view.events[-1], Street) and view.round > 1:
        pair = not view.rules.spread and len(view.sizes) > 1
        why = "A pair shows, so the big bet is allowed." if pair else "The best cards showing open."
        return lines(prompt, small(why))
    return prompt


def _actions(deal: DealScene) -> list[Row]:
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


def _ending(deal: DealScene) -> str:
    view = deal.view
    shows = story.showdown(view, [name(member) for member in deal.players])
    return lines(*shows, *story.payouts(view, [bold(member) for member in deal.players]))


def _show(table: Table, deal: DealScene) -> Button | None:
    seats = zip(deal.players, deal.view.seats, strict=True)
    if any(member.user_id and not seat.folded and seat.hole == HIDDEN for member, seat in seats):
        return button("Show", "show", table.id, deal.number)
    return None
