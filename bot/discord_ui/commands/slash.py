"""Builds discord.py's slash commands from their declarations.

A declaration lists the options, in order. Each is a parameter of the handler, or else a field
of ``Options``, and those reach the handler together as its parameter ``options``.
"""

from collections.abc import Callable
from functools import partial
from inspect import Parameter, Signature, signature
from typing import Any, get_args, get_type_hints

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.core.terms import Options, RoleId
from bot.discord_ui.commands.boundary import Handler
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Command, Option
from bot.render import locales
from bot.render.language import ENGLISH, Phrase, speaking

SlashCommand = app_commands.Command[Any, ..., None]

_IN_SERVERS_ONLY: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(guild=True),
    "allowed_installs": app_commands.AppInstallationType(guild=True),
}
_TABLE_OPTIONS = {
    name: Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
    for name, kind in get_type_hints(Options).items()
}


class Translator(app_commands.Translator):
    """Descriptions and choices. A name has no phrase, and so is the same in every language."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        phrase: Phrase | None = string.extras.get("phrase")
        if not phrase or not (spoken := locales.named(locale.value)) or spoken is ENGLISH:
            return None
        with speaking(spoken):
            return phrase()


def group(name: str, description: Phrase) -> app_commands.Group:
    return app_commands.Group(name=name, description=_translatable(description), **_IN_SERVERS_ONLY)


def command(
    declared: Command,
    serve: Callable[[discord.Interaction, Handler], None],
) -> SlashCommand:
    name, handler, options = declared.path.split()[-1], declared.handler, declared.options
    own = dict(list(signature(handler).parameters.items())[1:])
    takes_options = own.pop("options", None)
    assert own.keys() <= options.keys(), f"/{name} has an option without a description"
    listed = {it: own[it] if it in own else _TABLE_OPTIONS[it] for it in options}
    roles = [it for it, parameter in listed.items() if _plain_type(parameter) is RoleId]
    choices = {it: option.choices for it, option in options.items() if option.choices}

    async def handle(given: dict[str, Any], ctx: Context) -> Answer | None:
        for it, option in options.items():
            if option.read and given[it] is not None:
                given[it] = option.read(ctx.in_english, given[it])
        for it in choices:
            if given[it] is not None:
                given[it] = _plain_type(listed[it])(given[it])
        for it in roles:
            given[it] = given[it] and (0 if given[it].is_default() else given[it].id)
        arguments = {it: given.pop(it) for it in own}
        if takes_options:
            arguments["options"] = Options(**given)
        return await handler(ctx, **arguments)

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        serve(interaction, partial(handle, given))

    # discord.py reads the options from the signature. It would name an enum's choices itself.
    parameters = [
        it.replace(kind=it.KEYWORD_ONLY, annotation=_offered(it, options[it.name]))
        for it in listed.values()
    ]
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY)
    callback.__signature__ = Signature([first, *parameters])  # type: ignore[attr-defined]
    descriptions = {it: _translatable(option.description) for it, option in options.items()}
    app_commands.describe(**descriptions)(callback)
    named = {
        it: [Choice(name=_translatable(title), value=str(value)) for value, title in titles.items()]
        for it, titles in choices.items()
    }
    app_commands.choices(**named)(callback)
    return app_commands.Command(
        name=name,
        description=_translatable(declared.description),
        callback=callback,
        **_IN_SERVERS_ONLY,
    )


def _offered(parameter: Parameter, option: Option) -> Any:
    """The type that Discord is told of."""
    if option.limits:
        return app_commands.Range.__class_getitem__((int, *option.limits))  # type: ignore[attr-defined]
    if _plain_type(parameter) is RoleId:
        return discord.Role | None
    return str if option.choices else parameter.annotation


def _plain_type(parameter: Parameter) -> Any:
    """``Profile`` for ``Profile | None``."""
    return next(iter(get_args(parameter.annotation)), parameter.annotation)


def _translatable(text: Phrase | str) -> locale_str:
    return locale_str(text) if isinstance(text, str) else locale_str(text(), phrase=text)
