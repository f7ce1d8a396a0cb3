"""Handles the commands and buttons with which a hand is played, and the help pages."""

from bot.actions.tables import play, practice
from bot.actions.tables.play import AllIn
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.discord_ui.commands.coach import hint_for
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Option, Routes
from bot.message import Message
from bot.render.help import TITLES, HelpContext, Topic, help_screen
from bot.render.language import N_
from bot.render.screen import Screen
from bot.render.tables.moves import all_in_screen, amount_form
from bot.render.tables.private import (
    call_limit_form,
    card_screen,
    choice_screen,
    hand_screen,
    hint_screen,
)
from bot.tables.live_deal import PreAction
from bot.tables.table import Table
from bot.tables.view import card_view
from engine.events import Action, Verb
from engine.games import Game

routes = Routes()


@routes.command(
    "stud help",
    N_("How to play, the hand ranks and this table's rules"),
    topic=Option(N_("Which page. Default: how to play"), dict(TITLES.items())),
)
async def how_to_play(ctx: Context, topic: Topic = Topic.GAME) -> None:
    await ctx.private(await _help(ctx, topic))


@routes.button("help")
async def turn_help(ctx: Context, topic: Topic) -> None:
    await ctx.update(await _help(ctx, topic))


@routes.button("act")
async def act(ctx: Context, number: int, turn: int, verb: Verb, to: int) -> Answer | None:
    return _show_or_ask(ctx, await ctx.run(play.act, number, turn, Action(verb, to)))


@routes.button("amount")
async def ask_amount(ctx: Context, number: int, turn: int) -> None:
    await ctx.ask(amount_form(number, turn, await ctx.look(play.amounts, number, turn)))


@routes.form("bet")
async def bet(ctx: Context, number: int, turn: int) -> Answer | None:
    typed = ctx.in_english.amount(ctx.only_field)
    return _show_or_ask(ctx, await ctx.run(play.bet, number, turn, typed))


@routes.button("all-in")
async def confirm_all_in(ctx: Context, number: int, turn: int, verb: Verb, to: int) -> None:
    await ctx.run(play.act, number, turn, Action(verb, to), confirmed=True)
    await ctx.update(Message("deal.all_in"))


@routes.command("stud card", N_("See your hole card and your hand so far"))
async def card(ctx: Context) -> None:
    await _show_hand(ctx, None)


@routes.button("card")
async def my_card(ctx: Context, number: int) -> None:
    await _show_hand(ctx, number)


@routes.button("ahead")
async def choose_ahead(ctx: Context, number: int, chosen: PreAction) -> None:
    await _redraw_card(ctx, *await ctx.run(play.choose_ahead, number, chosen))


@routes.button("call-ahead")
async def call_ahead(ctx: Context, number: int, round_number: int, price: int) -> None:
    call = round_number, price
    await _redraw_card(ctx, *await ctx.run(play.choose_ahead, number, PreAction.CALL, call))


@routes.button("call-limit")
async def ask_call_limit(ctx: Context, number: int, round_number: int) -> None:
    """Round 0 is whichever is being played."""
    __, hand = await ctx.look(play.own_hand, number)
    await ctx.ask(call_limit_form(number, round_number or hand.view.round))


@routes.form("call-up-to")
async def call_up_to(ctx: Context, number: int, round_number: int) -> None:
    typed = ctx.in_english.amount(ctx.only_field)
    await _redraw_card(ctx, *await ctx.run(play.call_up_to, number, round_number, typed))


@routes.button("bring-in")
async def ask_for_bring_in(ctx: Context, number: int, asks: int) -> None:
    await _redraw_card(ctx, *await ctx.run(play.ask_for_bring_in, number, bool(asks)))


@routes.button("games")
async def offer_games(ctx: Context, table_id: int) -> Answer:
    table = await ctx.look(play.table_to_pick_for, table_id)
    return choice_screen(table.id, table.deals, table.orbit.next_game)


@routes.button("game")
async def pick_game(ctx: Context, table_id: int, deals: int, game: Game) -> None:
    ctx.show(await ctx.run(play.pick_game, table_id, deals, game))


@routes.button("show")
async def show(ctx: Context, table_id: int, number: int) -> None:
    ctx.show(await ctx.run(play.show, table_id, number))


@routes.button("hint")
async def hint(ctx: Context, number: int) -> None:
    table, hand = await ctx.look(practice.hand_for_coach, number)
    note = await hint_for(ctx, table, hand)
    await ctx.hand_over(table, hand.card, hint_screen(hand, note), passing=True)


async def _help(ctx: Context, topic: Topic) -> Screen:
    def context(tx: Transaction, actor: Actor) -> HelpContext:
        return HelpContext(play.terms_here(tx, actor), tx.policy.privacy_url)

    return help_screen(topic, await ctx.look(context), pictures=ctx.pictures)


def _show_or_ask(ctx: Context, done: Table | AllIn) -> Screen | None:
    if isinstance(done, AllIn):
        return all_in_screen(done.number, done.turn, done.move)
    ctx.show(done, own_message=True)
    return None


async def _show_hand(ctx: Context, number: int | None) -> None:
    table, hand = await ctx.look(play.own_hand, number)
    if table.manager.holds_players:  # whoever has seen a card is no no-show, which must be saved
        await ctx.run(play.own_hand, number)
    await ctx.hand_over(table, hand.card, hand_screen(hand, pictures=ctx.pictures))


async def _redraw_card(ctx: Context, table: Table, seat: int) -> None:
    seen = card_view(table, seat)
    await ctx.hand_over(table, seen, card_screen(seen, pictures=ctx.pictures), in_place=True)
