"""The editor's grid, drawn as a wooden board, and painted on with a pointer or a cursor."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from game.boards.view.marks import mark
from game.play.draft import Brush, Cell, Sketch
from game.rules.solo import LARGEST, PIECE
from game.scenes.puzzles.art import draw_disc
from game.ui.art import materials, svg
from game.ui.canvas import Canvas, Point, centred
from game.ui.layout import Widget
from game.ui.palette import DARK_INK, INK

RIM = 22
FRAME_WOOD, FIELD_WOOD, GUIDE = "#a5643a", "#ecb978", "#a06c3c"


@lru_cache(maxsize=8)
def _hollow(pixels: int, finish: bool) -> Surface:
    sun = svg.contents("editor/finish") if finish else ""
    return svg.render(f'<svg viewBox="0 0 100 100">{sun}{svg.contents("editor/hollow")}</svg>', (pixels, pixels))


@lru_cache(maxsize=1)
def _wood(pixels: int, unit: float) -> Surface:
    board, rim = materials.slab((pixels, pixels), FRAME_WOOD, 30 * unit, unit).copy(), round((RIM - 6) * unit)
    board.blit(materials.slab((pixels - 2 * rim,) * 2, FIELD_WOOD, 18 * unit, unit, seed=7), (rim, rim))
    return board


def draw_point(canvas: Canvas, centre: Point, pitch: float, *, piece: bool = False, finish: bool = False) -> None:
    canvas.image(_hollow(max(1, round(pitch * canvas.unit)), finish), centre)
    if piece:
        draw_disc(canvas, centre, pitch * (0.66 if finish else 0.76))


def draw_brush(canvas: Canvas, brush: Brush, centre: Point, size: float) -> None:
    if brush == Brush.ERASER:
        canvas.icon("backspace", centre, size * 0.7)
    else:
        draw_point(canvas, centre, size, piece=brush == Brush.PIECE, finish=brush == Brush.FINISH)


def draw_sketch(canvas: Canvas, sketch: Sketch, field: FRect) -> None:
    pitch = field.w / LARGEST
    for (x, y), standing in sorted(sketch.marks.items()):
        centre = field.x + (x + 0.5) * pitch, field.y + (y + 0.5) * pitch
        draw_point(canvas, centre, pitch, piece=standing == PIECE, finish=(x, y) == sketch.finish)


def cells_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """Those after `start`, so that a quick stroke leaves no gaps."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(1, steps + 1):
        x, y = Vector2(start).lerp(end, step / steps)
        yield round(x), round(y)


@dataclass
class EditorGrid(Widget):
    sketch: Sketch
    cursor: Cell

    @property
    def field(self) -> FRect:
        return self.box.inflate(-2 * RIM, -2 * RIM)

    def cell_at(self, position: Point) -> Cell | None:
        x, y = (Vector2(position) - self.field.topleft) * LARGEST / self.field.w
        return (int(x), int(y)) if 0 <= x < LARGEST and 0 <= y < LARGEST else None

    def cell_box(self, cell: Cell) -> FRect:
        field, pitch = self.field, self.field.w / LARGEST
        return FRect(field.x + cell[0] * pitch, field.y + cell[1] * pitch, pitch, pitch)

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        canvas.image(_wood(canvas.pixels(self.box).w, canvas.unit), self.box.center)
        for cell in ((x, y) for x in range(LARGEST) for y in range(LARGEST)):
            canvas.icon("dot", self.cell_box(cell).center, 16, GUIDE)
        draw_sketch(canvas, self.sketch, self.field)
        if focused:
            box = self.cell_box(self.cursor)
            for colour, drop in ((DARK_INK, 2), (INK, 0)):
                pixels = canvas.pixels(centred(box, box.w * 1.25, box.h)).w
                canvas.image(mark("cursor", pixels, colour), box.move(drop, drop).center)
