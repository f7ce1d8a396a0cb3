"""The top-level commands."""

import discord
from discord.app_commands import Group

stud = Group(name="stud", description="Play Five-Card Stud")
chips = Group(name="chips", description="Your play-money chips")
session = Group(name="session", description="Poker nights that run themselves")
admin = Group(
    name="stud-admin",
    description="Manage this server's poker",
    default_permissions=discord.Permissions(manage_guild=True),
)

GROUPS = (stud, chips, session, admin)
