"""The Discord bot round the engine."""
