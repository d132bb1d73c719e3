"""The problems that an installation offers, in their order, and the one of the day."""

from collections.abc import Iterable, Sequence
from datetime import date
from zlib import crc32

from game.play.problem import Problem
from game.storage.problems import games_with_problems, shipped_problems
from game.storage.progress import Progress

DAILY_FROM = 2  # the easiest grade that a problem of the day has


class ProblemBook:
    def __init__(self, games: Sequence[str]) -> None:
        offered = (game_id for game_id in games_with_problems() if game_id in games)
        ordered = {game_id: sorted(shipped_problems(game_id), key=lambda each: each.length) for game_id in offered}
        self.by_game = {game_id: problems for game_id, problems in ordered.items() if problems}
        self.problems = [problem for problems in self.by_game.values() for problem in problems]

    def number(self, problem: Problem) -> int:
        """Within its game."""
        return self.by_game[problem.game_id].index(problem) + 1

    def of_the_day(self, day: date) -> Problem | None:
        """The same for everybody. Only a kiosk that lacks its game has another."""
        everybodys = _drawn((problem for game in games_with_problems() for problem in shipped_problems(game)), day)
        return everybodys if everybodys in self.problems else _drawn(self.problems, day)

    def after(self, problem: Problem, progress: Progress) -> Problem | None:
        """The next that is unsolved: of the same game, going round, and then the easiest of any."""
        own, place = self.by_game[problem.game_id], self.number(problem)
        others = [each for each in self.problems if each.game_id != problem.game_id]
        return _first_unsolved([*own[place:], *own[: place - 1], *_easiest_first(others)], progress)

    def to_go_on_with(self, progress: Progress) -> Problem | None:
        """What follows the problem that was last solved for the first time."""
        by_id = {problem.id: problem for problem in self.problems}
        last = next((by_id[solved] for solved in reversed(list(progress.levels)) if solved in by_id), None)
        return self.after(last, progress) if last else _first_unsolved(_easiest_first(self.problems), progress)


def _easiest_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.grade)


def _first_unsolved(problems: Iterable[Problem], progress: Progress) -> Problem | None:
    return next((problem for problem in problems if not progress.best(problem.id).solved), None)


def _drawn(problems: Iterable[Problem], day: date) -> Problem | None:
    """Each has its day before any comes again."""
    shuffled = sorted((each for each in problems if each.grade >= DAILY_FROM), key=lambda each: crc32(each.id.encode()))
    return shuffled[day.toordinal() % len(shuffled)] if shuffled else None
