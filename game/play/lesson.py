"""The short lesson of each game, from `assets/lessons/ID.toml`: optional `options`, then `[[step]]` tables."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.resources import ASSETS
from game.rules.catalog import Game, Options
from game.rules.picture import Place


class Step(NamedTuple):
    """One thing to do on the real board, for whichever seat is to act."""

    text: Mapping[str, str]  # by language
    position: str | None  # a written position to set up; None goes on from the step before, or from the start
    moves: tuple[str, ...]  # the learner plays any one of these, or throws and gets it; none: the step is only read
    replies: tuple[str, ...]  # the moves and throws that then play themselves
    marks: tuple[Place, ...]  # what to point at


class Lesson(NamedTuple):
    options: Options
    steps: tuple[Step, ...]


def lesson_for(game: Game) -> Lesson:
    table = tomllib.loads((ASSETS / "lessons" / f"{game.id}.toml").read_text(encoding="utf-8"))
    return Lesson(table.get("options", {}), tuple(map(_step, table["step"])))


def _step(table: Mapping[str, Any]) -> Step:
    moves, replies, marks = (tuple(table.get(name, ())) for name in ("moves", "replies", "marks"))
    return Step(table["text"], table.get("position"), moves, replies, marks)
