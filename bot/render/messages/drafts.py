"""Sentences of the screens on which hosts make and manage games."""

from bot.render.language import N_

SENTENCES = {
    "draft.gone": N_("This screen has been used, or is over an hour old. `/poker` starts afresh."),
    "draft.changed": N_("Something has just changed. Look it over, and confirm again."),
    "draft.night_hidden": N_("That night was played in a channel that you cannot see."),
    "draft.not_kept": N_("I no longer have all of its settings, so look these over."),
    "draft.series_goes_on": N_("Its series goes on by itself. This would be an extra night."),
    "kick.done": N_("{user:user} is kicked. You can let them back here."),
    "night.fee_raised": N_("The entry fee is now {fee:chips}. Press `Enter` again to agree to it."),
    "draft.no_time": N_("It needs a day and a time."),
}
