"""What those who run a league or a season do with it."""
