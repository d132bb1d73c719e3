"""The cross-shaped track, with a yard, a start square and four end squares in each corner's colour."""

from __future__ import annotations

from itertools import pairwise

from pygame import FRect, Vector2

from game.rules.catalog import PAWN_COLOURS
from game.rules.ludo import DEEPEST, START_SQUARES, TRACK, Ludo
from game.rules.picture import RESERVE, Piece, hand, own_square
from game.scenes.boards import joinery, shapes
from game.scenes.boards.board import Point, Skin, Spot
from game.scenes.boards.canvas import Canvas
from game.scenes.boards.joinery import Trim
from game.scenes.boards.shapes import IVORY, SHADE, around, mix
from game.scenes.boards.table import GAP, Rack, Table
from game.ui.art import materials
from game.ui.palette import DARK_INK, PAINTS, Paint

_FRAME = 30
_PITCH = 81.5
_SQUARE = 71
_YARD = 280
_BERTH = 58  # across and down from the middle of a yard to a waiting pawn
_COLUMN = 270  # for the dice and the obstacles
_CORNERS = range(len(START_SQUARES))
# In squares from the middle, for the corner at the bottom left; the others are the same, turned clockwise.
_LEG = ((-1, 5), (-1, 4), (-1, 3), (-1, 2), (-1, 1), (-2, 1), (-3, 1), (-4, 1), (-5, 1), (-5, 0))
_END_SQUARES = {f"h{depth}": (0, 5 - depth) for depth in range(1, DEEPEST - TRACK + 1)}
_YARD_AT = (-3.56, 3.56)


class TrackBoard(Table[Ludo]):
    piece_width = 55

    def lay_out(self) -> None:
        self.corner_of = [START_SQUARES.index(start) for start in self.rules.starts]  # by seat
        for corner, start in enumerate(START_SQUARES):
            for square, cell in enumerate(_LEG, start):
                self.spots[str(square)] = Spot(self._at(corner, cell), (_PITCH, _PITCH))
        for seat, corner in enumerate(self.corner_of):
            self.spots[hand(seat)] = Spot(self._at(corner, _YARD_AT), (4 * _PITCH, 4 * _PITCH))
            for name, cell in _END_SQUARES.items():
                self.spots[own_square(seat, name)] = Spot(self._at(corner, cell), (_PITCH, _PITCH))
        dice = around((self.face.right + GAP + _COLUMN / 2, self.face.centery), _COLUMN, 400)
        self.dice_tray(dice)
        self.trim = Trim(materials.MAHOGANY, joinery.STRINGING)
        self.ground = "#ffe2a0"
        if self.rules.obstacles:
            self.racks[RESERVE] = Rack(FRect(dice.x, dice.top - 136, _COLUMN, 106), 56, self.rules.obstacles, "#a98f62")
            self.trim, self.ground = Trim(materials.OAK, joinery.STRINGING, materials.EBONY), "#7b563c"
        self.rack_wood = self.trim.wood

    def _angle(self, corner: int) -> int:
        return 90 * (corner - self.corner_of[self.facing])

    def _at(self, corner: int, cell: Point) -> Point:
        at = Vector2(cell).rotate(self._angle(corner)) * _PITCH + self.face.center
        return at.x, at.y

    def _berths(self, corner: int) -> list[Point]:
        x, y = self._at(corner, _YARD_AT)
        return [(x + across, y + down) for down in (_BERTH, -_BERTH) for across in (-_BERTH, _BERTH)]

    def skin(self, piece: Piece) -> Skin:
        skin = super().skin(piece)
        return skin._replace(width=64) if piece.owner is None and piece.place != RESERVE else skin

    def slot(self, piece: Piece, index: int, count: int) -> Point:
        if piece.owner is not None and piece.place == hand(piece.owner):
            berths = self._berths(self.corner_of[piece.owner])
            return berths[index % len(berths)]
        return super().slot(piece, index, count)

    def _corner_paints(self) -> list[tuple[str, Paint]]:
        """Each corner's colour and its tones. A corner without a seat has a spare colour, faded."""
        taken = dict(zip(self.corner_of, self.colours, strict=False))
        spare = (colour for colour in PAWN_COLOURS if colour not in taken.values())
        paints = []
        for corner in _CORNERS:
            colour = taken.get(corner) or next(spare)
            light, body, dark, emblem = PAINTS[colour]
            fade = 0 if corner in taken else 0.68
            light, body, dark = (mix(tone, mix(self.ground, "#b0a898", 0.5), fade) for tone in (light, body, dark))
            paints.append((colour, Paint(light, body, dark, emblem)))
        return paints

    def _tile(self, fill: str, edge: str, side: float = _SQUARE) -> str:
        """A lacquered square: round, or paved for the game with obstacles."""
        box = around((0, 0), side)
        radius = side * (0.2 if self.rules.obstacles else 0.5)
        return (
            shapes.rect(box.move(0.8, 2.4), SHADE, radius, opacity=0.35)
            + shapes.rect(box, edge, radius)
            + shapes.rect(box.inflate(-6, -6), fill, radius - 3)
            + shapes.rect(box.inflate(-9, -9), radius=radius - 4.5, stroke="url(#convex)", stroke_width=3, opacity=0.6)
        )

    def paint_face(self, canvas: Canvas) -> None:
        field = self.face.inflate(-2 * _FRAME, -2 * _FRAME)
        joinery.framed(canvas, self.face, _FRAME, self.trim, canvas.wood(field, self.ground, seed=3))
        squares = self.centres([str(square) for square in range(1, TRACK + 1)])
        turns = [self._at(corner, _LEG[step]) for corner in _CORNERS for step in (0, 4, 8)]
        road = "".join(shapes.stroke(shapes.through(leg), "#3a2314", 9) for leg in pairwise([*turns, turns[0]]))
        paints = self._corner_paints()
        for corner, (_, paint) in enumerate(paints):
            road += shapes.stroke(shapes.through((self._at(corner, (0, 5)), self._at(corner, (0, 1)))), paint.dark, 16)
        canvas.draw(road, field)
        canvas.stamp(self._tile("#fffaea", "#3a2314"), _SQUARE / 2 + 3, squares)
        for corner, (colour, paint) in enumerate(paints):
            self._paint_corner(canvas, corner, colour, paint)
        rays = shapes.path("M0 0L-8 -8L0 -34z", "#fff0b8") + shapes.path("M0 0L8 -8L0 -34z", "#a87420")
        star = shapes.dimple(36, "#3a2314") + shapes.placed(shapes.wheel(rays, 4), angle=45, zoom=0.62)
        canvas.stamp(star + shapes.placed(shapes.wheel(rays, 4), zoom=0.88), 39, [self.face.center])

    def _paint_corner(self, canvas: Canvas, corner: int, colour: str, paint: Paint) -> None:
        reach = _SQUARE / 2 + 3
        ends = [self._at(corner, cell) for cell in _END_SQUARES.values()]
        canvas.stamp(self._tile(mix(paint.body, paint.light, 0.35), paint.dark), reach, ends)
        canvas.emblem(colour, 34, mix(paint.dark, paint.body, 0.35), ends)
        pointer = shapes.arrow(42, IVORY, stroke=paint.dark, stroke_width=2, stroke_linejoin="round")
        start = self._tile(paint.body, paint.dark) + shapes.placed(pointer, angle=self._angle(corner) - 90)
        canvas.stamp(start, reach, [self._at(corner, _LEG[0])])
        yard = self._at(corner, _YARD_AT)
        stitches = shapes.rect(
            around((0, 0), _YARD - 26),
            radius=_YARD * (0.2 if self.rules.obstacles else 0.5) - 13,
            stroke=paint.light,
            stroke_width=2.5,
        )
        canvas.stamp(self._tile(paint.body, paint.dark, _YARD) + stitches, _YARD / 2 + 3, [yard])
        canvas.stamp(shapes.dimple(36, mix(paint.light, IVORY, 0.5)), 39, self._berths(corner))
        canvas.emblem(colour, 68, paint.dark, [(yard[0] + 1, yard[1] + 2.5)])
        canvas.emblem(colour, 68, IVORY, [yard])

    def paint_numbers(self, canvas: Canvas) -> None:
        """Plain squares carry their number; on those with a picture it lies on a plate at the edge."""
        tags = []
        for square in range(1, TRACK + 1):
            x, y = self.spots[str(square)].centre
            if square in START_SQUARES:
                tags.append((str(square), self._at(START_SQUARES.index(square), (-1.62, 5.1))))
            else:
                canvas.text(str(square), (x, y), DARK_INK, 30)
        tags += [(name, self._at(corner, cell)) for corner in self.corner_of for name, cell in _END_SQUARES.items()]
        canvas.tags(tags)
