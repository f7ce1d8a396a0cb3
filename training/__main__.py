"""``python -m training``: train the heads-up strategy and write it into the engine."""

import argparse
from pathlib import Path

from engine.players import blueprint
from training import boards, cfr, export

BATCH = 100_000


def main():
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--boards", type=int, default=4_000_000, help="one an iteration")
    parser.add_argument(
        "--out", type=Path, default=Path(blueprint.__file__).with_name(blueprint.FILE)
    )
    args = parser.parse_args()
    if args.boards < 1:
        parser.error("--boards must be at least 1")
    if not 0 <= args.seed < 1000:
        parser.error("--seed must be from 0 to 999")
    if not args.out.parent.is_dir():
        parser.error(f"there is no folder {args.out.parent}")
    game, hands, tables = cfr.new_game(), boards.all_hands(), cfr.new_tables()
    for done in range(0, args.boards, BATCH):
        cfr.train(game, hands, tables, args.seed, done, upto := min(done + BATCH, args.boards))
        print(f"{upto:,} boards", flush=True)
    export.write(tables, args.boards, args.out)
    print(f"{args.out}: {args.out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
