"""The ``fivestud`` command. Each subcommand imports only what it needs, so that it starts fast."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from engine.refusal import Refusal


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

    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has the suits
    try:
        return int(args.do(args) or 0)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(args: argparse.Namespace) -> None:
    from bot.serve import serve
    from bot.settings import load_settings

    serve(load_settings())


def _demo(args: argparse.Namespace) -> None:
    from bot.demo import demo

    demo(args.port)


def _replay(args: argparse.Namespace) -> int:
    from bot.replay import replay

    return replay(args.files, as_json=args.json)
