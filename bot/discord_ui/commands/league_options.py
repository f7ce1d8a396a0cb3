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
        N_("It ends after this many (until you end it)"),
        limits=(1, MAX_NIGHTS),
        label=N_("Number of nights"),
        presets=(*range(17), 20, 26, 52),
        name_of=values.nights,
    ),
    best=Option(
        N_("Count only each player's best so many (all)"),
        limits=(1, MAX_NIGHTS),
        label=N_("Which nights count"),
        presets=(*range(17), 20),
        name_of=values.best,
    ),
    scoring=Option(
        N_("What ranks the players (points)"),
        {Scoring.POINTS: N_("Points for places"), Scoring.CHIPS: N_("Chips won")},
        label=N_("Scoring"),
    ),
)

FINAL_OPTIONS = as_options(
    top=Option(
        N_("How many play. All who tie at the cut are in (8)"),
        limits=(2, MAX_ENTRANTS),
        label=N_("Who plays"),
        presets=(2, 3, 4, 5, 6, 8, 12, 16, 24),
        name_of=values.top,
    ),
    stacks=Option.switch(
        N_("Start with stacks in proportion to points (no)"),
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
    reason=N_("Why. Everybody can read it"),
)
