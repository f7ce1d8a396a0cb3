"""The options of a league, its final and its corrections, for commands and screens alike."""

from bot.actions.leagues.running import MAX_NIGHTS
from bot.discord_ui.commands import league_suggestions
from bot.discord_ui.commands.routes import Option, as_options
from bot.render import option_values as values
from bot.render.language import N_
from bot.storage.leagues import Scoring
from engine.tournament import MAX_ENTRANTS

LEAGUE_OPTIONS = as_options(
    name=Option(N_("What to call it, such as Spring League"), label=N_("Name")),
    nights=Option(
        N_("How many nights it has. Default: it runs until you end it"),
        limits=(1, MAX_NIGHTS),
        label=N_("Number of nights"),
        presets=(*range(17), 20, 26, 52),
        name_of=values.nights,
    ),
    best=Option(
        N_("How many of each player's best nights count. Default: every night counts"),
        limits=(1, MAX_NIGHTS),
        label=N_("Which nights count"),
        presets=(*range(17), 20),
        name_of=values.best,
    ),
    scoring=Option(
        N_("Whether players are ranked by points or by chips won. Default: points"),
        {Scoring.POINTS: N_("Points for places"), Scoring.CHIPS: N_("Chips won")},
        label=N_("Scoring"),
    ),
)

FINAL_OPTIONS = as_options(
    top=Option(
        N_("How many of the top players qualify, with any who tie for the last spot. Default: 8"),
        limits=(2, MAX_ENTRANTS),
        label=N_("Who plays"),
        presets=(2, 3, 4, 5, 6, 8, 12, 16, 24),
        name_of=values.top,
    ),
    stacks=Option.switch(
        N_("Give players with more points a bigger starting stack. Default: equal stacks"),
        N_("Starting stacks"),
        on=N_("More points, a bigger stack"),
        off=N_("Equal stacks"),
    ),
)

CORRECTION_OPTIONS = as_options(
    member=N_("Whose score"),
    player=Option(
        N_("Their name in the standings"), suggest=league_suggestions.players, label=N_("Player")
    ),
    reason=N_("The reason. Everybody can read it"),
)
