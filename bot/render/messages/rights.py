"""Sentences about who may play and who hosts."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "host.added": N_("{user:user} is now a co-host here."),
    "host.added_to_series": N_("{user:user} is now a co-host of every night of **{name:text}**."),
    "host.added_to_league": N_(
        "{user:user} is now a co-host of **{name:text}**: its nights, its standings and its final."
    ),
    "host.already": N_("{user:user} is already a host here."),
    "host.too_many": N_("There can be at most {most} co-hosts."),
    "host.creator_only": N_("Only the original host, or an admin, can remove a co-host."),
    "host.no_cohost": N_("{user:user} is not a co-host here."),
    "host.removed": N_("{user:user} is no longer a co-host."),
    "game.erased": N_("You played here before your data was erased, so you cannot buy in again."),
    "game.only_for": N_("Only {role:role} can play here."),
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
        "{user:user} is banned from every table. They finish any hand that they are in. "
        "`/stud-admin unban` lets them back."
    ),
    "ban.done_until": N_(
        "{user:user} is banned from every table until {until:f}. They finish any hand that they "
        "are in."
    ),
    "ban.theirs": N_("{user:user} is banned from this server's tables."),
    "ban.none": N_("{user:user} is not banned."),
    "ban.lifted": N_("{user:user} may play again."),
    "ban.yours": N_("You are banned from this server's tables. The reason: {reason:text}"),
    "ban.yours_until": N_(
        "You are banned from this server's tables until {until:f}. The reason: {reason:text}"
    ),
}
