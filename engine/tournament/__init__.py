"""Tournament arithmetic: the ladder of stakes, table balancing and payouts.

Players and tables are the caller's own numbers. Places count from 1, and levels from 0.
"""

from engine.tournament.balancing import draw_seats, moves
from engine.tournament.ladder import DEALS_PER_HOUR, MAX_ENTRANTS, STARTING_STACK, Ladder, ladder
from engine.tournament.payouts import (
    cash_out,
    on_the_bubble,
    paid_places,
    percentages_for,
    prizes,
    rank_busts,
    share_on_cancel,
    share_prizes,
    worth,
)

__all__ = [
    "DEALS_PER_HOUR",
    "MAX_ENTRANTS",
    "STARTING_STACK",
    "Ladder",
    "cash_out",
    "draw_seats",
    "ladder",
    "moves",
    "on_the_bubble",
    "paid_places",
    "percentages_for",
    "prizes",
    "rank_busts",
    "share_on_cancel",
    "share_prizes",
    "worth",
]
