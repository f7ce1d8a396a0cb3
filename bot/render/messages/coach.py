"""Sentences with which the coach declines."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "review.not_yours": N_("You were not in hand {number:id}. Try your own: `/stud practice`"),
}
