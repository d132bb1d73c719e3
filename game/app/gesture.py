"""How the operator calls up the PIN pad."""

from collections import deque

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.intents import Action, Intent

CORNER = FRect(0, 0, 150, 150)
HOLD_SECONDS = 3
SEQUENCE = (Action.UP, Action.UP, Action.DOWN, Action.DOWN, Action.LEFT, Action.RIGHT, Action.LEFT, Action.RIGHT)
SEQUENCE_PAUSE = 2  # seconds between two presses, after which the sequence begins again


class Gesture:
    """Holding the top left corner with finger or mouse, or pressing `SEQUENCE` on keys or a pad."""

    def __init__(self) -> None:
        self._presses: deque[Action] = deque(maxlen=len(SEQUENCE))
        self._holding = False
        self._seconds = 0.0  # since the last press

    def notice(self, intent: Intent, canvas: Canvas) -> None:
        in_corner = CORNER.collidepoint(canvas.units(intent.position))
        if intent.action == Action.POINT:
            self._holding &= in_corner
        elif not intent.repeat:
            self._holding, self._seconds = intent.action == Action.PRESS and in_corner, 0
            self._presses.append(intent.action)

    def update(self, seconds: float) -> bool:
        """True, once, when the gesture has been made."""
        self._seconds += seconds
        made = tuple(self._presses) == SEQUENCE or (self._holding and self._seconds >= HOLD_SECONDS)
        if made or self._seconds > SEQUENCE_PAUSE:
            self._presses.clear()
        self._holding &= not made
        return made
