"""Reads finished deals back for a member, on screen or as files."""
