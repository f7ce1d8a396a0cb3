"""A handler on stock discord.py that does no work of its own: its views are ready-made.

A click's id lists the calls to make, by the letters below. The bare handler makes just an
``UPDATE``. The floor makes the calls that the bot made, and has Pillow encode each table picture.
"""

import asyncio
import json
import os
from collections import deque
from io import BytesIO
from pathlib import Path

import discord
from discord.components import _component_factory
from discord.ui.view import _component_to_item
from PIL import Image

UPDATE, UPDATE_PICTURE, POST, EDIT, EDIT_PICTURE, CARD, DELETE = "uUPeECd"
CARDS_OUT = 50


def view_of(components):
    view = discord.ui.LayoutView(timeout=None)
    for it in components:
        view.add_item(_component_to_item(_component_factory(it)))
    view.stop()
    return view


class Bare(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.views, self.cards = {}, deque()

    def load_samples(self):
        """From the working folder, where the benchmark has put some of the bot's messages."""
        samples = json.loads(Path("samples.json").read_text())
        self.views = {name: view_of(it) for name, it in samples.items()}
        self.table, self.hole = Image.open("table.png").copy(), Path("hole.png").read_bytes()

    def picture(self):
        file = BytesIO()
        self.table.save(file, "PNG", compress_level=2)
        file.seek(0)
        return [discord.File(file, "table.png")]

    async def on_interaction(self, interaction):
        if not self.views:
            self.load_samples()
        first, *others = interaction.data["custom_id"]
        edit = interaction.response.edit_message
        if first == UPDATE:
            await edit(view=self.views["table"])
        else:
            await edit(view=self.views["new table"], attachments=self.picture())
        if others:
            await asyncio.gather(*(self.call(interaction, it) for it in others))

    async def call(self, interaction, letter):
        views, cards = self.views, self.cards
        if letter == POST:
            await interaction.channel.send(view=views["new table"], files=self.picture())
        elif letter == EDIT_PICTURE:
            files = self.picture()
            await interaction.edit_original_response(view=views["new table"], attachments=files)
        elif letter == CARD:
            file = discord.File(BytesIO(self.hole), "hole.png")
            send = interaction.followup.send
            cards.append(await send(view=views["new card"], file=file, ephemeral=True, wait=True))
        elif letter == EDIT and cards:
            await cards[-1].edit(view=views["card"])
        elif letter == DELETE and len(cards) > CARDS_OUT:
            await cards.popleft().delete()


def run():
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Bare().run(os.environ["DISCORD_TOKEN"], log_level=40, root_logger=True)
