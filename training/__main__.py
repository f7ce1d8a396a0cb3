"""``python -m training [NAME...]``: trains the networks of ``hard`` and writes them."""

import argparse
import os
from importlib import import_module
from pathlib import Path
from time import process_time

NETWORKS = {"later_rounds": 14_000, "playing_on": 600}
"""Each is named as the module that trains it, and has its number of steps."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NETWORKS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=1, help="of the usual length")
    parser.add_argument("--out", type=Path, default=Path("engine/players"), help="a folder")
    args = parser.parse_args()
    if unknown := set(args.names) - set(NETWORKS):
        parser.error(f"no network is called {', '.join(sorted(unknown))}")
    if not args.out.is_dir():
        parser.error(f"{args.out} is not a folder")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the arrays are too small to share out
    import numpy as np

    for name in args.names or NETWORKS:
        steps = round(NETWORKS[name] * args.share)
        training = import_module(f"training.{name}").train(steps, args.seed)
        for done, (network, error) in enumerate(training, 1):
            if done % (steps // 20 or 1) == 0 or done == steps:
                np.savez(args.out / f"{name}.npz", *network)
                took = f"{process_time():.0f} s"
                print(f"{name}: {done} of {steps}, error {error:.4f}, {took}", flush=True)


if __name__ == "__main__":
    main()
