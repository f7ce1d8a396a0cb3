"""Screens for a member's own data: downloading it, and erasing it."""

from bot.render.language import _
from bot.render.people import as_shown
from bot.render.screen import Screen, Tone, button, lines
from bot.storage.erasures import NOBODY
from bot.storage.members import Member
from engine.chips import Chips


def offer_screen() -> Screen:
    return Screen.of(
        lines(
            _("### Your data in this server"),
            _("I keep your Discord id and names, your chips and the hands that you played."),
        ),
        (button(_("Download"), "download"), button(_("Erase my data"), "forget", tone=Tone.STOP)),
    )


def download_caption() -> str:
    return _("Your data in this server.")


def confirmation_screen(member: Member, wallet: Chips) -> Screen:
    return Screen.of(
        lines(
            _("### Erase your data from this server?"),
            _(
                "- Your name and id are deleted. Your hands stay, under “{nobody}”.",
                nobody=as_shown(NOBODY),
            ),
            _("- You lose your stats, and your wallet of **{wallet:chips}**.", wallet=wallet),
            _(
                "- If you come back, you get no starting chips, and a kick still holds. If you "
                "have played in a season or league that is open, you are not ranked in it again. "
                "I keep a hash of "
                "your id for that."
            ),
            _("- Messages already in channels stay, and so does what others wrote about you."),
        ),
        _("This cannot be undone."),
        # The other way round from the offer, so that a double tap erases nobody.
        (
            button(_("Confirm: erase it"), "erase", member.id, tone=Tone.STOP),
            button(_("Keep my data"), "keep"),
        ),
    )


def erased_screen() -> Screen:
    return Screen.of(
        _("Your data is erased from this server. If you play again, you start afresh.")
    )


def kept_screen() -> Screen:
    return Screen.of(_("Nothing was erased."))
