"""Reads times, zones, lengths and amounts as people type them."""
