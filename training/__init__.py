"""Trains the heads-up strategy of the ``hard`` player. Needs the ``train`` extra."""
