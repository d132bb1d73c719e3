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
from game.rules.catalog import GAMES, read_options

MODELS = {
    "hoekdam": CrossingModel,
    "halma-dam": CrossingModel,
    "halma-dam pieces=10": CrossingModel,
    "gold-rush": CrossingModel,
    "go-dam": lambda rules, state: GoModel(),
    "belegering": lambda rules, state: SiegeModel(),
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
    game_id, *options = name.split()
    rules, random = GAMES[game_id].rules(read_options(options)), Random(seed)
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
    rules, model, last = walk(name, seed=1, stride=12)
    if rules.quiet_limit:
        for quiet in (rules.quiet_limit - 1, rules.quiet_limit):
            check(rules, model, replace(last, quiet=quiet))
