"""The models of the dice games against the rules, and the search against plain expectimax."""

from functools import cache
from importlib import import_module
from itertools import count, cycle
from math import exp
from random import Random

import pytest

from game.ai.chance import PATIENCE, Expectimax
from game.ai.effort import Effort
from game.ai.ludo_weights import shipped_weights
from game.ai.network import shipped
from game.ai.players import best_move
from game.ai.tricktrack import network_name
from game.play.match import LEVELS
from tests.ai.duels import set_up
from tests.ai.variants import CASES, of_families

NAMES = of_families("ludo", "tricktrack", "ur")
CHECKS = 20  # positions of each game


def model_for(game, rules):
    return import_module(f"game.ai.{game.family}").model_of(rules.variant)


@cache
def random_game(name):
    """The rules, their model, and all states of a random game from its first decision on."""
    (game, rules), random = CASES[name], Random(name)
    states = [rules.start()]
    while legal := rules.legal(states[-1]):
        states.append(rules.apply(states[-1], random.choice(legal)))
    first = next(index for index, state in enumerate(states) if not rules.must_throw(state))
    return rules, model_for(game, rules), states[first:]


def throwing_states(name):
    rules, _, states = random_game(name)
    throwing = [state for state in states[:-1] if rules.must_throw(state)]
    return throwing[:: -1 - len(throwing) // CHECKS]


def turn_ends(rules, state):
    if rules.must_throw(state) or rules.outcome(state):
        return {state}
    return {end for move in rules.moves(state) for end in turn_ends(rules, rules.apply(state, move))}


def check_plays(rules, model, state):
    """Obstacles apart, of which a model tries only some placements, its plays are exactly those of the rules."""
    assert list(model.throws) == [throw.dice for throw in rules.possible_throws]
    for throw in rules.possible_throws:
        thrown = rules.apply(state, throw)
        expected = {model.node(end) for end in turn_ends(rules, thrown)}
        plays = set(model.plays(model.node(state), throw.dice))
        assert plays <= expected
        assert {play[0] for play in plays} == {end[0] for end in expected}
        assert plays == expected or rules.obstacles
        assert {end for move in rules.moves(thrown) for end in model.ends(rules, rules.apply(thrown, move))} == plays


@pytest.mark.parametrize("name", NAMES)
def test_a_model_plays_by_the_rules(name):
    rules, model, _ = random_game(name)
    for state in throwing_states(name):
        check_plays(rules, model, state)


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("tricktrack", "off," * 12 + "18,20,23|22,22,24"),  # coming home, then bearing off
        ("tricktrack", "off," * 12 + "19,21,21|20,20,23,23,24"),  # no piece moves twice at home
        ("tricktrack", "off," * 13 + "8,24|10,10,13,13,15,15,19,19"),  # one die only: the higher
        ("tricktrack", "12," * 13 + "12|1,1,2,3,3,5,5,6,6"),  # entering
        ("ur pieces=5", "off,off,9,10,14|8,12"),  # doubling, and turning back to capture
        ("ur pieces=5", "off,off,off,13,14|12"),  # passing in place of turning back
        ("ur with other pieces, rosettes", "8,10,11|"),  # a rosette gives no throw to who declines to double
        ("verlies-je-hoofd-niet players=2 knock_own=yes", "37,39,h3,h4|38,40"),  # bouncing back
        ("verlies-je-hoofd-niet players=2 finish=exact", "37,40,h1,h4|38"),  # no move past the goal
        ("verlies-je-hoofd-niet players=2 finish=easy", "39,h1,h2,h4|38"),  # a surplus, also from an end square
        ("verlies-je-hoofd-niet players=2 enter=any", "5|1"),  # entering with any throw knocks off
        ("verlies-je-hoofd-niet players=2 enter=tries", "h2|1"),  # one try only, with a pawn that has not finished
        ("verlies-je-hoofd-niet safe_start=yes", "8,19|11|22|21"),  # a start square shelters its owner alone
        ("verlies-je-hoofd-niet players=2 must_enter=yes", "1,9|15"),  # no duty while the start square is taken
        ("verlies-je-hoofd-niet players=2 must_knock=yes", "9,12|1,15"),  # entering is one of the knocks
        ("verlies-je-hoofd-niet players=2 must_knock=yes knock_own=yes", "9,12|30"),  # no duty to knock one's own
        ("verlies-je-hoofd-niet players=2 must_knock=yes must_enter=yes", "9|15"),  # entering goes first
        ("verlies-je-hoofd-niet players=2 must_knock=yes safe_start=yes", "5,18|21"),  # no duty to a safe pawn
        ("hindernis players=2 must_knock=yes", "9,24|15|12,26"),  # nor to one behind an obstacle
        ("hindernis players=2 finish=easy", "36,39|15|38,40"),  # a surplus carries over no obstacle
    ],
)
def test_a_model_knows_the_rare_rules(name, position):
    if name in CASES:
        game, rules = CASES[name]
    else:
        game, rules = (match := set_up(name)).game, match.rules
    check_plays(rules, model_for(game, rules), rules.position(position))


def test_the_track_model_counts_the_tries_for_a_six():
    match = set_up("verlies-je-hoofd-niet players=2 enter=tries", "h4|1")
    for misses in range(3):
        assert (match.state.seat, match.state.misses) == (0, misses)
        check_plays(match.rules, model_for(match.game, match.rules), match.state)
        match.play("roll:2")
        match.play("pass")


@pytest.mark.parametrize("name", NAMES)
def test_the_evaluation_is_the_one_that_is_trained(name):
    (rules, model, _), family = random_game(name), CASES[name][0].family
    weights = shipped_weights(rules.variant) if family == "ludo" else None

    def strength(view):
        if weights:
            return sum(weights[feature] for feature in view)
        of_ur = "ur-finkel" if rules.variant.finkel else "ur"
        network = shipped(network_name(rules.variant) if family == "tricktrack" else of_ur)
        return network.output(network.signal(view))

    for node in map(model.node, throwing_states(name)):
        odds = [exp(strength(view)) for view in model.views(node)]
        assert model.winner(node) is None
        assert model.chances(node) == pytest.approx([share / sum(odds) for share in odds], abs=1e-9)


@pytest.mark.parametrize("name", NAMES)
def test_a_finished_game_is_certain(name):
    rules, model, states = random_game(name)
    node, winner = model.node(states[-1]), rules.outcome(states[-1]).winner
    assert model.winner(node) == winner
    assert list(model.chances(node)) == [seat == winner for seat in range(rules.seats)]


@pytest.mark.parametrize("name", ["ur pieces=5", "verlies-je-hoofd-niet pieces=2"])
def test_the_search_averages_over_the_throws_by_their_odds(name):
    rules, model, _ = random_game(name)

    def expected(state, depth):
        if depth == 0 or rules.outcome(state):
            return model.chances(model.node(state))[0]
        total = 0
        for throw in rules.possible_throws:
            ends = turn_ends(rules, rules.apply(state, throw))
            total += throw.odds * expected(
                max(ends, key=lambda end: model.chances(model.node(end))[state.seat]), depth - 1
            )
        return total / sum(throw.odds for throw in rules.possible_throws)

    search = Expectimax(model, 0, Effort(5, clock=lambda: 0))
    for state in throwing_states(name)[:4]:
        assert search.chances(model.node(state), 2)[0] == pytest.approx(expected(state, 2))


@pytest.mark.parametrize("name", NAMES)
def test_every_level_has_a_legal_move_without_any_time(name):
    (rules, _, states), game = random_game(name), CASES[name][0]
    deciding = [state for state in states[:-1] if not rules.must_throw(state)]
    for state, level in zip(deciding[:: 1 + len(deciding) // 40], cycle(LEVELS)):
        assert best_move(game, rules, state, Effort(level, seconds=0, seed=0)) in rules.moves(state)


@pytest.mark.parametrize("limit", ["seconds", "patience", "cancelled"])
def test_the_search_stops_at_each_limit(limit):
    match, ticks = set_up("tricktrack", "| dice=2+5"), count()
    tick = PATIENCE / 10 if limit == "patience" else 1e-6
    effort = Effort(
        5,
        seconds=5e-6 if limit == "seconds" else None,
        cancelled=lambda: limit == "cancelled",
        clock=lambda: tick * next(ticks),
    )
    rules, model, _ = random_game("tricktrack")
    close_call = dict.fromkeys(model.ends(rules, match.state), 0.0)
    assert Expectimax(model, 0, effort).best(close_call) in close_call
    assert next(ticks) < 15
