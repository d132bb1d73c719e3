"""The search and its levels, on real games."""

import gc

import pytest

from game.ai import mills
from game.ai.effort import Effort
from game.ai.players import best_move
from game.ai.search import NODES_A_LOOK, SKILLS, AlphaBeta
from game.play.match import LEVELS
from game.rules.catalog import GAMES
from tests.ai.duels import computer, set_up

FAMILIES = ("crossing", "enclosing", "hunts", "mills", "rows")
IDS = [game.id for game in GAMES.values() if game.family in FAMILIES]


def standing_clock():
    return 0.0


@pytest.mark.parametrize("game_id", IDS)
def test_every_level_moves_legally_without_any_time(game_id):
    match = set_up(game_id)
    for level in LEVELS * 2:
        if not match.outcome:
            move = best_move(match.game, match.rules, match.state, Effort(level, seconds=0, seed=level))
            assert move in match.legal
            match.play(move.text)


@pytest.mark.parametrize("name", ["hoekdam", "go-dam", "belegering", "vos-en-ganzen", "molen", "wolf-en-schapen"])
def test_openings_vary_with_the_seed_and_only_with_it(name):
    def opening(seed):
        match, player = set_up(name), computer(5, seed=seed, looks=6)
        for _ in range(4):
            match.play(player(match).text)
        return tuple(move.text for move in match.moves)

    assert len({opening(seed) for seed in range(5)}) > 1
    assert opening(0) == opening(0)


def searched(effort):
    match = set_up("molen")
    model = mills.model_of(match.rules.variant)
    search = AlphaBeta(model, match.state, effort)
    search.best(model.children(search.root))
    return search.nodes


def test_a_level_keeps_to_its_scaled_nodes():
    budget = SKILLS[4].nodes * 0.02
    assert budget <= searched(Effort(4, scale=0.02, seed=0, clock=standing_clock)) <= budget + NODES_A_LOOK


def test_a_cancelled_search_stops_after_the_first_ply():
    assert searched(Effort(5, cancelled=lambda: True, clock=standing_clock)) == len(set_up("molen").legal) + 1


def test_the_collector_runs_again_after_a_search():
    computer(2)(set_up("molen"))
    assert gc.isenabled()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level):
    match = set_up("molen", "a1,d1,g4,b4,d6|c5,e5,d3")
    for seed in range(5):
        assert computer(level, seed=seed)(match).text.startswith("g4-g1x")


@pytest.mark.parametrize("level", LEVELS)
def test_the_leader_does_not_allow_a_third_repetition(level):
    match = set_up("molen", "a1,g7,b2,f6,c3,e5,d7|g1,a7,f2,b6 turn=1")
    match.play_all(["g1-g4", "c3-c4", "g4-g1", "c4-c3", "g1-g4", "c3-c4", "g4-g1"])
    assert "c4-c3" not in {computer(level, seed=seed, looks=5)(match).text for seed in range(30)}


def test_level_one_overlooks_a_threat_that_level_five_parries():
    match = set_up("molen", "d6,f4|a1,d1 hand=7,7")
    assert {computer(5, seed=seed, looks=20)(match).text for seed in range(5)} <= {"@g1"}
    assert sum(computer(1, seed=seed)(match).text != "@g1" for seed in range(20)) >= 10
