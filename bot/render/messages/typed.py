"""Sentences about a time, zone, length or amount that could not be read."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "amount.too_long": N_("That amount is too long. Write a number such as 50."),
    "amount.negative": N_("An amount cannot be negative. Write a number above 0."),
    "amount.zero": N_("An amount must be more than 0."),
    "amount.too_large": N_("That is too many chips. The most is {most:chips}."),
    "amount.too_fine": N_("That amount is finer than the smallest chip, {smallest:chips}."),
    "amount.ambiguous": N_("That amount could be read in two ways. Write it like 2.50 or 2500."),
    "amount.unreadable": N_("That is not an amount. Write a number such as 50, 2.50 or 1k."),
    "amount.no_whole": N_("There is no total to take a share of here. Write a number such as 50."),
    "amount.over_whole": N_("That is more than all of it. Write `all`, `half` or a number."),
    "amount.empty_share": N_("That comes to no chips at all."),
}
