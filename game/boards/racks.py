"""What most boards share: a face on the left, racks for pieces beside it, and the order of painting."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect, Surface

from game.boards.board import Board, Point, R, Skin, Spot
from game.boards.painter import BoardPainter
from game.boards.shapes import mix
from game.rules.catalog import DISCS
from game.rules.picture import Piece, Place
from game.ui.art import materials
from game.ui.palette import PAINTS

SIDE = 976  # of a square board
HEIGHT = 1020  # of the table
LEFT, TOP, RIGHT = 14, 12, 22  # the table's margins, which hold the shadows
GAP = 18  # between a board and what stands beside it
WINE = "#6f2f36"  # the lining of a rack for pieces that are out of the game

_PAWN_HEIGHT, _PAWN_DROP = 1.6, 0.4  # in widths; a pawn's base lies that far below its middle
_RACK_RIM = 15
_SPACING = 1.05  # in widths, between pieces that have room


class Rack(NamedTuple):
    """A lined tray. Pieces keep their slots up to `capacity`, overlapping like roof tiles if that needs it."""

    box: FRect
    width: float  # of a piece in it
    capacity: int
    lining: str = materials.BAIZE
    mark: str | None = None  # the icon that is pressed into the lining
    pawns: bool = False
    berths: bool = False  # the mark is under each slot, which shows how many are to be filled

    def slot(self, index: int, count: int) -> Point:
        floor = self.box.inflate(-2 * _RACK_RIM, -2 * _RACK_RIM)
        height = self.width * (_PAWN_HEIGHT if self.pawns else 1)
        places = max(1, count, self.capacity)
        columns = min(places, max(1, int(floor.w / self.width)))
        rows = ceil(places / columns)
        across = min(self.width * _SPACING**2, floor.w / columns)
        down = min(height * _SPACING, (floor.h - height) / max(1, rows - 1))
        row, column = divmod(index, columns)
        drop = self.width * _PAWN_DROP if self.pawns else 0
        x = floor.centerx + (column - (columns - 1) / 2) * across
        y = floor.centery + (row - (rows - 1) / 2) * down
        return x, y + drop


def lining_for(colour: str) -> str:
    """Cloth in a seat's colour, dull enough for its pawns to stand out."""
    return mix(PAINTS[colour].dark, "#3c3c44", 0.35)


class RackedBoard(Board[R]):
    """A subclass lays out its places in `lay_out`, and paints the board proper in `paint_face`."""

    piece_width: float
    rack_wood = materials.WALNUT
    _dice_tray: FRect | None = None

    def __init__(self, rules: R, colours: Sequence[str], facing: int = 0) -> None:
        super().__init__(rules, colours, facing if self.can_turn else 0)
        self.face = FRect(LEFT, TOP, SIDE, SIDE)
        self.spots = {}
        self.racks: dict[Place, Rack] = {}
        self.lay_out()
        self.spots |= {place: Spot(rack.box.center, rack.box.size) for place, rack in self.racks.items()}
        boxes = [self.face, self._dice_tray or self.face, *(rack.box for rack in self.racks.values())]
        self.size = (max(box.right for box in boxes) + RIGHT, HEIGHT)

    @abstractmethod
    def lay_out(self) -> None:
        """Fill in `spots` and `racks`, and set `piece_width`, `dice_area` and, unless it is square, `face`."""

    @abstractmethod
    def paint_face(self, painter: BoardPainter) -> None: ...

    def paint_numbers(self, painter: BoardPainter) -> None:
        """The names of the squares, unless the face has them already."""

    def beside(self, seat: int, width: float, left: float | None = None) -> FRect:
        """A seat's half of a column: the one to the right of the face, unless it starts at `left`."""
        height = (SIDE - GAP - 8) / 2
        top = self.face.bottom - height if seat == self.facing else self.face.top
        return FRect(self.face.right + GAP if left is None else left, top, width, height)

    def paint(self, scale: float, *, numbers: bool = False, bare: bool = False) -> Surface:
        painter = BoardPainter(self.size, scale)
        self.paint_face(painter)
        painter.varnish(self.face)
        if numbers:
            self.paint_numbers(painter)
        if not bare:
            self._paint_trays(painter)
        return painter.surface

    def _paint_trays(self, painter: BoardPainter) -> None:
        trays = [*self.racks.values(), *([Rack(self._dice_tray, 0, 0)] if self._dice_tray else [])]
        for rack in sorted(trays, key=lambda tray: tray.box.y):
            box, lining = rack.box, rack.lining
            size = painter.pixels(box).size
            painter.stand(materials.tray(size, self.rack_wood, 26 * painter.scale, painter.scale, lining=lining), box)
            if rack.mark:
                centres = [rack.slot(index, 0) for index in range(rack.capacity)] if rack.berths else [box.center]
                painter.icons(rack.mark, min(box.size) * 0.45, mix(lining, "#ffffff", 0.22), centres)

    def dice_tray(self, box: FRect, margin: float = _RACK_RIM) -> None:
        """Have the dice land in a tray of their own, `margin` from its outside."""
        self._dice_tray = box
        self.dice_area = box.inflate(-2 * margin, -2 * margin)

    def skin(self, piece: Piece) -> Skin:
        width = self.racks[piece.place].width if piece.place in self.racks else self.piece_width
        colour = (self.colours if piece.kind == "pawn" else DISCS)[piece.owner or 0]
        return Skin("disc" if piece.kind == "man" else piece.kind, colour, width)

    def slot(self, piece: Piece, index: int, count: int) -> Point:
        rack = self.racks.get(piece.place)
        return rack.slot(index, count) if rack else super().slot(piece, index, count)
