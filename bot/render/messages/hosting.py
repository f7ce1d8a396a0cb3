"""Sentences about opening a game and hosting it."""

from bot.render.language import N_, Nn_, Phrase

SENTENCES: dict[str, Phrase] = {
    "terms.clock": N_("The clock must be {least} to {most} seconds."),
    "terms.hours": N_("A slow game gives {least} to {most} hours to act."),
    "terms.clock_or_hours": N_(
        "`clock` is the seconds to act in a live game, and `hours` is for `pace: slow`. Give "
        "only the one that fits."
    ),
    "terms.slow_choice": N_(
        "A slow table does not wait for the dealer to pick a game. Try `game: mixed`."
    ),
    "terms.slow_protection": N_("Disconnect protection is for live tables. Leave it out."),
    "terms.slow_tournament_length": N_(
        "With that many hours to act, a tournament lasts at least {least:duration}, or {deals} "
        "deals."
    ),
    "terms.tournament_length": N_("A tournament lasts {least} to {most} deals or minutes."),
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
    "terms.unknown_stakes": N_("Those stakes are not on the list: {stakes:or}."),
    "terms.spread_limit": N_(
        "The stakes `{stakes}` are a limit of their own. For pot limit or no limit, drop "
        "`stakes` or choose fixed ones. For the spread, drop `limit`."
    ),
    "terms.tournament_stakes": N_(
        "A tournament plays home rules on its own ladder. Leave out rules and stakes."
    ),
    "terms.tournament_extras": N_(
        "A tournament has no rake, no disconnect protection and no rebuys."
    ),
    "table.closed": N_("That table has closed. Open one with `/stud open`."),
    "table.replaced": N_("That table has closed. `/stud table` shows the one that is open now."),
    "game.none": N_("There is no table here. Open one with `/stud open`."),
    "game.not_yet": N_("There is no table yet. The night starts {at:R}."),
    "game.in_threads": N_("The game is in {channels:channels}."),
    "game.channel_taken": N_(
        "This channel already has a game: `/stud table` shows it. For a second one, use a "
        "thread or another channel."
    ),
    "game.under_way": N_("The game is already under way. Deals follow each other by themselves."),
    "game.sit_first": N_("Press `Sit down` first. Any seated player can then deal."),
    "game.needs_two": N_("A deal needs two players. To play alone, try `/stud practice`."),
    "host.only": N_("Only the host, {host:user}, or someone with Manage Server can do that."),
    "host.only_managers": N_("Only someone with Manage Server can do that."),
    "host.role_needed": N_("Here, tables are opened by {role:role}. Try `/stud practice`."),
    "limit.member": Nn_(
        "You have {count} such game open, which is the most. Close it with `/stud close` first.",
        "You have {count} such games open, which is the most. Close one with `/stud close` first.",
    ),
    "limit.server": Nn_(
        "This server has {count} such table open, which is the most. Try again when it has closed.",
        "This server has {count} such tables open, which is the most. Try again when one has "
        "closed.",
    ),
    "limit.everywhere": N_(
        "Every table that I can deal is in use. Please try again in a few minutes."
    ),
    "pause.not_started": N_("The game has not started, so there is nothing to pause."),
    "pause.over": N_("The game goes on."),
    "pause.tables": N_(
        "Each table pauses after its deal. Press `Deal`, or use `/stud pause` again, to go on."
    ),
    "pause.after_deal": N_(
        "The table pauses after this deal. Press `Deal`, or use `/stud pause` again, to go on."
    ),
    "pause.now": N_("The table pauses now. Press `Deal`, or use `/stud pause` again, to go on."),
    "extend.not_running": N_("Only a game that is under way, and not closing, can be extended."),
    "extend.in_deals": N_("This game's length is in deals. Try `10 deals`."),
    "extend.in_time": N_("This game's length is in time. Try `30 minutes`."),
    "extend.done": N_("The game is extended by {length:length}."),
    "kick.off_list": N_("{user:user} is off the waiting list."),
    "kick.no_seat": N_("{user:user} has no seat at this table."),
    "kick.self": N_("To give up your own seat, use `/stud leave`."),
    "kick.opener": N_(
        "{user:user} opened this game, so only someone with Manage Server can kick them."
    ),
    "kick.after_deal": N_(
        "{user:user} plays out this deal, and is then cashed out. `/stud kick` with `undo: "
        "True` lets them back."
    ),
    "kick.now": N_("{user:user} is cashed out. `/stud kick` with `undo: True` lets them back."),
    "kick.not_kicked": N_("{user:user} has not been kicked from this game."),
    "kick.own": N_("Another host has to let you back."),
    "kick.lifted": N_("{user:user} may play in this game again."),
    "close.night": N_(
        "The night ends: each table closes after its deal, and everybody is cashed out."
    ),
    "close.after_deal": N_("The table closes after this deal, and everybody is cashed out."),
    "close.now": N_("The table is closed, and everybody is cashed out."),
    "practice.opponents": N_("Choose 1 to {most} opponents."),
    "practice.already": N_(
        "You are already practising in {channel:channel}. Use `/stud leave` there first."
    ),
    "practice.needs_thread": N_(
        "This channel has a game, so practice needs a thread. That takes a text channel "
        "where I have Create Public Threads and Send Messages in Threads."
    ),
    "practice.in_thread": N_("This channel has a game, so your practice table opens in a thread."),
    "practice.only": N_("The coach only comes to practice tables."),
    "practice.hand_over": N_("Your hand is over. Ask again in the next deal."),
}
