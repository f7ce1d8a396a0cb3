"""Scheduled sessions, and each night of them."""
