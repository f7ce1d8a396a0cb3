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
    "wallet.short": N_("That takes {amount:chips} and your wallet holds {held:chips}."),
    "wallet.short_try_daily": N_(
        "That takes {amount:chips} and your wallet holds {held:chips}. Try `/chips daily`."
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
    "refill.done": N_("Here are **{added:chips}**. You have {held:chips} now. Good luck."),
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
    "undo.already": N_("Entry {entry:id} has already been undone, or its member is erased."),
    "undo.changed": N_(
        "Wallets have changed since I asked, so this button did nothing. "
        "Use `/stud-admin undo entry:{entry:id}` to see what is left."
    ),
    "undo.no_entry": N_("There is no entry {entry:id}. `/chips history` shows their numbers."),
    "undo.nothing": N_("There is no grant or take to undo."),
    "undo.spent": N_(
        "The chips of entry {entry:id} are no longer in the wallet, and no balance goes below "
        "zero. Try again after a cash-out, or use `/stud-admin take` for what is there."
    ),
    "undo.wrong_kind": N_(
        "Entry {entry:id} is not a grant, a take or a gift. Only those can be undone."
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
        "I do not know where deal {deal:id} was played, so only its players and admins can read it."
    ),
    "history.hidden": N_("Deal {deal:id} was played in a channel that you cannot see."),
    "history.no_such_deal": N_("There is no deal {deal:id}. `/stud history` lists them."),
    "history.none_yet": N_(
        "No deal has been finished in a channel that you can see. `/stud open` starts a game."
    ),
    "history.not_cash": N_("Deal {deal:id} was not played for wallet chips. Choose a cash deal."),
    "history.not_for_room": N_(
        "Not everybody here can see where deal {deal:id} was played, "
        "so only its players can post it."
    ),
    "history.muted": N_("You cannot send messages here, so I cannot post that for you."),
    "history.unfinished": N_(
        "Deal {deal:id} has not been played to its end. Only then can it be read."
    ),
    # Erasure
    "erasure.hosting": N_(
        "You are a host in {channel:channel}. Close that game or cancel that session. "
        "Then you can be erased."
    ),
    "erasure.in_tournament": N_(
        "You are in the tournament in {channel:channel}. Leave it or see it out. "
        "Then you can be erased."
    ),
    "erasure.seated": N_(
        "You are at the table in {channel:channel}. Leave it. Then you can be erased."
    ),
    "erasure.stale": N_("That button is out of date. Use `/stud mydata` again."),
    "erasure.unknown": N_("I keep no name, chips or deals for you in this server."),
}
