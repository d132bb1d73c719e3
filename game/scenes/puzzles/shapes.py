"""The boards that a new level can start from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.ai.solo.generator import BOARDS
from game.play.draft import Sketch
from game.play.level import Level
from game.rules.solo import FREE, LARGEST, NO_POINT, PIECE
from game.scenes.page import Overlay
from game.scenes.puzzles.editor_grid import draw_sketch
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.layout import Widget, placed
from game.ui.palette import DARK_INK
from game.ui.widgets import FINGER, Button, Drawing, Plate, Title

SHAPES = [Level({}, board.replace(PIECE, FREE)) for board in (*BOARDS, NO_POINT)]
ACROSS = 3
GRID = 420  # the whole grid's width; a shape fills only its middle


class Shapes(Overlay):
    first_focus = "shape:0"

    def __init__(self, services: Services, chosen: Callable[[Sketch], object]) -> None:
        super().__init__(services)
        self._chosen = chosen

    def compose(self) -> Iterator[Widget]:
        sheet = centred(self.canvas.box, 1100, 880)
        inner = sheet.inflate(-80, -70)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.topleft, (96, FINGER)), Button("", self.back, "back"))
        yield placed(FRect(inner.x + 110, inner.y, inner.w - 220, FINGER), Title(self.texts("editor.shapes"), 56))
        lines = rows(FRect(inner.x, inner.y + 110, inner.w, inner.h - 110), -(-len(SHAPES) // ACROSS), 20)
        boxes = [box for line in lines for box in columns(line, *[1] * ACROSS, gap=20)]
        for number, (sketch, box) in enumerate(zip(map(Sketch.of, SHAPES), boxes, strict=False)):
            yield placed(
                box, Drawing(partial(self._draw_shape, sketch), partial(self._choose, sketch), key=f"shape:{number}")
            )

    def _draw_shape(self, sketch: Sketch, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, "paper")
        middle = Vector2(0, 0)  # of the shape, from that of the grid: an even width cannot be centred on it
        for cell in sketch.marks:
            middle += (Vector2(cell) - Vector2(LARGEST // 2)) * GRID / LARGEST / len(sketch.marks)
        draw_sketch(canvas, sketch, centred(box.move(0, -24).move(-middle), GRID, GRID))
        caption = self.texts("editor.points", n=len(sketch.marks)) if sketch.marks else self.texts("editor.blank")
        canvas.text(caption, FRect(box.x, box.bottom - 64, box.w, 48), 30, face="bold", colour=DARK_INK, align="centre")

    def _choose(self, sketch: Sketch) -> None:
        self.scenes.pop()
        self._chosen(sketch)
