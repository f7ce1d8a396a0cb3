"""Sentences about private practice and the daily challenge."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "private.gone": N_(
        "That practice or challenge is over. Play on with `/stud practice` or `/stud challenge`."
    ),
    "private.invited": N_("Your table is now in this channel, and anybody can sit down."),
    "history.private": N_("Hand {deal:id} was somebody's private practice."),
    "challenge.off": N_("This server has turned the daily challenge off. Try `/stud practice`."),
    "challenge.over": N_("That day is over. `/stud challenge` has today's hands."),
    "challenge.played": N_("You have already seen today's hands. The next ones come {at:R}."),
    "challenge.unfinished": N_("Only those who have played all five hands can go through them."),
    "challenge.pings_on": N_("I will ping you once a day, when somebody has played the challenge."),
    "challenge.pings_off": N_("I will not ping you for the daily challenge."),
    "challenge.no_hints": N_("The challenge has no hints. The coach comes once you have finished."),
}
