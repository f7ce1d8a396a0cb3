"""Keeps a night's scheduled event in step with it.

Each pass starts from the server's own list, where the event is known by the last line of its
description. So neither a crash nor a lost reply leaves two. An event that somebody has deleted
stays deleted, and a refused call is tried again only when the night changes.
"""

import asyncio
import logging
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

import discord

from bot.actions.scheduling import MAX_ANSWERS
from bot.core.terms import deals_in
from bot.discord_ui.transport import errors
from bot.nights import lifecycle as running
from bot.nights.night import Night
from bot.render.night import plan_terms
from bot.storage.database import Unavailable
from engine.tournament import DEALS_PER_HOUR

if TYPE_CHECKING:
    from bot.discord_ui.client import StudBot

log = logging.getLogger(__name__)

RETRY_S = 60
PAGE = 100
TO_COME = (discord.EventStatus.scheduled.value, discord.EventStatus.active.value)


class Event:
    def __init__(self, bot: "StudBot", night: Night) -> None:
        self._bot = bot
        self._night = night
        self._done: object = None
        self._busy = False

    def show(self, night: Night) -> None:
        self._night = night
        self._look()

    def _look(self) -> None:
        if not self._busy and not self._night.gone and self._done != _state(self._night):
            self._busy = True
            self._bot.tasks.start(self._keep_up(self._night))

    async def _keep_up(self, night: Night) -> None:
        try:
            await self._mirror(night)
        except (*errors.FAILED, Unavailable) as error:
            log.info("%s could not update its event: %s", night.where, errors.describe(error))
            if errors.is_passing(error):
                asyncio.get_running_loop().call_later(RETRY_S, self._look)
                return
        finally:
            self._busy = False
        self._done = _state(night)
        self._look()

    async def _mirror(self, night: Night) -> None:
        # The bare calls need no cached server, which a bot that has just connected lacks.
        bot, guild_id, wanted = self._bot, night.guild_id, _details(night)
        await bot.pacer.turn()
        listed: list[Any] = await bot.http.get_scheduled_events(guild_id, False)
        ours = sorted(filter(self._is_ours, listed), key=lambda it: int(it["id"]) != night.event_id)
        for spare in ours[1:] if night.open else ours:
            await bot.pacer.turn()
            await bot.http.delete_scheduled_event(guild_id, spare["id"])
        if not night.open:
            return
        if ours:
            event = ours[0]
        elif not night.event_id and night.starts_at > bot.runner.clock():
            await bot.pacer.turn()
            event = await bot.http.create_guild_scheduled_event(
                guild_id,
                entity_type=discord.EntityType.external.value,
                privacy_level=discord.PrivacyLevel.guild_only.value,
                entity_metadata={
                    "location": f"https://discord.com/channels/{guild_id}/{night.channel_id}"
                },
                **wanted,
            )
        else:
            event = None
        if event and int(event["id"]) != night.event_id:
            await bot.runner.run(running.note_event, night.id, int(event["id"]))
        if _asking(night):
            user_ids = await self._interested(event["id"]) if event else []
            await bot.runner.run(running.note_interested, night.id, user_ids)
        if event and (changes := {key: it for key, it in wanted.items() if event.get(key) != it}):
            await bot.pacer.turn()
            await bot.http.edit_scheduled_event(guild_id, event["id"], **changes)

    def _is_ours(self, event: Any) -> bool:
        night, me = self._night, self._bot.user
        signed = (event.get("description") or "").endswith(_mark(night))
        mine = signed and me is not None and event.get("creator_id") == str(me.id)
        return event["status"] in TO_COME and (mine or int(event["id"]) == night.event_id)

    async def _interested(self, event_id: int) -> list[int]:
        user_ids: list[int] = []
        for _ in range(MAX_ANSWERS // PAGE):
            await self._bot.pacer.turn()
            page = await self._bot.http.get_scheduled_event_users(
                self._night.guild_id, event_id, PAGE, False, after=max(user_ids, default=0)
            )
            user_ids += [int(it["user"]["id"]) for it in page]
            if len(page) < PAGE:
                break
        return list(dict.fromkeys(user_ids))


def _state(night: Night) -> object:
    """All of a night that its event depends on."""
    return (night.event_id, _asking(night), _details(night)) if night.open else "over"


def _asking(night: Night) -> bool:
    return night.asked_at is not None and night.interested is None


def _mark(night: Night) -> str:
    return f"Five-Card Stud for play money, no. {night.id}"


def _details(night: Night) -> dict[str, Any]:
    length = night.terms.length
    seconds = length.seconds or deals_in(length) * 3600 / DEALS_PER_HOUR
    answer = f"Press Going in <#{night.channel_id}> to have a seat held."
    return {
        "name": night.plan.name,
        "description": f"{plan_terms(night.plan)}\n{answer}\n{_mark(night)}",
        "scheduled_start_time": _iso(night.starts_at),
        "scheduled_end_time": _iso(night.orders.ends_at or night.starts_at + seconds),
    }


def _iso(at: float) -> str:
    return datetime.fromtimestamp(round(at), UTC).isoformat()
