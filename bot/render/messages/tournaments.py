"""Sentences about entering a tournament and running it."""

from bot.render.language import N_, Nn_, Phrase

SENTENCES: dict[str, Phrase] = {
    "tournament.no_seat": N_("You have no seat in this tournament."),
    "tournament.no_seats_yet": N_(
        "The tournament has not started. Entrants get a seat when the host deals."
    ),
    "tournament.runs_to_end": N_(
        "A tournament runs to its end. The host can only pause or close it."
    ),
    "tournament.entered_already": N_("You have already entered this tournament."),
    "tournament.full": Nn_(
        "The tournament is full, with {count} player.",
        "The tournament is full, with {count} players.",
    ),
    "tournament.entry_closed": N_("Late entry has closed. You are welcome to watch."),
    "tournament.entered": N_(
        "You are in. The fee of {fee:chips} is paid. Seats are drawn at the start."
    ),
    "tournament.entered_free": N_("You are in. Seats are drawn at the start."),
    "tournament.entered_late": N_(
        "You are in. The fee of {fee:chips} is paid. I will call you to your table."
    ),
    "tournament.entered_late_free": N_("You are in. I will call you to your table."),
    "tournament.not_entered": N_("You have not entered this tournament."),
    "tournament.fee_stays": N_("The tournament has started, so the fee stays in the prizes."),
    "tournament.refunded": N_("You have withdrawn. Your fee is back in your wallet."),
    "tournament.withdrawn": N_("You have withdrawn."),
    "tournament.under_way": N_("The tournament is already under way."),
    "tournament.needs_two": N_("A tournament needs two players."),
    "tournament.goes_on": N_("The tournament goes on."),
    "tournament.paused": N_(
        "Each table pauses after its hand, and the levels stop. To go on, press `Play on` under "
        "`Manage…`. If the tournament is still paused at {cancel_at:t}, it ends and the prizes are "
        "shared by stack size."
    ),
    "tournament.ends_soon": N_(
        "The tournament ends once every table has finished its hand. The prizes are shared by "
        "stack size."
    ),
    "tournament.cancelled": N_("The tournament is cancelled, and every fee is refunded."),
    "tournament.needs_threads": N_(
        "More than eight players need tables in threads, and I cannot open one here. That takes "
        "a text channel where I have Create Public Threads and Send Messages in Threads."
    ),
    "tournament.kept": N_("The tournament plays on."),
    "tournament.over": N_(
        "That tournament is over. `/stud open` with `format: tournament` starts one."
    ),
    "tournament.none": N_(
        "There is no tournament here. `/stud open` with `format: tournament` starts one."
    ),
    "tournament.out": N_(
        "You are out of this tournament, with no re-entry left. You are welcome to watch."
    ),
    "tournament.barred": N_("The host took you out of this tournament."),
    "tournament.checked_in": N_("Good. You will be dealt in at the start."),
    "tournament.press_enter": N_("To be dealt in, press `Enter` on the announcement."),
    "tournament.sit_to_enter": N_("To be dealt in, press `Sit down` on the tournament."),
    "tournament.no_answers": N_("Nobody has answered yet."),
    "kick.not_in": N_("That member is not playing in this tournament."),
    "kick.refunded": N_(
        "{user:user} is out of the tournament, and any fee is refunded. `/stud kick` with "
        "`undo: True` lets them back."
    ),
    "kick.cashed_out": N_("{user:user} is cashed out once their hand is over."),
    "kick.for_good": N_("{user:user} has been paid for their stack, and cannot come back."),
    "admit.host": N_("You cannot let a host in late. Hosts enter like everybody else."),
    "admit.entered": N_("{user:user} has already entered."),
    "admit.too_late": N_(
        "It is too late: a new stack now would be unfair to those who have played."
    ),
    "admit.done": N_("{user:user} may now enter, with `Sit down` or `/stud sit`."),
    "delay.too_long": N_(
        "A start can be delayed by {most:duration} in all. Try `10 minutes`, or use "
        "`/session move`."
    ),
    "structure.stack": N_("A starting stack is {least:chips} to {most:chips}."),
    "structure.times": N_("Give re-entries or rebuys as a whole number from 0 to {most}."),
    "structure.breaks": N_(
        "Write breaks like `5 / 55`: 5 minutes off after every 55 of play. A break lasts up "
        "to {most} minutes, with at least {least} between two."
    ),
    "structure.payouts": N_(
        "Write payouts like `50/30/20`: up to {most} percentages, the largest first, "
        "that add up to 100."
    ),
    "structure.reentry_needs_late": N_(
        "Players can re-enter only during late entry. Allow some late entry, or no re-entries."
    ),
    "structure.too_late": N_("These settings can be changed only before play starts."),
    "structure.kept": N_(
        "New tables in this server will have these settings. `/stud-admin settings` with `clear` "
        "puts them back."
    ),
}
