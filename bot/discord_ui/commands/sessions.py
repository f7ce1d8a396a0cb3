"""Scheduling nights, and the buttons on their messages."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.actions import scheduling, seats
from bot.actions.scheduling import SessionOptions
from bot.core.terms import Format, Options
from bot.discord_ui.commands import suggestions
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.buttons import button
from bot.discord_ui.commands.groups import session as group
from bot.discord_ui.commands.options import DESCRIPTIONS, STAKES_CHOICES
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.reply import Reply
from bot.nights import results as sheet
from bot.nights.night import Answer
from bot.nights.recurrence import Repeat
from bot.render.language import moment, plain
from bot.render.night import session_screens
from bot.render.night_results import next_night, sheet_screens
from bot.render.screen import lines
from engine.refusal import Refusal
from engine.rules import Profile

_PLAN = DESCRIPTIONS | {
    "when": "The day and time, such as friday 8pm or 5 March 20:00",
    "repeat": "How often (once)",
    "timezone": "A city or zone, such as London (the server's)",
    "name": f"What to call it ({scheduling.USUAL_NAME})",
    "role": "A role to ping with each night's reminder",
}
_WHICH = "Its name, if there are several"
_REPEATS = [
    Choice(name="every two weeks" if it == Repeat.FORTNIGHTLY else it.value, value=it.value)
    for it in Repeat
]


@group.command(description="Plan a poker night, once or as a series")
@app_commands.describe(**_PLAN)
@app_commands.choices(stakes=STAKES_CHOICES, repeat=_REPEATS)
@app_commands.autocomplete(when=suggestions.times, timezone=suggestions.zones)
@answering
async def schedule(
    reply: Reply,
    when: str,
    length: str | None = None,
    repeat: str | None = None,
    timezone: str | None = None,
    name: str | None = None,
    role: discord.Role | None = None,
    rules: Profile | None = None,
    stakes: str | None = None,
    buy_in: str | None = None,
    rake: bool | None = None,
    clock: int | None = None,
    protection: bool | None = None,
    rebuys: bool | None = None,
    format: Format | None = None,
) -> str | None:
    actor = reply.actor
    permissions.require_posting(reply.interaction)
    options = Options(rules, stakes, buy_in, length, rake, clock, protection, rebuys, format)
    wishes = SessionOptions(when, _repeat(repeat), timezone, name, _role_id(reply, role), options)
    session = await reply.runner.run(scheduling.schedule, actor, wishes)
    if no_threads := permissions.why_no_threads(reply.interaction):
        return f"It is scheduled, but more than eight players would need threads. {no_threads}"
    reply.bot.publisher.answer(reply, session.night_id)
    return None


@group.command(description="Host: change a session, from its next night on")
@app_commands.describe(**_PLAN, session=_WHICH, no_role="Stop pinging a role")
@app_commands.choices(stakes=STAKES_CHOICES, repeat=_REPEATS)
@app_commands.autocomplete(
    session=suggestions.sessions, when=suggestions.times, timezone=suggestions.zones
)
@answering
async def edit(
    reply: Reply,
    session: str | None = None,
    when: str | None = None,
    length: str | None = None,
    repeat: str | None = None,
    timezone: str | None = None,
    name: str | None = None,
    role: discord.Role | None = None,
    no_role: bool = False,
    rules: Profile | None = None,
    stakes: str | None = None,
    buy_in: str | None = None,
    rake: bool | None = None,
    clock: int | None = None,
    protection: bool | None = None,
    rebuys: bool | None = None,
    format: Format | None = None,
) -> str:
    role_id = _role_id(reply, role) or (0 if no_role else None)
    options = Options(rules, stakes, buy_in, length, rake, clock, protection, rebuys, format)
    wishes = SessionOptions(when, _repeat(repeat), timezone, name, role_id, options)
    changed = await reply.runner.run(scheduling.edit, reply.actor, session, wishes)
    start = next(changed.coming(reply.runner.clock()), None)
    return lines(f"**{plain(changed.plan.name)}** changes from its next night.", next_night(start))


@group.command(description="Host: leave out one night")
@app_commands.describe(session=_WHICH, date="Which night, such as 12 March (the next)")
@app_commands.autocomplete(session=suggestions.sessions, date=suggestions.days)
@answering
async def skip(reply: Reply, session: str | None = None, date: str | None = None) -> str:
    changed, skipped = await reply.runner.run(scheduling.skip, reply.actor, session, date)
    start = next(changed.coming(reply.runner.clock()), None)
    word = f"**{plain(changed.plan.name)}** on {moment(skipped, 'D')} is skipped."
    return lines(word, next_night(start))


@group.command(description="Host: end a session, with all its nights to come")
@app_commands.describe(session=_WHICH)
@app_commands.autocomplete(session=suggestions.sessions)
@answering
async def cancel(reply: Reply, session: str | None = None) -> str:
    ended, under_way = await reply.runner.run(scheduling.cancel, reply.actor, session)
    tonight = " The night under way plays on, unless you use `/stud close`." * under_way
    return f"**{plain(ended.plan.name)}** is cancelled.{tonight}"


@group.command(name="list", description="The nights that are planned in this server")
@answering
async def list_sessions(reply: Reply) -> str | None:
    sessions = await reply.runner.read(scheduling.sessions_of, reply.actor.guild_id)
    for screen in session_screens(sessions, reply.runner.clock()):
        await reply.private(screen)
    return None if sessions else scheduling.NOTHING_PLANNED


@group.command(description="The results of a night")
@app_commands.describe(session="Its name, and its date for an earlier night (the latest)")
@app_commands.autocomplete(session=suggestions.played)
@answering
async def results(reply: Reply, session: str | None = None) -> None:
    found = await reply.runner.read(sheet.look_up, reply.actor.guild_id, session)
    for screen in sheet_screens(found, None, pictures=reply.pictures):
        await reply.private(screen)


@button("rsvp")
async def rsvp(reply: Reply, night_id: int, answer: Answer) -> None:
    night = await reply.runner.run(scheduling.answer, reply.actor, night_id, answer)
    reply.bot.publisher.answer(reply, night)


@button("join")
async def join(reply: Reply, night_id: int) -> str | None:
    table, word = await reply.runner.run(seats.join_night, reply.actor, night_id)
    if table.channel_id != reply.actor.channel_id:
        return word
    reply.bot.publisher.answer(reply, table)
    return None


def _repeat(value: str | None) -> Repeat | None:
    return Repeat(value) if value else None


def _role_id(reply: Reply, role: discord.Role | None) -> int | None:
    if not role:
        return None
    if role.is_default():
        raise Refusal("I do not ping everybody. Choose a role that players can opt into.")
    if not role.mentionable and not reply.interaction.permissions.mention_everyone:
        raise Refusal("You may not mention that role, so I cannot ping it for you.")
    if not role.mentionable and not reply.interaction.app_permissions.mention_everyone:
        raise Refusal("I may not mention that role. An admin can let anyone mention it, in Roles.")
    return role.id
