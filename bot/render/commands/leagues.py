"""Descriptions of the ``/league`` commands."""

from bot.actions.leagues.correcting import MAX_ADJUSTMENT
from bot.actions.leagues.running import MAX_NIGHTS
from bot.render.commands import OptionText, described
from bot.render.commands.options import TABLE_OPTIONS
from bot.render.language import N_
from bot.storage.leagues import Scoring
from engine.tournament import MAX_ENTRANTS

_WHICH = N_("Its name, if there are several")
_REASON = N_("Why. Everybody can read it")

CREATE = described(
    N_("Start a league, with standings of its own"),
    name=N_("What to call it, such as Spring League"),
    nights=OptionText(N_("It ends after this many (until you end it)"), limits=(1, MAX_NIGHTS)),
    best=OptionText(N_("Count only each player's best so many (all)"), limits=(1, MAX_NIGHTS)),
    scoring=OptionText(
        N_("What ranks the players (points)"),
        {Scoring.POINTS: N_("Points for places"), Scoring.CHIPS: N_("Chips won")},
    ),
)
STANDINGS = described(
    N_("Everybody's place in a league or a season"),
    league=N_("Its name, also of a past one (this channel's)"),
)
FINAL = described(
    N_("Host: plan a tournament for a league's top players"),
    when=N_("The day and time, such as friday 8pm or 5 March 20:00"),
    top=OptionText(
        N_("How many play. All who tie at the cut are in (8)"), limits=(2, MAX_ENTRANTS)
    ),
    stacks=N_("Start with stacks in proportion to points (no)"),
    league=_WHICH,
    timezone=N_("A city or zone, such as London (the league's)"),
    buy_in=N_("The entry fee (0)"),
    **{name: TABLE_OPTIONS[name] for name in ("length", "game", "limit", "clock")},
)
ADJUST = described(
    N_("Host: add to a player's score, or take from it"),
    member=N_("Whose score"),
    points=OptionText(
        N_("Such as 5 or -5. In a league that is scored by chips, chips"),
        limits=(-MAX_ADJUSTMENT, MAX_ADJUSTMENT),
    ),
    reason=_REASON,
    league=_WHICH,
)
VOID = described(
    N_("Host: make a night score nothing"),
    reason=_REASON,
    night=N_("Its week, such as 3 (the latest)"),
    league=_WHICH,
)
REMOVE = described(
    N_("Host: take a player off the standings, such as one who has left"),
    player=N_("Their name in the standings"),
    reason=_REASON,
    league=_WHICH,
)
UNDO = described(
    N_("Host: take back an adjustment or a void, or put a player back"),
    correction=N_("Its number (the latest)"),
    league=_WHICH,
)
EDIT = described(
    N_("Host: rename a league, or change how many nights it has"),
    league=_WHICH,
    name=N_("A new name"),
    nights=OptionText(N_("It ends after this many. 0: when you end it"), limits=(0, MAX_NIGHTS)),
    best=OptionText(N_("Count only each player's best so many. 0: all"), limits=(0, MAX_NIGHTS)),
)
END = described(N_("Host: end a league now, and announce its champion"), league=_WHICH)
