"""Reads every request as Discord gets it, against the cards that are secret just then."""

import re

from benchmarks.loopback import leaks
from bot.tables.private_game import FORMAT


class Watcher(list):
    def __init__(self, room):
        self.room, self.checked, self.leaks = room, 0, []
        room.env.backend.http_requests = self

    def append(self, request):
        body = leaks.text_of(request.json)
        self._check_private_games(request, body)
        numbers = set(re.findall(r"Hand (\d+)", body))
        if len(numbers) != 1:
            return
        for owner, card in leaks.secrets(self.room.sql, self.room.guild.id, int(numbers.pop())):
            self.checked += 1
            if leaks.names(body, card) and self._only_reader(request) != (owner or "a computer"):
                self.leaks.append(request)

    def _check_private_games(self, request, body):
        """A game goes to its player alone, and names no other player's hole card while in play."""
        for table_id in set(re.findall(r"own-next:(\d+)", body)):
            ((state,),) = self.room.sql(
                "SELECT state FROM private_games WHERE table_id = ?", int(table_id)
            )
            game = FORMAT.load(state)
            deal = game.deal.game
            shown = (game.seat, *(deal.result.shown if deal.result else ()))
            hidden = [it.cards[0] for at, it in enumerate(deal.players) if at not in shown]
            self.checked += 1
            if self._only_reader(request) != game.table.host.user_id or any(
                leaks.names(body, card) for card in hidden
            ):
                self.leaks.append(request)

    def _only_reader(self, request):
        """The one user who gets to see it, by Discord's rules. None if anybody can."""
        backend, (_, route, *path) = self.room.env.backend, request.path.split("/")
        if route not in ("interactions", "webhooks"):
            return None
        interaction = backend.interaction_by_token(path[1])
        if request.json.get("type") == 7:
            edited = interaction.source_message_id
        elif request.method == "PATCH" or interaction.loading:  # a followup then edits the deferral
            edited = int(path[-1]) if path[2:] and path[-1].isdigit() else interaction.message_id
        else:
            flags = request.json.get("data", request.json).get("flags", 0)
            return interaction.user_id if flags & 64 else None
        message = backend.messages[interaction.channel_id].get(edited)
        return interaction.user_id if not message or message.flags & 64 else None
