"""Makes the draughts weights in assets/data by self-play: `python -m game.tools.tune_draughts GAME`.

It starts from a piece count (in Slagdam from nothing), and then in turn plays a round of quick games with the present
weights and fits the weights to all games so far. `train_dammen` goes on from those of Dammen.
"""

import argparse
import pickle
import sys
from pathlib import Path
from random import Random

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import DraughtsModel, table_scorer, weights_file, write_weights
from game.ai.draughts.search import DraughtsSearch
from game.rules.catalog import GAMES
from game.rules.draughts import Draughts
from game.tools.draughts_fit import Fit, Played, material

RANDOM_PLIES = 12  # at most; they make the games differ
RANDOM_WHIM, WHIM = 250, 12
QUIET_PLIES = 16  # king moves after which a game is called a draw
HOPELESS = 1200  # the score at which a game is given up
NODES = 200  # a move
FIRST_ROUND, LONGEST_ROUND = 100, 1000  # games
STEPS_A_ROUND = 5
MAN, KING = 130, 400  # the piece count to start from


def play(model: DraughtsModel, position: Position, nodes: int, random: Random) -> Played:
    """One quick game against itself."""
    positions: list[Position] = []
    random_plies, quiet = random.randint(2, RANDOM_PLIES), 0
    while moves := model.mover.legal(position):
        move = moves[0]
        _, victims, _, _ = move
        if random_plies <= 0 and not victims:
            positions.append(position)
        if len(moves) > 1:
            search = DraughtsSearch(model, position, quiet=quiet)
            whims = {move: int(random.random() * (RANDOM_WHIM if random_plies > 0 else WHIM)) for move in moves}
            move = search.best(whims, nodes=0 if random_plies > 0 else nodes)
            if abs(search.score) > HOPELESS:
                return Played(positions, float((search.score > 0) != position.seat))
        quiet = position.quiet_after(move, quiet)
        if quiet >= QUIET_PLIES:
            return Played(positions, 0.5)
        position, random_plies = position.after(move), random_plies - 1
    return Played(positions, float(model.variant.giveaway != position.seat))


def tune(rules: Draughts, games: int, kept: Path | None = None) -> list[int]:
    """Weights fitted to so many games. `kept` is a file that stores the games, so that a later run can add to them."""
    variant, start = rules.variant, Position.of(rules.start().cells, rules.start().seat)
    fit = Fit(material(0, 0) if variant.giveaway else material(MAN, KING))
    played: list[Played] = pickle.loads(kept.read_bytes()) if kept and kept.exists() else []
    if played:
        fit.add(played, DraughtsModel(variant, table_scorer(fit.weights)))
        fit.improve(2 * STEPS_A_ROUND)
    while len(played) < games:
        model = DraughtsModel(variant, table_scorer(fit.weights))
        count = min(max(FIRST_ROUND, len(played) // 2), LONGEST_ROUND)
        numbers = range(len(played), min(games, len(played) + count))
        fresh = [play(model, start, NODES, Random(number)) for number in numbers]
        played += fresh
        if kept:
            kept.write_bytes(pickle.dumps(played))
        fit.add(fresh, model)
        fit.improve(STEPS_A_ROUND)
        print(f"{len(played)} games, {sum(len(game.positions) for game in played)} positions", file=sys.stderr)
    return fit.weights


def main() -> None:
    tunable = {game.id: rules for game in GAMES.values() if isinstance(rules := game.rules(), Draughts)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=tunable)
    parser.add_argument("--games", type=int, default=4500, help="games to fit to (default: %(default)s)")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="store the games here, and go on from those in it")
    args = parser.parse_args()
    if args.games < 1:
        parser.error(f"--games must be at least 1, not {args.games}")
    rules = tunable[args.game]
    write_weights(weights_file(rules.variant), tune(rules, args.games, args.keep))


if __name__ == "__main__":
    main()
