"""Tricktrack's shortcuts make nothing but legal moves."""

from random import Random

import pytest

from game.play.match import Match
from game.play.picker import DICE
from game.play.tricktrack_picker import TricktrackPicker
from game.rules.catalog import GAMES
from game.rules.core import Move


def picker_of(match):
    return TricktrackPicker(
        match.rules, match.state, match.legal, dict(zip(DICE, match.state.dice, strict=False)), sums=True
    )


def picked(position, *picks):
    """The steps that the picks make, or the key of the refusal, or else that of the prompt."""
    picker = picker_of(Match(GAMES["tricktrack"], {"pieces": "5"}, position=position))
    *_, result = map(picker.pick, picks)
    if isinstance(result, Move):
        return " ".join(step.text for step in picker.steps(result))
    return (result or picker.prompt()).key


@pytest.mark.parametrize(
    ("position", "picks", "result"),
    [
        ("2,9,9,9,9|20 dice=3+5", "2 10", "2/3 5/5"),
        ("2,9,9,9,9|20 dice=4+4", "2 10", "2/4 6/4"),
        ("2,9,9,9,9|5,5 dice=3+5", "2 10", "2/5 7/3"),
        ("2,9,9,9,9|5,5,7,7 dice=3+5", "9 2", "refusal.closed"),
        ("2,9,9,9,9|10,10 dice=3+5", "2 10", "refusal.closed"),
        ("2,9,9,9,9|5 dice=3+5", "2 10", "prompt.by_way_of"),
        ("2,9,9,9,9|5 dice=3+5", "2 10 5", "2/3 5/5"),
        ("2,9,9,9,9|5 dice=3+5", "2 10 7", "2/5 7/3"),
        ("2,9,9,9,9|5 dice=3+5", "2 10 die:1", "2/5 7/3"),
        ("9,9,9,9| dice=3+5", "hand:0 8", "0/3 3/5"),
        ("9,9,9| dice=3+5", "hand:0 8", "refusal.enter_first"),
        ("19,20,20,20,20| dice=1+2", "19 22", "refusal.no_adding"),
        ("2,9,9,9,9|20 dice=3+5", "2 die:1", "2/5"),
        ("2,9,9,9,9|20 dice=3+5", "die:0", "prompt.move_with"),
        ("2,9,9,9,9|20 dice=3+5", "die:0 die:0", "prompt.play_die"),
        ("2,9,9,9,9|20 dice=3+5", "die:0 2 7", "refusal.other_die"),
        ("2,9,9,9,9|5,5 dice=3+5", "2 die:0", "refusal.closed"),
        ("2,9,9,9,9|5,5,12,12 dice=3+5", "die:0", "refusal.die_stuck"),
        ("23,23,off,off,off| dice=3+6", "23 die:1", "23/6"),
    ],
)
def test_what_picks_make(position, picks, result):
    assert picked(position, *picks.split()) == result


@pytest.mark.parametrize("seed", range(4))
def test_every_sum_of_a_game_is_two_legal_moves_of_one_piece(seed):
    match, random, sums = Match(GAMES["tricktrack"], {"pieces": "5"}, seed=seed), Random(seed), 0
    while not match.outcome:
        rules, state = match.rules, match.state
        for first, second in rules.sums(state):
            assert first.text in [move.text for move in rules.legal(state)]
            assert second.text in [move.text for move in rules.legal(rules.apply(state, first))]
            assert second.start == first.end
            sums += 1
        match.play(random.choice(match.legal).text)
    assert sums
