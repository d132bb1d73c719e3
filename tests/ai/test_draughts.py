"""How the draughts player plays. Its clock counts looks instead of time, so every run is the same."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from game.ai.draughts import choose
from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import UNIT, model_of
from game.ai.draughts.player import SKILLS, analyse
from game.ai.draughts.search import PLY, WIN
from game.ai.effort import Effort
from game.rules.draughts import ROWS_AND_COLUMNS, Draughts, EnglishDraughts, Giveaway

KINDS = (Draughts, EnglishDraughts, Giveaway)
LOOK = 0.001  # the seconds that pass at each look at the clock


def effort(level=5, *, looks=12, seed=0, **settings):
    return Effort(level, seconds=looks * LOOK, seed=seed, clock=count(0, LOOK).__next__, **settings)


def computer(level, **settings):
    return lambda rules, state, random: choose(rules, state, effort(level, seed=random.random(), **settings))


def at_random(rules, state, random):
    return random.choice(rules.moves(state))


def winner(rules, players, seed=0):
    state, random = rules.start(), Random(seed)
    while not (outcome := rules.outcome(state)):
        state = rules.apply(state, players[state.seat](rules, state, random))
    return outcome.winner


def after(rules, *texts):
    state = rules.start()
    for text in texts:
        state = rules.apply(state, rules.find(state, text))
    return state


def score(kind, fen):
    own, foe, kings, code, seat = Position.of(kind(fen).start().cells, kind(fen).start().seat)
    return model_of(kind().variant).score_with_kings(own, foe, kings, code, seat, 0)


def test_a_king_without_diagonals_is_not_thought_to_capture_along_one():
    rules = Draughts("W:WK28,46:B22,5").varied(king_ways=ROWS_AND_COLUMNS)
    assert choose(rules, rules.start(), effort()) in rules.moves(rules.start())


@pytest.mark.parametrize("level", [4, 5])
def test_it_gives_men_to_take_more(level):
    rules = Draughts()
    assert choose(rules, after(rules, "33-28", "18-22", "39-33"), effort(level)).text == "22-27"


@pytest.mark.parametrize(
    ("kind", "fen"),
    [
        (Draughts, "W:W28,32,33:B3"),
        (Draughts, "W:WK47,38,39:B7,9"),
        (Draughts, "W:WK46,K47,K48,K49,K50:BK2"),
        (EnglishDraughts, "W:WK46,K48,K50:BK2"),
        (Giveaway, "W:WK46,K48,K50:BK2"),
    ],
)
def test_it_converts_a_won_ending(kind, fen):
    assert winner(kind(fen), (computer(5, looks=40), computer(3))) == 0


def having_seen(rules, state, move):
    """The state, in a game where the position after `move` has stood twice."""
    following = rules.apply(state, move)
    return replace(state, quiet=8, earlier=((following.cells, following.seat),) * 2)


def test_ahead_it_avoids_a_repetition():
    rules = Draughts("W:WK46,K47,K48,K49,K50,36:BK2,K4")
    favourite = choose(rules, replace(rules.start(), quiet=8), effort())
    state = having_seen(rules, rules.start(), favourite)
    assert rules.outcome(rules.apply(state, favourite)).reason == "end.repetition"
    assert choose(rules, state, effort()) != favourite


def test_behind_it_takes_a_repetition():
    rules = Draughts("B:WK46,K47,K48,K49,K50,36:BK2,K4")
    for text in ("2-7", "4-15"):
        move = rules.find(rules.start(), text)
        assert choose(rules, having_seen(rules, rules.start(), move), effort()) == move


def test_ahead_it_moves_a_man_before_the_quiet_count_runs_out():
    rules = Draughts("W:WK46,K47,K48,K49,K50,36:BK2,K4")
    assert choose(rules, replace(rules.start(), quiet=rules.quiet_limit - 1), effort()).text == "36-31"


@pytest.mark.parametrize(("plies", "wins"), [(2, False), (3, True)])
def test_a_win_counts_only_within_the_count_against_a_lone_king(plies, wins):
    rules = Draughts("W:WK18,K47:BK15")
    state = replace(rules.start(), ending=plies)
    assert wins_within(rules, state) == wins
    assert analyse(rules, state, effort())[1].score == (WIN - plies * PLY if wins else 0)


def wins_within(rules, state):
    """Whether white forces a win, by the rules alone."""
    if outcome := rules.outcome(state):
        return outcome.winner == 0
    return (all if state.seat else any)(wins_within(rules, rules.apply(state, move)) for move in rules.moves(state))


@pytest.mark.parametrize(("kind", "gives"), [(Draughts, False), (Giveaway, True)])
def test_only_in_slagdam_it_gives_its_last_man_away(kind, gives):
    rules = kind("W:W32:B23")
    assert (choose(rules, rules.start(), effort()).text == "32-28") == gives


@pytest.mark.parametrize("kind", [Draughts, EnglishDraughts])
def test_the_weights_value_material(kind):
    even, a_man_up, a_king_up = (score(kind, f"W:W{white}:B1-15") for white in ("36-50", "33,36-50", "K33,36-50"))
    assert abs(even) < a_man_up < a_king_up


def test_three_kings_against_one_count_as_a_draw_and_four_do_not():
    assert 0 < score(Draughts, "W:WK46,K47,K48:BK2") < UNIT < score(Draughts, "W:WK46,K47,K48,K49:BK2")


@pytest.mark.parametrize("kind", KINDS)
def test_level_three_beats_random_play_from_both_seats(kind):
    player = computer(3, scale=0.05)
    assert (winner(kind(), (player, at_random)), winner(kind(), (at_random, player))) == (0, 1)


def test_level_one_both_wins_and_loses_against_random_play():
    assert {winner(Draughts(), (computer(1), at_random), seed) for seed in range(6)} >= {0, 1}


@pytest.mark.parametrize("kind", KINDS)
def test_openings_vary_with_the_seed_alone(kind):
    rules = kind()
    firsts = [[choose(rules, rules.start(), effort(looks=4, seed=seed)) for seed in range(8)] for _ in range(2)]
    assert firsts[0] == firsts[1]
    assert len(set(firsts[0])) > 1


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("settings", [{"looks": 0}, {"looks": 1000, "cancelled": lambda: True}])
def test_without_time_it_stops_at_the_first_look_with_a_legal_move(kind, settings):
    rules = kind("W:WK46,K48,K50,31-35:BK1,K3,K5,16-20")
    move, search = analyse(rules, rules.start(), effort(**settings))
    assert move in rules.legal(rules.start())
    assert search.nodes <= 256


def test_the_scale_shrinks_the_node_budget():
    rules = Draughts()
    assert analyse(rules, rules.start(), effort(4, looks=1000, scale=0.02))[1].nodes == SKILLS[4].nodes // 50


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_the_moves_that_it_gave_in_the_first_release(kind):
    rules = kind()
    chosen = [choose(rules, rules.start(), effort(2, seed=seed)).text for seed in range(6)]
    assert chosen == ["31-26", "33-28", "31-26", "31-27", "34-29", "32-28"]
