"""Sentences about wallets, history, seasons, settings and a member's data."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "admin.only": N_("Only someone with Manage Server can do that."),
    "player.has_not_played": N_("{user:user} has not played here."),
    "player.unknown": N_("I know no such player in this server."),
    # Wallets
    "wallet.balance": N_("Wallet: **{wallet:chips}**"),
    "wallet.balance_and_tables": N_("Wallet: **{wallet:chips}**\nOn tables: **{on_tables:chips}**"),
    "wallet.bot": N_("A bot has no wallet. Choose a person."),
    "wallet.erased": N_("That member has no wallet here. They can open one with `/chips balance`."),
    "wallet.full": N_("That would take a wallet past {most:chips} chips."),
    "wallet.repeated": N_("That has already been done."),
    "wallet.short": N_("That costs {amount:chips} and your wallet holds {held:chips}."),
    "wallet.short_try_daily": N_(
        "That costs {amount:chips} and your wallet holds {held:chips}. Try `/chips daily`."
    ),
    "gift.off": N_("Gifts are turned off in this server."),
    "gift.to_self": N_("You cannot give chips to yourself."),
    "gift.reserve": N_(
        "Chips from `/chips daily` are for playing, so a gift must leave you {reserve:chips}. "
        "You can give {most:chips} now."
    ),
    "gift.only_reserve": N_(
        "Chips from `/chips daily` are for playing, so a gift must leave you {reserve:chips}. "
        "You can give nothing now."
    ),
    "refill.done": N_("You get **{added:chips}**, and now have {held:chips}. Good luck."),
    "refill.off": N_("Daily refills are turned off in this server."),
    "refill.enough": N_("You have {held:chips}. A refill is for when you are under {floor:chips}."),
    "refill.enough_with_tables": N_(
        "You have {held:chips}, counting tables and tournament fees. "
        "A refill is for when you are under {floor:chips}."
    ),
    "refill.taken": N_(
        "You have had today's refill. The next is {next_at:R}. `/stud practice` is always free."
    ),
    # Grants, takes and undoing them
    "grant.needs_reason": N_("Give a reason of up to {most} characters. The player sees it."),
    "grant.under_way": N_(
        "I am still going through every wallet for the last request. Try again in a few seconds."
    ),
    "grant.whom": N_("Choose either a `member` or `everyone: True`."),
    "take.short": N_("Their wallet holds only {held:chips}. Chips on a table cannot be taken."),
    "take.all_empty": N_("Every wallet is empty. Chips on a table cannot be taken."),
    "undo.already": N_(
        "Transaction {entry:id} has already been undone, or that member's data has been erased."
    ),
    "undo.changed": N_(
        "Wallets have changed since I asked, so this button did nothing. "
        "Use `/stud-admin undo entry:{entry:id}` to see what is left."
    ),
    "undo.no_entry": N_(
        "There is no transaction {entry:id}. `/chips history` shows their numbers."
    ),
    "undo.nothing": N_("No chips have been granted or taken, so there is nothing to undo."),
    "undo.spent": N_(
        "The chips of transaction {entry:id} are no longer in the wallet, and no balance goes "
        "below zero. Try again once the player has left their table, or use `/stud-admin take` for "
        "what is there."
    ),
    "undo.wrong_kind": N_(
        "Transaction {entry:id} cannot be undone. Only chips that were granted, taken or given as "
        "a gift can."
    ),
    # Seasons and settings
    "season.changed": N_(
        "Another night has ended since I asked, so the season is still open. "
        "Use `/stud-admin season` again."
    ),
    "season.closed": N_("Season {season:id} is already closed."),
    "season.empty": N_(
        "Season {season:id} has no results yet. Only nights from `/session schedule` count."
    ),
    "season.first_night": N_(
        "Season {season:id} has no results yet. The night that is being played counts once it "
        "is over."
    ),
    "settings.set_and_cleared": N_("You both set and cleared `{name}`. Choose one."),
    "settings.unknown": N_("That is not a setting. Choose {names:or}."),
    # History
    "history.channel_unknown": N_(
        "I do not know where hand {deal:id} was played, so only its players and admins can read it."
    ),
    "history.hidden": N_("Hand {deal:id} was played in a channel that you cannot see."),
    "history.no_such_deal": N_("There is no hand {deal:id}. `/stud history` lists them."),
    "history.none_yet": N_(
        "No hand has been finished in a channel that you can see. `/stud open` opens a table."
    ),
    "history.not_cash": N_(
        "Hand {deal:id} was not played for wallet chips. Choose a hand from a cash table."
    ),
    "history.not_for_room": N_(
        "Not everybody here can see where hand {deal:id} was played, so only its players can post "
        "it."
    ),
    "history.muted": N_("You cannot send messages here, so I cannot post that for you."),
    "history.unfinished": N_(
        "Hand {deal:id} has not been played to its end. Only then can it be read."
    ),
    # Erasure
    "erasure.hosting": N_(
        "You are a host in {channel:channel}. Close that table, or cancel the nights that you have "
        "planned there. Then I can erase your data."
    ),
    "erasure.in_tournament": N_(
        "You are in the tournament in {channel:channel}. Leave it or play it to the end. Then I "
        "can erase your data."
    ),
    "erasure.seated": N_(
        "You are at the table in {channel:channel}. Leave it. Then I can erase your data."
    ),
    "erasure.stale": N_("That button is out of date. Use `/stud mydata` again."),
    "erasure.unknown": N_("I keep no name, chips or hands for you in this server."),
}
