"""Names the permissions that the bot needs, and says how to grant those that it lacks."""

from collections.abc import Iterable

from bot.render.language import N_, _
from bot.render.screen import lines

NEEDED = {
    # Translators: these are permissions: name them as Discord does.
    "view_channel": (N_("View Channel"), N_("to see the table's channel")),
    "send_messages": (N_("Send Messages"), N_("to post the table")),
    "attach_files": (N_("Attach Files"), N_("to draw the cards")),
    "create_public_threads": (N_("Create Public Threads"), N_("to open further tables")),
    "send_messages_in_threads": (N_("Send Messages in Threads"), N_("to deal at them")),
    "create_events": (N_("Create Events"), N_("to list poker nights as server events")),
}
"""By discord.py's name: its title in Discord's settings, and what it is for."""
_KNOWN = NEEDED | {"connect": (N_("Connect"), N_("to post in a voice channel's chat"))}

_IN_CHANNEL = N_(
    "**{title}**, {purpose}: open Edit Channel, then Permissions, add my role and allow it."
)
_IN_ROLE = N_(
    "**{title}**, {purpose}: open Server Settings, then Roles, choose my role and allow it."
)


def titles(permissions: Iterable[str]) -> list[str]:
    return [_KNOWN[it][0]() for it in permissions]


def report(missing: list[str]) -> str:
    if not missing:
        return _("I have every permission that I need here.")
    return lines(_("I lack:"), *(f"- {_how_to_grant(it)}" for it in missing))


def _how_to_grant(permission: str) -> str:
    title, purpose = _KNOWN[permission]
    sentence = _IN_ROLE if permission == "create_events" else _IN_CHANNEL
    return sentence(title=title(), purpose=purpose())
