"""Draws a series and its nights: announcements, reminders, events and results."""
