"""The boards that a new level can start from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.ai.solo.generator import BOARDS
from game.play.draft import Sketch
from game.play.level import Level
from game.rules.solo import FREE, LARGEST, NO_POINT, PIECE
from game.scenes.page import Overlay, sheet
from game.scenes.puzzles.editor_grid import draw_sketch
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred
from game.ui.layout import Column, Layers, Row, Space, Widget, grid
from game.ui.palette import DARK_INK
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Tile, Title

SHAPES = [Level({}, board.replace(PIECE, FREE)) for board in (*BOARDS, NO_POINT)]
ACROSS = 3
GRID = 420  # the whole grid's width; a shape fills only its middle


class Shapes(Overlay):
    first_focus = "shape:0"

    def __init__(self, services: Services, chosen: Callable[[Sketch], object]) -> None:
        super().__init__(services)
        self._chosen = chosen

    def compose(self) -> Widget:
        back = Row(Button("", self.back, "back", width=96), Space())
        header = Layers(back, Title(self.texts("editor.shapes"), 56, margin=(110, 0)), height=FINGER)
        tiles = [self._tile(number, Sketch.of(shape)) for number, shape in enumerate(SHAPES)]
        return sheet(Column(header, 26, grid(tiles, ACROSS, gap=20), margin=(40, 35)), width=1100, height=880)

    def _tile(self, number: int, sketch: Sketch) -> Widget:
        caption = self.texts("editor.points", n=len(sketch.marks)) if sketch.marks else self.texts("editor.blank")
        label = Label(caption, 30, "bold", DARK_INK, height=48)
        contents = Column(16, Drawing(partial(_draw_shape, sketch)), label, 16)
        return Tile(Plate("paper", 20, contents), partial(self._choose, sketch), key=f"shape:{number}")

    def _choose(self, sketch: Sketch) -> None:
        self.scenes.pop()
        self._chosen(sketch)


def _draw_shape(sketch: Sketch, canvas: Canvas, box: FRect) -> None:
    middle = Vector2(0, 0)  # of the shape, from that of the grid: an even width cannot be centred on it
    for cell in sketch.marks:
        middle += (Vector2(cell) - Vector2(LARGEST // 2)) * GRID / LARGEST / len(sketch.marks)
    draw_sketch(canvas, sketch, centred(box.move(-middle), GRID, GRID))
