"""`spellendoos soak`: drive every screen with random input, without a display. It touches no player's files."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.flags import number, own_parser, seed

USUAL_FRAMES = 100_000
FAILED = 1


def main(flags: argparse.Namespace) -> int:
    parser = own_parser("soak", "Drive the real screens at full speed with seeded random input, to find faults.")
    add = parser.add_argument
    add("--frames", type=number(1, 10**12), metavar="N", help=f"stop after N frames (default {USUAL_FRAMES})")
    add("--games", type=number(1, 10**9), metavar="N", help="stop after N games that were played to their end")
    add("--seed", type=seed, default=flags.seed or 0, metavar="N", help="the same seed gives the same run (default 0)")
    add("--kiosk", action="store_true", default=flags.kiosk, help="soak a kiosk, with its idle time and its operator")
    own = parser.parse_args(flags.rest)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")

    from game.bench.soak import Plan, Soak

    plan = Plan(own.seed, own.frames or (None if own.games else USUAL_FRAMES), own.games, own.kiosk)
    with TemporaryDirectory(prefix="spellendoos-soak-") as folder, closing(Soak(plan, Path(folder))) as soak:
        try:
            for tenth in soak.run():
                print(f"{tenth:3}0%  {soak.progress()}", flush=True)
        except Exception as error:
            print(*soak.failure(error), sep="\n", file=sys.stderr)
            return FAILED
        print(*soak.report(), sep="\n")
    return 0
