"""What a handler works with: who asked, the ways to run a command, and the ways to answer."""

from collections import OrderedDict
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot.actions import gate
from bot.actions.gate import Gated, Who
from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.discord_ui.presenters.publisher import Publisher
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import layout, permissions
from bot.discord_ui.transport.members import actor_of
from bot.discord_ui.transport.reply import Reply
from bot.message import Message, Refusal
from bot.render.button_names import as_labelled
from bot.render.language import Language, speaking
from bot.render.messages import say
from bot.render.screen import Form, Screen
from bot.render.vocabulary import in_english
from bot.runtime.jobs import Jobs
from bot.storage.connection import Connection
from bot.tables.table import Table
from bot.tables.view import CardView
from bot.typed.translation import InEnglish

P = ParamSpec("P")
T = TypeVar("T")

Answer = Message | Screen | str
RefusedForms = OrderedDict[tuple[int, str | None], dict[str, str]]
"""What was typed, by the user and the form's id."""


class Context:
    def __init__(
        self,
        reply: Reply,
        services: Services,
        publisher: Publisher,
        jobs: Jobs,
        refused_forms: RefusedForms,
    ) -> None:
        self.interaction: discord.Interaction = reply.interaction
        self.reply = reply
        self.pictures = reply.pictures
        """Whether files can be attached here."""
        self.rng = services.runner.rng
        self.api, self.layout = services.api, services.layout
        self.jobs, self.background = jobs, services.background
        self._runner = services.runner
        self._strategy = services.strategy
        self._publisher = publisher
        self._languages = services.languages
        self._refused_forms = refused_forms
        self._held: list[Callable[[], None]] = []

    @cached_property
    def actor(self) -> Actor:
        return actor_of(self.interaction)

    @property
    def now(self) -> float:
        return self._runner.clock()

    @property
    def fields(self) -> dict[str, str]:
        """What was typed in a form, by the name of each field."""
        return layout.typed_in(self.interaction)

    @property
    def picked(self) -> list[str]:
        """The values, or Discord ids, that were chosen in a screen's picker."""
        return layout.picked_in(self.interaction)

    @property
    def only_field(self) -> str:
        """What was typed in a form of one field."""
        return "".join(self.fields.values())

    @property
    def why_no_threads(self) -> Message | None:
        """Explains ``not actor.can_open_threads``."""
        return permissions.why_no_threads(self.interaction)

    def require_posting(self) -> None:
        permissions.require_posting(self.interaction)

    def require_voice(self) -> None:
        """Refuse to post for a member who cannot post here themselves."""
        rights, in_thread = (
            self.interaction.permissions,
            isinstance(self.interaction.channel, discord.Thread),
        )
        if not (rights.send_messages_in_threads if in_thread else rights.send_messages):
            raise Refusal("history.muted")

    # Languages. A handler speaks the member's.

    @property
    def in_english(self) -> InEnglish:
        """Translates what the member typed."""
        today = datetime.fromtimestamp(self.now, UTC).date()
        return in_english(self.reply.language, self._servers_language, today)

    def publicly(self, draw: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Draw in the server's language."""
        with speaking(self._servers_language):
            return draw(*args, **kwargs)

    async def follow_language(self) -> None:
        """After a change to the server's settings."""
        await self._languages.load(self.actor.guild_id)
        self._publisher.follow_language(self.actor.guild_id)

    @property
    def _servers_language(self) -> Language:
        return self._languages.of_server(self.interaction.guild_id or 0)

    # Commands and queries

    async def run(
        self,
        command: Gated[P, T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run an action in one transaction, which sees only the records of the actor's server."""
        assert isinstance(command, Gated), f"{command} does not say who may ask for it"
        actor = self.actor
        result = await self._runner.run_in(actor.guild_id, command, actor, *args, **kwargs)
        # The change may yet be shown by the answer, which costs no call of its own.
        self._held += self._publisher.hold(actor.channel_id)
        return result

    async def look(
        self,
        command: Callable[Concatenate[Transaction, Actor, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Like ``run``, but it can change nothing, and so needs no write lock."""
        return await self._runner.look(self.actor.guild_id, command, self.actor, *args, **kwargs)

    async def require(self, who: Who) -> None:
        """Pass the gate, for work that is done outside a transaction."""
        await self.look(gate.require, who)

    async def read(
        self,
        query: Callable[Concatenate[Connection, Actor, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await self._runner.read_in(self.actor.guild_id, query, self.actor, *args, **kwargs)

    async def read_server(
        self,
        query: Callable[Concatenate[Connection, int, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """For a query that takes the server's id in place of the actor."""
        return await self._runner.read_in(
            self.actor.guild_id, query, self.actor.guild_id, *args, **kwargs
        )

    async def think(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Ask the computer players or the coach. No table in the channel waits for that."""
        self.release()
        return await self._strategy.run(work, *args, **kwargs)

    # Answers

    def show(self, record: Record | int, *, own_message: bool = False) -> None:
        """Answer by redrawing a record. An id will do for one that the command changed.

        ``own_message`` is for a button that only the record's own message has.
        """
        self._publisher.answer(self.reply, record, own_message=own_message)
        self.release()

    async def private(self, answer: Answer) -> int:
        """Returns the message's id."""
        self.release()
        return await self.reply.private(self._screen(answer))

    async def aside(self, answer: Answer) -> None:
        """Privately. Under a table, the answer to a click goes again with the next click."""
        self._publisher.aside(self.reply, await self.private(answer))

    async def public(self, draw: Callable[P, Screen], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """For the channel, unless the answer is already too late for that."""
        self.release()
        if not await self.reply.public(self.publicly(draw, *args, **kwargs)):
            await self.reply.private(draw(*args, **kwargs))

    async def update(self, answer: Answer) -> None:
        """Redraw the message that was clicked, or else the first answer."""
        self.release()
        await self.reply.update(self._screen(answer))

    async def ask(self, form: Form) -> None:
        """Open a form. Discord allows that only as the first answer."""
        self.release()
        typed = self._refused_forms.pop((self.interaction.user.id, form.id), {})
        if not await self.reply.open_form(form.filled_in(typed)):
            raise Refusal("request.form_too_late")

    async def hand_over(
        self,
        table: Table,
        card: CardView,
        screen: Screen,
        *,
        in_place: bool = False,
        passing: bool = False,
    ) -> None:
        """Answer with a hole card: on a new message, or in place of the one that was clicked."""
        self.release()
        assert table.deal
        cards, screen = self._publisher.presenter(table).cards, self._screen(screen)
        await cards.hand_over(
            self.reply, table.deal, card, screen, in_place=in_place, passing=passing
        )

    def release(self) -> None:
        """Let the channel be drawn again. Each answer does so, as does the end of the handler."""
        while self._held:
            self._held.pop()()

    def _screen(self, answer: Answer) -> Screen:
        if not isinstance(answer, Screen):
            answer = Screen.of(say(answer) if isinstance(answer, Message) else answer)
        return as_labelled(answer, self.reply.language, self._servers_language)
