"""The table options that commands and screens share: one row for each field of ``Options``."""

from bot.core.pace import MAX_CLOCK_S, MAX_HOURS, MIN_CLOCK_S, MIN_HOURS, PaceKind
from bot.core.terms import Format, Rotation
from bot.discord_ui.commands.routes import Option, as_options
from bot.render import option_values as values
from bot.render.language import N_
from bot.typed.length import DAY, HOUR, Length
from bot.typed.translation import InEnglish
from engine.games import Game
from engine.rules import STAKES, Limit, Profile

TABLE_OPTIONS = as_options(
    format=Option(
        N_("A cash game (the default) or a tournament"),
        {
            Format.CASH: N_("Cash game: come and go as you like"),
            Format.TOURNAMENT: N_("Tournament: play until one has every chip"),
        },
        label=N_("Cash game or tournament"),
    ),
    game=Option(
        N_("Which game to deal (classic)"),
        {
            Game.CLASSIC: N_("Classic: the best hand wins"),
            Game.HIGH_CARD: N_("High card: the highest up-card brings in"),
            Game.LAST_DOWN: N_("Last card down: two hole cards"),
            Game.LOWBALL: N_("Lowball: the lowest hand wins"),
            Game.HIGH_LOW: N_("High-low: the best and the lowest split"),
            Game.SOKO: N_("Sökö: four-flushes and four-straights count"),
            Rotation.MIXED: N_("Mixed: a new game every orbit"),
            Rotation.CHOICE: N_("Dealer's choice: the dealer picks each orbit"),
        },
        label=N_("Game"),
    ),
    limit=Option(
        N_("How much may be bet (fixed limit)"),
        {
            Limit.FIXED: N_("Fixed limit: bets of a set size"),
            Limit.POT: N_("Pot limit: bet up to the pot"),
            Limit.NONE: N_("No limit: bet up to your stack"),
        },
        label=N_("Betting limit"),
    ),
    buy_in=Option(
        N_("Chips to sit down with (100), or a tournament's entry fee, which may be 0"),
        read=InEnglish.amount,
        label=N_("Buy-in"),
        presets=("0", "20", "50", "100", "200", "500", "1000"),
        name_of=values.buy_in,
    ),
    length=Option(
        N_("A time or a number of deals, such as 90m or 40 deals (2 hours)"),
        read=InEnglish.length,
        label=N_("Length"),
        presets=(
            *(Length(seconds=int(it * HOUR)).typed for it in (0.5, 1, 1.5, 2, 3, 4)),
            *(Length(seconds=it * DAY).typed for it in (3, 7, 14, 30)),
            *(Length(deals=it).typed for it in (10, 24, 40, 60, 100)),
        ),
        name_of=values.lasting,
    ),
    rules=Option(
        N_("Home (the default) or cardroom"),
        {
            Profile.HOME: N_("Home: one buy-in, every hand shown"),
            Profile.CARDROOM: N_("Cardroom: a choice of stakes, beaten hands mucked"),
        },
        label=N_("Home or cardroom rules"),
    ),
    stakes=Option(
        N_("A cardroom's bets"),
        {name: name for name in STAKES},
        label=N_("Stakes"),
        name_of=values.stakes,
    ),
    clock=Option(
        N_("Seconds to act (30)"),
        limits=(MIN_CLOCK_S, MAX_CLOCK_S),
        label=N_("Time to act"),
        presets=(15, 20, 30, 45, 60, 120),
        name_of=values.clock,
    ),
    rebuys=Option.switch(
        N_("Allow rebuys and top-ups (yes)"),
        N_("Rebuys"),
        on=N_("Rebuys allowed"),
        off=N_("No rebuys"),
    ),
    only=Option(
        N_("Only members with this role may play (@everyone)"), label=N_("Let only one role play")
    ),
    rake=Option.switch(
        N_("Take a cardroom's fee from each pot (no)"),
        N_("Rake"),
        on=N_("A rake from each pot"),
        off=N_("No rake"),
    ),
    protection=Option.switch(
        N_("A cardroom's disconnect protection, twice a day for each player (no)"),
        N_("Disconnect protection"),
        on=N_("Disconnect protection"),
        off=N_("No disconnect protection"),
    ),
)
"""The usual ones first."""

PACE_OPTIONS = as_options(
    pace=Option(
        N_("Live (the default), or slow: a move at a time, for 7 days"),
        {
            PaceKind.LIVE: N_("Live: everybody is online together"),
            PaceKind.SLOW: N_("Slow: hours for each move, with a ping"),
        },
        label=N_("Live or slow"),
    ),
    hours=Option(
        N_("At a slow pace, hours to act (12)"),
        limits=(MIN_HOURS, MAX_HOURS),
        label=N_("Time to act"),
        presets=(1, 2, 4, 8, 12, 24, 48, 72),
        name_of=values.hours,
    ),
)
"""Not for nights or practice, which are always live."""
