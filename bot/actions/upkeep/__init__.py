"""Commands that the bot runs by itself, to keep its records true to the world."""
