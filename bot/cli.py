"""The ``fivestud`` command. Each subcommand imports only what it needs, so that it starts fast."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import OperatorError

if TYPE_CHECKING:
    from bot.settings import Settings


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="fivestud", description="Five-Card Stud for Discord.")
    parser.add_argument("--version", action="version", version=version("fivestud"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    commands.add_parser("run", help="run the bot on Discord").set_defaults(do=_run)

    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--port", type=int, help="a free one is chosen by default")
    demo.set_defaults(do=_demo)

    replay = commands.add_parser("replay", help="play hand files through the rules")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE", help=".phh or .phhs")
    replay.add_argument("--json", action="store_true", help="print one line for each deal")
    replay.set_defaults(do=_replay)

    audit = commands.add_parser("audit", help="check that every chip is accounted for")
    audit.add_argument("database", nargs="?", type=Path, help="FIVESTUD_DATABASE by default")
    audit.set_defaults(do=_audit)

    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("to", nargs="?", type=Path, help="a new file, or a folder")
    backup.set_defaults(do=_backup)

    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("backup", type=Path)
    restore.set_defaults(do=_restore)

    erase = commands.add_parser("erase", help="erase a user, or a whole server, for good")
    erase.add_argument("--user", type=_id, metavar="ID", help="from every server, or from --server")
    erase.add_argument("--server", type=_id, metavar="ID", help="without --user, all of its data")
    erase.add_argument("--yes", action="store_true", help="do not ask first")
    erase.set_defaults(do=_erase)

    health = commands.add_parser("health", help="exit 1 unless the running bot is well")
    health.set_defaults(do=_health)

    args = parser.parse_args(argv)
    os.umask(0o077)  # the database and its copies hold every hole card
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has the suits
    try:
        return int(args.do(args) or 0)
    except OperatorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(args: argparse.Namespace) -> None:
    from bot.serve import serve

    serve(_settings())


def _demo(args: argparse.Namespace) -> None:
    from bot.demo import demo

    demo(args.port)


def _replay(args: argparse.Namespace) -> int:
    from bot.replay import replay

    return replay(args.files, as_json=args.json)


def _audit(args: argparse.Namespace) -> int:
    from bot.audit import audit

    return audit(args.database or _settings().database)


def _backup(args: argparse.Namespace) -> None:
    from bot.storage import backups

    settings = _settings()
    to = args.to or settings.backups
    if not args.to or to.is_dir():
        to /= f"{settings.database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    backups.copy(settings.database, to)
    print(f"Copied {settings.database} to {to}.")


def _restore(args: argparse.Namespace) -> None:
    from bot.erase import erase_servers_again, erase_user, erased_since
    from bot.storage import backups, erasure_log

    settings = _settings()
    database = settings.database
    aside = backups.restore(args.backup, database, datetime.now(UTC))
    print(f"Restored {database}." + (f" The one that was there is now {aside}." if aside else ""))
    servers, members, known = 0, 0, False
    for later in filter(None, (aside, erasure_log.path_of(database, settings.backups))):
        with suppress(OperatorError):  # it is gone or damaged, which is the usual reason to restore
            servers += len(erase_servers_again(database, later))
            for user_id, guild_id in erased_since(database, later):
                members += len(erase_user(database, user_id, guild_id))
            known = True
    if servers:
        print(f"Servers that were erased after the backup, and now are again: {servers}.")
    if members:
        print(f"Members who were erased after the backup, and now are again: {members}.")
    if not known:
        print("Any member or server erased after the backup is back. Repeat `fivestud erase`.")


def _erase(args: argparse.Namespace) -> None:
    from bot.erase import erase_server, erase_user
    from bot.storage import erasure_log

    settings = _settings()
    database = settings.database
    if args.user:
        where = f"server {args.server}" if args.server else "every server"
        _confirm(args, f"This erases user {args.user} from {where}, and takes their chips.")
        servers = ", ".join(map(str, erase_user(database, args.user, args.server)))
        print(f"Erased user {args.user}. Servers: {servers}.")
    elif args.server:
        _confirm(args, f"This deletes the games, chips and history of server {args.server}.")
        erase_server(database, args.server)
        print(f"Erased server {args.server}.")
    else:
        raise OperatorError("Say what to erase, with --user ID or --server ID.")
    erasure_log.update(database, settings.backups)
    erasure_log.empty_journal(database)


def _confirm(args: argparse.Namespace, what: str) -> None:
    if args.yes:
        return
    print(f"{what} It cannot be undone. Type yes to go on: ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("yes", "y"):
        raise OperatorError("Nothing was erased. Type yes, or add --yes.")


def _id(text: str) -> int:
    """Also as a mention, which is what copying from Discord often gives."""
    digits = re.fullmatch(r"([0-9]{1,19})|<@!?([0-9]{1,19})>", text.strip())
    if not digits or not 0 < (number := int(digits[1] or digits[2])) < 2**63:
        raise argparse.ArgumentTypeError("give the number from Discord's Copy ID, not a name")
    return number


def _health(args: argparse.Namespace) -> None:
    from bot.health import check

    check(_settings())
    print("The bot is well.")


def _settings() -> "Settings":
    from bot.settings import load_settings

    return load_settings()
