from functools import cache
from random import Random

import pytest

from game.ai.enclosing.wolf import WolfModel
from game.rules.core import Outcome
from game.rules.enclosing import SHEEP, WOLF
from tests.ai.duels import at_random, computer, play_out, set_up


def test_the_wolf_table_agrees_with_playing_every_line_out():
    rules, random, model = set_up("wolf-en-schapen").rules, Random(0), WolfModel()

    @cache
    def winner(state):
        if outcome := rules.outcome(state):
            return outcome.winner
        wins = any(winner(rules.apply(state, move)) == state.seat for move in rules.moves(state))
        return state.seat if wins else 1 - state.seat

    winners = []
    for _ in range(30):
        sheep = ",".join(map(str, random.sample(range(6, 16), 5)))
        state = rules.position(f"{sheep}|{random.randint(1, 5)} turn={random.randrange(2)}")
        winners.append(winner(state))
        assert model.sheep_win(model.node(state)) == (winners[-1] == SHEEP), rules.show(state)
    assert set(winners) == {SHEEP, WOLF}


@pytest.mark.parametrize("square", range(1, 6))
def test_the_sheep_shut_in_the_best_wolf_wherever_he_starts(square):
    match = set_up("wolf-en-schapen")
    match.play(f"@{square}")
    assert play_out(match, computer(5, looks=1), computer(5, looks=3)) == Outcome(SHEEP, "end.shut_in")


def test_the_wolf_gets_past_a_smaller_flock_without_the_table():
    assert play_out(set_up("wolf-en-schapen", "47,48,49|23"), computer(4), computer(4)).winner == WOLF


@pytest.mark.parametrize("name", ["go-dam", "belegering"])
def test_it_beats_random_play(name):
    assert play_out(set_up(name), computer(4), at_random()).winner == 0


def test_the_last_move_of_a_siege_wins_the_count():
    match = set_up("belegering", "17,21,29|22,23,27 turn=1 quiet=79")
    winners = {match.rules.outcome(match.rules.apply(match.state, move)).winner for move in match.legal}
    assert winners > {1}
    assert play_out(match, None, computer(5)) == Outcome(1, "end.more_freedom")
