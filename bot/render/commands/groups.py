"""The description of each top-level command."""

from bot.render.language import N_

GROUPS = {
    "stud": N_("Play Five-Card Stud"),
    "chips": N_("Your play-money chips"),
    "session": N_("Poker nights that run themselves"),
    "league": N_("Standings over many nights"),
    "stud-admin": N_("Manage this server's poker"),
}
