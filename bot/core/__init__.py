"""What every kind of game uses: records, transactions, terms, messages and typed input."""
