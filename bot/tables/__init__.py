"""One table: its seats, its clock and its deals. Knows nothing of who runs it."""
