"""Sentences about a request itself: permissions, outages and waiting."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "request.servers_only": N_("I only deal in servers. Use this command in a server's channel."),
    "request.no_permission": N_(
        "I lack {permissions:list} here. `/stud-admin check` says how to grant that."
    ),
    "request.not_in_thread": N_(
        "I am not in this private thread. @mention me here to add me, and then try again."
    ),
    "request.thread_locked": N_("I cannot post in a locked thread. Unlock it, and then try again."),
    "request.no_threads_here": N_("I can only open threads in a text channel."),
    "request.old_button": N_("That button no longer works. `/stud table` shows the table here."),
    "request.restarting": N_("I am restarting. Try again in a few seconds."),
    "request.cannot_save": N_(
        "I cannot save anything just now, so nothing changed. Try again shortly."
    ),
    "request.failed": N_("Something went wrong on my side. Your chips are safe. Please try again."),
    "request.form_kept": N_("{why} Open the form again: I have kept what you typed."),
    "request.form_too_late": N_("That took me too long, so the form did not open. Try again."),
    "request.working": N_("Working: {share:percent} done."),
    "request.took_too_long": N_(
        "That took longer than Discord lets me answer. Try at a quieter time."
    ),
    "request.part": N_("Part {part} of {parts}."),
    "request.coming": N_("Here it comes."),
}
