"""``python -m benchmarks [NAME...] [--quick]``. Exits 1 where a target is missed.

Each name is a module here whose ``run(quick)`` yields figures. A target is a ratio or a count.
A time depends on the machine, so it is only reported.
"""

import argparse
import importlib
import sys

NAMES = (
    "engine",
    "picture",
    "ledger",
    "commands",
    "players",
    "tournament",
    "load",
    "slow",
    "small_host",
    "faults",
    "challenge",
    "challenge_ranking",
)
ON_REQUEST = ("replication", "released", "click", "calls", "tricks", "saturation", "memory")
"""These need Litestream, or the project's history in git, or over an hour."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES + ON_REQUEST))
    parser.add_argument("--quick", action="store_true", help="smaller samples")
    args = parser.parse_args()
    if unknown := set(args.names) - set(NAMES + ON_REQUEST):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    missed = 0
    for name in args.names or NAMES:
        print(f"\n{name}", flush=True)
        for figure in importlib.import_module(f"benchmarks.{name}").run(args.quick):
            print(f"  {figure}", flush=True)
            missed += not figure.met
    print(f"\nTargets missed: {missed}" if missed else "\nEvery target is met.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
