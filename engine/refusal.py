"""The one kind of error that is the user's to fix."""


class Refusal(ValueError):
    """Something asked for cannot be done. The message says why, in words for whoever asked."""
