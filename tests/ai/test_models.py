"""The fast form of each game agrees with its rules, move for move and ending for ending."""

from dataclasses import replace
from importlib import import_module
from random import Random
from unittest.mock import patch

import pytest

from game.ai import search
from game.ai.effort import Effort
from game.ai.rows import solution
from game.ai.search import WIN
from tests.ai.variants import CASES, of_families


def model_in_use(game, rules, state):
    """The model that the game's computer hands to the search."""
    with patch.object(search, "AlphaBeta", side_effect=InterruptedError) as spy, pytest.raises(InterruptedError):
        import_module(f"game.ai.{game.family}").choose(rules, state, Effort(1))
    return spy.call_args.args[0]


def check(rules, model, state):
    node, outcome = model.node(state), rules.outcome(state)
    if outcome and outcome.reason == "end.repetition":  # which the search keeps track of, not the model
        return
    children = model.children(node)
    moves = {model.node(rules.apply(state, move)): move for move in rules.legal(state)}
    assert sorted(children) == sorted(moves), rules.show(state)
    for child in children[::5]:
        assert model.node(rules.apply(state, model.move_between(node, child, rules.legal(state)))) == child
    if outcome:
        assert model.evaluate(node) == {state.seat: WIN, None: 0, 1 - state.seat: -WIN}[outcome.winner]


def walk(name, seed, stride):
    (game, rules), random = CASES[name], Random(seed)
    state = rules.start()
    model = model_in_use(game, rules, state)
    while moves := rules.legal(state):
        if random.random() * stride < 1:
            check(rules, model, state)
        last, state = state, rules.apply(state, random.choice(moves))
    check(rules, model, state)
    return rules, model, last


@pytest.mark.parametrize("name", of_families("crossing", "enclosing", "hunts", "mills"))
def test_a_model_follows_the_rules_through_a_random_game(name):
    rules, model, last = walk(name, seed=1, stride=6)
    if rules.quiet_limit:
        for quiet in (rules.quiet_limit - 1, rules.quiet_limit):
            check(rules, model, replace(last, quiet=quiet))


@pytest.mark.parametrize("name", of_families("rows"))
def test_a_solved_game_has_the_values_that_follow_from_its_rules(name):
    rules, random = CASES[name][1], Random(1)
    solved = solution(rules.variant)

    def result(state):
        value = solved.value(solved.position(state))
        return (value > 0) - (value < 0)

    for _ in range(10):
        state = rules.start()
        while moves := rules.legal(state):
            state = rules.apply(state, random.choice(moves))
            if not (outcome := rules.outcome(state)):
                assert result(state) == max((-result(rules.apply(state, m)) for m in rules.moves(state)), default=0)
            elif outcome.winner is not None:
                assert result(state) == -1


def test_go_dam_captures_agree_with_the_rules_on_scattered_boards():
    (game, rules), random = CASES["go-dam"], Random(0)
    model = model_in_use(game, rules, rules.start())
    for _ in range(15):
        squares = random.sample(rules.grid.names, 26)
        own = random.randint(14, 24)
        check(rules, model, rules.position(",".join(squares[:own]) + "|" + ",".join(squares[own:])))


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("hoekdam", "5|46 turn=0"),  # only a pass
        ("gold-rush", "c5,d5,e5,c6,d6,e6,c7,d7,e7|a3 turn=1"),  # the goal is filled
        ("hoekdam swap=yes", "46|41,37"),  # only a swap
        ("hoekdam swap=yes", "5|46 turn=0"),  # a pass, as there is no swap either
        ("halma-dam swap=yes", "46,1|41,37 quiet=39"),  # a swap, or a step back and the count
        ("gold-rush swap=yes", "c5,d5,e5,c6,d6,e6,c7,d7,b5|e7,g3 turn=1"),  # not blocked
        ("halma-dam pieces=10 swap=yes", "1,2,3,4,5,6,7,8,9,15|10,46"),  # a swap fills the goal
        ("halma-dam pieces=10 swap=yes", "45|40,34,41,42,43,44,46,47,48,49,50"),  # or the other's
        ("halma-dam pieces=10 swap=yes", "1,2,3,4,5,6,7,8,9,10|41,42,43,44,45,46,47,48,49,50"),  # both are full
        ("belegering prisoners=yes", "41,31,20|46,1"),  # a prisoner in the corner
        ("belegering prisoners=yes", "41,37,42,33,20|46,47,1"),  # two at once
        ("belegering prisoners=yes", "41,37,42,33,20|46,47,1 taken=2,2"),  # the third and a fourth
        ("belegering prisoners=yes", "41,31|46"),  # the last piece
        ("belegering prisoners=yes", "41,31,20|46,1 quiet=59 taken=0,1"),  # a prisoner puts off the count
        ("belegering prisoners=yes", "28,33|5,1 quiet=60 taken=0,1"),  # prisoners count before freedom
        ("belegering prisoners=yes", "28,33|5,1 quiet=60 taken=1,1"),
        ("belegering", "46|41,37"),  # shut in
        ("belegering with other ways", "1|46 turn=1"),  # shut in, as Black cannot go back
        ("go-dam", "46|41"),
        ("go-dam with other quiet_limit, army", "46,47|1,2,3 quiet=90"),  # the larger army has lost more
        ("wolf-en-schapen", "10,46|5 turn=1"),
        ("vos-en-ganzen", "c3,c5,e5,e3,b4,f4,d1|d2 turn=1"),  # captures that go round to their start
        ("vos-en-ganzen", "d7,e7,c6,c5,d6,e5|c7 turn=1"),
        ("vos-en-ganzen with other flock_ways", "d1,c2,e2,d3|d7"),  # no goose stands on a diagonal
        ("wolven-en-schapen", "c5,d5,e5,c6,d6,e6,c7,d7,e7|a3,g3 turn=1"),
        ("molen protect_mills=yes", "a1,d1,b4|a7,d7,g7"),  # flying, with every victim in a mill
        ("molen", "a1,g1,a7,g7|d1,a4,g4,d7"),
        ("grote-molen", "b2,c2,e2,d3|b6,c6,d6,f4"),
    ],
)
def test_a_model_follows_the_rules_in_a_rare_position(name, position):
    game, rules = CASES[name]
    state = rules.position(position)
    model = model_in_use(game, rules, state)
    check(rules, model, state)
    for move in rules.legal(state):
        if rules.outcome(after := rules.apply(state, move)):
            check(rules, model, after)
