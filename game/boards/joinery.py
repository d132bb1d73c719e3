"""Frames, and the bands of inlay that run around them."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.boards import shapes
from game.boards.board import Point
from game.boards.painter import BoardPainter
from game.boards.shapes import BRASS, SHADE
from game.ui.art import materials

_BAND = 16  # the width of a band
_CORNER = 24  # the radius of most frames


class Motif(NamedTuple):
    """What repeats along a band."""

    period: float
    outline: str  # in relative commands, from the middle of the band; a `z` that has no gap to close is slow to draw


STRINGING = Motif(40, "m0 -1.6h40v3.2h-40z")
LOZENGES = Motif(22, "l11 -5.5l11 5.5l-11 5.5z")
ROPE = Motif(13, "m-3 5l9 -10h7l-9 10z")
BEADS = Motif(16, "m4 0a4 4 0 0 1 8 0a4 4 0 0 1 -8 0")
TEETH = Motif(16, "m0 6l8 -12l8 12z")
BATTLEMENTS = Motif(30, "m0 7v-5h7v-9h16v9h7v5z")
LEAVES = Motif(24, "m2 0q5 -8 16 -6q-5 7 -16 6q11 -1 16 6q-11 2 -16 -6")
KEYS = Motif(24, "m0 6v-12h18v8h-8v-2.4h5.6v-3.2h-13.2v7.2h21.6v2.4z")


class Trim(NamedTuple):
    """The look of a frame."""

    wood: str
    motif: Motif
    inlay: str = BRASS
    ground: str | None = None  # of the band; without one the motif lies in the wood itself


def band(painter: BoardPainter, start: Point, end: Point, trim: Trim) -> None:
    """A level or upright strip of inlay."""
    way = Vector2(end) - start
    length = way.length()
    repeats = max(1, round(length / trim.motif.period))
    outline = "".join(f"M{n * trim.motif.period} 0{trim.motif.outline}" for n in range(repeats))
    box = FRect(0, -_BAND / 2, length, _BAND)
    body = shapes.rect(box, trim.ground) if trim.ground else ""
    stretch = length / repeats / trim.motif.period
    body += shapes.path(outline, SHADE, opacity=0.45, transform=f"translate(0 1) scale({stretch} 1)")
    body += shapes.path(outline, trim.inlay, transform=f"scale({stretch} 1)")
    strip = pygame.transform.rotate(painter.drawing(body, box.inflate(0, 4)), round(way.angle_to((1, 0))))
    painter.centre(strip, (start[0] + way.x / 2, start[1] + way.y / 2))


def banding(painter: BoardPainter, corners: list[Point], trim: Trim) -> None:
    """Inlay all the way round, with a brass stud on each corner."""
    for start, end in pairwise([*corners, corners[0]]):
        band(painter, start, end, trim)
    painter.stamp(shapes.part("stud"), 15, corners)


def corners_of(box: FRect) -> list[Point]:
    return [box.topleft, box.topright, box.bottomright, box.bottomleft]


def frame(painter: BoardPainter, box: FRect, width: float, tone: str, radius: float) -> Surface:
    """A mitred frame that fills `box`."""
    scale = painter.scale
    return materials.frame(painter.pixels(box).size, tone, round(width * scale) + 1, radius * scale, scale)


def stand_frame(painter: BoardPainter, box: FRect, width: float, tone: str, radius: float = _CORNER) -> None:
    painter.stand_rectangle(frame(painter, box, width, tone, radius), box, radius)


def framed(painter: BoardPainter, box: FRect, width: float, trim: Trim, floor: Surface) -> None:
    """Set a board on the table: a banded frame of `width` around a `floor` that fills the rest."""
    stand_frame(painter, box, width, trim.wood)
    banding(painter, corners_of(box.inflate(-width - 2, -width - 2)), trim)
    painter.recess(floor, box.inflate(-2 * width, -2 * width), 4, 7)
