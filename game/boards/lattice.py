"""Boards whose places are the points of a grid."""

from collections.abc import Iterable
from typing import Any, TypeVar

from game.boards import shapes
from game.boards.board import Point, Spot
from game.boards.painter import BoardPainter
from game.boards.racks import RackedBoard
from game.rules.crossing import Crossing
from game.rules.gridgame import GridGame

G = TypeVar("G", bound=GridGame[Any])

_TAG_INSET = 21  # from the edge of the face to the middle of a row's or column's name


class Lattice(RackedBoard[G]):
    pitch: float  # from one column to the next

    @property
    def span(self) -> tuple[range, range]:
        """The grid's columns and rows."""
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*self.rules.grid.xy, strict=True))
        return columns, rows

    def spread(self, pitch: float, reach: float | None = None) -> None:
        """Lay the grid out on the middle of the face, with hit boxes as wide as `reach` or else the pitch."""
        self.pitch, self.swaps = pitch, isinstance(self.rules, Crossing)
        columns, rows = self.span
        self._middle = (columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2
        for name, xy in zip(self.rules.grid.names, self.rules.grid.xy, strict=True):
            self.spots[name] = Spot(self.at(*xy), (reach or pitch, reach or pitch))

    def offset(self, x: float, y: float) -> Point:
        """From the middle of the face to a position in the grid."""
        step = -self.pitch if self.facing else self.pitch
        return (x - self._middle[0]) * step, (self._middle[1] - y) * step

    def at(self, x: float, y: float) -> Point:
        across, down = self.offset(x, y)
        return self.face.centerx + across, self.face.centery + down

    def points(self, points: Iterable[int] | None = None) -> list[Point]:
        """Where some points of the grid lie, or all."""
        grid = self.rules.grid
        return [self.at(*grid.xy[point]) for point in (grid.points if points is None else points)]

    def lines(self, colour: str, width: float) -> str:
        """The grid's lines, let into the board so that their far edge catches the light."""
        centres, links = self.points(), self.rules.grid.links
        outlines = []
        for start, ways in enumerate(links):
            for (dx, dy), end in ways.items():
                if end > start and (-dx, -dy) not in ways:
                    while (dx, dy) in links[end]:
                        end = links[end][dx, dy]
                    outlines.append(shapes.through((centres[start], centres[end])))
        glints = "".join(shapes.stroke(outline, shapes.LIGHT, width, opacity=0.55) for outline in outlines)
        return shapes.placed(glints, (1, 1.6)) + "".join(shapes.stroke(outline, colour, width) for outline in outlines)

    def paint_numbers(self, painter: BoardPainter) -> None:
        """Letters along the bottom of the frame, and digits up its left side."""
        tags = {}
        for name, (x, y) in zip(self.rules.grid.names, self.points(), strict=True):
            tags[name[0]] = x, self.face.bottom - _TAG_INSET
            tags[name[1:]] = self.face.left + _TAG_INSET, y
        painter.tags(tags.items())
