"""How dice fly, bounce and come to rest. The path is laid backwards from the rest, so it always ends right."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from random import Random
from typing import NamedTuple

from pygame import Vector2, Vector3
from pygame.math import clamp

from game.ui.art.dice_shapes import UP, Shape

BOUNCES = (0.22, 0.49, 0.67)  # the progress at which the dice hit the table
STAGGER = 0.025  # how much earlier or later a single die does
LAG = 0.025  # between one die and the next, as they leave the hand and as they come to rest
ARRIVED = 0.92  # the progress at which the formation stands still, before the first of four dice does
FLAT = 0.88  # the progress at which a die has tipped onto its last face; it then rocks once
GRAVITY = 59  # in die widths per throw squared
SPINS = (210, 200, 115)  # degrees turned before each bounce
ROCK = 7  # degrees
ASKEW = (5, 19)  # degrees
RUN_UP = 0.85  # die widths between where the dice appear and where they stop
GAP = 0.01  # at least this is left between the spheres that hold two dice
MARGIN = 0.05  # round the dice, for their shadows
ZIGZAGS = (0, 10, 20, 30, 38, 45, 52, 59)  # degrees; beyond 60, every other die would be too close
WANDER = 0.03  # how far a die may lie from its place in the formation
TOSSED_RUN_UP = 0.2  # dice from a player's hand come down where they stay
GENTLE, HARD = 0.8, 1.6  # how much such dice spin and hop, against the usual


class Swing(NamedTuple):
    """How a player's hand let the dice go."""

    heading: float | None  # in degrees; None if it stood still
    force: float  # from 0 to 1
    fall: float  # how many times as long as usual the dice are in the air


class Pose(NamedTuple):
    centre: Vector3
    axes: tuple[Vector3, ...]  # where the die's own x, y and z point
    lift: float  # between its lowest point and the table

    def turned(self, vector: Vector3) -> Vector3:
        x, y, z = self.axes
        return x * vector.x + y * vector.y + z * vector.z


class Tumble:
    """The turning and hopping of one die, which ends with its own direction `top` pointing up."""

    def __init__(self, shape: Shape, top: Vector3, heading: float, rng: Random, swing: Swing | None = None) -> None:
        """`heading` is the direction of travel, in degrees."""
        self._shape = shape
        self._vigour = GENTLE + (HARD - GENTLE) * swing.force if swing else 1
        spins = [self._vigour * spin for spin in SPINS]
        spins[0] *= swing.fall**0.5 if swing else 1
        self._rest, sides = _at_rest(shape, top, rng)
        self._times = [0.0, *(bounce + rng.uniform(-STAGGER, STAGGER) for bounce in BOUNCES)]
        forwards = Vector3(1, 0, 0).rotate_z(heading)
        rolling = UP.cross(forwards)
        self._spins = [
            ((rolling.rotate_z(rng.uniform(-40, 40)) + UP * rng.uniform(-0.5, 0.5)), spin * rng.uniform(0.85, 1.15))
            for spin in spins
        ]
        behind = min(sides, key=forwards.dot)  # the face that it lay on before the last
        self._tip_axis, self._tip_angle = behind.cross(UP), behind.angle_to(-UP)
        self._twist = rng.choice((-1, 1)) * rng.uniform(50, 110)
        self._wander = Vector2(rng.uniform(0, WANDER), 0).rotate(rng.uniform(0, 360))

    def pose(self, place: Vector2, progress: float) -> Pose:
        axes = [axis.rotate(-self._tipping(progress), self._tip_axis) for axis in self._rest]
        for (pivot, angle), (start, end) in reversed(list(zip(self._spins, pairwise(self._times), strict=True))):
            if progress < end:
                axes = [axis.rotate(-angle * (1 - _part(progress, start, end)), pivot) for axis in axes]
        axes = [axis.rotate_z(self._twist * (1 - progress) ** 2) for axis in axes]
        downwards = -Vector3([axis.z for axis in axes])
        underside = max(map(downwards.dot, self._shape.corners)) + self._shape.rounding
        lift = self._lift(progress)
        x, y = place + self._wander
        return Pose(Vector3(x, y, underside + lift), tuple(axes), lift)

    def _tipping(self, progress: float) -> float:
        """Degrees still to go over the last edge: slowest on top of it, and then a little too far and back."""
        if progress < FLAT:
            part = _part(progress, self._times[-1], FLAT)
            return self._tip_angle * (1 - part - 0.9 * part * (1 - part) * (1 - 2 * part))
        part = _part(progress, FLAT, 1)
        return -ROCK * 27 / 4 * part * (1 - part) ** 2

    def _lift(self, progress: float) -> float:
        """Free fall: the first arc begins at its top."""
        for start, end in pairwise([-self._times[1], *self._times[1:]]):
            if progress < end:
                return GRAVITY / 2 * (progress - start) * (end - progress) * (self._vigour if start > 0 else 1)
        return 0


@lru_cache(maxsize=8)
def formation(reach: float, count: int, size: tuple[float, float]) -> tuple[float, list[Vector2]]:
    """The pixels per die width, and the places round the origin, that make the dice largest in an area.

    The places are so far apart that dice of this `reach` cannot touch, however they turn.
    """
    pitch, border = 2 * (reach + WANDER) + GAP, reach + MARGIN
    steps = [Vector2(pitch, 0).rotate(angle) for angle in ZIGZAGS]
    options = [[Vector2(index * step.x, index % 2 * step.y) for index in range(count)] for step in steps]
    options += [[place.yx for place in places] for places in options]
    options.append([Vector2(index % 2, index // 2) * pitch for index in range(count)])
    unit, places = max(
        ((min(size[way] / (places[-1][way] + 2 * border) for way in (0, 1)), places) for places in options),
        key=itemgetter(0),
    )
    return max(unit, 1), [place - places[-1] / 2 for place in places]


def one_by_one(count: int, progress: float) -> list[float]:
    """Each die's own progress: the first begins with the throw, and the last ends with it."""
    return [_part(progress, index * LAG, 1 - (count - 1 - index) * LAG) for index in range(count)]


def travelled(places: Sequence[Vector2], run_up: Vector2, swirl: float, progress: float) -> list[Vector2]:
    """The formation on its way in. It only slides and turns (by `swirl` degrees), so the dice keep their distance."""
    to_go = (1 - _part(progress, 0, ARRIVED)) ** 1.5
    return [place.rotate(swirl * to_go) - run_up * to_go for place in places]


def _at_rest(shape: Shape, top: Vector3, rng: Random) -> tuple[list[Vector3], list[Vector3]]:
    """The die's axes as it lies with one side nearly towards the viewer, and the normals of its sides."""
    up = top.normalize()
    sides = [face.normal for face in shape.faces if abs(face.normal.dot(up)) < 0.9]
    right = rng.choice(sides).cross(up).normalize().rotate(rng.choice((-1, 1)) * rng.uniform(*ASKEW), up)
    frame = (right, up.cross(right), up)
    axes = [Vector3([way[own] for way in frame]) for own in range(3)]
    return axes, [Vector3([way.dot(side) for way in frame]) for side in sides]


def _part(progress: float, start: float, end: float) -> float:
    return clamp((progress - start) / (end - start), 0, 1)
