"""Remembers who last used the bot in each channel, to tell them if a game there cannot be shown."""

from contextlib import suppress
from itertools import takewhile

from bot.core.game import HostedGame
from bot.discord_ui.presenters.services import Services
from bot.discord_ui.transport import errors
from bot.discord_ui.transport.reply import Token
from bot.message import Message
from bot.render.language import speaking
from bot.render.messages import say
from bot.render.screen import Screen


class LastClicks:
    def __init__(self, services: Services) -> None:
        self._layout, self._clock = services.layout, services.runner.clock
        self._tokens: dict[int, Token] = {}
        """By channel, the oldest first."""

    def heard(self, channel_id: int, token: Token) -> None:
        self._tokens.pop(channel_id, None)
        self._tokens[channel_id] = token
        forget_expired(self._tokens, self._clock())

    async def tell_unshown(self, game: HostedGame) -> None:
        """Say so in private, which needs no access to the channel."""
        forget_expired(self._tokens, self._clock())
        if token := self._tokens.pop(game.channel_id, None) or self._tokens.pop(game.home_id, None):
            with speaking(token.language):
                told = say(Message("table.unshown", channel=game.channel_id or game.home_id))
            arguments = await self._layout.to_send(Screen.of(told))
            with suppress(*errors.FAILED):
                await token.webhook.send(**arguments, ephemeral=True)


def forget_expired(tokens: dict[int, Token], now: float) -> list[int]:
    """Drop expired tokens from a dict that has the oldest first. Returns their keys."""
    expired = list(takewhile(lambda it: tokens[it].expires_at < now, tokens))
    for key in expired:
        del tokens[key]
    return expired
