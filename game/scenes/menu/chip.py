"""The menu's own button, which makes do with less room than the usual one."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.art.plates import LIP, STYLES
from game.ui.canvas import Canvas, Point
from game.ui.layout import Widget
from game.ui.widgets import SINK

PICTURE, EDGE, LETTERS = 34, 9, 28
BESIDE_THE_WORDS = PICTURE + 3 * EDGE


@dataclass(eq=False, repr=False)
class Chip(Widget):
    """A picture, and a line or two beside it. The picture's place stays free while there is none."""

    text: str
    action: Callable[[], object]
    icon: str
    style: str = "button"
    tint: str = ""  # of the picture, if not that of the words

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box, style = self.box.move(0, SINK if pressed else 0), STYLES[self.style]
        canvas.plate(box, self.style)
        box.h -= LIP if style.lip else 0
        words = min(box.w - BESIDE_THE_WORDS, words_width(canvas, self.text, LETTERS))
        left = box.centerx - (PICTURE + (EDGE + words if self.text else 0)) / 2
        if self.icon:
            canvas.icon(self.icon, (left + PICTURE / 2, box.centery), PICTURE, self.tint or style.ink)
        room = FRect(left + PICTURE + EDGE, box.y + 2, words, box.h - 4)
        canvas.text(self.text, room, LETTERS, face="bold", colour=style.ink)

    def activate(self, position: Point | None) -> None:
        self.action()


def words_width(canvas: Canvas, text: str, size: float) -> float:
    return max(canvas.width_of(line, size, "bold") for line in text.split("\n"))
