"""Takes a new operator from no token to a bot in their server."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from getpass import getpass
from pathlib import Path

import aiohttp
import discord
import dotenv

from bot.discord_ui.transport.permissions import INVITE
from bot.errors import OperatorError
from bot.settings import ENV_FILE, Settings, as_token

PORTAL = "https://discord.com/developers/applications"
WHERE_TO_GET_ONE = f"Get one at {PORTAL}: open your application, then Bot, then Reset Token."
TRIES = 3

_WELCOME = """\
The bot needs a token from Discord.

  1. Open {portal} and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.

The token, the games and the chips will be kept in {folder}.
Always start the bot from that folder.
"""
_PUBLIC = """\
Public Bot is on, so a stranger can invite this bot too. To turn it off, open
{portal}/{id}/installation and set Install Link to None.
Then switch off Public Bot on the Bot page. The link above will still work for you."""


class BadToken(OperatorError):
    def __init__(self, why: str) -> None:
        super().__init__(f"{why} {WHERE_TO_GET_ONE}")


def find_token(settings: Settings) -> str:
    """The one in the settings. Without one, it asks whoever is at the terminal."""
    if token := settings.discord_token.get_secret_value():
        return _well_formed(token)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadToken(f"DISCORD_TOKEN is not set, in the environment or in {ENV_FILE}.")
    print(_WELCOME.format(portal=PORTAL, folder=Path.cwd()))
    for _ in range(TRIES):
        try:
            token = _well_formed(as_token(getpass("Paste the token (it stays hidden): ")))
            asyncio.run(_try_logging_in(token))
        except BadToken as error:
            print(error)
        except EOFError:
            break
        else:
            _save(token)
            return token
    raise OperatorError("No token was saved. Start again when you have one.")


@contextmanager
def explaining_login(token: str) -> Iterator[None]:
    """Turns a failure to log in into a sentence for the operator."""
    try:
        yield
    except discord.LoginFailure:
        why = (
            "It is incomplete, or has been reset since."
            if token.count(".") == 2
            else "A token has three parts with dots between, unlike a client secret or public key."
        )
        raise BadToken(f"Discord refused DISCORD_TOKEN. {why}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise OperatorError(f"Discord cannot be reached: {error}") from None


def invitation(application: discord.AppInfo) -> str:
    link = discord.utils.oauth_url(application.id, permissions=INVITE)
    lines = [f"Invite the bot to a server: {link}", "Then type /poker there."]
    if application.bot_public:
        lines.append(_PUBLIC.format(portal=PORTAL, id=application.id))
    return "\n".join(lines)


def _well_formed(token: str) -> str:
    if not token:
        raise BadToken("Nothing was pasted. In some terminals, a right click pastes.")
    if not (token.isascii() and token.isprintable()) or set(token) & set("\"' "):
        raise BadToken("DISCORD_TOKEN holds characters that no token has.")
    return token


async def _try_logging_in(token: str) -> None:
    async with discord.Client(intents=discord.Intents.none()) as client:
        with explaining_login(token):
            await client.login(token)


def _save(token: str) -> None:
    try:
        dotenv.set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never", follow_symlinks=True)
        Path(ENV_FILE).chmod(0o600)
    except OSError as error:
        raise OperatorError(f"The token cannot be saved in {ENV_FILE}: {error}.") from None
    print(f"The token works, and is saved in {ENV_FILE}.\n")
