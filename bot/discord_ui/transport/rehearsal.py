"""Makes each kind of call that the bot relies on once, and removes what that leaves behind."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial

import discord

from bot.discord_ui.transport import errors
from bot.discord_ui.transport.api import Api, event_details
from bot.discord_ui.transport.layout import Layout, held_by
from bot.discord_ui.transport.reply import Reply
from bot.render import check
from bot.render.check import Finding, Step, Verdict
from bot.render.screen import Picture

HOUR_S = 3600

Call = Callable[[], Awaitable[Verdict | None]]


class Rehearsal:
    def __init__(self, api: Api, layout: Layout, reply: Reply) -> None:
        interaction = reply.interaction
        assert interaction.guild_id and interaction.channel_id
        self.findings: dict[Step, Finding] = {}
        self._api, self._layout, self._reply = api, layout, reply
        self._guild_id, self._channel_id = interaction.guild_id, interaction.channel_id
        self._granted = interaction.app_permissions
        self._cleanup = AsyncExitStack()
        self._sent: dict[Step, discord.Message] = {}

    async def after_command(self, now: float) -> None:
        """The calls that need no click. The command must have been answered."""
        steps: dict[Step, Call] = {
            Step.POST: self._post,
            Step.EDIT: partial(self._edit_post, check.first_picture()),
            Step.NEW_PICTURE: partial(self._edit_post, check.second_picture()),
            **self._card_steps(),
            Step.THREAD: self._open_thread,
            Step.EVENT: partial(self._list_event, now),
        }
        async with self._cleanup:
            await self._try(steps)
            self.findings[Step.CLEAN_UP] = Finding(Verdict.WORKS)

    async def after_click(self) -> None:
        """Answers the click. In play, most cards are sent with a click's token, as here."""
        await self._try({Step.UPDATE: self._update, **self._card_steps()})

    def _card_steps(self) -> dict[Step, Call]:
        return {
            Step.SEND_CARD: self._send_card,
            Step.EDIT_CARD: partial(self._edit_card, check.first_picture()),
            Step.CHANGE_CARD: partial(self._edit_card, check.second_picture()),
            Step.DELETE_CARD: self._delete_card,
        }

    async def _try(self, steps: dict[Step, Call]) -> None:
        for step, call in steps.items():
            self.findings[step] = await _attempt(call)

    def _afterwards(self, call: Callable[..., Awaitable[None]], *arguments: object) -> None:
        async def clean_up() -> None:
            finding = await _attempt(partial(call, *arguments))
            if finding.verdict != Verdict.WORKS:
                self.findings[Step.CLEAN_UP] = finding

        self._cleanup.push_async_callback(clean_up)

    def _if_allowed(self, picture: Picture) -> Picture | None:
        """The post has shown whether Attach Files is missing. Play then goes on without them."""
        return picture if self._granted.attach_files else None

    async def _post(self) -> None:
        await self._api.turn()
        arguments = await self._layout.to_draw(check.sample(check.first_picture()))
        message = await self._api.send(self._channel_id, **arguments, silent=True)
        self._sent[Step.POST] = message
        self._afterwards(self._api.delete, self._channel_id, message.id)

    async def _edit_post(self, picture: Picture) -> Verdict | None:
        await self._api.turn()
        return await self._edit(Step.POST, partial(self._api.edit, self._channel_id), picture)

    async def _update(self) -> Verdict | None:
        picture = self._if_allowed(check.second_picture())
        try:
            return _if_lost(picture, await self._reply.update(check.sample(picture)))
        finally:
            await self._reply.defer()  # if that was refused, the token needs another answer

    async def _send_card(self) -> None:
        webhook = self._reply.token.webhook
        arguments = await self._layout.to_draw(
            check.sample(self._if_allowed(check.first_picture()))
        )
        self._sent[Step.SEND_CARD] = await webhook.send(**arguments, ephemeral=True, wait=True)

    async def _edit_card(self, picture: Picture) -> Verdict | None:
        edit = self._reply.token.webhook.edit_message
        return await self._edit(Step.SEND_CARD, edit, self._if_allowed(picture))

    async def _delete_card(self) -> Verdict | None:
        if not (message := self._sent.get(Step.SEND_CARD)):
            return Verdict.NOT_TRIED
        await self._reply.token.webhook.delete_message(message.id)
        return None

    async def _edit(
        self,
        sent_in: Step,
        edit: Callable[..., Awaitable[discord.Message]],
        picture: Picture | None,
    ) -> Verdict | None:
        """A picture that the message has already is kept, and any other is uploaded."""
        if not (message := self._sent.get(sent_in)):
            return Verdict.NOT_TRIED
        arguments = await self._layout.to_edit(check.sample(picture, edited=True), held_by(message))
        return _if_lost(picture, await edit(message.id, **arguments))

    async def _open_thread(self) -> Verdict | None:
        api = self._api
        if not (thread_id := await api.open_thread(self._channel_id, check.title())):
            return Verdict.NO_THREADS
        if self._granted.manage_threads:
            self._afterwards(api.delete_thread, thread_id)
        else:
            self._afterwards(api.set_archived, thread_id, True)
        await api.turn()
        arguments = await self._layout.to_draw(check.sample(None))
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


def _if_lost(picture: Picture | None, message: discord.Message) -> Verdict | None:
    return Verdict.PICTURE_LOST if picture and picture.name not in held_by(message).files else None


async def _attempt(call: Call) -> Finding:
    try:
        return Finding(await call() or Verdict.WORKS)
    except discord.HTTPException as error:
        return Finding(Verdict.REFUSED, error.code or error.status, error.text)
    except errors.CUT_OFF:
        return Finding(Verdict.NO_REPLY)
