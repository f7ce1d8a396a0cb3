"""Wallets, and the ways that chips move between accounts."""
