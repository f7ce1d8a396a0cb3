"""Keeps Discord's messages and events in step with the records."""
