"""A Discord bot that deals Five-Card Stud. The game's rules are in ``engine``."""
