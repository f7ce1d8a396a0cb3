"""Taking a seat and giving it up."""

from discord import app_commands

from bot.actions import entering, seats
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.transport.reply import Reply


@stud.command(description="Take a seat at this channel's table")
@app_commands.describe(buy_in="At a cardroom table, the chips to bring")
@answering
async def sit(reply: Reply, buy_in: str | None = None) -> str:
    return await reply.runner.run(seats.sit, reply.actor, buy_in)


@stud.command(description="Cash out after this deal")
@answering
async def leave(reply: Reply) -> str:
    return await reply.runner.run(seats.leave, reply.actor)


@stud.command(description="Sit out for a while and keep your seat")
@answering
async def away(reply: Reply) -> str:
    return await reply.runner.run(seats.away, reply.actor)


@stud.command(description="Add chips to your stack between deals")
@app_commands.describe(amount="How many (enough to reach the buy-in)")
@answering
async def topup(reply: Reply, amount: str | None = None) -> str:
    return await reply.runner.run(seats.top_up, reply.actor, amount)


# The redrawn table answers these clicks: a private word would only push it off a phone's screen.


@button("sit")
async def sit_down(reply: Reply, table_id: int) -> None:
    await reply.runner.run(seats.sit, reply.actor, None, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("back")
async def come_back(reply: Reply, table_id: int) -> None:
    await reply.runner.run(seats.come_back, reply.actor, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("rebuy")
async def rebuy(reply: Reply, table_id: int) -> None:
    await reply.runner.run(seats.top_up, reply.actor, None, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("enter")
async def enter(reply: Reply, tournament_id: int) -> None:
    await reply.runner.run(entering.enter, reply.actor, tournament_id)
    reply.bot.publisher.answer(reply, tournament_id)


@button("withdraw")
async def withdraw(reply: Reply, tournament_id: int) -> str:
    return await reply.runner.run(entering.withdraw, reply.actor, tournament_id)
