"""Sentences about who may play and who hosts."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "host.handed_over": N_("{user:user} is now the host."),
    "host.series_handed_over": N_("{user:user} now hosts every night of **{name:text}**."),
    "game.only_for": N_("This game is only for {role:role}."),
    "game.only_finalists": N_("This final is only for those who have qualified."),
    "kick.ahead": N_(
        "{user:user} is kept out of **{name:text}** on {at:D}. `/stud kick` with `undo: True` "
        "lets them back."
    ),
    "kick.yours": N_("The host has taken you out of this night."),
    "ban.self": N_("You cannot ban yourself."),
    "ban.reason": N_("Give a reason of up to {most} characters. The member sees it."),
    "ban.length": N_(
        "Give a ban's length as a time of up to a year, such as `12 hours`, `7 days` or "
        "`3 months`. Leave it out for a ban with no end."
    ),
    "ban.done": N_(
        "{user:user} is banned from every table, once any deal of theirs is over. "
        "`/stud-admin unban` lets them back."
    ),
    "ban.done_until": N_(
        "{user:user} is banned from every table until {until:f}, once any deal of theirs is over."
    ),
    "ban.theirs": N_("{user:user} is banned from this server's tables."),
    "ban.none": N_("{user:user} is not banned."),
    "ban.lifted": N_("{user:user} may play again."),
    "ban.yours": N_("You are banned from this server's tables. The reason: {reason:text}"),
    "ban.yours_until": N_(
        "You are banned from this server's tables until {until:f}. The reason: {reason:text}"
    ),
}
