"""What a member can ask for: find the game, check the right, do it."""
