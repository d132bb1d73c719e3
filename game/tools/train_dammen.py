"""Makes assets/data/dammen.net by self-play: `python -m game.tools.train_dammen`. Needs numpy.

It starts from the tables of `tune_draughts dammen`. Each round moves thousands of games on with the present weights,
and then learns from the later half of all rounds so far, ever more slowly.
"""

import argparse
import sys

import numpy as np

from game.ai.draughts.evaluation import read_weights, weights_file
from game.ai.draughts.network import NETWORK_FILE, Network, write_network
from game.rules.draughts import Draughts
from game.tools.dammen_fit import Learner
from game.tools.dammen_games import Examples, Games

ROUNDS = 120
GAMES, PLIES = 4096, 48  # of a round
WIDTHS = (3, 1)  # the best three moves at a glance, and every reply to those
STEPS_A_ROUND = 28
LAST_LESSONS = 8  # rounds of learning after the last games


def train(rounds: int) -> Network:
    random = np.random.default_rng(0)
    learner, games = Learner(read_weights(weights_file(Draughts().variant)), random), Games(GAMES, random)
    played: list[Examples] = []
    for number in range(rounds + LAST_LESSONS):
        if number < rounds:
            played.append(games.play(learner.judge, WIDTHS, PLIES))
        examples = Examples(*map(np.hstack, zip(*played[len(played) // 2 :], strict=True)))
        error = learner.learn(examples, STEPS_A_ROUND, 1 - number / (rounds + LAST_LESSONS))
        print(f"round {number + 1}: {games.finished} games, mean squared error {error:.5f}", file=sys.stderr)
    return learner.network()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="of about 1,600 games (default: %(default)s)")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error(f"--rounds must be at least 1, not {args.rounds}")
    write_network(NETWORK_FILE, train(args.rounds))


if __name__ == "__main__":
    main()
