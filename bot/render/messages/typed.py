"""Sentences about a time, zone, length or amount that could not be read."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "amount.too_long": N_("That amount is too long. Write a number such as 50."),
    "amount.negative": N_("An amount cannot be negative. Write a number above 0."),
    "amount.zero": N_("An amount must be more than 0."),
    "amount.too_large": N_("That is too many chips. The most is {most:chips}."),
    "amount.too_fine": N_(
        "That amount cannot be made of whole chips. The smallest chip is {smallest:chips}."
    ),
    # Translators: write the numbers as your language does.
    "amount.ambiguous": N_("That amount could be read in two ways. Write it like 2.50 or 2500."),
    "amount.unreadable": N_("That is not an amount. Write a number such as 50 or 1k."),
    "amount.no_whole": N_("A share, such as half, does not work here. Write a number such as 50."),
    "amount.over_whole": N_("That is more than all of it. Write `all`, `half` or a number."),
    "amount.empty_share": N_("That comes to no chips at all."),
    "length.too_long": N_(
        "That is too much text for a length. Try `90m`, `2 hours` or `40 hands`."
    ),
    "length.no_unit": N_(
        "A number alone could mean minutes, hours or hands. Try `90m`, `2 hours` or `40 hands`."
    ),
    "length.time_of_day": N_(
        "That looks like a time of day. Say how long to play. Try `90m`, `2 hours` or `40 hands`."
    ),
    "length.decimal": N_(
        "That could be minutes or a fraction of an hour. Write it like `1h30` or `1.5h`."
    ),
    "length.deals": N_(
        "Give a whole number of hands, from 1 to {most}. Try `90m`, `2 hours` or `40 hands`."
    ),
    "length.range": N_(
        "Give a length from 1 minute to {most:duration}. Try `90m`, `2 hours` or `40 hands`."
    ),
    "length.unreadable": N_("I can't read that as a length. Try `90m`, `2 hours` or `40 hands`."),
    "zone.too_long": N_(
        "That is too much text for a time zone. Try a big city near you, such as `London` or `New"
        " York`."
    ),
    "zone.offset": N_(
        "An offset from UTC would go wrong when the clocks change. Try a big city near you, such "
        "as `London` or `New York`."
    ),
    "zone.ambiguous": N_("That can mean more than one time zone. Try {zones:or}."),
    "zone.misspelt": N_("I don't know a time zone by that name. Try {zones:or}."),
    "zone.unknown": N_(
        "I don't know a time zone by that name. Try a big city near you, such as `London` or `New"
        " York`."
    ),
    "when.too_long": N_(
        "That is too much text for a day and a time. Try `friday 8pm`, `5 March 20:00` or `in 2 "
        "hours`."
    ),
    "when.unreadable": N_(
        "I can't read that as a day and a time. Try `friday 8pm`, `5 March 20:00` or `in 2 hours`."
    ),
    "when.unsure_place": N_(
        "I can't tell whether a word there names a place. Leave it out, or name a big city, as in "
        "`friday 8pm London time`."
    ),
    "when.doubled": N_(
        "That names more than one day or time. Try `friday 8pm`, `5 March 20:00` or `in 2 hours`."
    ),
    "when.no_time": N_(
        "That needs a time of day. Try `friday 8pm`, `5 March 20:00` or `in 2 hours`."
    ),
    "when.no_day": N_("That needs a day. Try `friday next week 8pm`."),
    "when.no_such_time": N_("No clock shows that time. Write it like `8:30pm` or `20:30`."),
    "when.no_such_date": N_(
        "The calendar has no such date. Try `friday 8pm`, `5 March 20:00` or `in 2 hours`."
    ),
    "when.wrong_part": N_(
        "That time is not in that part of the day. Try `friday 8pm`, `5 March 20:00` or `in 2 "
        "hours`."
    ),
    "when.wrong_weekday": N_(
        "{day:day} is on another weekday. Give just the weekday or just the date."
    ),
    # Translators: {times} are 8am and 8pm, say. Add how to write it on your own clock.
    "when.am_or_pm": N_("That could be morning or evening. Write {times:or}."),
    "when.two_days": N_("That could mean two different days. Write `{one:day}` or `{other:day}`."),
    "when.date_or_time": N_(
        "That could be a date or a time. Write it like `23 January` or `21:00`."
    ),
    "when.empty_range": N_("That ends just as it starts. Write it like `friday 8-11pm`."),
    "when.time_or_range": N_(
        "That could be one time or two. Write it like `friday 8:50pm` or `friday 10pm-2am`."
    ),
    "when.other_last_day": N_(
        "I can't fit that end to that start. Write it like `friday 8pm to saturday 2am` or "
        "`friday 8pm for 2 days`."
    ),
    "when.passed": N_("That time has passed in `{zone}`. Try `tomorrow 8pm` or `in 2 hours`."),
    "when.day_passed": N_("That day has passed. Pick one from the list."),
    "when.not_a_day": N_(
        "That is not one day. Write it like `12 March`, or pick one from the list."
    ),
    "when.too_far": N_("That is more than a year ahead. Pick an earlier day."),
    "when.now": N_("To play now, use `/stud open`. Or try `in 5 minutes`."),
    "when.repeat": N_(
        "I can't repeat a night like that. Try `every friday 8pm`, `every other friday 8pm`, "
        "`first friday 8pm`, `weekdays 8pm` or `daily 8pm`. For two days a week, plan two series."
    ),
    "when.every_second": N_(
        "That could count weeks, or mean one night a month. Write it like `every other friday "
        "8pm` or `second friday of the month 8pm`."
    ),
}
