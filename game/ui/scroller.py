"""Scrolling by wheel, by dragging, or after the focus."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.intents import Action, Intent
from game.ui.tween import approach, clamp

NOTCH = 140
DRAG_FROM = 24  # a finger that moves less than this still taps


class Scroller:
    """`offset` is how far the content has moved up, in layout units."""

    def __init__(self) -> None:
        self.offset = self.goal = self._range = 0.0
        self._grabbed: tuple[float, float] | None = None  # the pointer's height and the offset when it was pressed
        self._dragging = False

    def set_range(self, overflow: float) -> None:
        """How much taller the content is than its window."""
        self._range = max(0.0, overflow)
        self.go_to(self.goal, at_once=True)

    def go_to(self, offset: float, *, at_once: bool = False) -> None:
        self.goal = clamp(offset, 0, self._range)
        if at_once:
            self.offset = self.goal

    def reveal(self, top: float, bottom: float, height: float) -> None:
        """Scroll no further than it takes to have that part of the content in a window of `height`."""
        self.go_to(clamp(self.goal, bottom - height, top))

    def handle(self, intent: Intent, canvas: Canvas, window: FRect) -> bool:
        """True if the intent scrolled, and so is no tap."""
        position = canvas.units(intent.position)
        if intent.action == Action.SCROLL:
            self.go_to(self.goal + intent.amount * NOTCH)
            return True
        if intent.action == Action.PRESS:
            self._grabbed = (position[1], self.offset) if window.collidepoint(position) else None
            self._dragging = False
        elif intent.action == Action.POINT and self._grabbed:
            self._dragging |= self._range > 0 and abs(position[1] - self._grabbed[0]) > DRAG_FROM
            if self._dragging:
                self.go_to(self._grabbed[1] + self._grabbed[0] - position[1], at_once=True)
            return self._dragging
        elif intent.action == Action.RELEASE:
            dragged, self._grabbed, self._dragging = self._dragging, None, False
            return dragged
        return False

    def update(self, seconds: float, *, at_once: bool = False) -> bool:
        moving = self.offset != self.goal
        self.offset = self.goal if at_once else approach(self.offset, self.goal, seconds, near=1)
        return moving

    def draw(self, canvas: Canvas, track: FRect) -> None:
        if self._range:
            length = track.h * track.h / (track.h + self._range)
            canvas.plate(track, "glass", 5)
            top = track.y + (track.h - length) * self.offset / self._range
            canvas.plate(FRect(track.x, top, track.w, length), "gold", 5)
