"""Keeps a night's scheduled event in step with it.

Each pass starts from the server's own list, where the event is known by the last line of its
description. So neither a crash nor a lost reply leaves two. An event that somebody has deleted
stays deleted, and a refused call is tried again only when the night or a permission changes.
"""

import asyncio
import logging
from typing import Any

import discord

from bot.actions.nights.answering import MAX_ANSWERS
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.api import event_details
from bot.nights import lifecycle
from bot.nights.night import Night
from bot.render.language import speaking
from bot.render.nights.events import event_description, event_mark
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

RETRY_S = 60
TO_COME = (discord.EventStatus.scheduled.value, discord.EventStatus.active.value)


class EventPresenter:
    def __init__(self, services: Services, night: Night) -> None:
        self._api, self._runner, self._tasks = services.api, services.runner, services.tasks
        self._languages = services.languages
        self._night = night
        self._done: object = None
        self._busy = False
        self._access_changes = 0

    def show(self, night: Night) -> None:
        self._night = night
        self._look()

    def retry(self) -> None:
        self._access_changes += 1
        self._look()

    def follow_language(self) -> None:
        self._look()

    def _state(self) -> object:
        """All that the event depends on."""
        night = self._night
        if not night.announcement.told:
            return None  # it has never been announced, so it has none
        if not _on_show(night):
            return "over"
        return night.announcement.event_id, _asking(night), _details(night), self._access_changes

    def _look(self) -> None:
        with speaking(self._languages.of_server(self._night.guild_id)):
            if not self._busy and not self._night.gone and self._done != self._state():
                self._busy = True
                self._tasks.start(self._keep_up(self._night, self._state()))

    async def _keep_up(self, night: Night, state: object) -> None:
        try:
            await self._mirror(night)
        except (*errors.FAILED, Unavailable) as error:
            log.info("%s could not update its event: %s", night.where, errors.describe(error))
            if errors.is_passing(error):
                asyncio.get_running_loop().call_later(RETRY_S, self._look)
                return
        finally:
            self._busy = False
        self._done = state
        self._look()

    async def _mirror(self, night: Night) -> None:
        api, guild_id, details = self._api, night.guild_id, _details(night)
        # The whole server sees an event, so it would give a private night away.
        wanted = _on_show(night) and await api.is_public(night.channel_id)
        listed = filter(self._is_ours, await api.events(guild_id))
        ours = sorted(listed, key=lambda it: int(it["id"]) != night.announcement.event_id)
        event = ours.pop(0) if ours and wanted else None
        for spare in ours:
            await api.delete_event(guild_id, spare["id"])
        if (
            wanted
            and not event
            and not night.announcement.event_id
            and night.starts_at > self._runner.clock()
        ):
            event = await api.create_event(guild_id, night.channel_id, details)
        if event and int(event["id"]) != night.announcement.event_id:
            await self._runner.run_in(guild_id, lifecycle.note_event, night.id, int(event["id"]))
        if night.open and _asking(night):
            user_ids = await api.interested(guild_id, event["id"], MAX_ANSWERS) if event else []
            await self._runner.run_in(guild_id, lifecycle.note_interested, night.id, user_ids)
        if event and (changes := {key: it for key, it in details.items() if event.get(key) != it}):
            await api.edit_event(guild_id, event["id"], changes)

    def _is_ours(self, event: Any) -> bool:
        marked = (event.get("description") or "").endswith(event_mark(self._night))
        mine = marked and event.get("creator_id") == str(self._api.user_id)
        return event["status"] in TO_COME and (
            mine or int(event["id"]) == self._night.announcement.event_id
        )


def _on_show(night: Night) -> bool:
    return night.upcoming or night.running


def _asking(night: Night) -> bool:
    return night.reminding.asked_at is not None and night.reminding.interested is None


def _details(night: Night) -> dict[str, Any]:
    terms = night.terms
    seconds = terms.length.seconds or terms.planned_deals * terms.deal_s
    ends_at = night.orders.ends_at or night.starts_at + seconds
    return event_details(night.plan.name, event_description(night), night.starts_at, ends_at)
