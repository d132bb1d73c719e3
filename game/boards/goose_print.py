"""The printed sheet of Ganzenbord: the scenery, the track, and the pictures and numbers on its squares."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from functools import cache
from itertools import cycle
from typing import TypeAlias

import pygame
from pygame import FRect, Surface

from game.boards.board import Point
from game.boards.goose_spiral import BAND, ORIGIN, PICTURES, RAIL, THROWS, Square, bounds, edge, squares, station
from game.boards.painter import BoardPainter
from game.boards.shapes import circle, part, path, placed, stroke, through
from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, MAZE, PRISON, WELL
from game.ui import fonts
from game.ui.art import materials, svg
from game.ui.palette import DARK_INK, PAPER

Plates: TypeAlias = dict[str, Future[Surface]]  # the pictures in assets/art/goose, by name

SHEET = FRect(32, 26, 1236, 828)
START_PEN = FRect(ORIGIN[0] - 270, ORIGIN[1] - BAND / 2, 270, BAND)
GATE = FRect(555, 362, 190, 240)  # the last square
NUMBER_SIZE, BADGE_NUMBER_SIZE, LAST_NUMBER_SIZE = 32, 25, 50
BADGE_RADIUS = 19.5

VILLAGE = FRect(280, 275, 740, 330)
_SCENERY = {
    "corner_sun": FRect(SHEET.topleft, (350, 350)),
    "corner_flight": FRect(SHEET.right - 350, SHEET.top, 350, 350),
    "corner_tulips": FRect(SHEET.right - 350, SHEET.bottom - 350, 350, 350),
    "corner_farm": FRect(SHEET.left, 378, 360, 360),
    "village": VILLAGE,
    "start": START_PEN,
}
_FINE_SCENERY = {"village_fine": VILLAGE, "corner_tulips_fine": FRect(SHEET.right - 200, SHEET.bottom - 100, 200, 100)}
_CREST = (GATE.centerx, GATE.top + 68)
_POSES = ("goose", "goose_running", "goose_swimming")
_MOTIFS = ("tile_tulip", "tile_boat", "tile_flower", "tile_clog", "tile_mill", "tile_fish", "tile_house")
_PICTURE_SIZE, _GOOSE_SIZE, _MOTIF_SIZE = (100, 100), (92, 92), (50, 50)
_MOTIF_ALPHA = 205
_SMALLEST_FONT = 20
_RAY_STEPS = 6  # along each side of a square
_STRETCH = 2  # squares that are rendered together
FINE_SCALE = 0.34  # below this the fine work would be specks
_HALF = (BAND + RAIL) / 2  # from the middle of the track to the middle of a rail

_NAVY, _GILT, _OCHRE, _RED, _WHITE = "#1b3263", "#f2c355", "#c9a866", "#b81f28", "#fffdf4"
_RAIL_BODY, _RAIL_LINE = (_NAVY, RAIL + 1), (_GILT, 2)  # a colour and a width
_TILES = ("#f6e4bb", "#fff8e4")
_GOOSE_GROUND, _THROW_GROUND = "#fdc544", "#dd4f42"
_GROUNDS = {BRIDGE: "#8fd2f2", INN: "#93d3a8", WELL: "#8fd2f2", MAZE: "#f09a8c", PRISON: "#6b93c8", DEATH: "#43356e"}


def _ground(number: int) -> str:
    if number in GEESE:
        return _GOOSE_GROUND
    return _THROW_GROUND if number in THROWS else _GROUNDS.get(number, _TILES[number % 2])


def _rays(square: Square) -> str:
    """Wedges from the middle of a square to every other stretch of its rim."""
    stops = [station(square.start + (square.end - square.start) * step / _RAY_STEPS) for step in range(_RAY_STEPS + 1)]
    across = [BAND * (step / _RAY_STEPS - 0.5) for step in range(1, _RAY_STEPS)]
    rim = [at.beside(BAND / 2) for at in stops] + [stops[-1].beside(-outward) for outward in across]
    rim += [at.beside(-BAND / 2) for at in reversed(stops)] + [stops[0].beside(outward) for outward in across]
    return "".join(through([square.middle.beside(0), *ends]) for ends in zip(rim[::2], rim[1::2], strict=True))


def _lining(square: Square) -> str:
    """Rays behind a picture, or a thin line inside a plain square."""
    if square.plain:
        return path(square.outline(5.5), stroke=_OCHRE, opacity=0.7)
    return path(_rays(square), _WHITE, opacity=0.24)


def _across(distance: float) -> str:
    """The line from one rail to the other."""
    return through(station(distance).beside(side) for side in (_HALF, -_HALF))


def _rails(start: float, end: float, colour: str, width: float) -> str:
    return "".join(stroke(f"M{edge(start, end, side)}", colour, width) for side in (_HALF, -_HALF))


def _stud(square: Square) -> str:
    """A gilt lozenge on the outer rail, where a square begins."""
    lozenge = ((_HALF, -8), (_HALF + 4.2, 0), (_HALF, 8), (_HALF - 4.2, 0))
    return path(through(station(square.start).beside(*corner) for corner in lozenge) + "z", _GILT, stroke=_NAVY)


def _stretch(run: Sequence[Square], fine: bool) -> str:
    """Some squares in a row. Their rails cover the end of the gilt line before them, so that is drawn again."""
    start, end = run[0].start, run[-1].end
    shapes = [path(square.outline(), _ground(square.number)) for square in run]
    shapes += map(_lining, run if fine else ())
    shapes.append(_rails(start, end, *_RAIL_BODY))
    shapes += (path(_across(square.start), stroke=_NAVY, stroke_width=2.4) for square in run)
    shapes.append(_rails(start - RAIL, end, *_RAIL_LINE))
    shapes += map(_stud, run if fine else ())
    return "".join(shapes)


@cache
def _track(fine: bool) -> list[tuple[str, FRect]]:
    """In short stretches, each with its box: for every shape, the renderer pays for the whole picture that it is in."""
    first = -START_PEN.width - RAIL / 2
    pen = "".join(_rails(first, 0, *ink) + stroke(_across(first), *ink) for ink in (_RAIL_BODY, _RAIL_LINE))
    runs = (squares()[index : index + _STRETCH] for index in range(0, len(squares()), _STRETCH))
    stretches = ((_stretch(run, fine), bounds(run[0].start - RAIL, run[-1].end)) for run in runs)
    return [(pen, bounds(first, 0)), *stretches]


def _print_scenery(painter: BoardPainter, plates: Plates) -> None:
    painter.surface.fill(_NAVY, painter.pixels(SHEET))
    for name, box in (_SCENERY | _FINE_SCENERY).items():
        if name in plates:
            painter.centre(plates[name].result(), box.center)


def _print_pictures(painter: BoardPainter, plates: Plates) -> None:
    """The geese take turns in their poses, and face the way that the track runs."""
    painter.centre(plates["finish"].result(), GATE.center)
    geese = cycle(plates[pose].result() for pose in _POSES if pose in plates)
    for square in squares():
        middle = square.middle
        if square.number in PICTURES:
            painter.centre(plates[PICTURES[square.number]].result(), middle.beside(-3, 3))
        elif square.number in GEESE:
            painter.centre(pygame.transform.flip(next(geese), middle.heading.x < 0, False), middle.beside(-2, 1))
        elif square.number in THROWS:
            low, high = THROWS[square.number]
            painter.stamp(placed(part(f"die-{low}"), angle=-12), 30, [middle.beside(-27, -13)])
            painter.stamp(placed(part(f"die-{high}"), angle=14), 30, [middle.beside(13, 17)])


def _print_motifs(painter: BoardPainter, plates: Plates) -> None:
    """The plain squares are Delft tiles."""
    motifs = cycle(plates[name].result() for name in _MOTIFS)
    for square, motif in zip((square for square in squares() if square.plain), motifs, strict=False):
        motif.set_alpha(_MOTIF_ALPHA)
        painter.centre(motif, square.middle.beside(-18))


def _number(painter: BoardPainter, number: int, at: Point, size: int, ink: str) -> None:
    """Centred by its ink. A tiny one is shrunk from a larger one, since a font has no shapes left at a few pixels."""
    pixels = size * painter.scale
    figures = fonts.font("title", max(_SMALLEST_FONT, round(pixels))).render(str(number), True, ink)
    figures = figures.subsurface(figures.get_bounding_rect())
    if pixels < _SMALLEST_FONT:
        figures = pygame.transform.smoothscale_by(figures, pixels / _SMALLEST_FONT)
    painter.centre(figures, at)


def _print_numbers(painter: BoardPainter) -> None:
    badge = circle(BADGE_RADIUS, _WHITE, stroke=_NAVY, stroke_width=2)
    painter.stamp(badge, BADGE_RADIUS + 1, (square.label for square in squares() if not square.plain))
    for square in squares():
        size, ink = (NUMBER_SIZE, _NAVY) if square.plain else (BADGE_NUMBER_SIZE, _RED)
        _number(painter, square.number, square.label, size, ink)
    _number(painter, LAST, (_CREST[0] + 1, _CREST[1] + 2), LAST_NUMBER_SIZE, DARK_INK)
    _number(painter, LAST, _CREST, LAST_NUMBER_SIZE, PAPER)


def order_plates(helper: Executor, scale: float) -> Plates:
    """Have the shipped pictures rendered, in the order in which `print_sheet` needs them."""
    fine = scale >= FINE_SCALE
    sizes = {name: box.size for name, box in (_SCENERY | _FINE_SCENERY if fine else _SCENERY).items()}
    sizes |= dict.fromkeys(_MOTIFS if fine else (), _MOTIF_SIZE)
    sizes |= {"finish": GATE.size}
    sizes |= dict.fromkeys(_POSES if fine else _POSES[:1], _GOOSE_SIZE)
    sizes |= dict.fromkeys(PICTURES.values(), _PICTURE_SIZE)
    return {name: helper.submit(svg.load, f"goose/{name}", (w * scale, h * scale)) for name, (w, h) in sizes.items()}


def print_sheet(painter: BoardPainter, plates: Plates) -> None:
    """Cover `SHEET`: the scenery, the track with its pictures, the grain of the paper, and the numbers."""
    fine = painter.scale >= FINE_SCALE
    track = [(painter.drawing(body, box), box) for body, box in _track(fine)]  # while the plates are being made
    painter.surface.set_clip(painter.pixels(SHEET))
    _print_scenery(painter, plates)
    for picture, box in track:
        painter.put(picture, box)
    if fine:
        _print_motifs(painter, plates)
    _print_pictures(painter, plates)
    if fine:
        materials.paper_grain(painter.surface.subsurface(painter.pixels(SHEET)), painter.scale)
    _print_numbers(painter)
    painter.surface.set_clip(None)
