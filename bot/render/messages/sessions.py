"""Sentences about sessions and their nights."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "session.none": N_("Nothing is planned here. `/session schedule` plans a night."),
    "session.several": N_(
        "That could be several nights or series. Pick one from the list under `session`."
    ),
    "session.unknown": N_(
        "No night or series has that name. Pick one from the list under `session`."
    ),
    "session.gone": N_("That series has ended. `/session list` shows what is planned."),
    "session.kept": N_("Nothing is cancelled."),
    "session.role_needed": N_(
        "To plan a night, you need {role:role} or Manage Server. To play now, try `/stud open`."
    ),
    "session.right_needed": N_(
        "To plan a night, you need Create Events or Manage Server. To play now, try `/stud open`."
    ),
    "session.too_many": N_(
        "A server can have {most} series or single nights planned at a time. `/session cancel` "
        "makes room."
    ),
    "session.too_many_own": N_(
        "You can have {most} series or single nights planned at a time. `/session cancel` makes "
        "room, or an admin can give you the role for planning nights."
    ),
    "session.too_many_changes": N_(
        "A series can have {most} nights skipped or moved at a time. For a long break, give "
        "`/session edit` the date on which it starts again."
    ),
    "session.no_zone": N_(
        "Which time zone? Add `timezone`, such as `London` or `New York`. An admin can set one "
        "for the server in `/stud-admin settings`."
    ),
    "session.two_zones": N_(
        "`when` is in `{one}`, but `timezone` says `{other}`. Leave one of them out."
    ),
    "session.two_repeats": N_(
        "You have said how often in two ways that disagree. Leave it out of the day and time."
    ),
    "session.two_lengths": N_(
        "`when` makes it {length:length}, but `length` says otherwise. Leave one of them out."
    ),
    "session.nothing_asked": N_("Give what is to change, such as `when`, `length` or `name`."),
    "session.none_left": N_(
        "It has no night still to come. `/session edit` with a day under `when` plans one."
    ),
    "session.buy_in_too_low": N_(
        "Its buy-in is {buy_in:chips}, and those stakes need at least {least:chips}. Give a new "
        "`buy_in` with them."
    ),
    "session.name_too_long": N_("A name can have {most} characters. Choose a shorter one."),
    "session.name_taken": N_(
        "A night or series already has that name. Choose another, or edit that one."
    ),
    "session.everyone": N_("I do not ping everybody. Choose a role that players can opt into."),
    "session.you_may_not_ping": N_("You may not mention that role, so I cannot ping it for you."),
    "session.i_may_not_ping": N_(
        "I may not mention that role. An admin can let anyone mention it, in Roles."
    ),
    "session.no_threads": N_(
        "It is planned, but more than eight players would need threads. {why}"
    ),
    "session.cancelled": N_("**{name:text}** is cancelled."),
    "session.plays_on": N_(
        "**{name:text}** is cancelled. The night under way plays on, unless you use `/stud close`."
    ),
    "night.over": N_(
        "That night is over, or was called off. `/session list` shows what is planned."
    ),
    "night.not_announced": N_("Another night comes first. I announce this one again after it."),
    "night.begun": N_("The night has begun. Press `Sit down` to play."),
    "night.too_many_answers": N_(
        "I can note only {most} answers. You can still come and sit down."
    ),
    "night.none_on": N_("**{name:text}** has no night on {day:day}. Pick one from the list."),
    "night.already_skipped": N_(
        "That night has already been skipped. `/session unskip` brings it back."
    ),
    "night.none_skipped": N_("No night that is still to come has been skipped."),
    "night.not_skipped": N_("The night on {day:day} has not been skipped."),
    "night.skip_gone": N_(
        "That night can no longer be brought back. `/session list` shows what is planned."
    ),
    "night.no_zone": N_("Which time zone? Put it after the time, as in `9pm London`."),
    "night.already_kicked": N_("{user:user} is already kept out of this night."),
    "delay.no_night": N_("No night is about to start here. `/session move` moves a later one."),
    "delay.begun": N_(
        "**{name:text}** has begun, so it cannot be delayed. `/stud pause` pauses it."
    ),
    "night.moving_skipped": N_(
        "That night has been skipped. `/session unskip` brings it back first."
    ),
    "night.move_only": N_(
        "To move a night, give only a day and a time. `/session edit` changes how often it "
        "repeats, or its length."
    ),
    "night.not_moved": N_("That night is already at {at:F}."),
    "night.passes_another": N_(
        "That would put it on the other side of another night of the series, on {at:F}. Choose a "
        "nearer time, or skip this one."
    ),
    "night.unknown": N_("No night of that name has been played here. Pick one from the list."),
    "night.none_played": N_(
        "No night has been played here yet. `/session list` shows what is planned."
    ),
}
