from dataclasses import replace
from itertools import product

import pytest

from game.ai.effort import Effort
from game.ai.goose import choose
from game.rules.goose import BRIDGE, Goose, Wait
from game.tools.dice_bridge import solve, spots_of


@pytest.fixture(scope="module", params=product(("bounce", "easy"), ("rescue", "short")), ids=" ".join)
def rules(request):
    finish, wait = request.param
    return Goose(players=2).varied(finish=finish, wait=wait)


@pytest.fixture(scope="module")
def chance(rules):
    """Seat 0's chance in a state in which nobody is choosing."""
    every = spots_of(rules.variant)
    table = solve(2, finish=rules.variant.finish, wait=rules.variant.wait).chances.reshape(len(every), len(every), 2)

    def look_up(state):
        if outcome := rules.outcome(state):
            return outcome.winner == 0
        spots = [every.index(spot) for spot in zip(state.squares, state.waits, strict=True)]
        return table[spots[state.seat], spots[1 - state.seat], state.seat]

    return look_up


def standing(rules, *spots):
    squares, waits = zip(*spots, strict=True)
    return replace(rules.start(), squares=squares, waits=waits)


def test_the_solution_is_a_fixed_point_of_the_rules(rules, chance):
    def after(state):
        return (
            chance(state) if state.came_from is None else max(chance(rules.apply(state, m)) for m in rules.moves(state))
        )

    held = [spot for spot in spots_of(rules.variant) if spot[1].held]
    own = [(0, Wait.NO), (3, Wait.NO), (19, Wait.ONE_TURN), (26, Wait.NO), (60, Wait.NO), *held[1::2]]
    for spots in product(own, [(0, Wait.NO), (6, Wait.NO), (12, Wait.NO), (62, Wait.NO), *held[::2]]):
        state = standing(rules, *spots)
        odds = {rules.apply(state, move): 0 for move in rules.legal(state)}
        for move in rules.legal(state):
            odds[rules.apply(state, move)] += move.odds or 1
        mean = sum(after(new) * weight for new, weight in odds.items()) / sum(odds.values())
        assert chance(state) == pytest.approx(mean, abs=1e-4)


def test_level_5_makes_the_best_choice_in_every_game_for_two(rules, chance):
    origins = range(5) if rules.variant.finish == "bounce" else (0, 2, 3, 4)  # only counting back leads to square 1
    for came_from, rival in product(origins, spots_of(rules.variant)):
        state = replace(standing(rules, (BRIDGE, Wait.NO), rival), came_from=came_from)
        chances = {move: chance(rules.apply(state, move)) for move in rules.moves(state)}
        assert chances[choose(rules, state, Effort(5))] == max(chances.values())
