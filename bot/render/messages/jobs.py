"""Sentences about audits, exports and hints that cannot be had now."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "job.still_working": N_(
        "I am still working on your last request. Try again once it has arrived."
    ),
    "job.too_many": N_("I am busy with too many exports and audits. Try again in a few minutes."),
    "job.no_answer": N_("I could not work that out in time. Try again."),
}
