"""Makes the networks of Ur and Tricktrack by self-play: `python -m game.tools.train_dice NAME`. Needs numpy.

The method is TD(lambda): play a round of games with the present network, move each position's
value towards what followed it, and repeat. No network ever sees a benchmark's opponent.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from game.ai.network import ONE, Network, read_weights, weights_file, write_weights
from game.ai.tricktrack import TricktrackModel
from game.ai.ur import UrModel
from game.rules.catalog import GAMES, read_options
from game.tools.dice_examples import Example, Floats, Method, play_round, tally

ROUND = 4000  # positions between two fits
BATCH = 128
PASSES = 2  # over a round's positions
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
MOMENTUM, MEMORY = 0.9, 0.999  # Adam's two decays
FIRST_WEIGHTS = 0.02  # their standard deviation
SLOPPINESS = (0.0, 0.0, 0.02, 0.02, 0.1, 0.5)  # people reach odd positions too


class NetworkRecipe(NamedTuple):
    game_id: str
    model: type[UrModel | TricktrackModel]
    options: Sequence[str]  # the games take these in turn
    units: int
    rounds: int
    method: Method
    parent: str | None = None  # the shipped network that it starts from, in place of random weights


def _ur(rules: str) -> NetworkRecipe:
    options = [f"rules={rules} pieces={pieces}" for pieces in (7, 7, 7, 5)]
    method = Method(trace=0.85, sloppiness=SLOPPINESS)
    return NetworkRecipe("ur", UrModel, options, units=128, rounds=250, method=method)


_TRICKTRACK = Method(trace=0.8, all_throws=False, sloppiness=SLOPPINESS)
RECIPES = {
    "ur": _ur("leaflet"),
    "ur-finkel": _ur("finkel"),
    "tricktrack": NetworkRecipe("tricktrack", TricktrackModel, [""], units=96, rounds=500, method=_TRICKTRACK),
    "tricktrack-short": NetworkRecipe(
        "tricktrack",
        TricktrackModel,
        ["pieces=5", "pieces=5", "pieces=9"],
        units=96,
        rounds=200,
        method=_TRICKTRACK,
        parent="tricktrack",
    ),
}


class Learner:
    """The network in floating point, fitted by Adam to the cross-entropy."""

    def __init__(self, recipe: NetworkRecipe, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        first = self._random.normal(0, FIRST_WEIGHTS, (recipe.model.features, recipe.units))
        if recipe.parent:
            first = np.array(read_weights(weights_file(recipe.parent))) / ONE
        self._weights: Floats = first.astype(np.float32)
        self._signs = np.repeat(np.array([1, -1], np.float32), recipe.units // 2)
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    def weights(self) -> list[list[int]]:
        whole: list[list[int]] = np.rint(self._weights * ONE).astype(int).tolist()
        return whole

    def fit(self, batch: Sequence[Example], rate: float) -> None:
        targets = np.array([example.chances for example in batch], np.float32)
        views = [view for example in batch for view in example.views]
        inputs = tally(views, len(self._weights)).reshape(*targets.shape, -1)
        for _ in range(PASSES):
            for part in np.array_split(self._random.permutation(len(batch)), max(1, len(batch) // BATCH)):
                self._descend(self._gradient(inputs[part], targets[part]), rate)

    def _gradient(self, inputs: Floats, targets: Floats) -> Floats:
        views = inputs.reshape(-1, len(self._weights))
        units = np.maximum(views @ self._weights, 0)
        outputs = (units @ self._signs).reshape(targets.shape)
        strengths = np.exp(outputs - outputs.max(axis=1, keepdims=True))
        errors = strengths / strengths.sum(axis=1, keepdims=True) - targets
        gradient: Floats = views.T @ (errors.reshape(-1, 1) * self._signs * (units > 0))
        return gradient

    def _descend(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * (gradient * gradient - self._square)
        self._weights -= rate * self._mean / (np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-6)


def train(recipe: NetworkRecipe, seed: int = 0, report: Callable[[str], object] = print) -> list[list[int]]:
    random = Random(seed)
    learner = Learner(recipe, seed)
    variants: list[Any] = [GAMES[recipe.game_id].rules(read_options(options.split())) for options in recipe.options]
    for number in range(recipe.rounds):
        network = Network(learner.weights())
        games = [(rules, recipe.model(rules.variant, network)) for rules in variants]
        batch = play_round(games, recipe.method, ROUND, random)
        learner.fit(batch, LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - number / recipe.rounds) ** 2)
        report(f"round {number + 1} of {recipe.rounds}")
    return learner.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--rounds", type=int, help=f"of {ROUND} positions (default: as for the shipped network)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="the file to write (default: the shipped one)")
    args = parser.parse_args()
    if args.rounds is not None and args.rounds < 1:
        parser.error(f"--rounds must be more than 0, not {args.rounds}")
    recipe = RECIPES[args.name]
    weights = train(recipe._replace(rounds=args.rounds or recipe.rounds), args.seed)
    write_weights(args.out or weights_file(args.name), weights)


if __name__ == "__main__":
    main()
