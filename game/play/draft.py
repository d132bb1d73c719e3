"""A Solo level in the making."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

from game.play.level import Level
from game.rules.solo import FREE, LARGEST, NO_POINT, PIECE, chains

Cell: TypeAlias = tuple[int, int]  # the column, and the row from the top
FEWEST_PIECES = 2


class Brush(StrEnum):
    PIECE = "piece"
    POINT = "point"
    FINISH = "finish"
    ERASER = "eraser"


class Sketch(NamedTuple):
    """What stands on the editor's grid of LARGEST x LARGEST cells."""

    marks: Mapping[Cell, str]  # PIECE or FREE
    finish: Cell | None = None

    @classmethod
    def of(cls, level: Level) -> Sketch:
        """The level in the middle of the grid."""
        rows = level.board.split("/")
        left, top = (LARGEST - max(map(len, rows))) // 2, (LARGEST - len(rows)) // 2
        marks = {(left + x, top + y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        finish = None
        if level.finish:
            finish = left + ascii_lowercase.index(level.finish[0]), top + len(rows) - int(level.finish[1:])
        return cls({cell: mark for cell, mark in marks.items() if mark != NO_POINT}, finish)

    @property
    def pieces(self) -> int:
        return sum(mark == PIECE for mark in self.marks.values())

    def level(self) -> Level:
        """Without a name, and without the empty cells around it. There must be a point."""
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*self.marks, strict=True))
        board = "/".join("".join(self.marks.get((x, y), NO_POINT) for x in columns) for y in rows)
        finish = f"{ascii_lowercase[self.finish[0] - columns.start]}{rows.stop - self.finish[1]}" if self.finish else ""
        return Level({}, board, finish)

    def painted(self, cell: Cell, brush: Brush) -> Sketch:
        if brush == Brush.ERASER:
            marks = {other: mark for other, mark in self.marks.items() if other != cell}
            return Sketch(marks, None if self.finish == cell else self.finish)
        if brush == Brush.FINISH:
            return Sketch({cell: FREE, **self.marks}, cell)
        return Sketch({**self.marks, cell: PIECE if brush == Brush.PIECE else FREE}, self.finish)

    def cleared(self, cell: Cell, brush: Brush) -> Sketch:
        """Without what the brush would put there."""
        if brush == Brush.FINISH:
            return self._replace(finish=None) if self.finish == cell else self
        if brush == Brush.PIECE:
            return self.painted(cell, Brush.POINT) if cell in self.marks else self
        return self.painted(cell, Brush.ERASER)


class Draft:
    """A sketch with its names and history, and what is known about its solution."""

    def __init__(self, level: Level) -> None:
        self.names = level.names
        self._history = [Sketch.of(level)]
        self._index = 0
        self._stroke: tuple[Sketch, Brush, bool] | None = None  # the sketch before it, and whether it clears
        self._known = [(self.sketch, level)]
        self._saved = self.level

    @property
    def sketch(self) -> Sketch:
        return self._history[self._index]

    @property
    def level(self) -> Level | None:
        """None while there are too few pieces for a puzzle. Par and solution hold only for the sketch they are of."""
        if self.sketch.pieces < FEWEST_PIECES:
            return None
        known = (level for sketch, level in reversed(self._known) if sketch == self.sketch)
        return next(known, self.sketch.level())._replace(names=self.names)

    @property
    def unsaved(self) -> bool:
        """Even a drawing that is no puzzle yet is work."""
        return self.level != self._saved or (self.level is None and self.sketch != self._history[0])

    def mark_saved(self) -> None:
        self._saved = self.level

    def learn(self, solution: tuple[str, ...], *, proved: bool = False) -> None:
        """Keep a solution of the present sketch, unless a better one is known."""
        level, moves = self.level, chains(solution)
        if level and (not level.solution or (moves, not proved) < (chains(level.solution), not level.par_proved)):
            self._known.append((self.sketch, level._replace(solution=solution, par=moves, par_proved=proved)))

    def replace(self, sketch: Sketch) -> None:
        """One step of the history."""
        if sketch != self.sketch:
            self._index += 1
            self._history[self._index :] = [sketch]

    def begin_stroke(self, cell: Cell, brush: Brush) -> None:
        """A stroke that begins on what its brush paints takes that away instead."""
        self._stroke = self.sketch, brush, self.sketch.painted(cell, brush) == self.sketch
        self.extend_stroke(cell)

    def extend_stroke(self, cell: Cell) -> None:
        """However long it gets, a stroke is undone at once."""
        if self._stroke:
            before, brush, clears = self._stroke
            sketch = self.sketch.cleared(cell, brush) if clears else self.sketch.painted(cell, brush)
            if self.sketch is before:
                self.replace(sketch)
            else:
                self._history[self._index] = sketch

    def end_stroke(self) -> None:
        self._stroke = None

    def can_step(self, step: int) -> bool:
        return 0 <= self._index + step < len(self._history)

    def step(self, step: int) -> None:
        """Undo with -1, redo with 1."""
        self.end_stroke()
        if self.can_step(step):
            self._index += step
