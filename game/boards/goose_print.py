"""The printed sheet of Ganzenbord: the scenery, the track, and the pictures and numbers on its squares."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import pygame
from pygame import FRect, Surface

from game.boards.board import Point
from game.boards.goose_spiral import BAND, ORIGIN, PICTURES, RAIL, THROWS, Square, bounds, edge, squares, station
from game.boards.painter import BoardPainter
from game.boards.shapes import circle, part, path, placed, stroke, through
from game.rules.goose import BRIDGE, DEATH, GEESE, INN, LAST, MAZE, PRISON, START, WELL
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


def picture_of(number: int) -> str:
    """The name of the picture on a square that has no dice on it."""
    if number in GEESE:
        return f"goose/{_POSES[sorted(GEESE).index(number) % len(_POSES)]}"
    if name := {**PICTURES, START: "goose_flying", LAST: "finish"}.get(number):
        return f"goose/{name}"
    plain = [square.number for square in squares() if square.plain]
    return f"goose/{_MOTIFS[plain.index(number) % len(_MOTIFS)]}"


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


def _track(fine: bool) -> Iterator[tuple[str, FRect]]:
    """In short stretches, each with its box: for every shape, the renderer pays for the whole picture that it is in."""
    first = -START_PEN.width - RAIL / 2
    pen = "".join(_rails(first, 0, *ink) + stroke(_across(first), *ink) for ink in (_RAIL_BODY, _RAIL_LINE))
    yield pen, bounds(first, 0)
    for index in range(0, len(squares()), _STRETCH):
        run = squares()[index : index + _STRETCH]
        yield _stretch(run, fine), bounds(run[0].start - RAIL, run[-1].end)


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


def _print_badges(painter: BoardPainter) -> None:
    badge = circle(BADGE_RADIUS, _WHITE, stroke=_NAVY, stroke_width=2)
    painter.stamp(badge, BADGE_RADIUS + 1, (square.label for square in squares() if not square.plain))


def _number(number: int, pixels: float, ink: str) -> Surface:
    """Cut to its ink. A tiny one is shrunk from a larger one, since a font has no shapes left at a few pixels."""
    figures = fonts.font("title", max(_SMALLEST_FONT, round(pixels))).render(str(number), True, ink)
    figures = figures.subsurface(figures.get_bounding_rect())
    return pygame.transform.smoothscale_by(figures, pixels / _SMALLEST_FONT) if pixels < _SMALLEST_FONT else figures


def print_scenery(painter: BoardPainter) -> None:
    """Cover `SHEET`."""
    painter.surface.set_clip(painter.pixels(SHEET))
    painter.surface.fill(_NAVY)
    for name, box in (_SCENERY | _FINE_SCENERY if painter.scale >= FINE_SCALE else _SCENERY).items():
        _picture(painter, name, box)
    painter.surface.set_clip(None)


def print_track(layer: BoardPainter) -> None:
    """The track with its pictures. It is made of small surfaces only."""
    fine = layer.scale >= FINE_SCALE
    for body, box in _track(fine):
        layer.draw(body, box)
    if fine:
        _print_motifs(layer)
    _print_pictures(layer, _POSES if fine else _POSES[:1])
    _print_badges(layer)


def overprint(painter: BoardPainter) -> list[tuple[Surface, Point]]:
    """What goes on top of the track, each with its centre: the gate and the numbers."""
    pictures: list[tuple[Surface, Point]] = [(_plate(painter, "finish", *GATE.size), GATE.center)]
    for square in squares():
        size, ink = (NUMBER_SIZE, _NAVY) if square.plain else (BADGE_NUMBER_SIZE, _RED)
        pictures.append((_number(square.number, size * painter.scale, ink), square.label))
    for ink, at in ((DARK_INK, (_CREST[0] + 1, _CREST[1] + 2)), (PAPER, _CREST)):
        pictures.append((_number(LAST, LAST_NUMBER_SIZE * painter.scale, ink), at))
    return pictures


def finish_print(painter: BoardPainter, track: BoardPainter, on_top: list[tuple[Surface, Point]]) -> None:
    """The track over the scenery, the overprint, and the grain of the paper."""
    sheet = painter.pixels(SHEET)
    painter.put(track.surface.subsurface(sheet), SHEET)
    for picture, centre in on_top:
        painter.centre(picture, centre)
    if painter.scale >= FINE_SCALE:
        materials.paper_grain(painter.surface.subsurface(sheet), painter.scale)
