"""The geometry of Ganzenbord's spiral: anticlockwise from the bottom left, twice round, and on to the centre."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import pi
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.board import Point
from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, LUCKY_STARTS, MAZE, PRISON, WELL

BAND = 116  # the width of the track
RAIL = 8  # between one lap and the next
ORIGIN = (310, 788)  # where the middle of the track enters square 1, heading right
PICTURES = {BRIDGE: "bridge", INN: "inn", WELL: "well", MAZE: "maze", PRISON: "prison", DEATH: "death"}
THROWS = {square: dice for dice, square in LUCKY_STARTS.items()}

_OUTER_BEND = 286
_FIRST_RUN, _LONG_RUN, _LAST_RUN = 606, 532, 184
_BEYOND = RAIL + 4  # room for a rail, and for the bulge of a bend between two points of it
_GOOSE_SHARE, _PICTURE_SHARE = 1.22, 1.45  # of the track's length, where a plain square gets 1


class Station(NamedTuple):
    """A point in the middle of the track, and the direction of travel there."""

    point: Vector2
    heading: Vector2

    def beside(self, outward: float, ahead: float = 0) -> Point:
        x, y = self.point + self.heading.rotate(90) * outward + self.heading * ahead
        return x, y

    def after(self, distance: float, radius: float) -> Station:
        """Further along a bend to the left, or straight on if `radius` is 0."""
        if not radius:
            return Station(self.point + self.heading * distance, self.heading)
        pivot, angle = Vector2(self.beside(-radius)), -distance / radius
        return Station(pivot + (self.point - pivot).rotate_rad(angle), self.heading.rotate_rad(angle))


def _lap(first_run: float, radius: float) -> list[tuple[float, float]]:
    """The length and the radius of each leg. One side is longer than the other, which makes the lap a spiral."""
    quarter = (radius * pi / 2, radius)
    return [(first_run, 0), quarter, (BAND + RAIL, 0), quarter, (_LONG_RUN, 0), quarter, quarter]


_LEGS = [*_lap(_FIRST_RUN, _OUTER_BEND), *_lap(_LONG_RUN, _OUTER_BEND - BAND - RAIL), (_LAST_RUN, 0)]
_STARTS = list(accumulate(_LEGS, lambda at, leg: at.after(*leg), initial=Station(Vector2(ORIGIN), Vector2(1, 0))))
*_JOINTS, LENGTH = accumulate(length for length, _ in _LEGS)


@lru_cache(maxsize=512)
def station(distance: float) -> Station:
    """The track at `distance` from the edge of square 1; beyond either end it runs straight on."""
    leg = bisect_left(_JOINTS, distance)
    return _STARTS[leg].after(distance - (_JOINTS[leg - 1] if leg else 0), _LEGS[leg][1])


@cache  # the card in the menu has asked for most of them
def edge(start: float, end: float, outward: float) -> str:
    """SVG path data, without its first command letter, for a line that follows the track in either direction."""
    backward = end < start
    low, high = (end, start) if backward else (start, end)
    stops = sorted([low, *_JOINTS[bisect_right(_JOINTS, low) : bisect_left(_JOINTS, high)], high], reverse=backward)
    data = "{:.1f} {:.1f}".format(*station(start).beside(outward))
    for here, there in pairwise(stops):
        _, radius = _LEGS[bisect_left(_JOINTS, (here + there) / 2)]
        command = f"A{radius + outward} {radius + outward} 0 0 {backward:d} " if radius else "L"
        data += command + "{:.1f} {:.1f}".format(*station(there).beside(outward))
    return data


@cache
def bounds(start: float, end: float) -> FRect:
    """A box around part of the track and its rails, with at most a quarter of a bend in it."""
    stops = (station(start + (end - start) * step / 4) for step in range(5))
    first, *others = (FRect(at.beside(side), (0, 0)) for at in stops for side in (BAND / 2, -BAND / 2))
    return first.unionall(others).inflate(2 * _BEYOND, 2 * _BEYOND)


class Square(NamedTuple):
    """Its number is printed at the outer edge, and a pawn stands toward the inner edge, so that both can be seen."""

    number: int
    start: float
    end: float

    @property
    def middle(self) -> Station:
        return station((self.start + self.end) / 2)

    @property
    def plain(self) -> bool:
        return _share(self.number) == 1

    @property
    def label(self) -> Point:
        """The centre of the number, which is wider than tall, and moves into a corner to make room for a picture."""
        if self.plain:
            return self.middle.beside(32 + 7 * self.middle.heading.x**2)
        return station(self.start + 18).beside(40)

    @property
    def stand(self) -> Point:
        """Where a pawn's foot is: below the place where its middle should be."""
        x, y = self.middle.beside(-22)
        return x, y + 9 + 8 * self.middle.heading.x**2

    @property
    def rim(self) -> list[Point]:
        """Its corners, and some points between them where the track bends."""
        stops = [station(self.start + (self.end - self.start) * step / 4) for step in range(5)]
        return [at.beside(BAND / 2) for at in stops] + [at.beside(-BAND / 2) for at in reversed(stops)]

    def covers(self, point: Point) -> bool:
        """Whether a point lies on it, or on its half of a rail."""
        first, middle, last = station(self.start), self.middle, station(self.end)
        if (point - first.point).dot(first.heading) < 0 or (point - last.point).dot(last.heading) >= 0:
            return False
        along = (point - middle.point).dot(middle.heading)
        beside = station((self.start + self.end) / 2 + round(along))
        return abs(beside.heading.cross(point - beside.point)) <= (BAND + RAIL) / 2 + 1 and abs(along) < BAND

    def outline(self, inset: float = 0) -> str:
        """SVG path data."""
        start, end, half = self.start + inset, self.end - inset, BAND / 2 - inset
        return f"M{edge(start, end, half)}L{edge(end, start, -half)}z"


def _share(number: int) -> float:
    if number in PICTURES:
        return _PICTURE_SHARE
    return _GOOSE_SHARE if number in GEESE or number in THROWS else 1


@cache
def squares() -> tuple[Square, ...]:
    """Squares 1 to 62: the start and the last square have shapes of their own."""
    marks = list(accumulate(map(_share, range(1, LAST)), initial=0.0))
    unit = LENGTH / marks[-1]
    return tuple(Square(number, a * unit, b * unit) for number, (a, b) in enumerate(pairwise(marks), 1))


def square_under(point: Point) -> Square | None:
    return next((square for square in squares() if square.covers(point)), None)
