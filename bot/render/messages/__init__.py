"""The sentence for each ``Message`` that a command can return or refuse with."""

from importlib import import_module
from pkgutil import iter_modules

from bot.message import Message
from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {
    key: sentence
    for module in iter_modules(__path__)
    for key, sentence in import_module(f"{__name__}.{module.name}").SENTENCES.items()
}
"""From every module of this folder."""


def say(message: Message) -> str:
    """A value that is itself a message stands as a whole sentence within this one."""
    values = {
        name: say(it) if isinstance(it, Message) else it for name, it in message.values.items()
    }
    return SENTENCES[message.key](**values)
