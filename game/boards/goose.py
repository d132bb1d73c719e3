"""Ganzenbord on the table: the framed print, and below it room for the dice and any purses and pot."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from math import sqrt

from pygame import FRect, Surface, Vector2

from game.boards import joinery
from game.boards.board import Board, Point, Skin, Spot
from game.boards.goose_print import (
    FINE_SCALE,
    GATE,
    SHEET,
    START_PEN,
    VILLAGE,
    finish_print,
    overprint,
    print_scenery,
    print_track,
)
from game.boards.goose_spiral import square_under, squares
from game.boards.painter import BoardPainter
from game.boards.shapes import BRASS, mix, rect
from game.rules.goose import CHIPS, LAST, START, Goose
from game.rules.picture import POT, Piece, Place, purse
from game.ui.art import materials, svg
from game.ui.palette import NIGHT, PAINTS

PAWN_WIDTH, CHIP_WIDTH = 48, 28

_BORDER = 22
_TRIM = joinery.Trim(materials.MAHOGANY, joinery.STRINGING)
_SHELF_TOP, _GAP, _EMBLEM_WIDTH = 889, 8, 24
_POT_SIZE, _MAT_SIZE, _LARGEST_PURSE = (175, 120), (264, 130), (190, 112)
_POT_MOUTH = Vector2(0, -9)  # from the centre of its picture
_POT_REACH = Vector2(56, 19)  # of the chips in it
_POT_FLOOR = 30  # so many chips cover the bottom; more lie on top of them
_GOLDEN_ANGLE = 137.508
_ROW = 5  # chips in a row of a purse
_SQUARE_BOX = (76, 76)
_GUEST_STEP = 26  # how far the second pawn on a square stands from the first


def _in_pot(index: int) -> Vector2:
    """Chips spread from the middle like the seeds of a sunflower, layer upon layer."""
    layer, place = divmod(index, _POT_FLOOR)
    seed = Vector2(sqrt((place + 0.3) / _POT_FLOOR), 0).rotate(index * _GOLDEN_ANGLE)
    return seed.elementwise() * _POT_REACH + _POT_MOUTH - Vector2(0, 3 * layer)


def _in_purse(index: int, width: float) -> Vector2:
    """Overlapping rows of five, easy to count; what exceeds a full purse is strewn over them."""
    layer, place = divmod(index, CHIPS)
    row, column = divmod(place, _ROW)
    step = min(CHIP_WIDTH - 1, (width - 2 * CHIP_WIDTH) / (_ROW - 1))
    strewn = Vector2(5 if layer else 0, 0).rotate(index * _GOLDEN_ANGLE)
    return Vector2((column - _ROW // 2) * step, row * 12 - 7) + strewn


class GooseBoard(Board[Goose]):
    size = (1300, 1020)
    can_turn = False
    coasters = walked = True
    news_area = FRect(VILLAGE.x + 20, VILLAGE.y + 50, VILLAGE.w - 40, 120)

    def __init__(self, rules: Goose, colours: Sequence[str], facing: int = 0) -> None:
        super().__init__(rules, colours, facing)
        self.face = SHEET.inflate(2 * _BORDER, 2 * _BORDER)
        *self._for_chips, self._mat = self._shelf()
        self.dice_area = self._mat
        self.spots = {str(square.number): Spot(square.stand, _SQUARE_BOX) for square in squares()}
        self.spots[str(START)] = Spot(START_PEN.center, START_PEN.size)
        self.spots[str(LAST)] = Spot((GATE.centerx, GATE.bottom - 28), _SQUARE_BOX)
        places = [*map(purse, range(rules.seats)), POT]
        self.spots |= {place: Spot(box.center, box.size) for place, box in zip(places, self._for_chips, strict=False)}

    def _shelf(self) -> list[FRect]:
        """Any purses and pot, and the mat for the dice, in a row that is centred below the board."""
        seats = self.rules.seats
        room = self.face.width - _POT_SIZE[0] - _MAT_SIZE[0] - (seats + 1) * _GAP
        purses = [(min(_LARGEST_PURSE[0], room / seats), _LARGEST_PURSE[1])] * seats
        sizes = [*purses, _POT_SIZE, _MAT_SIZE] if self.rules.variant.chips else [_MAT_SIZE]
        *lefts, end = accumulate((width + _GAP for width, _ in sizes), initial=0.0)
        margin = self.face.centerx - (end - _GAP) / 2
        return [FRect((margin + left, _SHELF_TOP), size) for left, size in zip(lefts, sizes, strict=True)]

    def skin(self, piece: Piece) -> Skin:
        if piece.owner is None:
            return Skin("chip", "yellow", CHIP_WIDTH)
        return Skin("pawn", self.colours[piece.owner], PAWN_WIDTH)

    def slot(self, piece: Piece, index: int, count: int) -> Point:
        """Chips overlap like roof tiles, so they look right when they are drawn from the back to the front."""
        spot = self.spots[piece.place]
        if piece.place == POT:
            offset = _in_pot(index)
        elif piece.owner is None:
            offset = _in_purse(index, spot.size[0])
        elif piece.place == str(START):
            offset = Vector2(piece.owner * 33 - 100, 33 if piece.owner % 2 else -2)
        else:
            offset = Vector2(index * _GUEST_STEP, index * 4)
        return spot.centre[0] + offset.x, spot.centre[1] + offset.y

    def outline(self, place: Place) -> Sequence[Point]:
        if place == str(LAST):
            return [GATE.topleft, GATE.topright, GATE.bottomright, GATE.bottomleft]
        return squares()[int(place) - 1].rim if place.isdigit() and place != str(START) else super().outline(place)

    def square_at(self, point: Point) -> Place | None:
        """Only the numbered ones, and the start."""
        if START_PEN.collidepoint(point) or GATE.collidepoint(point):
            return str(LAST if GATE.collidepoint(point) else START)
        square = square_under(point)
        return str(square.number) if square else None

    def paint(self, scale: float, *, numbers: bool = False, bare: bool = False) -> Surface:
        """On two threads, as SVG is rendered without Python's lock.

        The helper makes only small surfaces: the C library keeps a thread's freed memory for that thread.
        """
        track = BoardPainter(SHEET.bottomright, scale)
        with ThreadPoolExecutor(1) as helper:
            printing = helper.submit(print_track, track)
            painter = BoardPainter(self.size, scale)
            joinery.stand_frame(painter, self.face, _BORDER, _TRIM.wood, 14)
            print_scenery(painter)
            if not bare:
                self._paint_shelf(painter)
            on_top = overprint(painter)
        printing.result()
        finish_print(painter, track, on_top)
        if scale >= FINE_SCALE:
            joinery.banding(painter, joinery.corners_of(SHEET.inflate(_BORDER - 7, _BORDER - 7)), _TRIM)
        return painter.surface

    def _paint_shelf(self, painter: BoardPainter) -> None:
        if self._for_chips:
            self._paint_purses_and_pot(painter)
        mat = rect(self._mat.inflate(-4, -4), NIGHT, 22, fill_opacity=0.3, stroke=BRASS, stroke_width=2, opacity=0.7)
        painter.draw(mat, self._mat)

    def _paint_purses_and_pot(self, painter: BoardPainter) -> None:
        scale, (*purses, pot_box) = painter.scale, self._for_chips
        for box, colour in zip(purses, self.colours, strict=False):
            lining = mix(PAINTS[colour].dark, PAINTS[colour].body, 0.2)
            tray = materials.tray(painter.pixels(box).size, materials.OAK, 20 * scale, 0.6 * scale, lining=lining)
            painter.stand(tray, box)
            painter.icons(PAINTS[colour].emblem, _EMBLEM_WIDTH, "#ffffff", [(box.centerx, box.top + 21)])
        pot = svg.load("goose/pot", painter.pixels(pot_box).size)
        painter.centre(materials.shadow(pot, 6 * scale), pot_box.move(4, 6).center)
        painter.centre(pot, pot_box.center)
