"""The sentence for each ``Message`` that a command can return or refuse with."""

from bot.message import Message
from bot.render.language import Phrase
from bot.render.messages import (
    chips,
    coach,
    hosting,
    jobs,
    leagues,
    requests,
    rights,
    sessions,
    tables,
    tournaments,
    typed,
)

SENTENCES: dict[str, Phrase] = {
    **chips.SENTENCES,
    **coach.SENTENCES,
    **hosting.SENTENCES,
    **jobs.SENTENCES,
    **leagues.SENTENCES,
    **requests.SENTENCES,
    **rights.SENTENCES,
    **sessions.SENTENCES,
    **tables.SENTENCES,
    **tournaments.SENTENCES,
    **typed.SENTENCES,
}


def say(message: Message) -> str:
    """A value that is itself a message stands as a whole sentence within this one."""
    values = {
        name: say(it) if isinstance(it, Message) else it for name, it in message.values.items()
    }
    return SENTENCES[message.key](**values)
