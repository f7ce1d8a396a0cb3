"""Makes each kind of call that the bot relies on once, and removes what that leaves behind."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial

import discord

from bot.discord_ui.transport import errors
from bot.discord_ui.transport.api import Api, event_details
from bot.discord_ui.transport.layout import Layout, held_by, uploads
from bot.discord_ui.transport.reply import Token
from bot.render import check
from bot.render.check import Outcome, Step, Verdict

HOUR_S = 3600


class Rehearsal:
    def __init__(
        self, api: Api, layout: Layout, interaction: discord.Interaction, token: Token
    ) -> None:
        """``token`` is that of the interaction, which has been answered."""
        assert interaction.guild_id and interaction.channel_id
        self.outcomes: dict[Step, Outcome] = {}
        self._api, self._layout, self._webhook = api, layout, token.webhook
        self._guild_id, self._channel_id = interaction.guild_id, interaction.channel_id
        self._granted = interaction.app_permissions
        self._cleanup = AsyncExitStack()
        self._sent: dict[Step, discord.Message] = {}

    async def run(self, now: float) -> None:
        steps: dict[Step, Callable[[], Awaitable[Verdict | None]]] = {
            Step.POST: self._post,
            Step.EDIT: self._edit,
            Step.FOLLOWUP: self._follow_up,
            Step.TOKEN_EDIT: self._edit_through_token,
            Step.THREAD: self._open_thread,
            Step.EVENT: partial(self._list_event, now),
        }
        async with self._cleanup:
            for step, call in steps.items():
                self.outcomes[step] = await _attempt(call)
            self.outcomes[Step.CLEAN_UP] = Outcome(Verdict.WORKS)

    def _afterwards(self, call: Callable[..., Awaitable[None]], *arguments: object) -> None:
        async def clean_up() -> None:
            outcome = await _attempt(partial(call, *arguments))
            if outcome.verdict != Verdict.WORKS:
                self.outcomes[Step.CLEAN_UP] = outcome

        self._cleanup.push_async_callback(clean_up)

    async def _post(self) -> None:
        await self._api.turn()
        arguments = await self._layout.to_draw(check.sample(picture=True))
        message = await self._api.send(self._channel_id, **arguments, silent=True)
        self._sent[Step.POST] = message
        self._afterwards(self._api.delete, self._channel_id, message.id)

    async def _edit(self) -> Verdict | None:
        await self._api.turn()
        return await self._keep_picture(Step.POST, partial(self._api.edit, self._channel_id))

    async def _follow_up(self) -> None:
        arguments = await self._layout.to_draw(check.sample(picture=self._granted.attach_files))
        message = await self._webhook.send(**arguments, ephemeral=True, wait=True)
        self._sent[Step.FOLLOWUP] = message
        self._afterwards(self._webhook.delete_message, message.id)

    async def _edit_through_token(self) -> Verdict | None:
        return await self._keep_picture(Step.FOLLOWUP, self._webhook.edit_message)

    async def _keep_picture(
        self, step: Step, edit: Callable[..., Awaitable[discord.Message]]
    ) -> Verdict | None:
        if not (message := self._sent.get(step)):
            return Verdict.NOT_TRIED
        held, picture = held_by(message), step == Step.POST or self._granted.attach_files
        arguments = await self._layout.to_edit(check.sample(picture=picture, edited=True), held)
        edited = await edit(message.id, **arguments)
        kept = not uploads(arguments) and held_by(edited) == held
        return None if kept else Verdict.PICTURE_LOST

    async def _open_thread(self) -> Verdict | None:
        api = self._api
        if not (thread_id := await api.open_thread(self._channel_id, check.title())):
            return Verdict.NO_THREADS
        if self._granted.manage_threads:
            self._afterwards(api.delete_thread, thread_id)
        else:
            self._afterwards(api.set_archived, thread_id, True)
        await api.turn()
        arguments = await self._layout.to_draw(check.sample(picture=False))
        message = await api.send(thread_id, **arguments, silent=True)
        self._afterwards(api.delete, thread_id, message.id)
        return None

    async def _list_event(self, now: float) -> Verdict | None:
        if not await self._api.is_public(self._channel_id):
            return Verdict.PRIVATE_CHANNEL
        details = event_details(check.title(), check.purpose(), now + HOUR_S, now + 2 * HOUR_S)
        event = await self._api.create_event(self._guild_id, self._channel_id, details)
        self._afterwards(self._api.delete_event, self._guild_id, event["id"])
        return None


async def _attempt(call: Callable[[], Awaitable[Verdict | None]]) -> Outcome:
    try:
        return Outcome(await call() or Verdict.WORKS)
    except discord.HTTPException as error:
        return Outcome(Verdict.REFUSED, error.code or error.status, error.text)
    except errors.CUT_OFF:
        return Outcome(Verdict.NO_REPLY)
