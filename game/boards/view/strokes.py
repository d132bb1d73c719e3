"""Bold lines over a board: the arrow along a route, and the bar through a row of pieces."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.ui.art import svg
from game.ui.art.collage import Target

OUTLINE = "#04281c"
HEAD_LENGTH, HEAD_WIDTH, RIM = 2.3, 2.9, 0.22  # in thicknesses of the line

_Points = tuple[tuple[int, int], ...]


def draw_stroke(surface: Target, points: Sequence[Vector2], thickness: float, colour: str, *, arrow: bool) -> None:
    """`points` are in pixels, and each differs from the one before."""
    whole = tuple((round(point.x), round(point.y)) for point in points)
    surface.blit(*_stroke(whole, max(2, round(thickness)), colour, arrow))


@lru_cache(maxsize=4)
def _stroke(points: _Points, thickness: int, colour: str, arrow: bool) -> tuple[Surface, Rect]:
    margin = round(2 * HEAD_WIDTH * thickness)
    box = Rect(points[0], (0, 0)).unionall([Rect(point, (0, 0)) for point in points]).inflate(margin, margin)
    shaft, head = [Vector2(point) for point in points], []
    if arrow:
        tip, way = shaft[-1], (shaft[-1] - shaft[-2]).normalize() * thickness
        shaft[-1], aside = tip - way * HEAD_LENGTH, way.rotate(90) * HEAD_WIDTH / 2
        head = [shaft[-1] + aside, tip, shaft[-1] - aside]
    line = f'<polyline points="{_listed(shaft)}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    rim = 2 * RIM * thickness
    layers = (
        f'{line} stroke="{OUTLINE}" stroke-width="{thickness + rim}"/>'
        f'{line} stroke="{colour}" stroke-width="{thickness}"/>'
        f'<polygon points="{_listed(head)}" fill="{colour}" stroke="{OUTLINE}" stroke-width="{rim / 2}"/>'
    )
    return svg.render(f'<svg viewBox="{box.x} {box.y} {box.w} {box.h}">{layers}</svg>', box.size), box


def _listed(points: Sequence[Vector2]) -> str:
    return " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)
