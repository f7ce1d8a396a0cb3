"""``/chips``."""

from bot.club import bank
from bot.discord_ui.boundary import answering
from bot.discord_ui.commands.groups import chips
from bot.discord_ui.reply import Reply
from bot.render import words


@chips.command(description="See your wallet and your chips on tables")
@answering
async def balance(reply: Reply) -> str:
    wallet, on_tables = await reply.club.run(bank.balance, reply.visitor)
    tables = f"\nOn tables: **{words.chips(on_tables)}**" if on_tables else ""
    return f"Wallet: **{words.chips(wallet)}**{tables}"
