"""Playing a hand."""

import asyncio

from bot.actions import lookup, play, practice
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.transport.reply import Reply
from bot.render.help import help_screen
from bot.render.private import hint_screen
from bot.tables.live_deal import PreAction
from bot.tables.view import hand_view
from engine.events import Action, Verb
from engine.players.coach import advise
from engine.refusal import Refusal


@stud.command(description="See your hole card and your hand so far")
@answering
async def card(reply: Reply) -> None:
    table, peek = await reply.runner.run(play.peek, reply.actor)
    await reply.bot.publisher.board(table).cards.hand_over(reply, peek)


@stud.command(name="help", description="How to play, the hand ranks and this table's rules")
@answering
async def how_to_play(reply: Reply) -> None:
    try:
        terms = (await reply.runner.run(lookup.game_here, reply.actor)).terms
    except Refusal:
        terms = None
    await reply.private(help_screen(terms, pictures=reply.pictures))


@button("act")
async def act(reply: Reply, number: int, turn: int, verb: Verb, to: int) -> None:
    table = await reply.runner.run(play.act, reply.actor, number, turn, Action(verb, to))
    reply.bot.publisher.answer(reply, table)


@button("card")
async def my_card(reply: Reply, number: int) -> None:
    table, peek = await reply.runner.run(play.peek, reply.actor, number)
    await reply.bot.publisher.board(table).cards.hand_over(reply, peek)


@button("ahead")
async def choose_ahead(reply: Reply, number: int, advance: PreAction) -> None:
    table, deal, seat = await reply.runner.run(play.choose_ahead, reply.actor, number, advance)
    await reply.bot.publisher.board(table).cards.hand_over(
        reply, hand_view(deal, seat), in_place=True
    )


@button("show")
async def show(reply: Reply, table_id: int, number: int) -> None:
    table = await reply.runner.run(play.show, reply.actor, table_id, number)
    reply.bot.publisher.answer(reply, table)


@button("hint")
async def hint(reply: Reply, number: int) -> None:
    peek = await reply.runner.run(practice.hand_for_coach, reply.actor, number)
    advice = await asyncio.to_thread(advise, peek.view, peek.seat, reply.runner.rng)
    await reply.bot.publisher.aside(reply, hint_screen(peek, advice))
