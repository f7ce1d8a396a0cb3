"""Turns views and messages into words and pictures, with pure functions."""
