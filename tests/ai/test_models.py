"""The fast form of each game agrees with its rules, move for move and ending for ending."""

from dataclasses import replace
from random import Random

import pytest

from game.ai import hunts, mills
from game.ai.crossing import CrossingModel
from game.ai.enclosing.go import GoModel
from game.ai.enclosing.siege import SiegeModel
from game.ai.enclosing.wolf import WolfModel
from game.ai.search import WIN
from tests.ai.duels import set_up

MODELS = {
    "hoekdam": CrossingModel,
    "halma-dam": CrossingModel,
    "halma-dam pieces=10": CrossingModel,
    "gold-rush": CrossingModel,
    "go-dam": lambda rules, state: GoModel(),
    "belegering": lambda rules, state: SiegeModel(state),
    "wolf-en-schapen": lambda rules, state: WolfModel(),
    "wolven-en-schapen": lambda rules, state: hunts.model_of(rules, state.seat),
    "vos-en-ganzen": lambda rules, state: hunts.model_of(rules, state.seat),
    "vos-en-ganzen geese_back=yes": lambda rules, state: hunts.model_of(rules, state.seat),
    "molen": lambda rules, state: mills.model_of(rules),
    "molen protect_mills=yes": lambda rules, state: mills.model_of(rules),
    "grote-molen": lambda rules, state: mills.model_of(rules),
    "grote-molen protect_mills=yes": lambda rules, state: mills.model_of(rules),
}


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
    rules, random = set_up(name).rules, Random(seed)
    state = rules.start()
    model = MODELS[name](rules, state)
    while moves := rules.legal(state):
        if random.random() * stride < 1:
            check(rules, model, state)
        last, state = state, rules.apply(state, random.choice(moves))
    check(rules, model, state)
    return rules, model, last


@pytest.mark.parametrize("name", MODELS)
def test_a_model_follows_the_rules_through_a_random_game(name):
    rules, model, last = walk(name, seed=1, stride=6)
    if rules.quiet_limit:
        for quiet in (rules.quiet_limit - 1, rules.quiet_limit):
            check(rules, model, replace(last, quiet=quiet))


def test_go_dam_captures_agree_with_the_rules_on_scattered_boards():
    rules, random = set_up("go-dam").rules, Random(0)
    for _ in range(15):
        squares = random.sample(rules.grid.names, 26)
        own = random.randint(14, 24)
        check(rules, GoModel(), rules.position(",".join(squares[:own]) + "|" + ",".join(squares[own:])))


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("hoekdam", "5|46 turn=0"),  # only a pass
        ("gold-rush", "c5,d5,e5,c6,d6,e6,c7,d7,e7|a3 turn=1"),  # the goal is filled
        ("belegering", "46|41,37"),  # shut in
        ("go-dam", "46|41"),
        ("wolf-en-schapen", "10,46|5 turn=1"),
        ("vos-en-ganzen", "c3,c5,e5,e3,b4,f4,d1|d2 turn=1"),  # captures that go round to their start
        ("vos-en-ganzen", "d7,e7,c6,c5,d6,e5|c7 turn=1"),
        ("wolven-en-schapen", "c5,d5,e5,c6,d6,e6,c7,d7,e7|a3,g3 turn=1"),
        ("molen protect_mills=yes", "a1,d1,b4|a7,d7,g7"),  # flying, with every victim in a mill
        ("molen", "a1,g1,a7,g7|d1,a4,g4,d7"),
        ("grote-molen", "b2,c2,e2,d3|b6,c6,d6,f4"),
    ],
)
def test_a_model_follows_the_rules_in_a_rare_position(name, position):
    match = set_up(name, position)
    check(match.rules, MODELS[name](match.rules, match.state), match.state)
