"""The chances over a game: a band for each player, on top of each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import pygame
from pygame import SRCALPHA, FRect, Surface

from game.ai.weighing import Chances
from game.play.match import Match
from game.ui.canvas import Canvas, Point
from game.ui.layout import Widget
from game.ui.palette import GOLD, NIGHT, PAINTS

INSET = (22, 16)
SIGN_ROOM, SIGN_STEP = 44.0, 36  # a sign that is nearer to the one before stands so much lower
CLOSEST = 3  # pixels between two points that are drawn
_SIDE_COLOURS = {"sheep": "white", "geese": "white", "wolf": "black", "wolves": "black", "fox": "orange"}
_BLACK_BAND = "#4a4a5c"  # black itself would not show on the cloth


def band_colour(match: Match, seat: int) -> str:
    side = match.game.sides[seat] if match.game.sides else match.players[seat].colour
    colour = _SIDE_COLOURS.get(side, side)
    return _BLACK_BAND if colour == "black" else PAINTS[colour].body


def from_the_bottom(match: Match) -> list[int]:
    """The seats. A person's band is the lowest, so that up is good."""
    return sorted(range(match.rules.seats), key=lambda seat: not match.players[seat].human)


def paint_bands(match: Match, graph: Sequence[Chances], size: tuple[int, int]) -> Surface:
    """As far as the chances are known."""
    picture, (width, height), order = Surface(size, SRCALPHA), size, from_the_bottom(match)
    pitch = width / max(1, len(match.line))
    known = list(graph) * 2 if not match.line else graph  # a lone position is a level line
    indices = [*range(0, len(known) - 1, max(1, round(CLOSEST / pitch))), len(known) - 1] if len(known) > 1 else []
    tops = [list(accumulate(known[index][seat] for seat in order)) for index in indices]
    for band, seat in reversed(list(enumerate(order))) if indices else ():
        edge = [(index * pitch, height * (1 - top[band])) for index, top in zip(indices, tops, strict=True)]
        pygame.draw.polygon(picture, band_colour(match, seat), [(0, height), *edge, (edge[-1][0], height)])
        if band < len(order) - 1:
            pygame.draw.aalines(picture, NIGHT, False, edge)
    if len(order) == 2:
        for x in range(0, width, 16):
            picture.fill("#8b9a98", (x, height // 2, 8, max(1, height // 80)))
    return picture


@dataclass(eq=False, repr=False)
class ChanceGraph(Widget):
    """`bands` gets a size in pixels. Each of the `signs` is a step, an icon and its colour."""

    match: Match
    bands: Callable[[tuple[int, int]], Surface]
    signs: Sequence[tuple[int, str, str]]
    step: Callable[[int], object]
    toggle: Callable[[], object]
    label = "graph"  # as with a stepper, left and right change its value

    @property
    def plot(self) -> FRect:
        return self.box.inflate(-2 * INSET[0], -2 * INSET[1])

    def _x(self, index: int) -> float:
        return self.plot.x + self.plot.w * index / max(1, len(self.match.line))

    def index_at(self, position: Point) -> int:
        steps = len(self.match.line)
        return max(0, min(steps, round((position[0] - self.plot.x) / self.plot.w * steps)))

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        plot, x = self.plot, self._x(self.match.index)
        canvas.plate(self.box, "card")
        canvas.image(self.bands(canvas.pixels(plot).size), plot.center)
        canvas.plate(FRect(x - 4, self.box.y + 4, 8, self.box.h - 8), "gold", 4)
        last, row = -SIGN_ROOM, 0
        for index, icon, colour in sorted(self.signs):
            last, row = self._x(index), row + 1 if self._x(index) - last < SIGN_ROOM else 0
            centre = last, plot.y + 6 + row * SIGN_STEP
            canvas.icon("dot", centre, 62, NIGHT)
            canvas.icon(icon, centre, 30, colour)
        canvas.icon("dot", (x, plot.bottom + 2), 40, GOLD)

    def activate(self, position: Point | None) -> None:
        if position is None:
            self.toggle()

    def adjust(self, step: int) -> bool:
        self.step(step)
        return True
