"""The printed sheet of Ganzenbord: the scenery, the track, and the pictures and numbers on its squares."""

from __future__ import annotations

from itertools import cycle

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, MAZE, PRISON, WELL
from game.scenes.boards.goose_spiral import BAND, LENGTH, PICTURES, RAIL, THROWS, Square, edge, squares, station
from game.ui import fonts
from game.ui.art import svg
from game.ui.palette import DARK_INK, PAPER

SHEET = FRect(32, 26, 1236, 828)
START_PEN = FRect(40, 730, 270, BAND)
GATE = FRect(555, 362, 190, 240)  # the last square
NUMBER_SIZE, BADGE_NUMBER_SIZE, LAST_NUMBER_SIZE = 33, 25, 50

_SCENERY = {
    "corner_sun": FRect(SHEET.topleft, (350, 350)),
    "corner_flight": FRect(SHEET.right - 350, SHEET.top, 350, 350),
    "corner_tulips": FRect(SHEET.right - 350, SHEET.bottom - 350, 350, 350),
    "corner_farm": FRect(SHEET.left, 378, 360, 360),
    "village": FRect(280, 275, 740, 330),
}
_CREST = Vector2(GATE.centerx, GATE.top + 68)
_POSES = ("goose", "goose_running", "goose_swimming")
_MOTIFS = ("tile_tulip", "tile_boat", "tile_flower", "tile_clog", "tile_mill", "tile_fish", "tile_house")
_PICTURE_SIZE, _GOOSE_SIZE, _MOTIF_SIZE, _BADGE_RADIUS = 100, 92, 48, 18
_MOTIF_ALPHA = 190
_FINE_SCALE = 0.3  # below this the motifs would be specks

_NAVY, _GILT, _RED = "#1b3263", "#f2c355", "#b81f28"
_TILES = ("#f7e9c6", "#fffaea")
_GOOSE_GROUND, _THROW_GROUND = "#ffd35c", "#e2574a"
_GROUNDS = {BRIDGE: "#a9def5", INN: "#b9e3c0", WELL: "#a9def5", MAZE: "#f5b0a0", PRISON: "#7fa3cf", DEATH: "#43356e"}
_CORNERS, _MIDDLE = ((-1, 1), (1, -1), (-1, -1), (1, 1)), ((0, 0),)
_PIPS = {3: _CORNERS[:2] + _MIDDLE, 4: _CORNERS, 5: _CORNERS + _MIDDLE, 6: (*_CORNERS, (-1, 0), (1, 0))}


def _line(data: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'


def _ground(number: int) -> str:
    if number in GEESE:
        return _GOOSE_GROUND
    return _THROW_GROUND if number in THROWS else _GROUNDS.get(number, _TILES[number % 2])


def _die(value: int, centre: Vector2, angle: float) -> str:
    pips = "".join(f'<circle cx="{x * 10}" cy="{y * 10}" r="3.9" fill="{DARK_INK}"/>' for x, y in _PIPS[value])
    side = f'width="39" height="39" rx="8" stroke="{DARK_INK}" stroke-width="1.5"'
    return (
        f'<g transform="translate({centre.x} {centre.y}) rotate({angle})"><rect x="-18" y="-16" {side} fill="#c9b893"/>'
        f'<rect x="-19.5" y="-19.5" {side} fill="#fffdf4"/>{pips}</g>'
    )


def _dice(square: Square) -> str:
    low, high = THROWS[square.number]
    return _die(low, square.middle.beside(-27, -13), -12) + _die(high, square.middle.beside(13, 17), 14)


def _start_pen() -> str:
    """A lawn with an arrow, as a square before the first."""
    pen, (x, y) = Square(0, -START_PEN.width, 0), START_PEN.midright
    return (
        f'<path d="{pen.outline()}" fill="#8fce5e"/>{_line(pen.outline(7), "#f4ffd9", 2, 0.8)}'
        f'<path d="M{x - 44} {y - 11}h20v-15l34 26l-34 26v-15h-20z" fill="{_RED}" stroke="{PAPER}" stroke-width="3"/>'
    )


def _track() -> str:
    first, half = -START_PEN.width, (BAND + RAIL) / 2
    rails = f"M{edge(LENGTH, first - RAIL / 2, half)}L{edge(first - RAIL / 2, LENGTH, -half)}"
    joints = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*at.beside(half), *at.beside(-half))
        for at in (station(square.start) for square in squares())
    )
    return "".join(
        [
            *(f'<path d="{square.outline()}" fill="{_ground(square.number)}"/>' for square in squares()),
            _line("".join(square.outline(5.5) for square in squares() if square.plain), "#c9a866", 1, 0.6),
            _line("".join(square.outline(5.5) for square in squares() if not square.plain), "#ffffff", 1.5, 0.6),
            _line(joints, _NAVY, 2.4),
            _start_pen(),
            _line(rails, _NAVY, RAIL + 1),
            _line(rails, _GILT, 2.2),
            *(_dice(square) for square in squares() if square.number in THROWS),
        ]
    )


class _Press:
    """Prints on a sheet, at places that are given in board units."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.sheet = Surface((round(SHEET.width * scale), round(SHEET.height * scale)), depth=32)
        self.sheet.fill(_NAVY)
        self._plates: dict[str, Surface] = {}

    def stamp(self, image: Surface, centre: Vector2) -> None:
        x, y = (centre - SHEET.topleft) * self.scale
        self.sheet.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def plate(self, name: str, width: float, height: float) -> Surface:
        if name not in self._plates:
            self._plates[name] = svg.load(f"goose/{name}", (width * self.scale, height * self.scale))
        return self._plates[name]

    def picture(self, name: str, box: FRect) -> None:
        self.stamp(self.plate(name, *box.size), Vector2(box.center))

    def drawing(self, body: str, box: FRect) -> Surface:
        document = f'<svg viewBox="{box.x} {box.y} {box.w} {box.h}"><g stroke-linejoin="round">{body}</g></svg>'
        return svg.render(document, (box.w * self.scale, box.h * self.scale))

    def number(self, number: int, centre: Vector2, size: int, colour: str) -> None:
        """Small numbers are shrunk from larger ones, since a font has no shapes left at a few pixels."""
        pixels = size * self.scale
        figures = fonts.line(str(number), "title", max(BADGE_NUMBER_SIZE, round(pixels)), colour)
        figures = figures.subsurface(figures.get_bounding_rect())
        if pixels < BADGE_NUMBER_SIZE:
            figures = pygame.transform.smoothscale_by(figures, pixels / BADGE_NUMBER_SIZE)
        self.stamp(figures, centre)


def _print_pictures(press: _Press) -> None:
    poses = cycle(_POSES)
    for square in squares():
        if square.number in PICTURES:
            press.stamp(press.plate(PICTURES[square.number], _PICTURE_SIZE, _PICTURE_SIZE), square.middle.beside(-5, 3))
        elif square.number in GEESE:
            goose = press.plate(next(poses), _GOOSE_SIZE, _GOOSE_SIZE)
            press.stamp(pygame.transform.flip(goose, square.middle.heading.x < 0, False), square.middle.beside(-7, 1))


def _print_motifs(press: _Press) -> None:
    for square, name in zip((square for square in squares() if square.plain), cycle(_MOTIFS)):
        motif = press.plate(name, _MOTIF_SIZE, _MOTIF_SIZE)
        motif.set_alpha(_MOTIF_ALPHA)
        press.stamp(motif, square.middle.beside(-17))


def _print_numbers(press: _Press) -> None:
    reach = _BADGE_RADIUS + 2
    badge = press.drawing(
        f'<circle r="{_BADGE_RADIUS}" fill="{_TILES[1]}" stroke="{_NAVY}" stroke-width="2"/>',
        FRect(-reach, -reach, 2 * reach, 2 * reach),
    )
    for square in squares():
        if square.plain:
            press.number(square.number, square.label, NUMBER_SIZE, _NAVY)
        else:
            press.stamp(badge, square.label)
            press.number(square.number, square.label, BADGE_NUMBER_SIZE, _RED)
    press.number(LAST, _CREST + Vector2(1, 2), LAST_NUMBER_SIZE, DARK_INK)
    press.number(LAST, _CREST, LAST_NUMBER_SIZE, PAPER)


def sheet(scale: float) -> Surface:
    """The opaque print, which covers `SHEET`."""
    press = _Press(scale)
    for name, box in _SCENERY.items():
        press.picture(name, box)
    press.stamp(press.drawing(_track(), SHEET), Vector2(SHEET.center))
    press.picture("finish", GATE)
    _print_pictures(press)
    if scale >= _FINE_SCALE:
        _print_motifs(press)
    _print_numbers(press)
    return press.sheet
