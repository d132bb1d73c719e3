"""Makes the weights of the two track games by self-play: `python -m game.tools.train_track GAME`. Needs numpy.

From all weights 0, it plays a round of games with the present weights and takes a Newton step towards the
TD(lambda) targets, over and over. Earlier rounds count less and less.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from game.ai.ludo import FEATURES, LudoModel, weights_file, write_weights
from game.rules.ludo import Ludo
from game.tools.dice_examples import Example, Floats, Method, play_round, tally

OBSTACLES = {"verlies-je-hoofd-niet": False, "hindernis": True}
VARIANTS = ((4, 4, False), (2, 4, False), (4, 2, False), (3, 4, True), (2, 3, True))  # players, pieces, knock_own
METHOD = Method(trace=0.98)
ROUNDS, ROUND = 30, 8000  # positions
MEMORY = 0.9  # how much the earlier rounds count in the last; in the first rounds it is far less
CAUTION = 3.0  # holds back the weights of rare features


def slopes(batch: Sequence[Example], weights: Floats) -> tuple[Floats, Floats]:
    """The gradient and the Hessian of the cross-entropy."""
    gradient, hessian = np.zeros_like(weights), np.zeros((len(weights), len(weights)), np.float32)
    for seats in sorted({len(example.views) for example in batch}):
        alike = [example for example in batch if len(example.views) == seats]
        inputs = tally([view for each in alike for view in each.views], len(weights)).reshape(len(alike), seats, -1)
        odds = np.exp(inputs @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = (inputs - (chances[..., None] * inputs).sum(axis=1, keepdims=True)).reshape(-1, len(weights))
        gradient += centred.T @ (chances - [example.chances for example in alike]).ravel()
        hessian += centred.T @ (centred * chances.reshape(-1, 1))
    return gradient, hessian


def train(obstacles: bool, seed: int = 0) -> list[float]:
    random = Random(seed)
    variants = [Ludo(players=n, pieces=pieces, knock_own=own, obstacles=obstacles) for n, pieces, own in VARIANTS]
    weights, known = np.zeros(FEATURES, np.float32), np.zeros((FEATURES, FEATURES))
    for number in range(ROUNDS):
        games = [(rules, LudoModel(rules.variant, weights.tolist())) for rules in variants]
        gradient, hessian = slopes(play_round(games, METHOD, ROUND, random), weights)
        known = known * MEMORY * (number / (ROUNDS - 1)) ** 0.5 + hessian
        weights -= np.linalg.solve(known + CAUTION * np.eye(FEATURES), gradient)
        print(f"round {number + 1} of {ROUNDS}", flush=True)
    return [round(weight, 5) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OBSTACLES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="the file to write (default: the shipped one)")
    args = parser.parse_args()
    obstacles = OBSTACLES[args.game]
    write_weights(args.out or weights_file(Ludo(obstacles=obstacles).variant), train(obstacles, args.seed))


if __name__ == "__main__":
    main()
