"""Daily and random puzzles."""

from datetime import date

import pytest

from game.ai.effort import OutOfBudget
from game.ai.solo import daily, generator, random_level
from game.ai.solo.odds import chance
from game.ai.solo.search import Budget
from game.ai.solo.solver import BitPuzzle
from game.rules.solo import chains
from tests.ai.solo_play import solves


@pytest.mark.parametrize(
    ("day", "board", "par"),
    [
        (date(2027, 1, 4), "--...--/--...--/......./.ooooo./.oo.oo./--o.o--/--...--", 6),
        (date(2028, 2, 29), "-....-/..oo../.oooo./.oooo./..oo../-....-", 5),
        (date(2030, 12, 25), "..o../o.o../ooooo/ooo../.ooo.", 9),
    ],
)
def test_a_day_has_the_same_puzzle_everywhere(day, board, par):
    level = daily(day)
    assert (level.board, level.par, level.names) == (board, par, {})
    assert solves(level, level.solution)


def test_random_puzzles_are_solvable_and_get_harder():
    levels = [random_level(difficulty, seed=0) for difficulty in generator.GRADES]
    assert all(solves(level, level.solution) and level.par == chains(level.solution) for level in levels)
    chances = [chance(BitPuzzle(level).space(), generator.MEASURING_WIDTH, Budget()) for level in levels]
    assert chances == sorted(set(chances), reverse=True)


def test_seeds_give_different_puzzles():
    assert len({random_level(1, seed).board for seed in range(10)}) >= 8


def test_the_nearest_miss_will_do_when_no_figure_fits(monkeypatch):
    monkeypatch.setitem(generator.GRADES, 1, generator.Grade(range(6, 8), (10**9, 10**10)))
    level = random_level(1, 0)
    assert solves(level, level.solution)


def test_a_cancelled_job_stops():
    with pytest.raises(OutOfBudget):
        random_level(5, 0, cancelled=lambda: True)


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="from 1 to 5, not 6"):
        random_level(6, 0)
