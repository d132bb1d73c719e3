"""`spellendoos match`: computer players against each other."""

import argparse

from game.bench.arena import GAMES_A_SEAT, NAMED, OPENING_PLIES, contest
from game.cli.flags import own_parser
from game.rules.catalog import read_options


def main(flags: argparse.Namespace) -> int:
    parser = own_parser("match", "Let computer players play each other, with paired openings from every seat.")
    parser.add_argument("game", help="a game's id, such as molen")
    parser.add_argument("contestant", help=f"takes each seat in turn: {', '.join(NAMED)}")
    parser.add_argument("opponent", help="takes all other seats")
    parser.add_argument("options", nargs="*", metavar="OPTION=VALUE", help="the game's options")
    parser.add_argument("--games", type=int, default=GAMES_A_SEAT, help="games a seat (default: %(default)s)")
    parser.add_argument("--ms", type=float, help="the longest that a computer thinks, in milliseconds")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the budget of every level")
    parser.add_argument("--seed", type=int, default=0, help="for the openings, the dice and the players")
    parser.add_argument("--opening", type=int, default=OPENING_PLIES, help="random first plies (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    args = parser.parse_intermixed_args(flags.rest)
    settings = {name: getattr(args, name) for name in ("games", "ms", "scale", "seed", "opening", "jobs")}
    result = contest(args.game, args.contestant, args.opponent, options=read_options(args.options), **settings)
    print(" ".join([args.game, *args.options]) + f": {args.contestant} against {args.opponent}\n{result}")
    return 0
