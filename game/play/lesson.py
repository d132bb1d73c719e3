"""The short lesson of each game, from `assets/lessons/ID.toml`. docs/languages.md describes the files."""

from types import MappingProxyType
from typing import NamedTuple

from game.play.outline import Table, in_force, outline, values_of
from game.rules.catalog import Game, Options
from game.rules.picture import Place


class Task(NamedTuple):
    """What the learner has to bring about unaided."""

    goal: str  # one of `game.play.goals`, or POINT
    at_least: int  # how many pieces, for a goal that counts them
    miss: str  # a key into the texts: the answer to a try that fails
    throw: str  # with POINT: the throw that is asked about


POINT = "point"  # the goal of pointing out the square on which a throw ends


class Step(NamedTuple):
    """One thing to do on the real board, for whichever seat is to act."""

    text: str  # a key into the texts
    position: str | None  # a written position to set up; None goes on from the step before, or from the start
    options: Options  # those of the position, where they differ from the lesson's
    moves: tuple[str, ...]  # the learner plays any one of these, or throws and gets it; none: the step is only read
    replies: tuple[str, ...]  # the moves and throws that then play themselves
    marks: tuple[Place, ...]  # what to point at
    task: Task | None  # in the place of moves, replies and marks


class Lesson(NamedTuple):
    options: Options
    steps: tuple[Step, ...]


def lesson_for(game: Game, options: Options = MappingProxyType({})) -> Lesson:
    """What teaches the game with these options. The task comes last, also after the steps that a variant adds."""
    fixed, tables = outline("lessons", game, "step", values_of("lessons", game, options))
    steps = sorted(map(_step, tables), key=lambda step: step.task is not None)
    return Lesson({**in_force(game, options), **fixed}, tuple(steps))


def _step(table: Table) -> Step:
    moves, replies, marks = (tuple(table.get(name, ())) for name in ("moves", "replies", "marks"))
    task = None
    if "goal" in table:
        task = Task(table["goal"], table.get("at_least", 1), f"lessons/{table['miss']}", table.get("throw", ""))
    return Step(
        f"lessons/{table['text']}", table.get("position"), table.get("options", {}), moves, replies, marks, task
    )
