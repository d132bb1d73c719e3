"""The dice in a player's hand, and their way from there back to where they land. All of it is in board units."""

from collections import deque
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.view.acts import THROW_SECONDS
from game.ui.art.dice_motion import BOUNCES, Swing
from game.ui.tween import clamp

FALL_SECONDS = BOUNCES[0] * THROW_SECONDS  # until the first bounce of a throw without a gesture
SWING_SECONDS = 0.1  # the end of a gesture, which gives its direction and speed
SHORTEST_SWING = 1 / 60  # a whole gesture may arrive within one frame
SLOWEST, FASTEST = 150, 3500  # units a second: slower is letting go, and faster makes no difference
CARRY_SECONDS = 0.2  # for so long the dice would fly on at the speed of the hand, if nothing drew them back
FLYING_SPEED, LONGEST_DELAY = 3000, 0.36


class Toss(NamedTuple):
    """A flight from `start`, bent towards `aim`, to the first bounce. Both count from where the dice land."""

    start: Vector2
    aim: Vector2
    swing: Swing
    delay: float  # how many seconds later than usual they come down

    def offset(self, time: float) -> Vector2:
        part = clamp(time / (FALL_SECONDS + self.delay))
        return self.start.lerp(self.aim, part).lerp(self.aim * (1 - part), part)

    def throw_time(self, time: float) -> float:
        """The same moment in a throw without a gesture: only the fall is drawn out."""
        return time - self.delay * clamp(time / (FALL_SECONDS + self.delay))


class DiceHand:
    """The dice follow a pointer all over the `table`, but only in the air: they bounce and lie in their `area`."""

    def __init__(self, area: FRect, table: FRect) -> None:
        self._area, self._table = area, table
        self._grasp = Vector2()
        self._time = 0.0
        self._trail: deque[tuple[float, Vector2]] = deque()  # when the pointer was where

    @property
    def holding(self) -> bool:
        return bool(self._trail)

    @property
    def offset(self) -> Vector2:
        """From where the dice lie to where they are held."""
        return self._on_table(self._trail[-1][1] - self._grasp) if self._trail else Vector2()

    def _on_table(self, offset: Vector2) -> Vector2:
        return Vector2(self._area.move(offset).clamp(self._table).topleft) - self._area.topleft

    def take(self, point: Vector2) -> bool:
        """Pick the dice up, if they are there."""
        self.put_down()
        if self._area.collidepoint(point):
            self._grasp = point
            self._trail.append((self._time, point))
        return self.holding

    def move(self, point: Vector2) -> None:
        if self._trail:
            self._trail.append((self._time, point))

    def put_down(self) -> None:
        self._trail.clear()

    def update(self, seconds: float) -> None:
        """Where the pointer is stays on the trail, so that a hand that has stopped has no speed."""
        if self._trail:
            self.move(self._trail[-1][1])
        self._time += seconds
        while len(self._trail) > 1 and self._trail[1][0] < self._time - SWING_SECONDS:
            self._trail.popleft()

    def toss(self) -> Toss | None:
        """Let the dice fly, if they are held."""
        if not self._trail:
            return None
        (then, there), here, start = self._trail[0], self._trail[-1][1], self.offset
        velocity = (here - there) / max(SHORTEST_SWING, self._time - then)
        speed, heading = velocity.as_polar()
        force = clamp((speed - SLOWEST) / (FASTEST - SLOWEST))
        aim = self._on_table(start + Vector2(force * FASTEST * CARRY_SECONDS, 0).rotate(heading))
        delay = min(LONGEST_DELAY, (start.distance_to(aim) + aim.length()) / FLYING_SPEED)
        self.put_down()
        return Toss(start, aim, Swing(heading if force else None, force, 1 + delay / FALL_SECONDS), delay)
