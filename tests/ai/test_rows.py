import pytest

from game.ai.rows import WON, solution
from tests.ai.duels import computer, set_up

GAMES = ["kleine-molen", "boter-kaas-en-eieren"]


def results(rules, state, seat, player, seen):
    """Every winner that can come out when `player` has `seat` and the other tries every move."""
    if outcome := rules.outcome(state):
        return {outcome.winner}
    if (key := (state.cells, state.seat)) in seen:
        return set()
    seen.add(key)
    moves = [player(state)] if state.seat == seat else rules.moves(state)
    return set().union(*(results(rules, rules.apply(state, move), seat, player, seen) for move in moves))


def against_everything(name, seat):
    match, choose = set_up(name), computer(5, looks=1)  # with its time up at once

    def player(state):
        match.states[0] = state
        return choose(match)

    return results(match.rules, match.state, seat, player, set())


@pytest.mark.parametrize("name", GAMES)
def test_the_first_player_wins_against_every_defence(name):
    assert against_everything(name, 0) == {0}


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", GAMES)
def test_without_the_centre_it_never_loses(name, seat):
    winners = against_everything(f"{name} centre_first=no", seat)
    assert seat in winners
    assert 1 - seat not in winners


@pytest.mark.parametrize("name", GAMES)
def test_only_the_centre_wins_and_the_best_of_the_rest_draws(name):
    match = set_up(name)
    rules, solved = match.rules, solution(match.rules.variant)
    values = {move.text: solved.value(solved.position(rules.apply(match.state, move))) for move in match.legal}
    assert values.pop("@d4") < -WON / 2
    assert min(values.values()) == 0


def test_level_one_takes_a_row_but_often_fails_to_block_one():
    assert computer(1)(set_up("kleine-molen", "c3,c4|e3,e4 hand=1,1")).text == "@c5"
    threatened = set_up("kleine-molen", "c3,c4|d4 hand=1,2 turn=1")
    assert 3 <= sum(computer(1, seed=seed)(threatened).text == "@c5" for seed in range(20)) <= 14


def test_level_five_varies_a_drawn_opening():
    assert len({computer(5, seed=seed)(set_up("kleine-molen centre_first=no")).text for seed in range(6)}) > 1
