"""A game's terms, in words."""

from bot.core.terms import Terms
from bot.render.language import chips
from engine.rules import Rules


def stakes(rules: Rules) -> str:
    small, big = chips(rules.small_bet), chips(rules.big_bet)
    bets = f"bets from {small} to {big}" if rules.spread else f"bets of {small} and {big}"
    ante = f"Ante {chips(rules.ante)}" if rules.ante else "No ante"
    return f"{ante}, bring-in {chips(rules.bring_in)}, {bets}"


def describe(terms: Terms) -> str:
    rules = terms.rules
    buy_in = f"Buy-in {chips(terms.buy_in)}"
    if rules.cardroom:
        buy_in += f" (`/stud sit` for any amount from {chips(terms.least_buy_in)})"
    lines = [
        f"**{rules.profile.title()} rules** · {stakes(rules)}",
        f"{buy_in} · {'rebuys allowed' if terms.rebuys else 'no rebuys'}",
        f"{terms.length} · {terms.clock_s} s to act",
    ]
    if rules.rake:
        steps = ", ".join(f"{chips(fee)} at {chips(size)}" for size, fee in rules.rake)
        lines.append(f"Rake as the pot grows: {steps}")
    if terms.protection:
        lines.append("Disconnect protection, twice a day for each player")
    return "\n".join(lines)
