"""Taking a seat and giving it up."""

from discord import app_commands

from bot.club.tables import joining
from bot.club.tournaments import entering
from bot.discord_ui.boundary import answering
from bot.discord_ui.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.reply import Reply


@stud.command(description="Take a seat at this channel's table")
@app_commands.describe(buy_in="At a cardroom table, the chips to bring")
@answering
async def sit(reply: Reply, buy_in: str | None = None) -> str:
    return await reply.club.run(joining.sit, reply.visitor, buy_in)


@stud.command(description="Cash out after this deal")
@answering
async def leave(reply: Reply) -> str:
    return await reply.club.run(joining.leave, reply.visitor)


@stud.command(description="Sit out for a while and keep your seat")
@answering
async def away(reply: Reply) -> str:
    return await reply.club.run(joining.away, reply.visitor)


@stud.command(description="Add chips to your stack between deals")
@app_commands.describe(amount="How many (enough to reach the buy-in)")
@answering
async def topup(reply: Reply, amount: str | None = None) -> str:
    return await reply.club.run(joining.top_up, reply.visitor, amount)


# The redrawn table answers these clicks: a private word would only push it off a phone's screen.


@button("sit")
async def sit_down(reply: Reply, table_id: int) -> None:
    await reply.club.run(joining.sit, reply.visitor, None, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("back")
async def come_back(reply: Reply, table_id: int) -> None:
    await reply.club.run(joining.come_back, reply.visitor, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("rebuy")
async def rebuy(reply: Reply, table_id: int) -> None:
    await reply.club.run(joining.top_up, reply.visitor, None, table_id)
    reply.bot.publisher.answer(reply, table_id)


@button("enter")
async def enter(reply: Reply, tournament_id: int) -> None:
    await reply.club.run(entering.enter, reply.visitor, tournament_id)
    reply.bot.publisher.answer(reply, tournament_id)


@button("withdraw")
async def withdraw(reply: Reply, tournament_id: int) -> str:
    return await reply.club.run(entering.withdraw, reply.visitor, tournament_id)
