"""``/stud mydata``."""

from functools import partial

from bot.actions import erasure
from bot.discord_ui.commands import downloads
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.transport.reply import Reply
from bot.history import exports
from bot.render import mydata as screens


@stud.command(description="Download what the bot keeps about you, or erase it")
@answering
async def mydata(reply: Reply) -> None:
    await reply.runner.read(erasure.known, reply.actor)
    await reply.private(screens.OFFER)


@button("download")
async def download(reply: Reply) -> None:
    job = partial(exports.own_data, reply.actor)
    await downloads.send_files(reply, job, "Your data in this server.")


@button("forget")
async def ask_first(reply: Reply) -> None:
    await reply.update(screens.confirmation(*await reply.runner.run(erasure.prepare, reply.actor)))


@button("erase")
async def erase(reply: Reply, member_id: int) -> None:
    await reply.runner.run(erasure.erase, reply.actor, member_id)
    await reply.update(screens.ERASED)


@button("keep")
async def keep(reply: Reply) -> None:
    await reply.update(screens.KEPT)
