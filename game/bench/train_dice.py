"""Makes the networks of the dice games by self-play: `python -m game.bench.train_dice NAME`. Needs numpy.

The method is TD(lambda): play a round of games with the present network, move each position's
value towards what followed it, and repeat. No network ever sees a benchmark's opponent.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.chance import Model
from game.ai.ludo import LudoModel
from game.ai.network import ONE, Network, read_weights, weights_file, write_weights
from game.ai.tricktrack import TricktrackModel
from game.ai.ur import UrModel
from game.rules.catalog import GAMES, read_options

Floats: TypeAlias = NDArray[np.float32]
AnyModel: TypeAlias = Model[Any, Any]

ROUND = 4000  # positions between two fits
BATCH = 128
PASSES = 2  # over a round's positions
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
MOMENTUM, MEMORY = 0.9, 0.999  # Adam's two decays
FIRST_WEIGHTS = 0.02  # their standard deviation
SLOPPINESS = (0.0, 0.0, 0.02, 0.02, 0.1, 0.5)  # a seat's share of random moves: people reach odd positions too
LONGEST_GAME = 3000  # throws


class Recipe(NamedTuple):
    game_id: str
    model: type[UrModel | TricktrackModel | LudoModel]
    options: Sequence[str]  # the games take these in turn
    units: int
    rounds: int
    trace: float  # lambda
    all_throws: bool = True  # learn from the mean over all throws: slower, but free of luck
    parent: str | None = None  # the shipped network to start from, in place of random weights


def _ur(rules: str) -> Recipe:
    options = [f"rules={rules} pieces={pieces}" for pieces in (7, 7, 7, 5)]
    return Recipe("ur", UrModel, options, units=128, rounds=250, trace=0.85)


def _track(game_id: str, parent: str | None = None) -> Recipe:
    options = ["", "players=2", "players=3 knock_own=yes", "pieces=2", "players=2 pieces=3 knock_own=yes"]
    return Recipe(game_id, LudoModel, options, units=32, rounds=60, trace=0.97, parent=parent)


RECIPES = {
    "ur": _ur("leaflet"),
    "ur-finkel": _ur("finkel"),
    "tricktrack": Recipe("tricktrack", TricktrackModel, [""], units=96, rounds=500, trace=0.8, all_throws=False),
    "verlies-je-hoofd-niet": _track("verlies-je-hoofd-niet"),
    "hindernis": _track("hindernis", parent="verlies-je-hoofd-niet"),
}


class Lesson(NamedTuple):
    """A position, and the chances that the network should have given it."""

    views: list[list[int]]
    chances: Sequence[float]


class _Throw(NamedTuple):
    node: Any
    estimate: Sequence[float]  # the chances one throw later
    reached: Sequence[float] | None  # the chances after the play that was made, unless that was a random one


def _opening(model: AnyModel, random: Random) -> Any:
    """The first position after the opening throws and the set-up."""
    rules = model.rules
    state = rules.start()
    while rules.must_throw(state):
        state = rules.apply(state, random.choice(rules.possible_throws))
    while not rules.must_throw(state):
        state = rules.apply(state, random.choice(rules.moves(state)))
    return model.node(state)


def _self_play(model: AnyModel, all_throws: bool, random: Random) -> Iterator[_Throw]:
    node, seats = _opening(model, random), range(model.rules.seats)
    sloppiness = [random.choice(SLOPPINESS) for _ in seats]
    throws, shares = list(model.throws), list(model.throws.values())
    for _ in range(LONGEST_GAME):
        if model.winner(node) is not None:
            return
        (dice,), seat = random.choices(throws, shares), node[2]
        best = {each: model.best(model.plays(node, each), seat) for each in (throws if all_throws else [dice])}
        play, reached = best[dice]
        estimate = reached
        if all_throws:
            estimate = [sum([model.throws[each] * best[each][1][n] for each in throws]) for n in seats]
        made = random.choice(model.plays(node, dice)) if random.random() < sloppiness[seat] else play
        yield _Throw(node, estimate, reached if made == play else None)
        node = made


def lessons(model: AnyModel, recipe: Recipe, random: Random) -> list[Lesson]:
    """One game. A position's target is its estimate, corrected by a share of the error of the next position."""
    learned: list[Lesson] = []
    for node, target, reached in reversed(list(_self_play(model, recipe.all_throws, random))):
        if learned and reached:
            later = learned[-1].chances
            target = [now + recipe.trace * (new - old) for now, new, old in zip(target, later, reached, strict=True)]
        learned.append(Lesson(model.views(node), target))
    return learned


class Learner:
    """The network in floating point, fitted by Adam to the cross-entropy."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        if recipe.parent:
            first = np.array(read_weights(weights_file(recipe.parent))) / ONE
        else:
            first = self._random.normal(0, FIRST_WEIGHTS, (recipe.model.features, recipe.units))
        self._weights: Floats = first.astype(np.float32)
        self._signs = np.repeat(np.array([1, -1], np.float32), recipe.units // 2)
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    def weights(self) -> list[list[int]]:
        whole: list[list[int]] = np.rint(self._weights * ONE).astype(int).tolist()
        return whole

    def fit(self, batch: Sequence[Lesson], rate: float) -> None:
        seats, features = max(len(lesson.views) for lesson in batch), len(self._weights)
        inputs = np.zeros((len(batch), seats, features), np.float32)
        targets = np.zeros((len(batch), seats), np.float32)
        views = [view for lesson in batch for view in lesson.views]
        seated = np.arange(seats) < np.array([len(lesson.views) for lesson in batch])[:, None]
        cells = np.repeat(np.flatnonzero(seated) * features, list(map(len, views))) + np.fromiter(chain(*views), int)
        inputs.reshape(-1)[:] = np.bincount(cells, minlength=inputs.size)
        targets[seated] = [chance for lesson in batch for chance in lesson.chances]
        for _ in range(PASSES):
            for part in np.array_split(self._random.permutation(len(batch)), max(1, len(batch) // BATCH)):
                self._descend(self._gradient(inputs[part], targets[part], seated[part]), rate)

    def _gradient(self, inputs: Floats, targets: Floats, seated: NDArray[np.bool_]) -> Floats:
        views = inputs.reshape(-1, len(self._weights))
        units = np.maximum(views @ self._weights, 0)
        outputs = np.where(seated, (units @ self._signs).reshape(targets.shape), -np.inf)
        strengths = np.exp(outputs - outputs.max(axis=1, keepdims=True))
        errors = strengths / strengths.sum(axis=1, keepdims=True) - targets
        gradient: Floats = views.T @ (errors.reshape(-1, 1) * self._signs * (units > 0))
        return gradient

    def _descend(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * (gradient * gradient - self._square)
        self._weights -= rate * self._mean / (np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-6)


def train(recipe: Recipe, seed: int = 0, report: Callable[[str], object] = print) -> list[list[int]]:
    random = Random(seed)
    learner = Learner(recipe, seed)
    variants = [GAMES[recipe.game_id].rules(read_options(options.split())) for options in recipe.options]
    make: Callable[[Any, Network], AnyModel] = recipe.model
    games = 0
    for number in range(recipe.rounds):
        network = Network(learner.weights())
        models = [make(rules, network) for rules in variants]
        batch: list[Lesson] = []
        while len(batch) < ROUND:
            batch += lessons(models[games % len(models)], recipe, random)
            games += 1
        learner.fit(batch, LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - number / recipe.rounds) ** 2)
        report(f"round {number + 1} of {recipe.rounds}: {games} games")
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
