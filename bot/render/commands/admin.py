"""Descriptions of the ``/stud-admin`` commands."""

from dataclasses import replace

from bot.actions.server_settings import CLEARABLE
from bot.render import locales
from bot.render.commands import OptionText, described
from bot.render.commands.options import PACE_OPTIONS, TABLE_OPTIONS
from bot.render.language import N_, _


def _as_default(option: OptionText) -> OptionText:
    return replace(
        option,
        # Translators: keep it short: with a description, at most 100 characters.
        description=lambda: _("Default table: {description}", description=option.description()),
    )


_CHIPS = {
    "amount": N_("How many, for each player"),
    "reason": N_("Why. It is kept in the ledger, and the player sees it"),
    "member": N_("One member"),
    "everyone": N_("Every player in this server, in place of one member"),
}
GRANT = described(N_("Put chips in a member's wallet, or in every player's"), **_CHIPS)
TAKE = described(
    N_("Take chips from a member's wallet, or from every player's"),
    **{**_CHIPS, "amount": N_("How many, for each player, or half or all of each wallet")},
)
UNDO = described(
    N_("Reverse a grant, a take or a gift"),
    entry=N_("Its number in /chips history (the latest grant or take that stands)"),
)
SETTINGS = described(
    N_("See this server's settings, or change them"),
    starting_chips=N_("What a newcomer gets (1,000)"),
    daily_floor=N_("What /chips daily refills to, or 0 for no refills (200)"),
    gifts=N_("Allow /chips give (yes)"),
    zone=N_("The time zone for nights and refills, such as Europe/London"),
    language=OptionText(
        N_("The language of public messages (the server's own, in Discord)"),
        {code: locales.own_name(code) for code in ("en", *locales.FILES)},
    ),
    host_role=N_("Who may open tables (everybody)"),
    schedule_role=N_("Who may schedule nights (those with Create Events)"),
    director_role=N_("Who may run every game as its host can (nobody but admins)"),
    **{name: _as_default(option) for name, option in (TABLE_OPTIONS | PACE_OPTIONS).items()},
    clear=OptionText(
        N_("A setting to put back to its usual value"), {name: name for name in CLEARABLE}
    ),
)
SEASON = described(N_("Close the season, post its winners and start the next"))
EXPORT = described(
    N_("Download the ledger and the results, for a spreadsheet"),
    deal=N_("Only the results of the night or table that this deal was part of"),
)
AUDIT = described(N_("Check that every chip adds up and every deal replays"))
