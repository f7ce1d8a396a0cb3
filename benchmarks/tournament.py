"""Whether tournaments end on time, with computer players standing in for people.

Every table plays one deal a minute. Each entrant's level is drawn by lot.
"""

from random import Random
from statistics import median, quantiles

from benchmarks.figure import Figure
from engine.cards import PACK
from engine.deal import Deal
from engine.players import Level, decide
from engine.tournament import DEALS_PER_HOUR, STARTING_STACK, draw_seats, ladder, moves


def play(entrants, deals, choose, rng):
    """Play down to a winner, and count the deals. ``choose(player, deal)`` gives each action."""
    plan = ladder(entrants, deals)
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
    for entrants, runs in (4, 30), (9, 20), (30, 10):
        for hours in (1,) if quick else (1, 2, 3):
            rng, deals = Random(f"{entrants} {hours}"), hours * DEALS_PER_HOUR
            shares = [
                play(entrants, deals, computers(rng.choices(list(Level), k=entrants), rng), rng)
                / deals
                for _ in range(max(3, runs // 6) if quick else runs)
            ]
            low, *_, high = quantiles(shares, n=10, method="inclusive")
            yield Figure(
                f"{entrants} players, {hours} h agreed, {len(shares)} tournaments",
                f"median {median(shares):.0%} of that; 8 in 10 within {low:.0%} to {high:.0%}; "
                f"all within {min(shares):.0%} to {max(shares):.0%}",
                "median 75% to 125%",
                abs(median(shares) - 1) <= 0.25,
            )
