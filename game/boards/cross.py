"""The cross of 33 points, with a painted landscape in each corner that it leaves free."""

from collections.abc import Iterable
from itertools import product
from math import dist
from random import Random
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Vector2

from game.boards import joinery, shapes
from game.boards.board import Point, Skin
from game.boards.joinery import Trim
from game.boards.lattice import Lattice
from game.boards.painter import BoardPainter
from game.boards.racks import WINE, Rack
from game.boards.shapes import IVORY, around
from game.rules.crossing import GoldRush
from game.rules.gridgame import GridGame
from game.rules.hunts import FLOCK, HUNTER, FoxAndGeese, WolvesAndSheep
from game.rules.picture import Piece, tray
from game.ui.art import materials
from game.ui.art.materials import EBONY, MAHOGANY, WALNUT

_FRAME = 44
_PITCH = 128
_PANEL = 248  # a corner's side, with the rails that part it from the cross
_RAIL = 12
_LINE = "#4a2a16"
_GRASS = "#86b656"
_CAMPS = (("#9db8b4", IVORY), ("#d07c50", EBONY))
_PICKET_STEP = 17
_DAISIES = 9


class CrossLook(NamedTuple):
    trim: Trim
    ground: str
    scenes: tuple[str, str]  # the pictures on each seat's side


_LOOKS: dict[type, CrossLook] = {
    WolvesAndSheep: CrossLook(Trim(WALNUT, joinery.LEAVES, "#bcd27e"), "#efcb8c", ("pasture", "forest")),
    FoxAndGeese: CrossLook(Trim(MAHOGANY, joinery.ROPE, "#f0c98a"), "#edbb7c", ("pond", "autumn")),
    GoldRush: CrossLook(Trim(EBONY, joinery.LOZENGES), "#eabb74", ("desert", "mine")),
}


class CrossBoard(Lattice[GridGame[Any]]):
    piece_width = 94

    def lay_out(self) -> None:
        self.look = self.nearest(_LOOKS)
        self.rack_wood = self.look.trim.wood
        self.spread(_PITCH)
        if flock := self.rules.army[FLOCK]:
            self.racks[tray(HUNTER)] = Rack(self.beside(HUNTER, 176), 70, flock * 3 // 4 + 1, WINE)

    def skin(self, piece: Piece) -> Skin:
        skin = super().skin(piece)
        return skin._replace(width=skin.width * 0.72) if piece.kind == "barrier" else skin

    def paint_face(self, painter: BoardPainter) -> None:
        field = self.face.inflate(-2 * _FRAME, -2 * _FRAME)
        joinery.framed(painter, self.face, _FRAME, self.look.trim, painter.wood(field, self.look.ground, seed=4))
        self._paint_corners(painter, field)
        if isinstance(self.rules, WolvesAndSheep):
            self._paint_pen(painter, self._plot(self.rules.pen))
        elif isinstance(self.rules, GoldRush):
            self._paint_camps(painter, self.rules.camps)
        painter.draw(self.lines(_LINE, 6), field)
        painter.stamp(shapes.dimple(21, WALNUT), 24, self.points())

    def _paint_corners(self, painter: BoardPainter, field: FRect) -> None:
        """The picture on the right is the left one mirrored, with other things in it."""
        reach = (field.w - _PANEL) / 2 + _RAIL / 2
        rails = joinery.frame(painter, around((0, 0), _PANEL + _RAIL), _RAIL, self.look.trim.wood, 16)
        for seat, side in product((0, 1), (-1, 1)):
            centre = field.centerx + side * reach, field.centery + (reach if seat == self.facing else -reach)
            painter.centre(rails, centre)
            window = around(centre, _PANEL - _RAIL)
            shown = {"left": "inline", "right": "none"} if side < 0 else {"left": "none", "right": "inline"}
            scene = painter.art(self.look.scenes[seat], window.w + 2 / painter.scale, **shown)
            scene = scene.subsurface((0, 0), painter.pixels(window).size)
            painter.recess(pygame.transform.flip(scene, side > 0, False), window, 8, 7)

    def _plot(self, points: Iterable[int]) -> FRect:
        """The ground around a square of nine points."""
        first, *others = (around(centre, _PITCH * 0.86) for centre in self.points(points))
        return first.unionall(others)

    def _paint_pen(self, painter: BoardPainter, pen: FRect) -> None:
        """A meadow, fenced except where lines lead into it."""
        painter.recess(materials.baize(painter.pixels(pen).size, _GRASS), pen, 14, 4)
        scatter = Random(3)
        between = product((-1.28, -0.72, -0.28, 0.28, 0.72, 1.28), (-0.5, 0.5))  # clear of the lines
        cells = [cell for far, near in between for cell in ((far, near), (near, far))]
        plants = [self.at(3 + x + scatter.uniform(-0.06, 0.06), 5 + y + scatter.uniform(-0.06, 0.06)) for x, y in cells]
        scatter.shuffle(plants)
        painter.stamp(shapes.part("tuft"), 10, plants[_DAISIES:])
        painter.stamp(shapes.part("daisy"), 8, plants[:_DAISIES])
        back, gate = self.at(3, 6.44)[1], self.at(3, 4.3)[1]
        rail = around((pen.centerx, back), pen.w, 16)
        painter.draw(shapes.rect(rail, stroke="#d9cba6", stroke_width=4), rail.inflate(4, 4))
        pickets = _spaced((pen.left, back), (pen.right, back))
        for x in (pen.left, pen.right):
            pickets += _spaced((x, back), (x, gate))
        painter.stamp(shapes.part("picket"), 18, sorted(pickets, key=lambda picket: picket[1]))

    def _paint_camps(self, painter: BoardPainter, camps: Iterable[frozenset[int]]) -> None:
        """Each camp is a plate of stained wood, edged in the colour of the discs that start on it."""
        for camp, (tone, edge) in zip(camps, _CAMPS, strict=True):
            plot = self._plot(camp)
            painter.recess(painter.wood(plot, tone, upright=True), plot, 22, 4)
            painter.draw(shapes.rect(plot.inflate(-5, -5), radius=20, stroke=edge, stroke_width=6), plot.inflate(2, 2))


def _spaced(start: Point, end: Point) -> list[Point]:
    """Pickets from one point to another."""
    gaps = round(dist(start, end) / _PICKET_STEP)
    pickets = (Vector2(start).lerp(end, gap / gaps) for gap in range(gaps + 1))
    return [(picket.x, picket.y) for picket in pickets]
