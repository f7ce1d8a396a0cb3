"""Trains what the ``hard`` player knows of the later rounds."""
