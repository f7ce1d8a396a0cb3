"""The books: wallets, standings, history, exports and erasure."""
