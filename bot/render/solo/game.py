"""The one message in which a private game is played."""

from dataclasses import replace

from bot.leagues.challenge import HANDS, points
from bot.render import story, terms
from bot.render.card_words import cards, hand_names
from bot.render.language import _, ngettext
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import (
    Block,
    Button,
    Form,
    Link,
    Picker,
    Row,
    Screen,
    Tone,
    button,
    call_id,
    lines,
    rows,
    small,
)
from bot.render.solo.challenge import marks, scored
from bot.render.tables import deal as parts
from bot.render.tables import moves, status
from bot.render.tables.private import lesson_line
from bot.tables.private_game import PrivateView
from engine.events import Amounts
from engine.games import Game


def game_screen(game: PrivateView, *, pictures: bool, note: str | None = None) -> Screen:
    """Draws the hand with its player's card, and under it the coach's ``note``.

    As at a table, each place among the bottom rows keeps one job.
    """
    deal = game.deal
    names = [for_picture(member) for member in deal.players]
    finished_rounds = deal.view.round if deal.view.result else deal.view.round - 1
    return Screen.of(
        *(_challenge_heading(game) if game.challenge_id else _practice_heading(game)),
        parts.whole_betting(deal, finished_rounds) or None,
        table_picture(game.own, names, deal.places)
        if pictures
        else parts.seats_in_words(replace(deal, view=game.own)),
        lines(
            _outcome(game, pictures) if deal.view.result else _state(game),
            small(lesson_line(game.lesson)) if game.lesson and (game.guided or not note) else None,
            note,
        ),
        *(tuple(_private(game, it) for it in row) for row in moves.move_rows(deal)),
        _last_row(game),
    )


def amount_form(table_id: int, number: int, turn: int, amounts: Amounts) -> Form:
    form = moves.amount_form(number, turn, amounts)
    return replace(form, id=_private_id(table_id, form.id))


def _practice_heading(game: PrivateView) -> list[Block | None]:
    table, deal = game.table, game.deal
    picks = deal.chooser and deal.chooser.user_id
    games = tuple((str(it), terms.game_name(it)) for it in Game)
    return [
        lines(
            _("### Practice · hand {number:id}", number=deal.number),
            small(terms.game_name(table.game), terms.stakes(table.rules), _("free chips")),
            terms.game_rule(deal.new_game) if deal.new_game else None,
            parts.next_game(table, deal),
            status.notices(table),
        ),
        *rows(
            button(_("Rules"), "own-rules", table.id),
            button(_("Invite friends"), "invite-friends", table.id) if game.may_invite else None,
        ),
        Picker(call_id("own-game", table.id), _("Pick game…"), choices=games) if picks else None,
    ]


def _challenge_heading(game: PrivateView) -> list[Block | None]:
    hand = game.table.deals
    title = _("### Daily challenge · hand {hand} of {hands}", hand=hand, hands=HANDS)
    about = _("Everybody here gets the same cards today. Good decisions score, and luck does not.")
    so_far = marks([points(it.cost) for it in game.lines])
    return [lines(title, so_far or small(about), small(terms.stakes(game.table.rules)))]


def _state(game: PrivateView) -> str:
    held = game.own.seats[game.seat]
    pot = _("Pot {amount:chips}", amount=sum(it.amount for it in game.own.contested))
    own = ngettext(
        "Your card: **{cards}**",
        "Your cards: **{cards}**",
        len(held.holes),
        cards=cards(held.holes),
    )
    return lines(
        parts.latest_moves(game.deal),
        parts.side_pots(game.deal),
        f"**{pot}** · {own} · {hand_names(held.strengths)}",
    )


def _outcome(game: PrivateView, pictures: bool) -> str:
    view, players = game.deal.view, game.deal.players
    assert view.result
    net = view.result.stacks[game.seat] - view.starting_stacks[game.seat]
    return lines(
        small(*story.showdown(view, list(map(name, players)), with_cards=not pictures)),
        *story.payouts(view, list(map(bold, players))),
        scored(net, game.pars[-1], game.lines[-1].cost)
        if game.challenge_id
        else _("You: **{net:signed}**", net=net),
    )


def _last_row(game: PrivateView) -> Row:
    table, deal = game.table, game.deal
    over = deal.view.result is not None
    tone = Tone.MAIN if over else Tone.QUIET
    onward = button(_("Next hand"), "own-next", table.id, deal.number, tone=tone, enabled=over)
    if game.challenge_id and table.deals == HANDS:
        call = "challenge-results", game.challenge_id
        return (button(_("See results"), *call, tone=tone, enabled=over),)
    if game.challenge_id:
        return (onward,)
    amount = moves.amount_button(deal)
    coach = button(_("Review") if over else _("Hint"), "own-coach", table.id)
    return rows(onward, amount and _private(game, amount), coach)[0]


def _private(game: PrivateView, it: Button | Link) -> Button:
    assert isinstance(it, Button)
    return replace(it, id=_private_id(game.table.id, it.id))


def _private_id(table_id: int, public_id: str) -> str:
    """Send what a table's button or form asks for to the handler for private games."""
    handler, arguments = public_id.split(":", 1)
    return call_id(f"own-{handler}", table_id, arguments)
