"""Playing a hand."""

import asyncio

from bot.club.tables import finding, play, practice
from bot.club.tables.live_deal import Advance
from bot.club.tables.scene import peek_at
from bot.discord_ui.boundary import answering
from bot.discord_ui.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.reply import Reply
from bot.render.help import help_screen
from bot.render.private import hint_screen
from engine.events import Action, Verb
from engine.players.coach import advise
from engine.refusal import Refusal


@stud.command(description="See your hole card and your hand so far")
@answering
async def card(reply: Reply) -> None:
    table, peek = await reply.club.run(play.peek, reply.visitor)
    await reply.bot.publisher.board(table).cards.hand_over(reply, peek)


@stud.command(name="help", description="How to play, the hand ranks and this table's rules")
@answering
async def how_to_play(reply: Reply) -> None:
    try:
        terms = (await reply.club.run(finding.game_here, reply.visitor)).terms
    except Refusal:
        terms = None
    await reply.private(help_screen(terms, pictures=reply.pictures))


@button("act")
async def act(reply: Reply, number: int, turn: int, verb: Verb, to: int) -> None:
    table = await reply.club.run(play.act, reply.visitor, number, turn, Action(verb, to))
    reply.bot.publisher.answer(reply, table)


@button("card")
async def my_card(reply: Reply, number: int) -> None:
    table, peek = await reply.club.run(play.peek, reply.visitor, number)
    await reply.bot.publisher.board(table).cards.hand_over(reply, peek)


@button("ahead")
async def choose_ahead(reply: Reply, number: int, advance: Advance) -> None:
    table, deal, seat = await reply.club.run(play.choose_ahead, reply.visitor, number, advance)
    await reply.bot.publisher.board(table).cards.hand_over(
        reply, peek_at(deal, seat), in_place=True
    )


@button("show")
async def show(reply: Reply, table_id: int, number: int) -> None:
    table = await reply.club.run(play.show, reply.visitor, table_id, number)
    reply.bot.publisher.answer(reply, table)


@button("hint")
async def hint(reply: Reply, number: int) -> None:
    peek = await reply.club.run(practice.hand_for_coach, reply.visitor, number)
    advice = await asyncio.to_thread(advise, peek.view, peek.seat, reply.club.rng)
    await reply.bot.publisher.aside(reply, hint_screen(peek, advice))
