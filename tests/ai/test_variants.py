"""However a variant is made, its rules and its computer get the same value, and no other game's tables."""

from collections import defaultdict
from random import Random

import pytest

from game.ai.effort import Effort
from game.ai.players import best_move
from game.rules.catalog import GAMES
from game.rules.crossing import Halma
from game.rules.draughts import Draughts
from tests.ai.variants import CASES


def choice(game_id, rules, state, level=3):
    return best_move(GAMES[game_id], rules, state, Effort(level, seed=0, scale=0.05, clock=lambda: 0))


def first_decision(rules):
    state, random = rules.start(), Random(0)
    while len(legal := rules.legal(state)) < 2 or rules.must_throw(state):
        state = rules.apply(state, random.choice(legal)) if legal else rules.start()
    return state


@pytest.mark.parametrize("game_id", GAMES)
def test_an_empty_subclass_has_the_same_variant_and_gets_the_same_move(game_id):
    rules, heir = GAMES[game_id].rules(), GAMES[game_id].rules()
    heir.__class__ = type("Heir", (type(rules),), {})
    assert {heir.variant} == {rules.variant}
    state = first_decision(rules)
    assert choice(game_id, heir, state) == choice(game_id, rules, state)


def by_subclass():
    return type("Crowded", (Halma,), {"jumps_own": True})()


def by_attribute():
    rules = Halma()
    rules.moves(rules.start())
    rules.jumps_own = True
    return rules


@pytest.mark.parametrize("make", [by_subclass, by_attribute, lambda: Halma().varied(jumps_own=True)])
def test_every_way_to_change_a_field_reaches_the_attribute_the_rules_and_the_search(make):
    rules = make()
    assert rules.jumps_own
    assert rules.variant == Halma().variant._replace(jumps_own=True)
    assert choice("halma-dam", rules, rules.start()) not in Halma().moves(rules.start())


def test_the_parent_of_a_variant_stays_as_it_was():
    rules = Halma()
    rules.varied(jumps_own=True)
    assert not rules.jumps_own
    assert not rules.variant.jumps_own


def test_an_unknown_field_is_refused():
    with pytest.raises(ValueError, match="jump_own"):
        Halma().varied(jump_own=True)


def test_the_aim_of_a_draughts_variant_is_its_own_and_not_that_of_the_game_before():
    plain = Draughts("W:W33:B22")
    assert choice("dammen", plain, plain.start()).text == "33-29"
    assert choice("dammen", plain.varied(giveaway=True), plain.start()).text == "33-28"


def test_solo_with_another_finish_is_solved_for_that_finish():
    rules = GAMES["solo"].rules({"board": ".oo."})
    assert [choice("solo", rules.varied(finish=end), rules.start()).end for end in (0, 3)] == [0, 3]


def test_every_field_has_two_values_among_the_cases_that_the_searches_are_checked_on():
    values = defaultdict(set)
    for _, rules in CASES.values():
        for field, value in rules.variant._asdict().items():
            values[type(rules.variant).__name__, field].add(value)
    assert [field for field, seen in values.items() if len(seen) < 2] == []
