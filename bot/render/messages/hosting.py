"""Sentences about opening a game and hosting it."""

from bot.render.language import N_, Nn_, Phrase

SENTENCES: dict[str, Phrase] = {
    "terms.clock": N_("The time for each turn must be {least} to {most} seconds."),
    "terms.hours": N_("A slow table gives {least} to {most} hours to act."),
    "terms.clock_or_hours": N_(
        "`clock` is the seconds to act at a live table, and `hours` is for `pace: slow`. Give only "
        "the one that fits."
    ),
    "terms.slow_choice": N_(
        "A slow table does not wait for the dealer to pick a game. Try `game: mixed`."
    ),
    "terms.slow_protection": N_("Disconnect protection is for live tables. Leave it out."),
    "terms.slow_tournament_length": N_(
        "With that many hours to act, a tournament lasts at least {least:duration}, or {deals} "
        "hands."
    ),
    "terms.tournament_length": N_("A tournament lasts {least} to {most} hands or minutes."),
    "terms.buy_in_too_low": N_("The buy-in must be at least {least:chips} at these stakes."),
    "terms.home_stakes": N_(
        "Home rules always bet 2 and 4. For other stakes, choose `rules: cardroom`."
    ),
    "terms.home_rake": N_(
        "The rake is for cardroom tables. Add `rules: cardroom`, or leave it out."
    ),
    "terms.home_protection": N_(
        "Disconnect protection is for cardroom tables. Add `rules: cardroom`, or leave it out."
    ),
    "terms.unknown_stakes": N_("Those stakes are not on the list. Choose {stakes:or}."),
    "terms.spread_limit": N_(
        "The stakes `{stakes}` are for spread limit. To play that, leave out `limit`. For pot "
        "limit or no limit, leave out `stakes` or choose others."
    ),
    "terms.tournament_stakes": N_(
        "A tournament has home rules, and stakes that rise by themselves. Leave out rules and "
        "stakes."
    ),
    "terms.tournament_extras": N_(
        "A tournament has no rake, no disconnect protection and no rebuys."
    ),
    "table.closed": N_("That table has closed. Open one with `/stud open`."),
    "table.replaced": N_("That table has closed. `/stud table` shows the one that is open now."),
    "game.none": N_("There is no table here. Open one with `/stud open`."),
    "game.not_yet": N_("There is no table yet. The night starts {at:R}."),
    "game.in_threads": N_("The poker is in {channels:channels}."),
    "game.channel_taken": N_(
        "This channel already has a table: `/stud table` shows it. For a second one, use a thread "
        "or another channel."
    ),
    "game.under_way": N_("Play has already started. Each hand is dealt by itself."),
    "game.sit_first": N_("Press `Sit down` first. Any seated player can then deal."),
    "game.needs_two": N_("A hand needs two players. To play alone, try `/stud practice`."),
    "game.others_out": N_("A hand needs two players who are not sitting out."),
    "host.only": N_("Only the host, {host:user}, or someone with Manage Server can do that."),
    "host.only_managers": N_("Only someone with Manage Server can do that."),
    "host.role_needed": N_("Here, tables are opened by {role:role}. Try `/stud practice`."),
    "limit.member": Nn_(
        "You already have {count} such table open, and cannot have more. Close it with "
        "`/stud close` first.",
        "You already have {count} such tables open, and cannot have more. Close one with "
        "`/stud close` first.",
    ),
    "limit.server": Nn_(
        "This server already has {count} such table open, and cannot have more. Try again when it "
        "has closed.",
        "This server already has {count} such tables open, and cannot have more. Try again when "
        "one has closed.",
    ),
    "limit.everywhere": N_(
        "Every table that I can deal is in use. Please try again in a few minutes."
    ),
    "pause.not_started": N_("Play has not started, so there is nothing to pause."),
    "pause.over": N_("Play goes on."),
    "pause.tables": N_("Each table pauses after its hand. To go on, press `Deal` at the table."),
    "pause.after_deal": N_(
        "The table pauses after this hand. To go on, press `Deal` at the table."
    ),
    "pause.now": N_("The table pauses now. To go on, press `Deal` at the table."),
    "extend.not_running": N_(
        "I can add more play only to a table that has started, and is not closing."
    ),
    "extend.in_deals": N_("This table plays a set number of hands. Try `10 hands`."),
    "extend.in_time": N_("This table plays for a set time. Try `30 minutes`."),
    "extend.done": N_("Play is extended by {length:length}."),
    "kick.off_list": N_("{user:user} is off the waiting list."),
    "kick.no_seat": N_("{user:user} has no seat at this table."),
    "kick.self": N_("To give up your own seat, use `/stud leave`."),
    "kick.opener": N_(
        "{user:user} is the original host, so only someone with Manage Server can kick them."
    ),
    "kick.after_deal": N_(
        "{user:user} plays out this hand, and is then cashed out. `/stud kick` with `undo: True` "
        "lets them back."
    ),
    "kick.now": N_("{user:user} is cashed out. `/stud kick` with `undo: True` lets them back."),
    "kick.not_kicked": N_("{user:user} has not been kicked here."),
    "kick.own": N_("Another host has to let you back."),
    "kick.lifted": N_("{user:user} may play here again."),
    "close.night": N_(
        "The night ends: each table closes after its hand, and everybody is cashed out."
    ),
    "close.after_deal": N_("The table closes after this hand, and everybody is cashed out."),
    "close.now": N_("The table is closed, and everybody is cashed out."),
    "practice.opponents": N_("Choose 1 to {most} opponents."),
    "practice.already": N_(
        "You are already practising in {channel:channel}. Use `/stud leave` there first."
    ),
    "practice.needs_thread": N_(
        "This channel has a table, so practice needs a thread. That takes a text channel where I "
        "have Create Public Threads and Send Messages in Threads."
    ),
    "practice.in_thread": N_("This channel has a table, so your practice table opens in a thread."),
    "practice.only": N_("The coach only comes to practice tables."),
    "practice.hand_over": N_("You are out of this hand. Ask again in the next one."),
}
