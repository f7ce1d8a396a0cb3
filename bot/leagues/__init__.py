"""Standings over many nights. A season is the league of the nights that name no other."""
