from dataclasses import replace
from itertools import product

import pytest

from game.ai.effort import Effort
from game.ai.goose import choose
from game.rules.goose import BRIDGE, Goose, Wait
from game.tools.dice_bridge import SPOTS, solve

RULES = Goose(players=2)


@pytest.fixture(scope="module")
def chance():
    """Seat 0's chance in a state in which nobody is choosing."""
    table = solve(2).chances.reshape(len(SPOTS), len(SPOTS), 2)

    def look_up(state):
        if outcome := RULES.outcome(state):
            return outcome.winner == 0
        spots = [SPOTS.index(spot) for spot in zip(state.squares, state.waits, strict=True)]
        return table[spots[state.seat], spots[1 - state.seat], state.seat]

    return look_up


def standing(*spots):
    squares, waits = zip(*spots, strict=True)
    return replace(RULES.start(), squares=squares, waits=waits)


def test_the_solution_is_a_fixed_point_of_the_rules(chance):
    def after(state):
        return (
            chance(state) if state.came_from is None else max(chance(RULES.apply(state, m)) for m in RULES.moves(state))
        )

    own = [(0, Wait.NO), (3, Wait.NO), (19, Wait.ONE_TURN), (26, Wait.NO), (52, Wait.UNTIL_RELEASED), (60, Wait.NO)]
    for spots in product(own, [(0, Wait.NO), (6, Wait.NO), (12, Wait.NO), (31, Wait.UNTIL_RELEASED), (62, Wait.NO)]):
        state = standing(*spots)
        odds = {RULES.apply(state, move): 0 for move in RULES.legal(state)}
        for move in RULES.legal(state):
            odds[RULES.apply(state, move)] += move.odds or 1
        mean = sum(after(new) * weight for new, weight in odds.items()) / sum(odds.values())
        assert chance(state) == pytest.approx(mean, abs=1e-4)


def test_level_5_makes_the_best_choice_in_every_game_for_two(chance):
    for came_from, rival in product(range(5), SPOTS):
        state = replace(standing((BRIDGE, Wait.NO), rival), came_from=came_from)
        best = max(RULES.moves(state), key=lambda move, state=state: chance(RULES.apply(state, move)))
        assert choose(RULES, state, Effort(5)) == best
