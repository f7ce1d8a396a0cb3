"""The errors that the engine raises."""


class RuleError(ValueError):
    """Stakes, cards, an action or a hand file break the rules. Its text names the cause."""


class FinerThanAChip(RuleError):
    """An amount is not a whole number of the smallest chip."""
