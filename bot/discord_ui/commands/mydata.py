"""``/stud mydata``."""

from functools import partial

from bot.club.books import erasing, exports
from bot.discord_ui import downloads
from bot.discord_ui.boundary import answering
from bot.discord_ui.buttons import button
from bot.discord_ui.commands.groups import stud
from bot.discord_ui.reply import Reply
from bot.render import mydata as screens


@stud.command(description="Download what the bot keeps about you, or erase it")
@answering
async def mydata(reply: Reply) -> None:
    await reply.club.read(erasing.known, reply.visitor)
    await reply.private(screens.OFFER)


@button("download")
async def download(reply: Reply) -> None:
    job = partial(exports.own_data, reply.visitor)
    await downloads.send_files(reply, job, "Your data in this server.")


@button("forget")
async def ask_first(reply: Reply) -> None:
    await reply.update(screens.confirmation(*await reply.club.run(erasing.prepare, reply.visitor)))


@button("erase")
async def erase(reply: Reply, member_id: int) -> None:
    await reply.club.run(erasing.erase, reply.visitor, member_id)
    await reply.update(screens.ERASED)


@button("keep")
async def keep(reply: Reply) -> None:
    await reply.update(screens.KEPT)
