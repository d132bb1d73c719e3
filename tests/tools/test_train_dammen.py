"""The tool that trains the network of Dammen, against the search's own moves and scores."""

from random import Random

import numpy as np
import pytest

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import DraughtsModel, model_of
from game.ai.draughts.features import SIZES
from game.ai.draughts.network import GRAIN, POINT, network_scorer, read_network, write_network
from game.rules.draughts import Draughts
from game.tools import dammen_fit, train_dammen
from game.tools.dammen_boards import captures, steps, turned
from game.tools.dammen_fit import DammenLearner
from game.tools.dammen_games import LOST, Examples, search

VARIANT = Draughts().variant


def scattered(count):
    """Positions of either seat, full and nearly empty, with and without kings."""
    random = Random(0)
    marks = ["." * gaps + pieces for gaps in (3, 30) for pieces in ("wb", "wwbbWB")]
    boards = ["".join(random.choices(marks[number % 4], k=50)) for number in range(count)]
    return [Position.of(cells, random.randrange(2)) for cells in boards]


def boards_of(*positions):
    boards = np.array([position[:3] for position in positions], np.uint64).T
    return np.where([position.seat for position in positions], turned(boards)[[1, 0, 2]], boards)


def written(*fens):
    return boards_of(*(Position.of(Draughts(fen).start().cells, 0) for fen in fens))


def test_the_moves_are_those_of_the_search():
    positions, mover = scattered(60), model_of(VARIANT).mover
    (taken, takers), (stepped, steppers) = captures(boards_of(*positions)), steps(boards_of(*positions))
    for number, position in enumerate(positions):
        found = taken[:, takers == number] if number in takers else stepped[:, steppers == number]
        wanted = {tuple(boards_of(position.after(move))[:, 0]) for move in mover.legal(position)}
        assert set(map(tuple, found.T)) == wanted


def test_the_narrow_search_gives_a_man_to_take_two_and_knows_a_loss():
    def count(boards):
        return np.bitwise_count(boards[0]).astype(np.float32) - np.bitwise_count(boards[1])

    boards = written("W:W32,33,37,41,46:B1,2,5,22,23", "W:W46:B37,41")
    assert search(count, boards, ()).tolist() == [0, -1]
    assert search(count, boards, (3, 1)).tolist() == [1, LOST]


@pytest.fixture
def small_lessons(monkeypatch):
    monkeypatch.setattr(dammen_fit, "BATCH", 32)
    monkeypatch.setattr(dammen_fit, "BATCHES_A_STEP", 4)


def test_it_learns_what_wins_and_the_game_scores_as_it_does(small_lessons, tmp_path):
    learner, boards = DammenLearner([0] * sum(SIZES), np.random.default_rng(0)), written("W:W28:B1", "W:W26:B1")
    learner.learn(Examples(boards, np.array([1, 0], np.float32)), 2, 0.3)
    centre, edge = learner.judge(boards)
    assert centre > edge + 0.2
    write_network(tmp_path / "net", learner.network())
    model, positions = DraughtsModel(VARIANT, network_scorer(read_network(tmp_path / "net"))), scattered(40)
    scores = [model.score_with_kings(*position, 0) for position in positions]
    assert scores == pytest.approx(learner.judge(boards_of(*positions)) * GRAIN / POINT, abs=5)


def test_training_gives_the_same_network_each_time(small_lessons, monkeypatch):
    monkeypatch.setattr(train_dammen, "PLIES", 2)
    stages = [train_dammen.TrainingStage(rounds=1, games=4, widths=(2, 2, 1), steps=1, pace=1, last_lessons=0)]
    assert train_dammen.train(stages) == train_dammen.train(stages)
