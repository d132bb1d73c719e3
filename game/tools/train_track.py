"""Makes the weights of the two track games by self-play: `python -m game.tools.train_track GAME`. Needs numpy.

From all weights 0, it plays a round of games with the present weights and takes a Newton step towards the
TD(lambda) targets, over and over. Earlier rounds count less and less. With `--house-rules` it leaves the shipped
weights of Verlies je hoofd niet as they are, and fits the corrections for all house rules together, in games with
random combinations of them.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from typing import cast

import numpy as np

from game.ai.ludo import LudoModel
from game.ai.ludo_weights import (
    CORRECTIONS,
    FEATURES,
    HOUSE_RULES,
    house_rules,
    shipped_weights,
    weights_file,
    write_corrections,
    write_weights,
)
from game.play.rule_sets import PLAYERS, named_sets
from game.rules.catalog import GAMES
from game.rules.ludo import Ludo
from game.tools.dice_examples import Example, Floats, Method, examples, play_round, tally

OBSTACLES = {"verlies-je-hoofd-niet": False, "hindernis": True}
VARIANTS = ((4, 4, False), (2, 4, False), (4, 2, False), (3, 4, True), (2, 3, True))  # players, pieces, knock_own
METHOD = Method(trace=0.98)
ROUNDS, ROUND = 30, 8000  # positions
MEMORY = 0.9  # how much the earlier rounds count in the last; in the first rounds it is far less
CAUTION = 3.0  # holds back the weights of rare features
CORRECTED = GAMES["verlies-je-hoofd-niet"]
HOUSE_ROUND = 24000  # positions, for the corrections
NAMED_SHARE = 0.4  # of their games, those that are played by a named set of rules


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


def _remembered(number: int) -> float:
    """How much the rounds before this one count."""
    return MEMORY * sqrt(number / (ROUNDS - 1))


def train(obstacles: bool, seed: int = 0) -> list[float]:
    random = Random(seed)
    variants = [Ludo(players=n, pieces=pieces, knock_own=own, obstacles=obstacles) for n, pieces, own in VARIANTS]
    weights, known = np.zeros(FEATURES, np.float32), np.zeros((FEATURES, FEATURES))
    for number in range(ROUNDS):
        games = [(rules, LudoModel(rules.variant, weights.tolist())) for rules in variants]
        gradient, hessian = slopes(play_round(games, METHOD, ROUND, random), weights)
        known = known * _remembered(number) + hessian
        weights -= np.linalg.solve(known + CAUTION * np.eye(FEATURES), gradient)
        print(f"round {number + 1} of {ROUNDS}", flush=True)
    return [round(weight, 5) for weight in weights.tolist()]


def _draw_rules(random: Random) -> Ludo:
    options = {option.name: random.choice(option.choices) for option in CORRECTED.options}
    if random.random() < NAMED_SHARE:
        _, *others = named_sets(CORRECTED)
        options = {PLAYERS: options[PLAYERS], **random.choice(others).options}
    return cast(Ludo, CORRECTED.rules(options))


def correction_slopes(corrections: Floats, positions: int, random: Random) -> tuple[Floats, Floats]:
    """The `slopes` of the corrections, a row for each house rule, over games with so many positions in all."""
    leaflet = np.array(shipped_weights(Ludo().variant), np.float32)
    gradient, hessian = np.zeros(corrections.size, np.float32), np.zeros((corrections.size,) * 2, np.float32)
    while positions > 0:
        rules = _draw_rules(random)
        in_force = np.isin(list(HOUSE_RULES), house_rules(rules.variant)).astype(np.float32)
        weights = leaflet + in_force @ corrections
        batch = examples(rules, LudoModel(rules.variant, weights.tolist()), METHOD, random)
        first, second = slopes(batch, weights)
        gradient += np.kron(in_force, first)
        hessian += np.kron(np.outer(in_force, in_force), second)
        positions -= len(batch)
    return gradient, hessian


def train_corrections(seed: int = 0) -> dict[str, list[float]]:
    random = Random(seed)
    corrections = np.zeros((len(HOUSE_RULES), FEATURES), np.float32)
    known = np.zeros((corrections.size,) * 2)
    for number in range(ROUNDS):
        gradient, hessian = correction_slopes(corrections, HOUSE_ROUND, random)
        known = known * _remembered(number) + hessian
        corrections -= np.linalg.solve(known + CAUTION * np.eye(len(known)), gradient).reshape(corrections.shape)
        print(f"round {number + 1} of {ROUNDS}", flush=True)
    return dict(zip(HOUSE_RULES, corrections.astype(float).round(5).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OBSTACLES)
    parser.add_argument("--house-rules", action="store_true", help="make the corrections for the house rules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="the file to write (default: the shipped one)")
    args = parser.parse_args()
    variant = Ludo(obstacles=OBSTACLES[args.game]).variant
    if args.house_rules and args.game != CORRECTED.id:
        parser.error(f"only {CORRECTED.id} has corrections for the house rules")
    elif args.house_rules:
        write_corrections(args.out or CORRECTIONS, train_corrections(args.seed))
    else:
        write_weights(args.out or weights_file(variant), train(OBSTACLES[args.game], args.seed))


if __name__ == "__main__":
    main()
