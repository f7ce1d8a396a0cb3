"""The screen on which an admin sets the bot up. Each picker saves as it is used."""

from collections.abc import Container, Sequence

from babel.dates import get_timezone_location

from bot.core.server import MAX_GAME_CHANNELS, ServerSettings
from bot.render import locales
from bot.render.language import _, language
from bot.render.screen import Among, Field, Form, Picker, Screen, Tone, button, form, lines, small

AS_IN_DISCORD = "discord"
OTHER_ZONE = "other"
USUAL_ZONES = """
    America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/Bogota
    America/New_York America/Sao_Paulo America/Argentina/Buenos_Aires Europe/London Europe/Lisbon
    Europe/Madrid Europe/Paris Europe/Berlin Europe/Helsinki Africa/Johannesburg Europe/Istanbul
    Asia/Dubai Asia/Kolkata Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland
"""
"""From west to east. Any other is typed."""


def set_up_screen(
    settings: ServerSettings, existing: Container[int], shut: Sequence[int]
) -> Screen:
    """``existing`` are the server's channels and roles. The bot cannot post in those ``shut``."""

    def menu(picker_id: str, when_empty: str, among: Among, *chosen: int | None) -> Picker:
        picked = tuple(str(it) for it in chosen if it and it in existing)
        label = (
            _("Your choice was deleted. Pick again") if any(chosen) and not picked else when_empty
        )
        most = MAX_GAME_CHANNELS if among == Among.CHANNELS else 1
        return Picker(picker_id, label, among, picked=picked, least=0, most=most)

    unusable = _("I cannot post in {channels:channels}. Check my permissions there.", channels=shut)
    return Screen.of(
        lines(f"## {_('Set up')}", small(_("All of this is optional, and is saved as you pick."))),
        lines(f"**{_('Channels for poker')}**", f"⚠️ {unusable}" if shut else None),
        menu("setup-channels", _("Any channel"), Among.CHANNELS, *settings.channels),
        f"**{_('Language and time zone')}**",
        _language_picker(settings.language),
        _zone_picker(settings.zone),
        f"**{_('Who may open tables')}**",
        menu("setup-hosts", _("Everybody"), Among.ROLES, settings.host_role),
        f"**{_('Who may plan nights and leagues')}**",
        menu("setup-planners", _("Those with Create Events"), Among.ROLES, settings.schedule_role),
        small(
            _(
                "These settings hold for buttons and commands alike. Discord's own restrictions "
                "on commands, under Integrations, do not reach buttons."
            )
        ),
        (button(_("Run the check"), "setup-check", tone=Tone.GO), button(_("More…"), "home")),
    )


def zone_form() -> Form:
    field = Field("zone", _("Your city or time zone"), placeholder=_("London"), required=True)
    return form(_("Time zone"), "setup-city", fields=[field])


def _language_picker(code: str | None) -> Picker:
    languages = [(it, locales.own_name(it)) for it in ("en", *locales.FILES)]
    choices = (AS_IN_DISCORD, _("The server's language in Discord")), *languages
    return Picker("setup-language", _("Language"), choices=choices, picked=(code or AS_IN_DISCORD,))


def _zone_picker(zone: str | None) -> Picker:
    picked = (zone,) if zone else ()
    locale, zones = language.get().locale, dict.fromkeys([*picked, *USUAL_ZONES.split()])
    cities = [(it, get_timezone_location(it, locale, return_city=True)) for it in zones]
    choices = (OTHER_ZONE, _("Type a city…")), *cities
    return Picker("setup-zone", _("Time zone"), choices=choices, picked=picked)
