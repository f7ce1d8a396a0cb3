"""Reads every request as Discord gets it, against the cards that are secret just then."""

import json
import re

from bot.core.record import Record
from bot.render.words import card_name, cards


class Watcher(list):
    def __init__(self, room):
        self.room, self.checked, self.leaks = room, 0, []
        room.env.backend.http_requests = self

    def append(self, request):
        body = json.dumps(request.json, ensure_ascii=False)
        body = re.sub(r"live outs?: `[^`]*`", "", body)  # unseen cards, wherever they may be
        numbers = set(re.findall(r"Deal (\d+)", body))
        if len(numbers) != 1:
            return
        for owner, card in self._secrets(int(numbers.pop())):
            self.checked += 1
            named = cards([card]).strip("`") in body or card_name(card) in body
            if named and self._only_reader(request) != (owner or "a computer"):
                self.leaks.append(request)

    def _secrets(self, number):
        """Owner and hole card of each hand that has not been shown."""
        stored = self.room.sql(
            """SELECT user_id, deck, seat FROM deals JOIN hands ON deal_id = deals.id
               LEFT JOIN members ON members.id = member_id WHERE number = ? AND shown IS NULL""",
            number,
        )
        live = self.room.sql(
            """SELECT state FROM records
               WHERE state ->> '$.deal.number' = ? AND state ->> '$.phase' = 'dealing'""",
            number,
        )
        for deal in (Record.load("table", state).deal for (state,) in live):
            stored += [(who.user_id, deal.deck, seat) for seat, who in enumerate(deal.players)]
        return [(owner, deck[seat]) for owner, deck, seat in stored]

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
