"""The options of a series, for its commands and its screens."""

import discord

from bot.discord_ui.commands import league_suggestions, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Option, as_options
from bot.message import Refusal
from bot.render.language import N_
from bot.typed.translation import InEnglish
from bot.typed.when import Repeat

NIGHT_OPTIONS = as_options(
    when=Option(
        N_("The day and time, such as friday 8pm, 5 March 20:00 or every friday 8-11pm EST"),
        read=InEnglish.when,
        suggest=suggestions.first_times,
    ),
    repeat=Option(
        N_("How often it repeats. Default: once"),
        {
            Repeat.ONCE: N_("once"),
            Repeat.DAILY: N_("daily"),
            Repeat.WEEKDAYS: N_("weekdays"),
            Repeat.WEEKLY: N_("weekly"),
            Repeat.FORTNIGHTLY: N_("every two weeks"),
            Repeat.MONTHLY: N_("monthly"),
        },
        label=N_("How often"),
    ),
    timezone=Option(
        N_("A city or time zone, such as London. Default: the server's"),
        read=InEnglish.zone,
        suggest=suggestions.zones,
        label=N_("Your city or time zone"),
    ),
    name=Option(N_("What to call it. Default: Poker night"), label=N_("Name")),
    league=Option(
        N_("The league that it counts in, or none. Default: the server's season"),
        suggest=league_suggestions.to_count_in,
        label=N_("League"),
    ),
    role=Option(
        N_("A role to ping with each night's reminder"), label=N_("Ping a role with the reminder")
    ),
)


def role_to_ping(ctx: Context, role: discord.Role | None) -> int | None:
    """Its id, if both the member and the bot may mention it."""
    if not role:
        return None
    if role.is_default():
        raise Refusal("session.everyone")
    if not role.mentionable and not ctx.interaction.permissions.mention_everyone:
        raise Refusal("session.you_may_not_ping")
    if not role.mentionable and not ctx.interaction.app_permissions.mention_everyone:
        raise Refusal("session.i_may_not_ping")
    return role.id
