"""What the table says beforehand of squares and of danger is what happens when it is played."""

from dataclasses import replace
from random import Random

import pytest

from game.rules.catalog import GAMES
from game.rules.goose import GEESE, LAST, Goose
from game.rules.goose_squares import Fate, square_rule


def landings(rules, number, chips):
    """The states after a throw of two onto a square, or after each choice there."""
    state = rules.position(f"{number - 2}:{chips}|0:{chips}")
    state = rules.apply(state, rules.find(state, "roll:1+1"))
    return [rules.apply(state, choice) for choice in rules.moves(state)] if state.seat == 0 else [state]


@pytest.mark.parametrize("wait", ["rescue", "short"])
@pytest.mark.parametrize("chips", [10, 0])
def test_a_square_does_what_its_rule_says(chips, wait):
    rules = Goose(players=2).varied(chips=bool(chips), wait=wait)
    for number in range(2, LAST):
        fates = tuple(
            Fate(new.squares[0], chips - new.chips[0], new.waits[0]) for new in landings(rules, number, chips)
        )
        rule = square_rule(rules, number)
        assert (rule.kind == "goose") == (number in GEESE)
        assert rule.fates == (() if number in GEESE else fates)
    for (low, high), end in square_rule(rules, 0).flights:
        assert rules.apply(rules.start(), rules.find(rules.start(), f"roll:{low}+{high}")).squares[0] == end
        assert square_rule(rules, end).flights == (((low, high), end),)


@pytest.mark.parametrize("bump_fee", [False, True])
def test_a_plain_square_has_the_fee_of_the_options(bump_fee):
    rules = Goose(players=2, bump_fee=bump_fee)
    state = rules.position("1:10|3:10")
    assert square_rule(rules, 3).bump_fee == 10 - rules.apply(state, rules.find(state, "roll:1+1")).chips[1]


def captured(rules, before, after):
    return set(before.held(after.seat)) - set(after.held(after.seat))


def besieged(rules, before, after):
    stuck = set(after.held(after.seat)) - {move.start for move in rules.moves(after)}
    return {point for point in stuck if set(rules.grid.neighbours(point)) & set(after.held(before.seat))}


@pytest.mark.parametrize(("game", "harmed"), [("go-dam", captured), ("belegering", besieged)])
def test_the_pieces_in_danger_are_those_that_some_reply_harms(game, harmed):
    rules, random, found = GAMES[game].rules(), Random(3), set()
    for number in range(16):
        points = random.sample(rules.grid.points, 10 + number)
        state = replace(rules.start(), cells=rules.cells_of(points[::2], points[1::2]), seat=number % 2)
        turned = replace(state, seat=1 - state.seat)
        replies = [harmed(rules, turned, rules.apply(turned, reply)) for reply in rules.moves(turned)]
        assert rules.endangered(state) == sorted(set().union(*replies))
        found.add(bool(any(replies)))
    assert found == {False, True}
    assert rules.endangered(rules.start()) == []
