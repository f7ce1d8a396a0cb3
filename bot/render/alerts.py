"""The pings that tell members what has been done with their place in a game."""

from bot.core.alerts import Alert, AlertKind
from bot.render.language import N_
from bot.render.screen import Post, pinging

_SENTENCES = {
    AlertKind.KICKED: N_("The host has taken you off the table. You keep your chips."),
    AlertKind.CASHED_OUT: N_(
        "The host has taken you out of the tournament. Your stack was worth {value:chips}, "
        "which is now in your wallet."
    ),
    AlertKind.LET_BACK: N_("The host has let you back, so you can play here again."),
    AlertKind.ADMITTED: N_("The host has let you into the tournament. Press `Sit down` to enter."),
    AlertKind.CAN_START: N_(
        "Your tournament has two players. Press `Deal` when you want to start."
    ),
    AlertKind.PRIZES_CHANGED: N_(
        "The host has changed the prizes or the re-entries. Until the start, `Withdraw` gives "
        "your fee back."
    ),
    AlertKind.REFUNDED: N_(
        "The host has taken you out of the tournament. Any fee is back in your wallet."
    ),
    AlertKind.NO_SHOW: N_(
        "You didn't come, so I have taken you out of the tournament. "
        "Any fee is back in your wallet."
    ),
    AlertKind.STANDING_STILL: N_(
        "The tournament has stood still for a long time. Unless play goes on, it ends {value:R} "
        "and the prizes are shared by stack size."
    ),
    AlertKind.ABOUT_TO_LOSE: N_(
        "Only one player is still at the table. They win {value:R}, unless you press `I'm back`."
    ),
}


def alert_post(alert: Alert) -> Post:
    text = _SENTENCES[alert.kind](value=alert.value)
    return Post(f"alert {alert.number}", pinging(text, alert.user_ids), fixed=True, lasting=True)
