"""The question whether anybody is still there."""

import math

from game.scenes.page import Overlay, sheet
from game.scenes.scene import Services
from game.ui.intents import Action
from game.ui.layout import Column, Edges, Row, Widget
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import Icon, Label, Title

SECONDS = 10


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

    def compose(self) -> Widget:
        beads = (Icon("dot" if second < self._number else "ring", 30, GOLD, width=46) for second in range(SECONDS))
        contents = Column(
            Title(self.texts("kiosk.still_there"), 76, height=100),
            Title(str(self._number), 180, height=230, margin=Edges(top=4, bottom=12)),
            Row(*beads, height=30),
            Label(self.texts("kiosk.stay"), 38, "bold", height=110, margin=Edges(top=34, bottom=14)),
            Label(self.texts("kiosk.else"), colour=MUTED, height=56),
            margin=(50, 45),
        )
        return sheet(contents, width=960)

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
