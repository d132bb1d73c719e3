"""Tricktrack's hinged case. Both seats enter at the bottom left, run anticlockwise and bear off at the top left."""

from __future__ import annotations

from pygame import FRect

from game.rules.picture import Piece, hand, off
from game.rules.tricktrack import HOME, OFF, Tricktrack
from game.scenes.boards import joinery, shapes
from game.scenes.boards.board import Point, Spot
from game.scenes.boards.canvas import Canvas
from game.scenes.boards.shapes import IVORY, SHADE, around, mix
from game.scenes.boards.table import LEFT, SIDE, TOP, WINE, Rack, Table
from game.ui.art import materials

_POINTS = range(1, OFF)
_QUARTER = OFF - HOME
_PITCH = 80
_WALL, _LEDGE = 24, 50  # a half's frame at the sides, and at the ends where the numbers are
_LENGTH = 340  # of a point
_RACK, _RACK_GAP = 96, 7
_ENTRY, _HOME = "#2f7a58", "#a8323a"
_DARK_POINT, _PALE_POINT = "#5d3a26", "#fff0cf"
_TRAIL = "#7b4a26"
_HINGE = (
    shapes.rect(FRect(-17, -33, 36, 70), SHADE, 5, opacity=0.5)
    + shapes.rect(around((0, 0), 36, 70), "url(#gilt)", 5)
    + shapes.rect(around((0, 0), 9, 76), "url(#gilt)", 4, stroke="#6b4712", stroke_width=1)
    + shapes.stroke("M-4 -13h8M-4 13h8", "#6b4712", 1)
    + "".join(shapes.circle(2.6, "#6b4712", (x, y)) for x in (-11, 11) for y in (-24, 0, 24))
)


class TricktrackBoard(Table[Tricktrack]):
    can_turn = False
    always_numbered = True
    piece_width = 73

    def lay_out(self) -> None:
        half = _QUARTER * _PITCH + 2 * _WALL
        self.face = FRect(LEFT + 2 * (_RACK + _RACK_GAP) + 2, TOP, 2 * half, SIDE)
        self.halves = [FRect(self.face.x + side * half, TOP, half, SIDE) for side in (0, 1)]
        self.fields = [box.inflate(-2 * _WALL, -2 * _LEDGE) for box in self.halves]
        for point in _POINTS:
            x, y, inward = self._base(point)
            self.spots[str(point)] = Spot((x, y + inward * _LENGTH / 2), (_PITCH, _LENGTH + 2 * _LEDGE))
        self.dice_area = around(self.fields[1].center, self.fields[1].w - 90, self.fields[1].h - 2 * _LENGTH)
        self.dice_area.x -= 30
        self.facing = 0
        for seat in (0, 1):
            left = LEFT + seat * (_RACK + _RACK_GAP)
            self.racks[hand(seat)] = Rack(self.beside(0, _RACK, left), 66, self.rules.pieces, mix(_ENTRY, SHADE, 0.15))
            self.racks[off(seat)] = Rack(self.beside(1, _RACK, left), 66, self.rules.pieces, WINE)

    def _base(self, point: int) -> tuple[float, float, int]:
        """The middle of a point's foot, and the way in which it points: 1 is down."""
        near = point <= 2 * _QUARTER
        half, column = divmod(point - 1 if near else OFF - 1 - point, _QUARTER)
        field = self.fields[half]
        return field.x + (column + 0.5) * _PITCH, field.bottom if near else field.top, -1 if near else 1

    def slot(self, piece: Piece, index: int, count: int) -> Point:
        if piece.place in self.racks:
            return super().slot(piece, index, count)
        x, y, inward = self._base(int(piece.place))
        step = min(self.piece_width - 3, (_LENGTH + 12 - self.piece_width) / max(1, count - 1))
        return x, y + inward * (self.piece_width / 2 + 3 + index * step)

    def paint_face(self, canvas: Canvas) -> None:
        for seed, (half, field) in enumerate(zip(self.halves, self.fields, strict=True)):
            canvas.stand(joinery.frame(canvas, half, _LEDGE, materials.WALNUT, 18), half)
            canvas.recess(canvas.wood(field, "#e6b877", upright=True, seed=seed + 8), field, 5, 16)
        for point in _POINTS:
            self._paint_point(canvas, point)
        self._paint_trail(canvas)
        canvas.stamp(_HINGE, 40, [(self.face.centerx, self.face.centery + step) for step in (-280, 280)])
        for first, colour in ((1, _ENTRY), (HOME, _HOME)):
            _, y, inward = self._base(first)
            plate = around((self.fields[0].centerx, y - inward * (_LEDGE / 2 - 2)), self.fields[0].w, 34)
            canvas.draw(shapes.rect(plate, colour, 9, stroke=shapes.BRASS, stroke_width=2), plate.inflate(4, 4))
        for point in _POINTS:
            x, y, inward = self._base(point)
            canvas.text(str(point), (x, y - inward * (_LEDGE / 2 - 2)), IVORY, 28)

    def _paint_point(self, canvas: Canvas, point: int) -> None:
        x, y, inward = self._base(point)
        dark = _ENTRY if point <= _QUARTER else _HOME if point >= HOME else _DARK_POINT
        tone = dark if point % 2 else _PALE_POINT
        half, tip = _PITCH / 2 - 2, (x, y + inward * _LENGTH)
        outline = shapes.through(((x - half, y), tip, (x + half, y)))
        box = around((x, y + inward * _LENGTH / 2), _PITCH, _LENGTH)
        veneer = canvas.wood(box, mix(tone, "#ffffff", 0.08), upright=True, seed=point)
        canvas.put(canvas.cut(veneer, shapes.path(outline, "#ffffff"), box), box)
        facet = shapes.path(shapes.through(((x, y), tip, (x + half, y))), SHADE, opacity=0.1)
        canvas.draw(facet + shapes.stroke(outline, "#3d2213", 1.6, opacity=0.8), box)

    def _paint_trail(self, canvas: Canvas) -> None:
        """Arrowheads along the way that both seats go: out along the near side, round, and back along the far side."""
        left, right = self.fields
        middle, bend = self.face.centery, 62
        columns = [self._base(point)[0] for point in _POINTS[: 2 * _QUARTER - 1]]
        head = shapes.path("M-12 -12L12 0L-12 12L-6 0z", _TRAIL, opacity=0.75)
        canvas.stamp(head, 14, [(x, middle + bend) for x in columns[1:]])
        canvas.stamp(shapes.placed(head, angle=180), 14, [(x, middle - bend) for x in columns[1:]])
        turn = "".join(shapes.placed(shapes.placed(head, (0, bend)), angle=angle) for angle in (-55, -125))
        canvas.stamp(turn, bend + 14, [(right.right - _PITCH * 1.15, middle)])
        edge = {"stroke": IVORY, "stroke_width": 2.5, "stroke_linejoin": "round"}
        canvas.stamp(shapes.arrow(58, _ENTRY, **edge), 32, [(columns[0], middle + bend)])
        canvas.stamp(shapes.placed(shapes.arrow(58, _HOME, **edge), angle=180), 32, [(columns[0], middle - bend)])
        petal = shapes.path("M0 0L-8 -10L0 -38z", _PALE_POINT) + shapes.path("M0 0L8 -10L0 -38z", _DARK_POINT)
        canvas.stamp(shapes.wheel(petal, 8) + shapes.circle(6, "url(#gilt)"), 40, [left.center])
