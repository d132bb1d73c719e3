"""Tricktrack's hinged case. Both seats enter at the bottom left, run anticlockwise and bear off at the top left."""

from pygame import FRect, Surface

from game.boards import joinery, shapes
from game.boards.board import Point, Spot
from game.boards.painter import BoardPainter
from game.boards.racks import LEFT, SIDE, TOP, WINE, Rack, RackedBoard
from game.boards.shapes import IVORY, SHADE, around, mix
from game.rules.catalog import DISCS
from game.rules.picture import Piece, hand, off
from game.rules.tricktrack import HOME, OFF, Tricktrack
from game.ui.art import materials
from game.ui.palette import PAINTS

_POINTS = range(1, OFF)
_QUARTER = OFF - HOME
_PITCH = 80
_WALL, _LEDGE = 24, 50  # a half's frame at the sides, and at the ends where the numbers are
_LENGTH = 340  # of a point
_RACK, _RACK_GAP = 96, 7
_ENTRY, _HOME = "#2f7a58", "#a8323a"
_DARK_POINT, _PALE_POINT = "#7c4a2c", "#fff0cf"
_TRAIL = "#94602f"
_BEND = 56  # the radius of the trail where it turns


class TricktrackBoard(RackedBoard[Tricktrack]):
    can_turn = False
    countable = 5
    piece_width = 73

    def lay_out(self) -> None:
        half = _QUARTER * _PITCH + 2 * _WALL
        self.face = FRect(LEFT + 2 * (_RACK + _RACK_GAP) + 2, TOP, 2 * half, SIDE)
        self.halves = [FRect(self.face.x + side * half, TOP, half, SIDE) for side in (0, 1)]
        self.fields = [box.inflate(-2 * _WALL, -2 * _LEDGE) for box in self.halves]
        for point in _POINTS:
            x, y, inward = self._base(point)
            self.spots[str(point)] = Spot((x, y + inward * _LENGTH / 2), (_PITCH, _LENGTH + 2 * _LEDGE))
        self.dice_area = around((self.fields[1].centerx - _BEND / 2, self.face.centery), 340, 150)
        for seat in (0, 1):
            left = LEFT + seat * (_RACK + _RACK_GAP)
            self.racks[hand(seat)] = Rack(
                self.beside(0, _RACK, left), 66, self.rules.pieces, mix(_ENTRY, SHADE, 0.25), PAINTS[DISCS[seat]].emblem
            )
            self.racks[off(seat)] = Rack(self.beside(1, _RACK, left), 66, self.rules.pieces, WINE, "flag")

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
        step = min(self.piece_width - 3, (_LENGTH + 14 - self.piece_width) / max(1, count - 1))
        return x, y + inward * (self.piece_width / 2 + 3 + index * step)

    def paint_face(self, painter: BoardPainter) -> None:
        for seed, (half, field) in enumerate(zip(self.halves, self.fields, strict=True)):
            joinery.stand_frame(painter, half, _LEDGE, materials.WALNUT, 18)
            painter.put(painter.wood(field, "#e9b972", upright=True, seed=seed + 8), field)
        self._paint_points(painter)
        self._paint_trail(painter)
        for field in self.fields:
            painter.recess(painter.surface.subsurface(painter.pixels(field)), field, 0, 18)
        painter.stamp(shapes.part("hinge"), 40, [(self.face.centerx, self.face.centery + step) for step in (-280, 280)])
        for first, colour in ((1, _ENTRY), (HOME, _HOME)):
            _, y, inward = self._base(first)
            plate = around((self.fields[0].centerx, y - inward * (_LEDGE / 2 - 2)), self.fields[0].w, 34)
            painter.draw(shapes.rect(plate, colour, 9, stroke=shapes.BRASS, stroke_width=2), plate.inflate(4, 4))
        for point in _POINTS:
            x, y, inward = self._base(point)
            painter.text(str(point), (x, y - inward * (_LEDGE / 2 - 2)), IVORY, 28)

    def _paint_points(self, painter: BoardPainter) -> None:
        """Pale points take turns with dark ones, which are green where pieces enter and red where they bear off."""
        veneers: dict[tuple[str, int], Surface] = {}
        for point in _POINTS:
            x, y, inward = self._base(point)
            dark = _ENTRY if point <= _QUARTER else _HOME if point >= HOME else _DARK_POINT
            kind = dark if point % 2 else _PALE_POINT, inward
            if kind not in veneers:
                veneers[kind] = _veneer(painter, *kind)
            painter.centre(veneers[kind], (x, y + inward * _LENGTH / 2))

    def _paint_trail(self, painter: BoardPainter) -> None:
        """White and black arrowheads go the same way: out along the near side, round, and back along the far side."""
        middle = self.face.centery
        first, *columns = (self._base(point)[0] for point in _POINTS[: 2 * _QUARTER - 1])
        last = columns[-1] + 24
        way = f"M{first} {middle + _BEND}H{last}a{_BEND} {_BEND} 0 0 0 0 {-2 * _BEND}H{first}"
        for field in self.fields:
            painter.draw(shapes.stroke(way, _TRAIL, 3), around(field.center, field.w, 3 * _BEND))
        for side, angle, colour in ((1, 0, _ENTRY), (-1, 180, _HOME)):
            y = middle + side * _BEND
            painter.stamp(shapes.placed(shapes.part("arrowheads"), angle=angle), 24, [(x, y) for x in columns[1::2]])
            gate = shapes.arrow(58, colour, stroke=IVORY, stroke_width=2.5, stroke_linejoin="round")
            painter.stamp(shapes.placed(gate, angle=angle), 32, [(first + 6, y)])
        painter.stamp(shapes.placed(shapes.part("arrowheads"), angle=-90), 24, [(last + _BEND - 2, middle)])
        star = shapes.compass(42, 8, _PALE_POINT, _DARK_POINT) + shapes.circle(6, "url(#gilt)")
        painter.stamp(star, 43, [self.fields[0].center])


def _veneer(painter: BoardPainter, tone: str, inward: int) -> Surface:
    """A point, cut from wood, with its tip down if `inward` is 1."""
    box = around((0, 0), _PITCH, _LENGTH)
    foot, tip = -inward * _LENGTH / 2, (0, inward * (_LENGTH / 2 - 2))
    outline = shapes.through(((2 - _PITCH / 2, foot), tip, (_PITCH / 2 - 2, foot)))
    plank = painter.wood(box, mix(tone, "#ffffff", 0.08), upright=True)
    veneer = painter.cut(plank, shapes.path(outline, "#ffffff"), box)
    facet = shapes.path(shapes.through(((0, foot), tip, (_PITCH / 2 - 2, foot))), SHADE, opacity=0.1)
    veneer.blit(painter.drawing(facet + shapes.stroke(outline, "#3d2213", 1.6, opacity=0.8), box))
    return veneer
