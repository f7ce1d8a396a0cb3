"""The sentence for each ``Message`` that a command can return or refuse with."""

from bot.core.message import Message
from bot.render.language import Phrase
from bot.render.messages import chips, requests, sessions, tables, typed

SENTENCES: dict[str, Phrase] = {
    **chips.SENTENCES,
    **requests.SENTENCES,
    **sessions.SENTENCES,
    **tables.SENTENCES,
    **typed.SENTENCES,
}


def say(message: Message) -> str:
    return SENTENCES[message.key](**message.values)
