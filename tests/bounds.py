"""Keeps a test from looping for ever on something that never happens."""


def at_most(steps):
    yield from range(steps)
    raise AssertionError(f"still going after {steps} steps")
