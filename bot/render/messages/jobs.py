"""Sentences about audits and exports that have to wait."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "job.still_working": N_(
        "I am still working on your last request. Try again once it has arrived."
    ),
    "job.too_many": N_("I have too many exports and audits in hand. Try again in a few minutes."),
}
