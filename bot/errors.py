"""The error that is the operator's to fix."""


class OperatorError(Exception):
    """The command line prints its text, which is one plain sentence, and exits with status 1."""
