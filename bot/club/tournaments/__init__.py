"""A tournament, which is a way of running tables."""
