"""The geometry of Ganzenbord's spiral: anticlockwise from the bottom left, twice round, and on to the centre."""

from __future__ import annotations

from functools import cache
from itertools import accumulate, pairwise
from math import pi
from typing import NamedTuple

from pygame import Vector2

from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, LUCKY_STARTS, MAZE, PRISON, WELL

BAND = 116  # the width of the track
RAIL = 8  # between one lap and the next
PICTURES = {BRIDGE: "bridge", INN: "inn", WELL: "well", MAZE: "maze", PRISON: "prison", DEATH: "death"}
THROWS = {square: dice for dice, square in LUCKY_STARTS.items()}

_ORIGIN = (310, 788)  # where the middle of the track enters square 1, heading right
_OUTER, _INNER = 286, 286 - BAND - RAIL
_LONG, _SHORT = 532, BAND + RAIL
_GOOSE_SHARE, _PICTURE_SHARE = 1.22, 1.42  # of the track's length, where a plain square gets 1


class _Leg(NamedTuple):
    length: float
    radius: float = 0  # of a bend to the left; 0 is straight on


def _lap(first: float, radius: float) -> tuple[_Leg, ...]:
    quarter = _Leg(radius * pi / 2, radius)
    return _Leg(first), quarter, _Leg(_SHORT), quarter, _Leg(_LONG), quarter, quarter


_LEGS = (*_lap(606, _OUTER), *_lap(_LONG, _INNER), _Leg(184))
LENGTH = sum(leg.length for leg in _LEGS)


class Station(NamedTuple):
    """A point in the middle of the track, and the direction of travel there."""

    point: Vector2
    heading: Vector2

    def beside(self, outward: float, ahead: float = 0) -> Vector2:
        return self.point + self.heading.rotate(90) * outward + self.heading * ahead

    def after(self, distance: float, radius: float) -> Station:
        if not radius:
            return Station(self.beside(0, distance), self.heading)
        pivot, angle = self.beside(-radius), -distance / radius
        return Station(pivot + (self.point - pivot).rotate_rad(angle), self.heading.rotate_rad(angle))


@cache
def _leg_starts() -> list[Station]:
    return list(accumulate(_LEGS, lambda at, leg: at.after(*leg), initial=Station(Vector2(_ORIGIN), Vector2(1, 0))))


def station(distance: float) -> Station:
    """The track at `distance` from the edge of square 1; beyond either end it runs straight on."""
    for start, leg in zip(_leg_starts(), _LEGS, strict=False):
        if distance <= leg.length:
            return start.after(distance, leg.radius)
        distance -= leg.length
    return _leg_starts()[-1].after(distance, 0)


def edge(start: float, end: float, outward: float) -> str:
    """SVG path data, without its first command letter, for a line that follows the track in either direction."""
    joints = [at for at in accumulate(leg.length for leg in _LEGS) if min(start, end) < at < max(start, end)]
    stops = sorted([start, *joints, end], reverse=end < start)
    data = "{:.1f} {:.1f}".format(*station(start).beside(outward))
    for here, there in pairwise(stops):
        x, y = station(there).beside(outward)
        turn = abs(station(here).heading.cross(station(there).heading))
        radius = _radius_at((here + there) / 2) + outward
        data += f"A{radius} {radius} 0 0 {int(end < start)} {x:.1f} {y:.1f}" if turn > 1e-6 else f"L{x:.1f} {y:.1f}"
    return data


def _radius_at(distance: float) -> float:
    ends = accumulate(leg.length for leg in _LEGS)
    return next((leg.radius for leg, end in zip(_LEGS, ends, strict=True) if distance <= end), 0)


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
    def label(self) -> Vector2:
        """The centre of the number, which moves into a corner to make room for a picture."""
        return self.middle.beside(36) if self.plain else station(self.start + 19).beside(40)

    @property
    def stand(self) -> Vector2:
        """Where a pawn's foot is: below the place where its middle should be."""
        return self.middle.beside(-19) + Vector2(0, 17)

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
