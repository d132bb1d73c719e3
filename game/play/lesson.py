"""The short lesson of each game, from `assets/lessons/ID.toml`. docs/languages.md describes the files."""

from typing import Any, NamedTuple

from game.play.manual import outline
from game.rules.catalog import Game, Options
from game.rules.picture import Place


class Step(NamedTuple):
    """One thing to do on the real board, for whichever seat is to act."""

    text: str  # a key into the texts
    position: str | None  # a written position to set up; None goes on from the step before, or from the start
    moves: tuple[str, ...]  # the learner plays any one of these, or throws and gets it; none: the step is only read
    replies: tuple[str, ...]  # the moves and throws that then play themselves
    marks: tuple[Place, ...]  # what to point at


class Lesson(NamedTuple):
    options: Options
    steps: tuple[Step, ...]


def lesson_for(game: Game) -> Lesson:
    table = outline("lessons", game.id, "step")
    return Lesson(table["options"], tuple(map(_step, table["step"].values())))


def _step(table: dict[str, Any]) -> Step:
    moves, replies, marks = (tuple(table.get(name, ())) for name in ("moves", "replies", "marks"))
    return Step(f"lessons/{table['text']}", table.get("position"), moves, replies, marks)
