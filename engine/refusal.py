"""The error for an illegal action, impossible rules or a bad hand file."""


class Refusal(ValueError):
    """Something asked for cannot be done. The message says why, in words for whoever asked."""


class FinerThanAChip(Refusal):
    """An amount is not a whole number of the smallest chip."""
