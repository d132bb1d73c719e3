"""The cross of 33 points, with a painted landscape in each corner that it leaves free."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, product
from random import Random
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.rules.crossing import GoldRush
from game.rules.gridgame import GridGame
from game.rules.hunts import FLOCK, HUNTER, FoxAndGeese, WolvesAndSheep
from game.rules.picture import Piece, tray
from game.scenes.boards import joinery, shapes
from game.scenes.boards.board import Point, Skin
from game.scenes.boards.canvas import Canvas
from game.scenes.boards.joinery import Trim
from game.scenes.boards.lattice import Lattice
from game.scenes.boards.shapes import BRASS, IVORY, SHADE, around
from game.scenes.boards.table import WINE, Rack
from game.ui.art import materials
from game.ui.art.materials import EBONY, MAHOGANY, OAK, WALNUT

_FRAME = 40
_PITCH = 128
_PANEL = 252  # a corner's side, with the rails that part it from the cross
_RAIL = 12
_LINE = "#4a2a16"
_GRASS = "#94c260"
_POST = (
    shapes.circle(11, SHADE, (2, 4), opacity=0.35)
    + shapes.circle(10, "#6b4122")
    + shapes.circle(7.5, "#e3bc80", (-0.5, -1))
    + shapes.circle(3.6, centre=(-0.5, -1), stroke="#b48648", stroke_width=1.3)
)
_TUFT = shapes.stroke("M-6 -5L-3 4M0 -8V4M6 -5L3 4", "#5f9640", 2.2)
_DAISY = shapes.wheel(shapes.circle(2.8, "#fffdf2", (0, -4)), 5) + shapes.circle(2.4, "#f2b624")


class Look(NamedTuple):
    trim: Trim
    ground: str
    scenes: tuple[str, str]  # the pictures on each seat's side


_LOOKS: dict[type, Look] = {
    WolvesAndSheep: Look(Trim(WALNUT, joinery.LEAVES, "#bcd27e"), "#e9c587", ("pasture", "forest")),
    FoxAndGeese: Look(Trim(MAHOGANY, joinery.ROPE, "#f0c98a"), "#e3ad6e", ("pond", "autumn")),
    GoldRush: Look(Trim(EBONY, joinery.LOZENGES), OAK, ("desert", "mine")),
}


class CrossBoard(Lattice[GridGame[Any]]):
    piece_width = 94

    def lay_out(self) -> None:
        self.look = _LOOKS[type(self.rules)]
        self.rack_wood = self.look.trim.wood
        self.spread(_PITCH)
        if flock := self.rules.army[FLOCK]:
            self.racks[tray(HUNTER)] = Rack(self.beside(HUNTER, 176), 70, flock * 3 // 4 + 1, WINE)

    def skin(self, piece: Piece) -> Skin:
        skin = super().skin(piece)
        return skin._replace(width=skin.width * 0.72) if piece.kind == "barrier" else skin

    def paint_face(self, canvas: Canvas) -> None:
        field = self.face.inflate(-2 * _FRAME, -2 * _FRAME)
        joinery.framed(canvas, self.face, _FRAME, self.look.trim, canvas.wood(field, self.look.ground, seed=4))
        self._paint_corners(canvas, field)
        if isinstance(self.rules, WolvesAndSheep):
            self._paint_pen(canvas, self._plot(self.rules.pen))
        elif isinstance(self.rules, GoldRush):
            self._paint_camps(canvas, self.rules.camps)
        canvas.draw(self.lines(_LINE, 6), field)
        canvas.stamp(shapes.dimple(21, WALNUT), 24, self.points())

    def _paint_corners(self, canvas: Canvas, field: FRect) -> None:
        reach = (field.w - _PANEL) / 2 + _RAIL / 2
        for seat, side in product((0, 1), (-1, 1)):
            centre = field.centerx + side * reach, field.centery + (reach if seat == self.facing else -reach)
            box = around(centre, _PANEL + _RAIL)
            canvas.put(joinery.frame(canvas, box, _RAIL, self.look.trim.wood, 16), box)
            window = box.inflate(-2 * _RAIL, -2 * _RAIL)
            floor = canvas.wood(window, "#ffffff", seed=seat)
            scene = pygame.transform.flip(
                canvas.art(self.look.scenes[seat], window.w + 2 / canvas.scale), side > 0, False
            )
            floor.blit(scene, special_flags=pygame.BLEND_RGB_MULT)
            canvas.recess(floor, window, 8, 7)

    def _plot(self, points: Iterable[int]) -> FRect:
        """The ground around a square of nine points."""
        first, *others = (around(centre, _PITCH * 0.86) for centre in self.points(points))
        return first.unionall(others)

    def _paint_pen(self, canvas: Canvas, pen: FRect) -> None:
        """A meadow, fenced except where lines lead into it."""
        canvas.recess(materials.baize(canvas.pixels(pen).size, _GRASS), pen, 14, 4)
        scatter = Random(3)
        spots = [
            (pen.x + pen.w * scatter.uniform(0.08, 0.92), pen.y + pen.h * scatter.uniform(0.08, 0.92))
            for _ in range(52)
        ]
        canvas.stamp(_TUFT, 10, spots[:36])
        canvas.stamp(_DAISY, 8, spots[36:])
        side = [5.5 + step * 0.465 - 0.97 for step in range(5)]
        fence = [(1.58, y) for y in side] + [(1.58 + step * 2.84 / 6, side[-1]) for step in range(1, 6)]
        fence += [(4.42, y) for y in reversed(side)]
        posts = [self.at(x, y) for x, y in fence]
        canvas.draw(_rails(posts), pen.inflate(30, 30))
        canvas.stamp(_POST, 16, posts)

    def _paint_camps(self, canvas: Canvas, camps: Iterable[frozenset[int]]) -> None:
        """Each camp is a plate of wood, pale or dark like the discs that start on it."""
        for camp, tone, edge in zip(camps, (materials.BIRCH, "#9a6a48"), (IVORY, EBONY), strict=True):
            plot = self._plot(camp)
            canvas.recess(canvas.wood(plot, tone, upright=True), plot, 12, 4)
            joinery.banding(
                canvas, joinery.corners_of(plot), Trim(tone, joinery.TEETH, BRASS if edge == EBONY else WALNUT, edge)
            )


def _rails(posts: list[Point]) -> str:
    bars = [shapes.through(pair) for pair in pairwise(posts)]
    layers = (((2, 5), SHADE, 10, 0.25), ((0, 0), "#6b4122", 10, 1), ((-0.6, -1), "#c99a5c", 5.5, 1))
    return "".join(
        shapes.placed(shapes.stroke(bar, colour, width, opacity=opacity), shift)
        for shift, colour, width, opacity in layers
        for bar in bars
    )
