from random import Random

import numpy as np
import pytest

from game.ai.ludo_weights import FEATURES, HOUSE_RULES
from game.ai.network import Network, shipped
from game.ai.ur import UrModel
from game.rules.ur import Ur
from game.tools.dice_examples import Example, examples
from game.tools.train_dice import RECIPES, Learner
from game.tools.train_track import correction_slopes, slopes

LOG_9, LOG_2 = 2.197, 0.693


def test_the_network_learns_the_log_odds_of_its_examples():
    learner = Learner(RECIPES["ur"]._replace(units=8), seed=0)
    batch = [Example([[0, 1], []], [0.9, 0.1]), Example([[2], [3, 3]], [1 / 3, 2 / 3])]
    for _ in range(200):
        learner.fit(batch, rate=0.005)
    network = Network(learner.weights())
    first, single, double = (network.output(network.signal(view)) for view in ([0, 1], [2], [3, 3]))
    assert (first, double - single) == pytest.approx((LOG_9, LOG_2), abs=0.05)


def test_newton_steps_fit_games_of_different_sizes_together():
    batch = [Example([[0], []], [0.9, 0.1]), Example([[], [1, 1], [1, 1]], [0.2, 0.4, 0.4])]
    weights = np.zeros(2, np.float32)
    for _ in range(8):
        gradient, hessian = slopes(batch, weights)
        weights -= np.linalg.solve(hessian, gradient)
    assert list(weights) == pytest.approx([LOG_9, LOG_2 / 2], abs=0.001)


def test_a_game_gives_examples_whose_chances_add_up():
    rules = Ur(pieces=2)
    learned = examples(rules, UrModel(rules.variant, shipped("ur")), RECIPES["ur"].method, Random(0))
    assert len(learned) > 10
    assert [sum(example.chances) for example in learned] == pytest.approx([1] * len(learned))


def test_a_game_corrects_only_the_house_rules_that_were_in_force():
    gradient, _ = correction_slopes(np.zeros((len(HOUSE_RULES), FEATURES), np.float32), 1, Random(0))
    corrected = [row for row in gradient.reshape(-1, FEATURES) if row.any()]
    assert 0 < len(corrected) < len(HOUSE_RULES)
    assert all((row == corrected[0]).all() for row in corrected)
