"""``python -m training [NAME...]``: trains the networks of ``hard`` and writes them."""

import argparse
import os
from importlib import import_module
from pathlib import Path
from time import process_time

NETWORKS = {"multiway": ("self_play", 250_000), "later_rounds": ("backwards", 14_000)}
"""Each with the module that trains it, and its number of steps."""


def main():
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
        module, steps = NETWORKS[name]
        steps = round(steps * args.share)
        for done, learner in enumerate(
            import_module(f"training.{module}").train(steps, args.seed), 1
        ):
            if done % (steps // 20 or 1) == 0 or done == steps:
                np.savez(args.out / f"{name}.npz", *learner.network)
                print(
                    f"{name}: {done} of {steps}, error {learner.error:.4f}, {process_time():.0f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
