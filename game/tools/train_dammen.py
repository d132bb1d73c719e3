"""Makes assets/data/dammen.net by self-play: `python -m game.tools.train_dammen`. Needs numpy.

It starts from the tables of `tune_draughts dammen`. Each round moves thousands of games on with the present weights,
and then learns from the later half of the rounds so far, ever more slowly. A second stage does so with a deeper search.
"""

import argparse
import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.draughts.evaluation import read_weights, weights_file
from game.ai.draughts.network import NETWORK_FILE, DammenNetwork, write_network
from game.rules.draughts import Draughts
from game.tools.dammen_fit import DammenLearner
from game.tools.dammen_games import Examples, Games

PLIES = 48  # of a round


class TrainingStage(NamedTuple):
    rounds: int
    games: int  # at a time
    widths: tuple[int, ...]  # of the search
    steps: int  # of learning, in a round
    pace: float  # at first
    last_lessons: int  # rounds of learning after the last games


STAGES = (
    TrainingStage(rounds=120, games=4096, widths=(3, 1), steps=28, pace=1, last_lessons=8),
    TrainingStage(rounds=44, games=2048, widths=(3, 2, 1), steps=8, pace=0.3, last_lessons=6),
)


def teach(learner: DammenLearner, stage: TrainingStage, random: np.random.Generator) -> None:
    games, lessons = Games(stage.games, random), stage.rounds + stage.last_lessons
    played: list[Examples] = []
    for number in range(lessons):
        if number < stage.rounds:
            played.append(games.play(learner.judge, stage.widths, PLIES))
        examples = Examples(*map(np.hstack, zip(*played[len(played) // 2 :], strict=True)))
        error = learner.learn(examples, stage.steps, stage.pace * (1 - number / lessons))
        print(f"round {number + 1} of {lessons}: {games.finished} games, squared error {error:.5f}", file=sys.stderr)


def train(stages: Sequence[TrainingStage]) -> DammenNetwork:
    random = np.random.default_rng(0)
    learner = DammenLearner(read_weights(weights_file(Draughts().variant)), random)
    for stage in stages:
        teach(learner, stage, random)
    return learner.network()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    write_network(NETWORK_FILE, train(STAGES))


if __name__ == "__main__":
    main()
