"""Whether tournaments end on time, with computer players standing in for people.

Every table plays one deal a minute. Each entrant's level is drawn by lot.
"""

from random import Random
from statistics import median, quantiles

from benchmarks.figure import Figure
from engine.cards import PACK
from engine.deal import Deal
from engine.games import Game
from engine.players import Level, decide
from engine.rules import Limit
from engine.tournament import DEALS_PER_HOUR, STARTING_STACK, draw_seats, ladder, moves

WILDEST = Limit.NONE, Game.HIGH_LOW
"""Its lengths vary too much for a median of eleven."""
FULL = [  # entrants, hours, game, limit, tournaments
    *[
        (6, 1, game, limit, 61 if (limit, game) == WILDEST else 11)
        for limit in Limit
        for game in Game
    ],
    *[
        (entrants, hours, Game.CLASSIC, limit, runs)
        for limit in Limit
        for entrants, hours, runs in ((3, 3, 11), (9, 2, 7), (30, 1, 5))
    ],
]
QUICK = [(6, 1, Game.CLASSIC, Limit.FIXED, 5), (6, 1, Game.SOKO, Limit.POT, 5)]


def play(entrants, deals, choose, rng, game=Game.CLASSIC, limit=Limit.FIXED):
    """Play down to a winner, and count the deals. ``choose(player, deal)`` gives each action."""
    plan = ladder(entrants, deals, game, limit)
    stacks = dict.fromkeys(range(entrants), STARTING_STACK)
    tables = dict(enumerate(draw_seats(list(stacks), rng)))
    played = 0
    while sum(map(len, tables.values())) > 1:
        rules = plan.rules(played // plan.deals_per_level)
        # Tables finish in any order, and whoever arrives in mid-deal waits for the next.
        dealt_in = [(table, list(players)) for table, players in tables.items() if players]
        for table, players in rng.sample(dealt_in, len(dealt_in)):
            if len(players) > 1:
                deal, deck = Deal(rules, [stacks[at] for at in players]), rng.sample(PACK, 52)
                while not deal.result:
                    if deal.cards_due:
                        deal.deal_street(deck)
                    else:
                        deal.act(choose(players[deal.to_act], deal))
                stacks.update(zip(players, deal.result.stacks, strict=True))
            rotated = tables[table][1:] + tables[table][:1]
            tables[table] = [player for player in rotated if stacks[player]]
            for player, to in moves(tables, table, rng):
                tables[table].remove(player)
                tables[to].append(player)
        played += 1
    return played


def computers(levels, rng):
    return lambda player, deal: decide(deal.view(deal.to_act), levels[player], rng)


def run(quick):
    for entrants, hours, game, limit, runs in QUICK if quick else FULL:
        yield length(entrants, hours, game, limit, runs)


def length(entrants, hours, game, limit, runs):
    rng, deals = Random(f"{entrants} {hours} {game} {limit}"), hours * DEALS_PER_HOUR
    fields = (computers(rng.choices(list(Level), k=entrants), rng) for _ in range(runs))
    shares = [play(entrants, deals, field, rng, game, limit) / deals for field in fields]
    low, *_, high = quantiles(shares, n=10, method="inclusive")
    return Figure(
        f"{game}, limit {limit}, {entrants} players, {hours} h agreed, {runs} tournaments",
        f"median {median(shares):.0%} of that; 8 in 10 within {low:.0%} to {high:.0%}",
        "median 75% to 125%",
        abs(median(shares) - 1) <= 0.25,
    )
