"""Sentences about leagues, their finals and their corrections."""

from bot.render.language import N_

SENTENCES = {
    "league.best_too_many": N_(
        "A league of {nights} cannot count each player's best {best} nights. Count fewer, or add "
        "nights."
    ),
    "league.changed": N_(
        "Another night has ended since I asked, so the league is still open. "
        "Use `/league end` again."
    ),
    "league.directors_only": N_(
        "That needs Manage Server, or the role that co-hosts everything in this server."
    ),
    "league.hidden": N_("That league is played in a channel that you cannot see."),
    "league.host_only": N_(
        "Only the league's host, {host:user}, a co-host or someone with Manage Server can do that."
    ),
    "league.is_season": N_(
        "That is the server's season, which `/stud-admin season` closes. `/league create` starts a "
        "league with settings of its own."
    ),
    "league.name_length": N_("A league's name takes 1 to {most} characters."),
    "league.name_reserved": N_(
        "“{name:text}” already means something in the `league` option. Choose another name."
    ),
    "league.name_taken": N_("A league here has had that name. Add a year or a number to it."),
    "league.night_running": N_("One of its nights is being played. End the league after that."),
    "league.no_nights": N_("No night has been played in that league yet."),
    "league.no_week": N_(
        "**{name:text}** is planned, but not announced, as its league already has all its nights. "
        "It will be played if one of those is not. To add nights, edit the league."
    ),
    "league.nothing_asked": N_("Say what to change: `name`, `nights` or `best`."),
    "league.over": N_("**{name:text}** is over. `/league edit` with more `nights` opens it again."),
    "league.past_season": N_("That season is closed. `league: season` means the one that is open."),
    "league.posted": N_("Posted. The message updates itself."),
    "league.several": N_("That could be several leagues. Pick one in the `league` option."),
    "league.several_nights": N_("That could be several nights. Give its number, such as `3`."),
    "league.too_few_nights": N_(
        "The number of nights must be at least {least}, to cover those so far. You can also end "
        "the league now."
    ),
    "league.too_many": N_("A server can have {most} leagues at once. `/league end` ends one."),
    "league.too_many_own": N_(
        "You can run {most} leagues at a time. `/league end` makes room, or an admin can give you "
        "the role for planning nights."
    ),
    "league.unchanged": N_("Nothing has changed."),
    "league.unknown": N_("I know no league of that name. `/league create` starts one."),
    "league.unknown_night": N_("The league has no such night. Give its number, such as `3`."),
    # Finals
    "final.one_tournament": N_("A final is one tournament: it cannot repeat, or be a cash table."),
    "final.planned": N_(
        "That league's final is already planned. You can edit, move or cancel it like any other "
        "night."
    ),
    "final.played": N_(
        "That league's final has been played. To play it again, first use `/league void`."
    ),
    "final.stays": N_("A final stays with its league. `/session cancel` calls it off."),
    "final.too_few": N_("A final needs two players in the standings."),
    # Corrections
    "correction.already_undone": N_("Correction {number:id} has already been undone."),
    "correction.already_void": N_("That night is already void. `/league undo` brings it back."),
    "correction.needs_reason": N_(
        "Give a reason of 1 to {most} characters. Everybody can read it."
    ),
    "correction.none": N_("That league has no correction to undo."),
    "correction.repeated": N_("That correction has already been made."),
    "correction.several_players": N_("That could be several players. Pick one from the list."),
    "correction.too_large": N_("A score can be changed by at most {most}, up or down."),
    "correction.too_many": N_("A league can have at most {most} corrections."),
    "correction.unknown": N_("That league has no correction of that number."),
    "correction.unknown_player": N_("Nobody of that name is in the standings."),
    "correction.hosts_act": N_(
        "What a host did at a night cannot be undone. To make that night score nothing, void it."
    ),
    "correction.zero": N_("Give the points to add, such as `5`, or to take away, such as `-5`."),
}
