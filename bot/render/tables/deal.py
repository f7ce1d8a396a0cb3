"""One deal's message: in play, at its end, and shrunk to a line."""

from itertools import accumulate, groupby, takewhile

from bot.history.format import Kind
from bot.render import story, terms
from bot.render.card_words import cards, hand_names
from bot.render.language import _, chips, pgettext
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import Button, Row, Screen, button, lines, rows, small
from bot.render.tables import status
from bot.render.tables.coach import review_button
from bot.render.tables.moves import amount_button, move_rows
from bot.tables import orbits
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
MAX_BETTING_LENGTH = 1200
"""Leaves room in a message for all the rest."""
MAX_RESULT_LENGTH = 130
"""Of the payouts under the picture. With more, they would push the cards off a phone's screen."""


def deal_screen(table: Table, deal: DealView, *, pictures: bool) -> Screen:
    """Draws a deal in play or just over, unboxed for a phone's full width.

    A phone shows the bottom of a message. So the buttons that play are there, each in its place
    until the next deal, and those for a seat are above the picture, with what matters least.
    """
    view = deal.view
    names = [for_picture(member) for member in deal.players]
    above, below = _outcome(table, deal, pictures) if view.result else _state(table, deal)
    betting = whole_betting(deal) if table.terms.pace.unwatched else None
    return Screen.of(
        f"### {_('Hand {number:id}', number=deal.number)}",
        *status.ways_out(table),
        lines(_heading(table, deal), status.bystanders(table, deal.players), betting, above),
        *rows(*status.ways_in(table)),
        table_picture(view, names, deal.places) if pictures else seats_in_words(deal),
        below,
        *(playing_rows(table, deal) if table.open else rows(_after_deal(table, deal))),
    )


def playing_rows(table: Table, deal: DealView) -> list[Row]:
    """Draws the rows under a playing thumb. The last is one line high whatever it holds."""
    hint = button(_("Hint"), "hint", deal.number) if table.kind == Kind.PRACTICE else None
    third = _after_deal(table, deal) if deal.view.result else hint
    my_card = button(_("My card"), "card", deal.number)
    return [*move_rows(deal), *rows(my_card, amount_button(deal), third)]


def _state(table: Table, deal: DealView) -> tuple[str, str]:
    """Tells a deal in play: the text above the picture, and the text below it."""
    above = lines(next_game(table, deal), status.notices(table))
    return above, lines(latest_moves(deal), side_pots(deal), _prompt(table, deal))


def _outcome(table: Table, deal: DealView, pictures: bool) -> tuple[str, str]:
    """Tells a deal that is over, likewise. Of a long result, only the winners stay below."""
    view = deal.view
    shows = small(*story.showdown(view, list(map(name, deal.players)), with_cards=not pictures))
    result = lines(*story.payouts(view, list(map(bold, deal.players))), status.notices(table))
    ahead = lines(next_game(table, deal), status.what_next(table))
    if len(result) <= MAX_RESULT_LENGTH or not pictures:
        return shows, lines(result, ahead)
    return lines(shows, result), lines(winners(deal, with_hands=False), ahead)


def recap(deal: DealView) -> Screen:
    """Draws what stays in the channel. The seal stays too, to check an export against."""
    game = deal.view.rules.game
    named = terms.game_name(game) if game != Game.CLASSIC else None
    return Screen.of(lines(summary(deal), small(named, _seal(deal))))


def summary(deal: DealView) -> str:
    if told := winners(deal):
        return _("Hand {number:id}: {winners}", number=deal.number, winners=told)
    return _("Hand {number:id} is over", number=deal.number)


def winners(deal: DealView, *, with_hands: bool = True) -> str:
    view, told = deal.view, []
    for seat, (amount, hands) in story.winnings(view).items() if view.result else ():
        who, held = bold(deal.players[seat]), view.seats[seat]
        if not amount:
            told.append(_("{name} wins unopposed", name=who))
        elif held.known and with_hands:
            hand = hand_names(hands or held.strengths)
            told.append(_("{name} wins {pot:chips}, {hand}", name=who, pot=amount, hand=hand))
        else:
            told.append(_("{name} wins {pot:chips}", name=who, pot=amount))
    return "; ".join(told)


def _heading(table: Table, deal: DealView) -> str:
    rules = deal.view.rules
    limit = terms.limit_name(rules.limit, spread=rules.spread)
    game = f"**{terms.game_name(rules.game)}** · {limit}"
    rule = terms.game_rule(deal.new_game) if deal.new_game else None
    return lines(small(_seal(deal)), game, rule, status.terms_line(table))


def _seal(deal: DealView) -> str:
    """Writes it as a spoiler, which shows at a tap."""
    return _("Seal {seal}", seal=f"||{deal.seal[:SEAL_DIGITS]}||")


def seats_in_words(deal: DealView) -> str:
    """Lists the seats and their cards, in place of the picture."""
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


def whole_betting(deal: DealView, rounds: int = ROUNDS) -> str:
    """Tells the betting of the first so many rounds. If it is too long, the start goes."""
    played = story.rounds(deal.view, [name(it) for it in deal.players], deal.unchosen)[:rounds]
    told = [(number, move) for number, (__, *moves) in enumerate(played, 1) for move in moves]
    lengths = accumulate(len(move) + len(" · ") for __, move in reversed(told))
    cut = sum(length > MAX_BETTING_LENGTH for length in lengths)
    return lines(
        small("…") if cut else None,
        *(
            small(_("Round {round}: {moves}", round=number, moves=" · ".join(it for __, it in run)))
            for number, run in groupby(told[cut:], key=lambda it: it[0])
        ),
    )


def latest_moves(deal: DealView) -> str:
    """This round's last bet, and as many others as fit. Before the first, why that player opens."""
    view = deal.view
    moves = [event for event in view.events if isinstance(event, Move)]

    def did(turn: int) -> str:
        move = moves[turn]
        return story.did(move, name(deal.players[move.seat]), deal.unchosen.get(turn))

    since_cards = takewhile(lambda event: isinstance(event, Move), reversed(view.events))
    turns = list(range(len(moves) - len(list(since_cards)), len(moves)))
    if not turns:
        return small(did(len(moves) - 1) if moves else None, _why_opens(view))
    told, room = dict[int, str](), MAX_MOVES_LENGTH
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


def side_pots(deal: DealView) -> str:
    """Tells how an all-in divides the pot, and what nobody can call."""
    view, pots = deal.view, deal.view.contested
    told = [
        f"{story.pot_name(number, len(pots))}: **{chips(pot.amount)}**"
        for number, pot in enumerate(pots)
        if len(pots) > 1
    ]
    if uncalled := view.uncallable:
        who = name(deal.players[uncalled.seat])
        told.append(_("{bet:chips} goes back to {name}", bet=uncalled.amount, name=who))
    return small(*told)


def _prompt(table: Table, deal: DealView) -> str:
    view = deal.view
    pot = f"**{_('Pot {amount:chips}', amount=sum(pot.amount for pot in view.contested))}**"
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


def next_game(table: Table, deal: DealView) -> str | None:
    """Names the game that comes next, or who may pick it."""
    if not table.open or table.closing:
        return None
    if not (game := table.orbit.next_game):
        chooser = deal.chooser
        return _("{name} may pick the next game.", name=bold(chooser)) if chooser else None
    if deal.view.result and orbits.is_over(table):
        names = {"game": terms.game_name(game), "rule": terms.game_rule(game)}
        return _("Next: **{game}**. {rule}", **names)
    return small(_("Next game: {game}", game=terms.game_name(game)))


def _after_deal(table: Table, deal: DealView) -> Button | None:
    """Offers the coach's review in practice, and elsewhere to show a hand that stayed down."""
    seats = zip(deal.players, deal.view.seats, strict=True)
    people = [seat for member, seat in seats if member.user_id]
    if table.kind == Kind.PRACTICE:
        return review_button(deal.number) if people else None
    if any(not seat.folded and not seat.known for seat in people):
        return button(pgettext("a hand", "Show"), "show", table.id, deal.number)
    return None
