"""Ganzenbord on the table: the framed print, and below it the purses, the pot and a tray for the dice."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules.goose import CHIPS, LAST, START, Goose
from game.rules.picture import POT, Piece, purse
from game.scenes.boards.board import Board, Point, Skin, Spot
from game.scenes.boards.goose_print import GATE, SHEET, START_PEN, sheet
from game.scenes.boards.goose_spiral import squares
from game.ui.art import icons, materials, svg
from game.ui.palette import PAINTS

PAWN_WIDTH, CHIP_WIDTH = 48, 30

_BORDER = 22
_SHELF_TOP, _SHELF_HEIGHT, _GAP = 886, 126, 8
_POT_SIZE, _DICE_WIDTH, _WIDEST_PURSE = (184, 126), 262, 200
_POT_MOUTH = Vector2(0, -13)  # from the centre of its picture
_POT_REACH = Vector2(62, 23)  # of the chips in it
_POT_FLOOR = 30  # so many chips cover the bottom; more lie on top of them
_GOLDEN_ANGLE = 137.508
_ROW = 5  # chips in a row of a purse
_SQUARE_BOX = (76, 76)
_GUEST_STEP = 26  # how far the second pawn on a square stands from the first


def _pixels(box: FRect, scale: float) -> Rect:
    return Rect([round(length * scale) for length in box])


def _lay(table: Surface, thing: Surface, corner: tuple[int, int], scale: float) -> None:
    """Put something on the table, with its shadow."""
    shadow = materials.shadow(thing, 7 * scale)
    table.blit(shadow, shadow.get_rect(center=thing.get_rect(topleft=corner).move(2 * scale, 4 * scale).center))
    table.blit(thing, corner)


def _in_pot(index: int) -> Vector2:
    """Chips spread from the middle like the seeds of a sunflower, layer upon layer."""
    layer, place = divmod(index, _POT_FLOOR)
    seed = Vector2(sqrt((place + 0.3) / _POT_FLOOR), 0).rotate(index * _GOLDEN_ANGLE)
    return seed.elementwise() * _POT_REACH + _POT_MOUTH - Vector2(0, 3 * layer)


def _in_purse(index: int, width: float) -> Vector2:
    """Overlapping rows of five, easy to count; what exceeds a full purse is strewn over them."""
    layer, place = divmod(index, CHIPS)
    row, column = divmod(place, _ROW)
    step = min(CHIP_WIDTH - 4, (width - 2 * CHIP_WIDTH) / (_ROW - 1))
    strewn = Vector2(7 if layer else 0, 0).rotate(index * _GOLDEN_ANGLE)
    return Vector2((column - _ROW // 2) * step, row * 15 - 12) + strewn


class GooseBoard(Board[Goose]):
    size = (1300, 1020)
    can_turn = False
    always_numbered = True

    def __init__(self, rules: Goose, colours: Sequence[str], facing: int = 0) -> None:
        super().__init__(rules, colours, facing)
        self.face = SHEET.inflate(2 * _BORDER, 2 * _BORDER)
        *self._purses, self._pot, self._dice_tray = self._shelf()
        self.dice_area = self._dice_tray.inflate(-20, 0)
        self.spots = {str(square.number): Spot((square.stand.x, square.stand.y), _SQUARE_BOX) for square in squares()}
        self.spots[str(START)] = Spot(START_PEN.center, START_PEN.size)
        self.spots[str(LAST)] = Spot((GATE.centerx, GATE.bottom - 28), _SQUARE_BOX)
        self.spots[POT] = Spot(self._pot.center, self._pot.size)
        self.spots |= {purse(seat): Spot(box.center, box.size) for seat, box in enumerate(self._purses)}

    def _shelf(self) -> list[FRect]:
        """The purses, the pot and the dice tray, in a row that is centred below the board."""
        seats = self.rules.seats
        room = self.face.width - _POT_SIZE[0] - _DICE_WIDTH - (seats + 1) * _GAP
        widths = [min(_WIDEST_PURSE, room / seats)] * seats + [_POT_SIZE[0], _DICE_WIDTH]
        left = self.face.centerx - (sum(widths) + (seats + 1) * _GAP) / 2
        return [
            FRect(left + sum(widths[:index]) + index * _GAP, _SHELF_TOP, width, _SHELF_HEIGHT)
            for index, width in enumerate(widths)
        ]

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
            offset = Vector2(piece.owner * 33 - 102, 32 if piece.owner % 2 else -8)
        else:
            offset = Vector2(index * _GUEST_STEP, index * 4)
        return spot.centre[0] + offset.x, spot.centre[1] + offset.y

    def paint(self, scale: float, *, numbers: bool = False, bare: bool = False) -> Surface:
        table = Surface((round(self.size[0] * scale), round(self.size[1] * scale)), pygame.SRCALPHA)
        face = _pixels(self.face, scale)
        border = max(1, round(_BORDER * scale)) + 1
        _lay(table, materials.frame(face.size, materials.MAHOGANY, border, 18 * scale, scale), face.topleft, scale)
        table.blit(materials.sunken(sheet(scale), 6 * scale, 4 * scale), _pixels(SHEET, scale))
        if not bare:
            self._paint_shelf(table, scale)
        return table

    def _paint_shelf(self, table: Surface, scale: float) -> None:
        for box, colour in zip(self._purses, self.colours, strict=False):
            place, paint = _pixels(box, scale), PAINTS[colour]
            lining = pygame.Color(paint.body).lerp(paint.dark, 0.55).hex[:7]
            tray = materials.tray(place.size, materials.WALNUT, 20 * scale, 0.7 * scale, lining=lining)
            emblem = icons.icon(paint.emblem, round(26 * scale), "#ffffff")
            tray.blit(emblem, emblem.get_rect(center=(tray.width / 2, 24 * scale)))
            _lay(table, tray, place.topleft, scale)
        pot, dice = _pixels(self._pot, scale), _pixels(self._dice_tray, scale)
        _lay(table, svg.load("goose/pot", pot.size), pot.topleft, scale)
        _lay(table, materials.tray(dice.size, materials.WALNUT, 20 * scale, 0.7 * scale), dice.topleft, scale)
