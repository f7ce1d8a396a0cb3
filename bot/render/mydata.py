"""A member's own data: downloading it, and erasing it."""

from bot.actions.erasure import NOBODY
from bot.render.language import chips
from bot.render.screen import Screen, Tone, button, lines
from bot.storage.members import Member
from engine.chips import Chips

ERASED = Screen.of("You are erased from this server's books. Playing again starts a new record.")
KEPT = Screen.of("Nothing was erased.")
OFFER = Screen.of(
    lines(
        "### Your data in this server",
        "I keep your Discord id and names, your chips and the deals that you played.",
    ),
    (button("Download", "download"), button("Erase me", "forget", tone=Tone.STOP)),
)


def confirmation(member: Member, wallet: Chips) -> Screen:
    return Screen.of(
        lines(
            "### Erase yourself from this server?",
            f"- Your name and id go. Your deals stay, under “{NOBODY}”.",
            f"- You lose your stats and your **{chips(wallet)}** chips.",
            "- If you come back, you get no starting chips. I keep a hash of your id for that.",
            "- Messages already in channels stay.",
        ),
        "This cannot be undone.",
        # The other way round from the offer, so that a double tap erases nobody.
        (button("Yes, erase", "erase", member.id, tone=Tone.STOP), button("Keep my data", "keep")),
    )
