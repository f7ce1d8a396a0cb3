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
        "Each table pauses after its deal, and the levels stop. `/stud pause` again goes on. "
        "If it is still paused at {cancel_at:t}, it ends and the prizes go by stack."
    ),
    "tournament.ends_soon": N_(
        "The tournament ends once every table has finished its deal. Prizes go by stack."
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
}
