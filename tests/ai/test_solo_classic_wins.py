"""The table of the classic game against its known figures and against the search."""

import math
from random import Random

import pytest

from game.ai.solo import classic_wins, last_solvable, solve
from game.ai.solo.search import Budget, first_answer
from game.ai.solo.solver import BitPuzzle
from game.play.level import Level
from game.rules.solo import CLASSIC
from game.tools.solo_table import reachable
from tests.ai.solo_play import after, solves

LEVEL = Level({}, CLASSIC)
REACHABLE = [1, 2, 8, 39, 171, 719, 2757, 9751]  # up to symmetry, after 1 to 8 jumps
WINNING = [1, 2, 8, 38, 164, 635, 2089, 6174]


def test_the_table_has_half_of_the_winning_positions():
    assert 2 * len(classic_wins.entries()) == 1_679_072
    assert classic_wins.TABLE_FILE.stat().st_size < 700_000


def test_the_first_eight_jumps():
    space = BitPuzzle(LEVEL).space()
    layer = [space.root]
    for count, winning in zip(REACHABLE, WINNING, strict=True):
        distinct = {space.key(child): child for child in space.children(layer)}
        assert (len(distinct), sum(map(classic_wins.wins, distinct))) == (count, winning)
        layer = list(distinct.values())


def test_the_tool_counts_the_same():
    assert [len(layer) for layer in reachable(len(REACHABLE))[1:]] == REACHABLE


@pytest.mark.parametrize("finish", ["", "d4"])
def test_the_table_agrees_with_the_search_and_needs_no_time(finish):
    level, random, statuses = LEVEL._replace(finish=finish), Random(finish), set()
    rules, solution = level.rules(), solve(level, [], 0).jumps
    for kept in range(18, 30):
        played = [*solution[:kept], random.choice(rules.moves(after(level, solution[:kept]))).text]
        verdict = solve(level, played, 0)
        searched = first_answer(BitPuzzle(level, played).space(), Budget())
        assert verdict.status == ("solvable" if searched.winning else "unsolvable")
        assert solves(level, [*played, *verdict.jumps]) == bool(searched.winning)
        statuses.add(verdict.status)
    assert statuses == {"solvable", "unsolvable"}


def test_the_quickest_loss_is_seen_and_taken_back():
    played = ["d2-d4", "d5-d3", "b4-d4", "d3-d5"]
    assert solve(LEVEL, played, 0).status == "unsolvable"
    assert last_solvable(LEVEL, [*played, "d6-d4"], 0) == 3


@pytest.mark.parametrize(
    "level",
    [
        Level({}, "--.oo--/--ooo--/ooooooo/ooooooo/ooooooo/--ooo--/--ooo--"),
        Level({}, "--o.o--/--ooo--/ooooooo/ooooooo/ooooooo/--ooo--/--ooo--", "d4"),
        LEVEL._replace(finish="d1"),
    ],
    ids=["another class", "not reached from the classic start", "another finish"],
)
def test_what_the_table_does_not_cover_is_searched(level):
    assert solve(level, [], 0).status == "unknown"
    assert solves(level, solve(level, [], math.inf).jumps)
