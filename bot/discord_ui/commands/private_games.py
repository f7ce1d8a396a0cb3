"""Handles the buttons of a private game.

Each tap is answered by one redraw, once the computer players have replied. If they cannot, a
challenge waits, and the next tap asks them again.
"""

from collections.abc import Awaitable, Callable

from bot.actions.solo import games
from bot.actions.tables import computer_turns
from bot.discord_ui.commands.coach import hint_for, review_of
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.discord_ui.transport import errors
from bot.message import Message, Refusal
from bot.render.help import game_page
from bot.render.screen import Screen
from bot.render.solo.game import amount_form, game_screen
from bot.runtime.computers import check_or_fold
from bot.runtime.strategy_process import NoAnswer
from bot.tables import duplicate, orbits, run_of_turns
from bot.tables.live_deal import Pack
from bot.tables.private_game import PrivateGame, private_view
from bot.tables.view import hand_view
from engine.events import Action, Verb
from engine.games import Game

routes = Routes()


async def resume_practice(ctx: Context) -> None:
    """Answer with the member's practice where they left it, or with a new one."""
    await show(ctx, await ctx.run(games.resume), ctx.private)


async def learn(ctx: Context) -> None:
    """Answer with a guided first hand."""
    await show(ctx, await ctx.run(games.learn), ctx.private)


@routes.button("own-act")
async def act(ctx: Context, table_id: int, number: int, turn: int, verb: Verb, to: int) -> None:
    await show(ctx, await ctx.run(games.act, table_id, number, turn, Action(verb, to)), ctx.update)


@routes.button("own-amount")
async def ask_amount(ctx: Context, table_id: int, number: int, turn: int) -> None:
    amounts = await ctx.look(games.amounts, table_id, number, turn)
    await ctx.ask(amount_form(table_id, number, turn, amounts))


@routes.form("own-bet")
async def bet(ctx: Context, table_id: int, number: int, turn: int) -> None:
    typed = ctx.in_english.amount(ctx.only_field)
    await show(ctx, await ctx.run(games.bet, table_id, number, turn, typed), ctx.update)


@routes.button("own-next")
async def next_hand(ctx: Context, table_id: int, number: int) -> None:
    await show(ctx, await ctx.run(games.next_hand, table_id, number), ctx.update)


@routes.picker("own-game")
async def pick_game(ctx: Context, table_id: int) -> None:
    await show(ctx, await ctx.run(games.pick_game, table_id, Game(ctx.picked[0])), ctx.update)


@routes.button("own-coach")
async def ask_coach(ctx: Context, table_id: int) -> None:
    game = await ctx.look(games.own, table_id)
    if game.challenge_id:
        raise Refusal("challenge.no_hints")
    await show(ctx, game, ctx.update, coached=True)


@routes.button("own-rules")
async def show_rules(ctx: Context, table_id: int) -> None:
    terms = orbits.terms_now((await ctx.look(games.own, table_id)).table)
    await ctx.private(Screen.of(*game_page(terms, ctx.pictures)))


@routes.button("invite-friends")
async def invite_friends(ctx: Context, table_id: int) -> None:
    ctx.require_posting()
    table = await ctx.run(games.invite_friends, table_id)
    await ctx.update(Message("private.invited" if table.channel_id else "practice.in_thread"))


async def show(
    ctx: Context,
    game: PrivateGame,
    answer: Callable[[Screen], Awaitable[object]],
    *,
    coached: bool = False,
) -> None:
    """Play on to the member's turn or the end of the hand, and answer with the game."""
    game = await _play_on(ctx, game)
    note = await _coaching(ctx, game) if coached or game.guided else None
    view = private_view(game)
    try:
        await answer(game_screen(view, pictures=ctx.pictures, note=note))
    except errors.FAILED as error:
        if errors.code_of(error) not in errors.UPLOAD_REFUSED:
            raise
        await answer(game_screen(view, pictures=False, note=note))


async def _play_on(ctx: Context, game: PrivateGame) -> PrivateGame:
    while game.table.computer_to_act or game.ungraded:
        table, deal = game.table, game.deal
        if game.ungraded:
            line = await ctx.think(duplicate.grade, Pack(deal.deck, deal.secret), deal.actions)
            game = await ctx.run(games.grade, table.id, deal.number, line, may_post=_may_post(ctx))
        else:
            actions = await _replies(ctx, game)
            game = await ctx.run(games.reply, table.id, deal.number, deal.turn, actions)
    return game


async def _replies(ctx: Context, game: PrivateGame) -> list[Action]:
    """Ask the computer players. A challenge takes no fallback move, as others would not get it."""
    deal, levels = game.deal, computer_turns.levels(game.table)
    chance = run_of_turns.chance_for(deal.secret, deal.turn)
    try:
        return await ctx.think(run_of_turns.choose, deal.game, deal.deck, levels, chance)
    except NoAnswer:
        if game.challenge_id:
            raise
        return [check_or_fold(deal.game)]


async def _coaching(ctx: Context, game: PrivateGame) -> str:
    hand = hand_view(game.table, game.seat)
    if hand.view.result:
        return await review_of(ctx, hand.number, hand.view, hand.seat)
    return await hint_for(ctx, game.table, hand)


def _may_post(ctx: Context) -> bool:
    try:
        ctx.require_posting()
    except Refusal:
        return False
    return True
