"""`spellendoos match`: computer players against each other."""

from __future__ import annotations

import argparse

from game.bench import arena
from game.cli.flags import own_parser


def main(flags: argparse.Namespace) -> int:
    parser = own_parser("match", "Let computer players play each other, with paired openings from every seat.")
    arena.add_arguments(parser)
    return arena.run(parser.parse_intermixed_args(flags.rest))
