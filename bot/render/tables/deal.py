"""One deal's message: in play, at its end, and shrunk to a line."""

from itertools import takewhile

from bot.history.format import Kind
from bot.render import story, terms
from bot.render.card_words import cards, hand_names
from bot.render.language import _, chips, pgettext
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import Button, Row, Screen, Tone, button, lines, rows, small
from bot.render.tables import status
from bot.render.tables.coach import review_button
from bot.render.tables.moves import move_rows
from bot.tables.table import Table
from bot.tables.view import DealView
from engine.cards import HIDDEN
from engine.events import Move, MoveKind
from engine.games import Game
from engine.rules import ROUNDS
from engine.view import View

SEAL_DIGITS = 32
"""The first 128 bits, which fit on one line of a phone. An export holds the whole seal."""
MAX_MOVES_LENGTH = 94
"""Two lines of fine print on a phone."""
MAX_ROW_LENGTH = 26
"""The labels of a row of four buttons. With more, a phone wraps it."""


def deal_screen(table: Table, deal: DealView, *, pictures: bool) -> Screen:
    """Unboxed, for a phone's full width. What matters least is at the top, and scrolls off."""
    view = deal.view
    names = [for_picture(member) for member in deal.players]
    seats = table_picture(view, names, deal.places) if pictures else _seats(deal)
    others = status.bystanders(table, deal.players)
    if not view.result:
        moves = move_rows(deal)
        wraps = len(moves[-1]) > 3 and sum(len(it.label) for it in moves[-1]) > MAX_ROW_LENGTH
        return Screen.of(
            lines(_heading(table, deal), others, status.notices(table)),
            seats,
            lines(_latest_moves(deal, one_line=wraps), _side_pots(view), _prompt(table, deal)),
            *moves,
            *rows(
                button(_("My card"), "card", deal.number),
                button(_("Hint"), "hint", deal.number) if table.kind == Kind.PRACTICE else None,
                *status.seat_buttons(table),
            ),
        )
    shows = story.showdown(view, [name(it) for it in deal.players], with_cards=not pictures)
    return Screen.of(
        lines(_heading(table, deal), others, small(*shows)),
        seats,
        lines(*story.payouts(view, [bold(member) for member in deal.players])),
        lines(status.notices(table), _next_game(table, deal), status.what_next(table)),
        *_game_buttons(table, deal),
        *rows(_show(table, deal), _review(table, deal), *status.seat_buttons(table)),
    )


def recap(deal: DealView) -> Screen:
    """What stays in the channel. The seal stays too, to check an export against."""
    view, winners = deal.view, []
    for seat, (amount, hands) in story.winnings(view).items() if view.result else ():
        who, held = bold(deal.players[seat]), view.seats[seat]
        if not amount:
            winners.append(_("{name} wins unopposed", name=who))
        elif held.known:
            hand = hand_names(hands or held.strengths)
            winners.append(_("{name} wins {pot:chips}, {hand}", name=who, pot=amount, hand=hand))
        else:
            winners.append(_("{name} wins {pot:chips}", name=who, pot=amount))
    if winners:
        told = _("Deal {number:id}: {winners}", number=deal.number, winners="; ".join(winners))
    else:
        told = _("Deal {number:id} is over", number=deal.number)
    game = terms.game_name(view.rules.game) if view.rules.game != Game.CLASSIC else None
    return Screen.of(lines(told, small(game, _seal(deal))))


def _heading(table: Table, deal: DealView) -> str:
    rules = deal.view.rules
    title = _("Deal {number:id}", number=deal.number)
    limit = terms.limit_name(rules.limit, spread=rules.spread)
    game = f"**{terms.game_name(rules.game)}** · {limit}"
    usual = rules.game == Game.CLASSIC and not table.terms.rotation
    new = table.deals == table.orbit.first_deal and not usual
    rule = terms.game_rule(rules.game) if new else None
    return lines(f"### {title}", game, rule, small(_seal(deal)), status.terms_line(table))


def _seal(deal: DealView) -> str:
    return _("Seal {seal}", seal=deal.seal[:SEAL_DIGITS])


def _seats(deal: DealView) -> str:
    """In place of the picture."""
    view, told = deal.view, []
    for at in sorted(range(len(view.seats)), key=deal.places.__getitem__):
        seat, member = view.seats[at], deal.players[at]
        facts = [
            f"▶ {bold(member)}" if at == view.to_act else name(member),
            f"**{chips(seat.stack)}**",
            cards(seat.dealt or [HIDDEN]),
        ]
        if at == len(view.seats) - 1:
            facts.append(_("dealer"))
        if seat.folded:
            # Translators: said of a player, in a list.
            facts.append(_("folded"))
        elif not seat.stack and not view.result:
            facts.append(_("all-in"))
        told.append(small(" ".join(facts)) if seat.folded else " ".join(facts))
    if not view.result:
        told.append(small(_("Round {round} of {rounds}", round=view.round, rounds=ROUNDS)))
    return lines(*told)


def _latest_moves(deal: DealView, *, one_line: bool) -> str:
    """This round's last bet, and as many others as fit. Before the first, why that player opens."""
    view = deal.view
    moves = [event for event in view.events if isinstance(event, Move)]

    def did(turn: int) -> str:
        move = moves[turn]
        return story.did(move, name(deal.players[move.seat]), deal.unchosen.get(turn))

    since_cards = takewhile(lambda event: isinstance(event, Move), reversed(view.events))
    turns = list(range(len(moves) - len(list(since_cards)), len(moves)))
    if not turns:
        return small(did(len(moves) - 1) if moves and not one_line else None, _why_opens(view))
    told, room = dict[int, str](), MAX_MOVES_LENGTH // 2 if one_line else MAX_MOVES_LENGTH
    last_bet = [turn for turn in turns if moves[turn].action.to][-1:]
    for turn in dict.fromkeys([turns[-1], *last_bet, *reversed(turns)]):
        text = did(turn)
        room -= len(text) + len(" · ")
        if told and room < 0:
            break
        told[turn] = text
    return small(*(told[turn] for turn in sorted(told)))


def _why_opens(view: View) -> str | None:
    game = view.rules.game
    if view.to_act is None:
        return None
    if view.options[0].word is MoveKind.BRING_IN:
        if game.highest_brings_in:
            return _("The highest up-card must bring in, or bet.")
        return _("The lowest up-card must bring in, or bet.")
    if view.round == 1:
        return None
    if not view.rules.spread and len(view.sizes) > 1:
        return _("A pair shows, so the big bet is allowed.")
    if game.rankings[0].low:
        return _("The lowest cards showing act first.")
    return _("The best cards showing act first.")


def _side_pots(view: View) -> str | None:
    if len(view.pots) == 1:
        return None
    names = (story.pot_name(number, len(view.pots)) for number in range(len(view.pots)))
    return small(*(f"{it} {chips(pot.amount)}" for it, pot in zip(names, view.pots, strict=True)))


def _prompt(table: Table, deal: DealView) -> str:
    view = deal.view
    pot = f"**{_('Pot {amount:chips}', amount=view.pot)}**"
    if view.to_act is None:
        return f"{pot} · {_('Here come the cards.')}"
    member, at = deal.players[view.to_act], table.clock.deadline
    if not member.user_id:
        return f"{pot} · {_('{name} is thinking', name=bold(member))}"
    stack = _("Stack {amount:chips}", amount=view.seats[view.to_act].stack)
    if table.clock.on_bank:
        clock = _("time bank runs out {at:R}", at=at)
    else:
        clock = _("clock runs out {at:R}", at=at)
    return lines(f"{pot} · {_('{name} to act', name=bold(member))}", small(stack, clock))


def _next_game(table: Table, deal: DealView) -> str | None:
    if not table.open or table.closing:
        return None
    if game := table.orbit.next_game:
        names = {"game": terms.game_name(game), "rule": terms.game_rule(game)}
        return _("Next: **{game}**. {rule}", **names)
    return _("{name} may pick the next game.", name=bold(deal.chooser)) if deal.chooser else None


def _game_buttons(table: Table, deal: DealView) -> list[Row]:
    if not (deal.chooser and deal.chooser.user_id):
        return []
    buttons = [
        button(terms.game_name(game), "game", table.id, table.deals, game, tone=tone)
        for game in Game
        for tone in [Tone.MAIN if game == table.orbit.next_game else Tone.QUIET]
    ]
    return [tuple(buttons[at : at + 3]) for at in range(0, len(buttons), 3)]


def _review(table: Table, deal: DealView) -> Button | None:
    played = any(member.user_id for member in deal.players)
    return review_button(deal.number) if table.kind == Kind.PRACTICE and played else None


def _show(table: Table, deal: DealView) -> Button | None:
    seats = zip(deal.players, deal.view.seats, strict=True)
    if any(member.user_id and not seat.folded and not seat.known for member, seat in seats):
        return button(pgettext("a hand", "Show"), "show", table.id, deal.number)
    return None
