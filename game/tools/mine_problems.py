"""Mines problems from self-play, and adds the best to `levels/problems`: `python -m game.tools.mine_problems`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from itertools import product
from pathlib import Path
from random import Random
from time import process_time
from types import MappingProxyType
from typing import Any, NamedTuple

from game.ai.effort import Effort
from game.ai.players import best_move
from game.ai.proof.trees import tree_of
from game.play.problem import GRADES, Problem, ProblemGoal, grade_of, played, theme_of
from game.rules.catalog import GAMES, Options
from game.rules.gridgame import GridGame, GridState
from game.storage.problems import PROBLEMS, games_with_problems, problems_text, read_problems
from game.tools.problem_trial import ProblemTrial

LONGEST_GAME = 200  # plies
ENDING = 12  # the last plies of a game, in which a win is looked for
APART = 6  # plies between two problems from one game
FAR_FROM_A_COUNT = 14  # plies, so that no problem turns on a draw or a count
CHOICE = 1.5  # candidates that are gathered for each place in a file
SCALE = 0.15  # of the computer players' budgets
CHARM = {"sacrifice": 6, "quiet": 4, "capture": 0}


class ProblemSeam(NamedTuple):
    """How one game is mined."""

    wanted: tuple[int, ...]  # problems of each grade
    reach: Mapping[ProblemGoal, tuple[int, int]]  # the plies searched with any moves, and with forcing ones
    slips: int = 2  # moves that were not played, and are tried in each position too
    levels: tuple[int, ...] = (2, 3)
    options: Options = MappingProxyType({})
    first_ply: int = 4
    nodes: int = 4000  # of the search that finds a candidate
    lead: int = 0  # the pieces that the solver may be ahead before a gain
    fewest: int = 0  # pieces of either side


SEAMS = {
    # Who can force the end of a game of draughts is mostly so far ahead that any move would win at last.
    "dammen": ProblemSeam((0, 18, 24, 20), {"gain": (5, 9)}, slips=8, lead=1),
    "engels-dammen": ProblemSeam((0, 14, 14, 8), {"gain": (3, 9)}, slips=8, lead=1),
    "slagdam": ProblemSeam((5, 12, 14, 14), {"win": (6, 12)}),
    "molen": ProblemSeam((0, 16, 12, 8), {"gain": (7, 0)}, first_ply=15, nodes=1500, lead=1, fewest=5),
    # A mill made while placing takes nothing here, which would make the goal unclear.
    "grote-molen": ProblemSeam((0, 8, 4, 0), {"gain": (5, 0)}, levels=(3, 4), first_ply=18, nodes=1200, lead=1),
    "vos-en-ganzen": ProblemSeam((4, 12, 12, 10), {"win": (7, 0), "gain": (7, 0)}),
    "wolven-en-schapen": ProblemSeam((3, 12, 12, 10), {"win": (5, 0), "gain": (7, 0)}, slips=1),
    "wolf-en-schapen": ProblemSeam((6, 10, 12, 12), {"win": (9, 0)}, levels=(1, 2, 3)),
    "go-dam": ProblemSeam((8, 10, 0, 0), {"gain": (3, 0)}, levels=(2,)),
    "belegering": ProblemSeam((8, 10, 0, 0), {"gain": (3, 0)}, levels=(2,), options={"prisoners": "yes"}),
    "kleine-molen": ProblemSeam((4, 6, 5, 3), {"win": (7, 0)}, levels=(1, 2), first_ply=2),
    "boter-kaas-en-eieren": ProblemSeam((4, 6, 5, 3), {"win": (7, 0)}, levels=(1, 2), first_ply=2),
}


def figure(rules: GridGame[Any], state: GridState) -> str:
    """A position as the side to move has it, alike for all its mirror images and in whatever game."""
    cells = state.cells.translate(str.maketrans("wWbB", "bBwW")) if state.seat else state.cells
    xs, ys = zip(*rules.grid.xy, strict=True)
    centred = [(2 * x - min(xs) - max(xs), 2 * y - min(ys) - max(ys)) for x, y in rules.grid.xy]
    images = (
        sorted(((a * x, b * y)[::order], mark) for (x, y), mark in zip(centred, cells, strict=True))
        for a, b, order in product((1, -1), repeat=3)
    )
    return blake2b(repr(min(images)).encode(), digest_size=4).hexdigest()


def charm(problem: Problem) -> float:
    """How surprising the key is: what it does, how much more is given away, and how many moves hide it."""
    rules, start = problem.rules(), problem.start()
    end = played(rules, start, problem.solution)
    given = max(0, start.count(start.seat) - end.count(start.seat))
    return CHARM[theme_of(rules, start, problem.solution)] + given + min(len(rules.legal(start)), 12) / 4


class ProblemMiner:
    def __init__(self, game_id: str, seed: int, known: set[str], room: Mapping[int, int]) -> None:
        """`known` has the figures that are taken, and `room` says how many problems of each grade are wanted."""
        self._game, self._seam, self._known, self._room = GAMES[game_id], SEAMS[game_id], known, room
        self._rules: Any = self._game.rules(self._seam.options)
        self._tree = tree_of(self._rules, self._rules.start())
        self._random = Random(f"{game_id} {seed}")
        self._found: dict[int, list[Problem]] = {grade: [] for grade in GRADES}

    def mine(self, seconds: float) -> list[Problem]:
        """The most surprising problems. It plays until there is enough to choose from, or the time is up."""
        end = process_time() + seconds
        while any(map(self._wants, GRADES)) and process_time() < end:
            self._search(self._self_play())
        ranked = {grade: sorted(found, key=charm, reverse=True) for grade, found in self._found.items()}
        return [problem for grade in GRADES for problem in ranked[grade][: self._room[grade]]]

    def _wants(self, grade: int) -> bool:
        return len(self._found[grade]) < CHOICE * self._room[grade]

    def _self_play(self) -> list[tuple[tuple[str, ...], GridState]]:
        """Each position of a game, with the moves that lead to it."""
        rules, state = self._rules, self._rules.start()
        levels = self._random.choices(self._seam.levels, k=2)
        positions: list[tuple[tuple[str, ...], GridState]] = []
        moves: tuple[str, ...] = ()
        while not rules.outcome(state) and len(moves) < LONGEST_GAME:
            positions.append((moves, state))
            effort = Effort(levels[state.seat], scale=SCALE, seed=self._random.getrandbits(32), clock=lambda: 0.0)
            move = best_move(self._game, rules, state, effort)
            moves, state = (*moves, move.text), rules.apply(state, move)
        return positions

    def _search(self, positions: list[tuple[tuple[str, ...], GridState]]) -> None:
        for goal in self._seam.reach:
            next_ply = max(self._seam.first_ply - 1, len(positions) - ENDING if goal == "win" else 0)
            for moves, state in positions:
                if len(moves) >= next_ply and (problem := next(self._problems_after(moves, state, goal), None)):
                    self._found[problem.grade].append(problem)
                    next_ply = len(moves) + (APART if goal == "gain" else 2)

    def _problems_after(self, moves: tuple[str, ...], before: GridState, goal: ProblemGoal) -> Iterator[Problem]:
        """Those that arise from some of the moves that could be played here."""
        legal = self._rules.legal(before)
        for slip in self._random.sample(legal, min(len(legal), 1 + self._seam.slips)):
            state = self._rules.apply(before, slip)
            if not self._suits(state, goal):
                continue
            trial = ProblemTrial(self._game, self._rules, self._tree, state, goal)
            wide, deep = self._seam.reach[goal]
            longest = max((2 * grade for grade in GRADES[:-1] if self._wants(grade)), default=0)
            if not self._wants(GRADES[-1]):
                wide, deep = min(wide, longest), min(deep, longest)
            elif deep:
                wide = min(wide, longest)  # the forcing moves find the long ones far sooner
            plies = trial.plies(wide, deep, self._seam.nodes)
            if not plies or not self._wants(grade_of(plies)) or (name := figure(self._rules, state)) in self._known:
                continue
            self._known.add(name)
            if (solution := trial.solution(plies)) and self._is_new(solution):
                game_id = self._game.id
                yield Problem(
                    f"{game_id}-{name}", game_id, dict(self._seam.options), (*moves, slip.text), goal, solution
                )

    def _is_new(self, solution: tuple[str, ...]) -> bool:
        return all(problem.solution[::2] != solution[::2] for problem in self._found[grade_of(len(solution))])

    def _suits(self, state: GridState, goal: ProblemGoal) -> bool:
        """The solver has a real choice, no draw is near, and a gain starts from about level material."""
        rules, node = self._rules, self._tree.node(state)
        stood = [*state.earlier, (state.cells, state.seat)]
        near_a_count = 0 < rules.quiet_limit < state.quiet + FAR_FROM_A_COUNT or getattr(state, "ending", None)
        if near_a_count or len(set(stood)) < len(stood):
            return False
        own, other = self._tree.pieces(node)
        if min(own, other) < self._seam.fewest:
            return False
        if goal == "gain":
            level = 0 <= own - other <= self._seam.lead and not self._tree.king_lead(node)
            if 1 - state.seat not in rules.prey or (state.seat in rules.prey and not level):
                return False
        return len(self._tree.children(node)) > 2 and not rules.outcome(state)


def top_up(game_id: str, folder: Path, seed: int, seconds: float) -> None:
    """Problems that the file already has stay, as players' progress goes by their ids."""
    files = {game: read_problems(folder / f"{game}.toml", replay=False) for game in games_with_problems(folder)}
    seam, kept = SEAMS[game_id], files.get(game_id, ())
    known = {problem.id.rpartition("-")[2] for problems in files.values() for problem in problems}
    have = Counter(problem.grade for problem in kept)
    room = {grade: max(0, wanted - have[grade]) for grade, wanted in zip(GRADES, seam.wanted, strict=True)}
    found = ProblemMiner(game_id, seed, known, room).mine(seconds)
    problems = sorted([*kept, *found], key=lambda problem: problem.length)
    if found:
        (folder / f"{game_id}.toml").write_text(problems_text(problems), "utf-8", newline="\n")
    grades = Counter(problem.grade for problem in problems)
    print(f"{game_id}: {len(found)} new; by grade", *(grades[grade] for grade in GRADES), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SEAMS, action="append", help="by default all of them")
    parser.add_argument("--seconds", type=float, default=120, help="of processor time for each game, at most")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=PROBLEMS)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for game_id in arguments.game or SEAMS:
        top_up(game_id, arguments.folder, arguments.seed, arguments.seconds)


if __name__ == "__main__":
    main()
