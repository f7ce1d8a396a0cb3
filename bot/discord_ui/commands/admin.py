"""``/stud-admin``: chips, settings, seasons, exports and the audit."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.actions import server_settings
from bot.core.server import require_manager
from bot.core.terms import Format, Options
from bot.discord_ui.commands import downloads, suggestions
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.chips import announce, person
from bot.discord_ui.commands.groups import admin
from bot.discord_ui.commands.options import DESCRIPTIONS, STAKES_CHOICES
from bot.discord_ui.transport.reply import Reply
from bot.history import exports
from bot.leagues import standings
from bot.ledger import grants
from bot.ledger.bank import Person
from bot.render import admin as screens
from bot.render.chips import winners_screen
from bot.runtime.audit_job import audit_job
from engine.refusal import Refusal
from engine.rules import Profile

_describe_chips = app_commands.describe(
    amount="How many, for each player",
    reason="Why. It is kept in the ledger, and the player sees it",
    member="One member",
    everyone="Every player in this server, in place of one member",
)


@admin.command(description="Put chips in a member's wallet, or in every player's")
@_describe_chips
@answering
async def grant(
    reply: Reply,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> str:
    whom = _whom(reply, member, everyone)
    done = await reply.runner.run(grants.grant, reply.actor, whom, amount, reason)
    return screens.receipt(done, "Granted", "to")


@admin.command(description="Take chips from a member's wallet, or from every player's")
@_describe_chips
@answering
async def take(
    reply: Reply,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> str:
    whom = _whom(reply, member, everyone)
    done = await reply.runner.run(grants.take, reply.actor, whom, amount, reason)
    return screens.receipt(done, "Took", "from")


def _whom(reply: Reply, member: discord.User | None, everyone: bool) -> Person | None:
    """Leaving the member out is never taken to mean everybody."""
    require_manager(reply.actor)
    if bool(member) == everyone:
        raise Refusal("Choose either a `member` or `everyone: True`.")
    return person(member) if member else None


@admin.command(description="Reverse a grant, a take or a gift")
@app_commands.describe(entry="Its number in /chips history (the latest grant or take)")
@answering
async def undo(reply: Reply, entry: int | None = None) -> str:
    return screens.undone(await reply.runner.run(grants.undo, reply.actor, entry))


@admin.command(description="See this server's settings, or change them")
@app_commands.describe(
    starting_chips="What a newcomer gets (1,000)",
    daily_floor="What /chips daily refills to, or 0 for no refills (200)",
    gifts="Allow /chips give (yes)",
    zone="The time zone for nights and refills, such as Europe/London",
    host_role="Who may open tables (everybody)",
    schedule_role="Who may schedule nights (those with Create Events)",
    clear="A setting to put back to its usual value",
    **{name: f"Default table: {text[0].lower()}{text[1:]}" for name, text in DESCRIPTIONS.items()},
)
@app_commands.choices(
    stakes=STAKES_CHOICES,
    clear=[Choice(name=name, value=name) for name in server_settings.CLEARABLE],
)
@app_commands.autocomplete(zone=suggestions.zones)
@answering
async def settings(
    reply: Reply,
    starting_chips: str | None = None,
    daily_floor: str | None = None,
    gifts: bool | None = None,
    zone: str | None = None,
    host_role: discord.Role | None = None,
    schedule_role: discord.Role | None = None,
    rules: Profile | None = None,
    stakes: str | None = None,
    buy_in: str | None = None,
    length: str | None = None,
    rake: bool | None = None,
    clock: int | None = None,
    protection: bool | None = None,
    rebuys: bool | None = None,
    format: Format | None = None,
    clear: str | None = None,
) -> None:
    terms = Options(rules, stakes, buy_in, length, rake, clock, protection, rebuys, format)
    roles = host_role.id if host_role else None, schedule_role.id if schedule_role else None
    changes = server_settings.Changes(
        starting_chips, daily_floor, gifts, zone, *roles, terms, clear
    )
    house = await reply.runner.run(server_settings.change_settings, reply.actor, changes)
    await reply.private(screens.settings_screen(house))


@admin.command(description="Close the season, post its winners and start the next")
@answering
async def season(reply: Reply) -> None:
    closed = await reply.runner.run(standings.close_season, reply.actor)
    await announce(reply, winners_screen(closed))


@admin.command(description="Download the ledger and the results, for a spreadsheet")
@app_commands.describe(deal="Only the results of the night or table that this deal was part of")
@answering
async def export(reply: Reply, deal: int | None = None) -> None:
    actor = reply.actor
    require_manager(actor)
    if deal is None:
        await downloads.send_files(reply, partial(exports.books, actor), "This server's books.")
    else:
        job = partial(exports.results_of_game, actor, deal)
        await downloads.send_files(reply, job, f"The results of the game with deal {deal}.")


@admin.command(description="Check that every chip adds up and every deal replays")
@answering
async def audit(reply: Reply) -> None:
    require_manager(reply.actor)
    async with downloads.working(reply, partial(audit_job, reply.actor.guild_id)) as report:
        await reply.private(screens.audit_screen(report))
