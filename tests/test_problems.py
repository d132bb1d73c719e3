"""The shipped problems hold, and the miner finds more like them."""

from dataclasses import replace

import pytest

from game.ai.effort import never
from game.ai.proof.lines import ProofLines, judge
from game.ai.proof.prover import PROVERS
from game.ai.proof.trees import RulesTree, tree_of
from game.play.problem import GRADES, played
from game.rules.catalog import GAMES
from game.storage.problems import PROBLEMS, games_with_problems, read_problems, shipped_problems
from game.tools.mine_problems import SEAMS, ProblemMiner, figure
from game.tools.problem_trial import ProblemTrial, solved_keys

ALL = [problem for game_id in games_with_problems() for problem in shipped_problems(game_id)]


def keys_of(problem, tree):
    rules, start = problem.rules(), problem.start()
    lines = ProofLines(rules, PROVERS[problem.goal](tree, tree.node(start)))
    return [move.text for move, _ in lines.keys(start, len(problem.solution))]


def test_there_are_enough_of_every_grade():
    assert len(ALL) >= 300
    assert len(games_with_problems()) == len(list(PROBLEMS.iterdir())) >= 8
    assert all(sum(problem.grade == grade for problem in ALL) >= 30 for grade in GRADES)


def test_all_replay_to_their_goal():
    assert [each for game_id in games_with_problems() for each in read_problems(PROBLEMS / f"{game_id}.toml")] == ALL


def test_no_position_stands_twice_not_even_mirrored():
    """The miner ends each id with the figure of its position."""
    assert len({problem.id.rpartition("-")[2] for problem in ALL}) == len(ALL)
    assert [each.id for each in ALL[::20] if not each.id.endswith(figure(each.rules(), each.start()))] == []


@pytest.mark.parametrize("game_id", games_with_problems())
def test_a_problem_of_each_game_has_one_key(game_id):
    problem = next(problem for problem in shipped_problems(game_id) if problem.length == 2)
    assert keys_of(problem, tree_of(problem.rules(), problem.start())) == [problem.solution[0]]


@pytest.mark.parametrize("game_id", ["slagdam", "wolf-en-schapen", "wolven-en-schapen"])
def test_the_rules_themselves_give_the_same_key(game_id):
    problem = next(problem for problem in shipped_problems(game_id) if problem.length > 1 and problem.goal == "win")
    assert keys_of(problem, RulesTree(problem.rules())) == [problem.solution[0]]


def test_a_deep_combination_is_judged_move_by_move():
    problem = next(each for each in shipped_problems("dammen") if each.grade == GRADES[-1] and each.goal == "gain")
    key, *rest = problem.solution
    assert judge(problem, (key,), cancelled=never) == (True, tuple(rest))
    rules, start = problem.rules(), problem.start()
    wrong = next(move.text for move in rules.legal(start) if move.text != key)
    holds, (reply,) = judge(problem, (wrong,), cancelled=never)
    assert not holds
    assert reply in [move.text for move in rules.legal(played(rules, start, [wrong]))]


def test_a_position_with_a_slower_second_win_is_no_problem():
    game = GAMES["kleine-molen"]
    rules = game.rules({})
    state = played(rules, rules.start(), ["@d4", "@c4", "@c3", "@e4"])
    trial = ProblemTrial(game, rules, tree_of(rules, state), state, "win")
    assert trial.plies(3, 0, 1000) == 1
    assert solved_keys(rules, state) > 1
    assert trial.solution(1) == ()


def test_a_sheep_that_costs_the_game_is_no_gain():
    rules = GAMES["wolven-en-schapen"].rules({})
    held = {"w": "a4 d4 f5 c5 c6 c7 d5 d6 d7 e6 e7", "b": "e5 c1"}
    marks = {point: mark for mark, points in held.items() for point in points.split()}
    state = rules.start()
    state = replace(state, cells="".join(marks.get(name, ".") for name in rules.grid.names), seat=1)
    tree = tree_of(rules, state)
    assert [move.text for move in rules.legal(state) if move.text.startswith("e5xc3")] == ["e5xc3:d4"]
    after = tree.node(played(rules, state, ["e5xc3:d4"]))
    prover = PROVERS["gain"](tree, tree.node(state))
    assert prover.ahead(after, -1)
    assert not prover.holds(after, 0)


def test_the_miner_finds_a_problem_with_one_key():
    room = dict.fromkeys(GRADES, 0) | {1: 1}
    (problem,) = ProblemMiner("kleine-molen", 0, set(), room).mine(seconds=60)
    assert keys_of(problem, RulesTree(problem.rules())) == [problem.solution[0]]
    assert set(games_with_problems()) <= set(SEAMS)
