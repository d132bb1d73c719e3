"""The question whether anybody is still there."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import FRect

from game.scenes.page import Overlay
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred
from game.ui.intents import Action
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import Drawing, Label, Plate, Title

SECONDS = 10
BEAD, BEAD_PITCH = 30, 46


class Countdown(Overlay):
    """It takes no input itself: the kiosk closes it at any sign of life, and ends the visit once it is `over`."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._left = float(SECONDS)

    @property
    def over(self) -> bool:
        return self._left <= 0

    @property
    def _number(self) -> int:
        return max(1, math.ceil(self._left))

    def compose(self) -> Iterator[Widget]:
        sheet = centred(self.canvas.box, 960, 680)
        inner = sheet.inflate(-100, -90)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.x, inner.y, inner.w, 100), Title(self.texts("kiosk.still_there"), 76))
        yield placed(FRect(inner.x, inner.y + 104, inner.w, 230), Title(str(self._number), 180))
        yield placed(FRect(inner.x, inner.y + 346, inner.w, BEAD), Drawing(self._draw_beads))
        yield placed(
            FRect(inner.x, inner.y + 410, inner.w, 110), Label(self.texts("kiosk.stay"), 38, "bold", align="centre")
        )
        warning = FRect(inner.x, inner.bottom - 56, inner.w, 56)
        yield placed(warning, Label(self.texts("kiosk.else"), 30, colour=MUTED, align="centre"))

    def _draw_beads(self, canvas: Canvas, box: FRect) -> None:
        for second in range(SECONDS):
            centre = box.centerx + (second - (SECONDS - 1) / 2) * BEAD_PITCH, box.centery
            canvas.icon("dot" if second < self._number else "ring", centre, BEAD, GOLD)

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def update(self, seconds: float) -> bool:
        before = self._number
        self._left -= seconds
        if self._number == before:
            return False
        self.services.sound.play("tick")
        self.refresh()
        return True
