"""The printed sheet of Ganzenbord: the scenery, the track, and the pictures and numbers on its squares."""

from functools import cache
from itertools import cycle, pairwise

import pygame
from pygame import FRect, Surface

from game.boards.board import Point
from game.boards.goose_spiral import BAND, LENGTH, ORIGIN, PICTURES, RAIL, THROWS, Square, edge, squares, station
from game.boards.painter import BoardPainter
from game.boards.shapes import circle, part, path, placed, stroke, through
from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, MAZE, PRISON, WELL
from game.ui import fonts
from game.ui.art import materials, svg
from game.ui.palette import DARK_INK, PAPER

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
_PICTURE_SIZE, _GOOSE_SIZE, _MOTIF_SIZE = 100, 92, 50
_MOTIF_ALPHA = 205
_SMALLEST_FONT = 20
_RAY_STEPS = 6  # along each side of a square
_RAIL_PIECES = 12
FINE_SCALE = 0.34  # below this the fine work would be specks
_HALF = (BAND + RAIL) / 2  # from the middle of the track to the middle of a rail

_NAVY, _GILT, _OCHRE, _RED, _WHITE = "#1b3263", "#f2c355", "#c9a866", "#b81f28", "#fffdf4"
_TILES = ("#f6e4bb", "#fff8e4")
_GOOSE_GROUND, _THROW_GROUND = "#fdc544", "#dd4f42"
_GROUNDS = {BRIDGE: "#8fd2f2", INN: "#93d3a8", WELL: "#8fd2f2", MAZE: "#f09a8c", PRISON: "#6b93c8", DEATH: "#43356e"}


def _ground(number: int) -> str:
    if number in GEESE:
        return _GOOSE_GROUND
    return _THROW_GROUND if number in THROWS else _GROUNDS.get(number, _TILES[number % 2])


def _grounds() -> str:
    return "".join(path(square.outline(), _ground(square.number)) for square in squares())


def _rays(square: Square) -> str:
    """Wedges from the middle of a square to every other stretch of its rim."""
    stops = [station(square.start + (square.end - square.start) * step / _RAY_STEPS) for step in range(_RAY_STEPS + 1)]
    across = [BAND * (step / _RAY_STEPS - 0.5) for step in range(1, _RAY_STEPS)]
    rim = [at.beside(BAND / 2) for at in stops] + [stops[-1].beside(-outward) for outward in across]
    rim += [at.beside(-BAND / 2) for at in reversed(stops)] + [stops[0].beside(outward) for outward in across]
    return "".join(through([square.middle.beside(0), *ends]) for ends in zip(rim[::2], rim[1::2], strict=True))


def _linings() -> str:
    """Rays behind each picture, and a thin line inside each plain square."""
    rays = (path(_rays(square), _WHITE, opacity=0.24) for square in squares() if not square.plain)
    lines = (path(square.outline(5.5), stroke=_OCHRE, opacity=0.7) for square in squares() if square.plain)
    return "".join([*rays, *lines])


def _rails() -> str:
    first = -START_PEN.width - RAIL / 2
    stops = [first + (LENGTH - first) * step / _RAIL_PIECES for step in range(_RAIL_PIECES + 1)]
    rails = [f"M{edge(start, end, side)}" for start, end in pairwise(stops) for side in (_HALF, -_HALF)]
    rails.append(_across(first))
    joints = "".join(path(_across(square.start), stroke=_NAVY, stroke_width=2.4) for square in squares())
    navy = "".join(stroke(rail, _NAVY, RAIL + 1) for rail in rails)
    return navy + joints + "".join(stroke(rail, _GILT, 2) for rail in rails)


def _across(distance: float) -> str:
    """The line from one rail to the other."""
    return through(station(distance).beside(side) for side in (_HALF, -_HALF))


def _studs() -> str:
    """A gilt lozenge on the outer rail wherever two squares meet."""
    lozenge = ((_HALF, -8), (_HALF + 4.2, 0), (_HALF, 8), (_HALF - 4.2, 0))
    outlines = (through(station(square.start).beside(*corner) for corner in lozenge) + "z" for square in squares())
    return path("".join(outlines), _GILT, stroke=_NAVY)


@cache
def _track(fine: bool) -> str:
    """In many small paths: the renderer pays for all that lies between a path's left and right edges."""
    return _grounds() + _linings() + _rails() + _studs() if fine else _grounds() + _rails()


def _plate(painter: BoardPainter, name: str, width: float, height: float) -> Surface:
    return svg.load(f"goose/{name}", (width * painter.scale, height * painter.scale))


def _picture(painter: BoardPainter, name: str, box: FRect) -> None:
    painter.centre(_plate(painter, name, *box.size), box.center)


def _print_pictures(painter: BoardPainter, poses: tuple[str, ...]) -> None:
    """The geese take turns in `poses`, and face the way that the track runs."""
    geese = cycle(_plate(painter, pose, _GOOSE_SIZE, _GOOSE_SIZE) for pose in poses)
    for square in squares():
        middle = square.middle
        if square.number in PICTURES:
            painter.centre(_plate(painter, PICTURES[square.number], _PICTURE_SIZE, _PICTURE_SIZE), middle.beside(-3, 3))
        elif square.number in GEESE:
            painter.centre(pygame.transform.flip(next(geese), middle.heading.x < 0, False), middle.beside(-2, 1))
        elif square.number in THROWS:
            low, high = THROWS[square.number]
            painter.stamp(placed(part(f"die-{low}"), angle=-12), 30, [middle.beside(-27, -13)])
            painter.stamp(placed(part(f"die-{high}"), angle=14), 30, [middle.beside(13, 17)])


def _print_motifs(painter: BoardPainter) -> None:
    """The plain squares are Delft tiles."""
    motifs = cycle(_plate(painter, name, _MOTIF_SIZE, _MOTIF_SIZE) for name in _MOTIFS)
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


def print_scenery(painter: BoardPainter) -> None:
    """Cover `SHEET`."""
    painter.surface.set_clip(painter.pixels(SHEET))
    painter.surface.fill(_NAVY)
    for name, box in (_SCENERY | _FINE_SCENERY if painter.scale >= FINE_SCALE else _SCENERY).items():
        _picture(painter, name, box)
    painter.surface.set_clip(None)


def track_layer(painter: BoardPainter) -> Surface:
    """The track with its pictures, for `print_track`. The painter's own surface is not touched."""
    fine = painter.scale >= FINE_SCALE
    layer = painter.layer(_track(fine), SHEET.bottomright)
    if fine:
        _print_motifs(layer)
    _picture(layer, "finish", GATE)
    _print_pictures(layer, _POSES if fine else _POSES[:1])
    return layer.surface.subsurface(layer.pixels(SHEET))


def print_track(painter: BoardPainter, track: Surface) -> None:
    """Finish the sheet: the track over the scenery, the grain of the paper, and the numbers."""
    painter.put(track, SHEET)
    if painter.scale >= FINE_SCALE:
        grain = materials.noise(track.size, (2 * painter.scale, 2 * painter.scale), 249, 255)
        painter.put(grain, SHEET, pygame.BLEND_RGB_MULT)
    _print_numbers(painter)
