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
        N_("A cash table or a tournament. Default: a cash table"),
        {
            Format.CASH: N_("Cash table: come and go as you like"),
            Format.TOURNAMENT: N_("Tournament: play until one player has every chip"),
        },
        label=N_("Cash table or tournament"),
    ),
    game=Option(
        N_("Which game to play. Default: classic"),
        {
            Game.CLASSIC: N_("Classic: the best hand wins"),
            Game.HIGH_CARD: N_("High card: the highest up-card brings in"),
            Game.LAST_DOWN: N_("Last card down: two hole cards"),
            Game.LOWBALL: N_("Lowball: the lowest hand wins"),
            Game.HIGH_LOW: N_("High-low: the highest and lowest hands split the pot"),
            Game.SOKO: N_("Sökö: four-flushes and four-straights count"),
            Rotation.MIXED: N_("Mixed: all six games in turn"),
            Rotation.CHOICE: N_("Dealer's choice: players take turns to pick the game"),
        },
        label=N_("Game"),
    ),
    limit=Option(
        N_("How much may be bet. Default: fixed limit"),
        {
            Limit.FIXED: N_("Fixed limit: bets of a set size"),
            Limit.POT: N_("Pot limit: bet up to the pot"),
            Limit.NONE: N_("No limit: bet up to your stack"),
        },
        label=N_("Betting limit"),
    ),
    buy_in=Option(
        N_("Chips to sit down with, or a tournament's entry fee, which may be 0. Default: 100"),
        read=InEnglish.amount,
        label=N_("Buy-in"),
        presets=("0", "20", "50", "100", "200", "500", "1000"),
        name_of=values.buy_in,
    ),
    length=Option(
        N_("How long to play, such as 90m or 40 hands. Default: 2 hours"),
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
        N_("Home or cardroom rules. Default: home"),
        {
            Profile.HOME: N_("Home: the same buy-in for all, and everybody shows"),
            Profile.CARDROOM: N_("Cardroom: a choice of stakes, and losers need not show"),
        },
        label=N_("Home or cardroom rules"),
    ),
    stakes=Option(
        N_("The size of the bets, under cardroom rules"),
        {name: name for name in STAKES},
        label=N_("Stakes"),
        name_of=values.stakes,
    ),
    clock=Option(
        N_("Seconds for each turn. Default: 30"),
        limits=(MIN_CLOCK_S, MAX_CLOCK_S),
        label=N_("Time to act"),
        presets=(15, 20, 30, 45, 60, 120),
        name_of=values.clock,
    ),
    rebuys=Option.switch(
        N_("Allow rebuys and top-ups. Default: yes"),
        N_("Rebuys"),
        on=N_("Rebuys allowed"),
        off=N_("No rebuys"),
    ),
    only=Option(
        N_("Let only members with this role play. Default: everybody"),
        label=N_("Let only one role play"),
    ),
    rake=Option.switch(
        N_("Under cardroom rules, take a small fee from each pot. Default: no"),
        N_("Rake"),
        on=N_("A rake from each pot"),
        off=N_("No rake"),
    ),
    protection=Option.switch(
        N_("Under cardroom rules, a player who times out stays in, twice a day. Default: no"),
        N_("Disconnect protection"),
        on=N_("Disconnect protection"),
        off=N_("No disconnect protection"),
    ),
)
"""The usual ones first."""

PACE_OPTIONS = as_options(
    pace=Option(
        N_("Live, or slow: hours for each turn, over 7 days. Default: live"),
        {
            PaceKind.LIVE: N_("Live: everybody is online together"),
            PaceKind.SLOW: N_("Slow: hours for each move, with a ping"),
        },
        label=N_("Live or slow"),
    ),
    hours=Option(
        N_("At a slow table, hours for each turn. Default: 12"),
        limits=(MIN_HOURS, MAX_HOURS),
        label=N_("Time to act"),
        presets=(1, 2, 4, 8, 12, 24, 48, 72),
        name_of=values.hours,
    ),
)
"""Not for nights or practice, which are always live."""
