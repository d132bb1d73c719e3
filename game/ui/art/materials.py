"""What the table and the boards are made of: felt and wood, with the edges and shadows of one light at the top left.

Sizes are in pixels. `scale` is how coarse the material is: 1 suits a 1080p screen. The same arguments always give the
same picture.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil, hypot, sin, tau
from random import Random
from typing import TypeAlias

import pygame
from pygame import Color, Rect, Surface
from pygame.transform import box_blur, smoothscale

from game.ui.art import svg

Size: TypeAlias = tuple[int, int]

MAPLE = "#fbe2b0"
BIRCH = "#fff0cf"
OAK = "#e0ac68"
CHERRY = "#c47c45"
WALNUT = "#8a5835"
MAHOGANY = "#8c4429"
EBONY = "#43322c"
BAIZE = "#226058"  # the lining of a tray

_FELT_LIT, _FELT_DARK = Color("#176058"), Color("#041c25")
_GRAIN_TILE = 192
_RING_PERIOD = 17  # levels of height from one growth ring to the next
_FIGURE_STEP = (60, 14)  # between the samples of a plank's figure, along and across the grain
_STRETCH = 4  # little changes along the grain, so wood is made this much shorter and then stretched
_BEVEL_STEPS = 14
_GREYS = tuple(Color(level, level, level) for level in range(256))
_SHADOW_BLUR = 2  # the radius at which a shadow is blurred, on a copy shrunk to match


def _grey(levels: bytes, size: Size, palette: Sequence[Color] = _GREYS) -> Surface:
    """A true-colour surface from one byte for each pixel."""
    indexed = pygame.image.frombuffer(levels, size, "P")
    indexed.set_palette(palette)
    surface = Surface(size, depth=32)
    surface.blit(indexed)
    return surface


@lru_cache(maxsize=16)
def _levels(low: int, high: int) -> bytes:
    return bytes(low + (high - low) * level // 255 for level in range(256))


def noise(size: Size, speck: tuple[float, float], low: int, high: int, seed: int = 0) -> Surface:
    """Grey blotches of `speck` pixels, with levels from `low` to `high`: to add to a surface or to multiply it by."""
    cells = ceil(size[0] / max(1, speck[0])) + 1, ceil(size[1] / max(1, speck[1])) + 1
    return smoothscale(_grey(Random(seed).randbytes(cells[0] * cells[1]).translate(_levels(low, high)), cells), size)


def _repeat(surface: Surface, tile: Surface, flags: int) -> None:
    corners = product(range(0, surface.width, tile.width), range(0, surface.height, tile.height))
    surface.fblits([(tile, corner) for corner in corners], flags)


def _nap(surface: Surface, depth: int) -> None:
    """Add the fine grain of cloth."""
    size = min(_GRAIN_TILE, surface.width), min(_GRAIN_TILE, surface.height)
    tile = noise(size, (1, 1), 0, depth)
    tile.blit(noise(size, (2.5, 2.5), 0, depth // 2, seed=1), special_flags=pygame.BLEND_RGB_ADD)
    _repeat(surface, tile, pygame.BLEND_RGB_ADD)


def paper_grain(surface: Surface, scale: float) -> None:
    """Make a print look as if it were on paper."""
    _repeat(surface, noise((_GRAIN_TILE, _GRAIN_TILE), (2 * scale, 2 * scale), 249, 255), pygame.BLEND_RGB_MULT)


def felt(size: Size) -> Surface:
    """The table cloth: opaque, lit in the middle and dark toward the corners."""
    columns, rows = 32, 18
    pool = Surface((columns, rows), depth=32)
    for x, y in product(range(columns), range(rows)):
        away = min(1, hypot(x / columns - 0.45, (y / rows - 0.42) * 0.8) / 0.76)
        pool.set_at((x, y), _FELT_LIT.lerp(_FELT_DARK, away * away * (3 - 2 * away)))
    cloth = pygame.transform.scale(smoothscale(pool, (size[0] // 4 + 1, size[1] // 4 + 1)), size)
    _nap(cloth, 9)
    return cloth


def baize(size: Size, tone: str = BAIZE) -> Surface:
    """Evenly lit cloth, to line a tray."""
    cloth = Surface(size, depth=32)
    cloth.fill(tone)
    _nap(cloth, 12)
    return cloth


@lru_cache(maxsize=32)
def _figure(columns: int, rows: int, seed: int) -> Surface:
    """How deep each part of a plank lies in the trunk; the contour lines of that depth are the growth rings."""
    a, b, c, d = (byte * tau / 256 for byte in Random(seed).randbytes(4))
    sways = [(0.30 * sin(x * 0.23 + a) + 0.07 * sin(x * 0.61 + b), x * 0.17 + c) for x in range(columns)]
    depths = bytes(
        int(112 + 78 * sin(y * 0.15 + sway + d) + 32 * sin(y * 0.083 + drift))
        for y in range(rows)
        for sway, drift in sways
    )
    return _grey(depths, (columns, rows))


@lru_cache(maxsize=16)
def _ring_colours(tone: str, contrast: float) -> Sequence[Color]:
    """A colour for each depth: early wood that darkens slowly into a thin line of late wood."""
    early = Color(tone)
    contrast *= 1.25 - 0.8 * early.grayscale().r / 255  # pale woods are the quiet ones
    late = Color(int(early.r * 0.76), int(early.g * 0.67), int(early.b * 0.56))
    ring = [(step / (_RING_PERIOD - 3)) ** 2.4 for step in range(_RING_PERIOD - 2)] + [0.6, 0.2]
    return [
        early.lerp(late, min(1, contrast) * (0.62 * ring[depth % _RING_PERIOD] + 0.12 + 0.12 * sin(depth * 0.045)))
        for depth in range(256)
    ]


def wood(size: Size, tone: str, scale: float = 1, *, upright: bool = False, seed: int = 0) -> Surface:
    """An opaque plank, with its grain from left to right or `upright`."""
    if upright:
        return pygame.transform.rotate(wood((size[1], size[0]), tone, scale, seed=seed), 90)
    short = size[0] // _STRETCH + 1, size[1]
    along = scale / _STRETCH
    columns, rows = (ceil(length / scale / step) + 1 for length, step in zip(size, _FIGURE_STEP, strict=True))
    depths = smoothscale(_figure(columns, rows, seed), short)
    depths.blit(noise(short, (44 * along, 1.6 * scale), 0, 7, seed), special_flags=pygame.BLEND_RGB_ADD)
    plank = _grey(depths.get_buffer().raw[1::4], short, _ring_colours(tone, min(1, 0.45 + 0.55 * scale)))
    plank.blit(noise(short, (420 * along, 5 * scale), 244, 255, seed + 1), special_flags=pygame.BLEND_RGB_MULT)
    plank.blit(noise(short, (18 * along, 1.1 * scale), 244, 255, seed + 2), special_flags=pygame.BLEND_RGB_MULT)
    return smoothscale(plank, size)


def _around(surface: Surface, area: Rect, tile: Surface, flags: int = 0) -> None:
    """Blit a square tile's corners on those of `area`, and stretch its middle row and column along the edges."""
    half = tile.width // 2

    def cuts(length: int) -> list[tuple[int, int, int, int]]:
        """Start and length on the tile, then on the surface."""
        corner = min(half, length // 2)
        far = tile.width - corner
        return [(0, corner, 0, corner), (half, 1, corner, length - 2 * corner), (far, corner, length - corner, corner)]

    for (column, (x, w, to_x, to_w)), (row, (y, h, to_y, to_h)) in product(*map(enumerate, map(cuts, area.size))):
        if (column, row) != (1, 1):
            part = pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h))
            surface.blit(part, (area.x + to_x, area.y + to_y), special_flags=flags)


@lru_cache(maxsize=16)
def _tile(side: int, body: str) -> Surface:
    """The surface is shared: do not draw on it."""
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{body}</svg>'
    return svg.render(document, (side, side)).subsurface(0, 0, side, side)


def _rounded_square(side: int, radius: float) -> Surface:
    return _tile(side, f'<rect width="{side}" height="{side}" rx="{radius}" fill="#fff"/>')


def _crescents(side: int, radius: float, reach: tuple[float, float], colour: str, opacity: float) -> str:
    """What a rounded square leaves bare as it slides by `reach`: strongest at the edge, fading inward."""
    r, straight = radius, side - 2 * radius
    turns = f"h{straight}a{r} {r} 0 0 1 {r} {r}v{straight}a{r} {r} 0 0 1 {-r} {r}"
    turns += f"h{-straight}a{r} {r} 0 0 1 {-r} {-r}v{-straight}a{r} {r} 0 0 1 {r} {-r}"
    steps = min(_BEVEL_STEPS, ceil(abs(reach[1])))
    return "".join(
        f'<path d="M{-side} {-side}h{3 * side}v{3 * side}h{-3 * side}zM{r + reach[0] * part} {reach[1] * part}{turns}" '
        f'fill-rule="evenodd" fill="{colour}" opacity="{opacity / steps}"/>'
        for part in (((step + 1) / steps) ** 1.5 for step in range(steps))
    )


def _edged(surface: Surface, radius: float, *edges: tuple[float, str, float]) -> Surface:
    """The surface itself, rounded, with tinted edges: a width (negative for the bottom right), colour and opacity."""
    radius = min(radius, surface.width / 2, surface.height / 2)
    side = 2 * ceil(radius + max(abs(width) for width, _, _ in edges)) + 1
    tints = "".join(_crescents(side, radius, (0.7 * width, width), colour, opacity) for width, colour, opacity in edges)
    _around(surface, surface.get_rect(), _tile(side, tints))
    _round_off(surface, radius)
    return surface


def _round_off(surface: Surface, radius: float) -> None:
    """Make the corners smoothly transparent."""
    _around(surface, surface.get_rect(), _rounded_square(2 * ceil(radius) + 1, radius), pygame.BLEND_RGBA_MULT)


def _bevelled(surface: Surface, radius: float, bevel: float) -> Surface:
    return _edged(surface, radius, (bevel, "#fff3d8", 0.6), (-bevel, "#140802", 0.7))


def raised(surface: Surface, radius: float, bevel: float) -> Surface:
    """A rounded copy whose edge is bevelled: it catches the light at the top left."""
    return _bevelled(surface.convert_alpha(), radius, bevel)


def sunken(surface: Surface, radius: float, depth: float) -> Surface:
    """A rounded copy that lies `depth` below what surrounds it."""
    return _edged(surface.convert_alpha(), radius, (depth, "#0c0502", 0.95), (-depth / 3, "#0c0502", 0.45))


def slab(size: Size, tone: str, radius: float, scale: float = 1, *, seed: int = 0) -> Surface:
    """A bevelled plank, with its grain along its longer side."""
    return raised(wood(size, tone, scale, upright=size[1] > size[0], seed=seed), radius, 6 * scale)


def frame(size: Size, tone: str, width: int, radius: float, scale: float = 1) -> Surface:
    """A slab with a mitred border of `width`, whose grain runs around it. Its middle is plain, to be covered."""
    whole = Surface(size, pygame.SRCALPHA)
    whole.fill(tone)
    for seed, top in enumerate((0, size[1] - width)):
        whole.blit(wood((size[0], width), tone, scale * 0.7, seed=seed), (0, top))
    for seed, left in enumerate((0, size[0] - width), 2):
        stile = wood((width, size[1]), tone, scale * 0.7, upright=True, seed=seed).convert_alpha()
        outer, inner = (width, 0) if left else (0, width)
        for end, inward in ((0, width), (size[1], size[1] - width)):
            pygame.draw.polygon(stile, (0, 0, 0, 0), [(outer, end), (inner, end), (inner, inward)])
            pygame.draw.aaline(stile, Color(tone).lerp("#000000", 0.4), (outer, end), (inner, inward))
        whole.blit(stile, (left, 0))
    return _bevelled(whole, radius, 6 * scale)


def tray(size: Size, tone: str, radius: float, scale: float = 1, *, lining: str = BAIZE) -> Surface:
    """A wooden tray with a recess that is lined with cloth."""
    rim = max(1, round(11 * scale))
    box = slab(size, tone, radius, scale)
    floor = baize((max(1, size[0] - 2 * rim), max(1, size[1] - 2 * rim)), lining)
    box.blit(sunken(floor, max(1, radius - 0.7 * rim), 13 * scale), (rim, rim))
    return box


def shadow(surface: Surface, blur: float, opacity: float = 0.5) -> Surface:
    """The soft shadow of a surface's alpha. It is larger by about `blur` on every side, so place it by its centre."""
    shrink = max(1, blur / _SHADOW_BLUR)
    inner = max(1, round(surface.width / shrink)), max(1, round(surface.height / shrink))
    soft = silhouette(surface, inner, max(1, round(blur / shrink)), opacity)
    width, height = soft.width * surface.width / inner[0], soft.height * surface.height / inner[1]
    return smoothscale(soft, (round(width), round(height)))


def shade_around(surface: Surface, area: Rect, radius: float, blur: float, opacity: float) -> None:
    """Paint the rim of the shadow of a rounded rectangle. Its middle is left out, to be covered."""
    square = _rounded_square(2 * ceil(radius + 2 * blur) + 1, radius)
    soft = shadow(square, blur, opacity)
    _around(surface, area.inflate(soft.width - square.width, soft.height - square.height), soft)


def silhouette(surface: Surface, size: Size, radius: int, opacity: float) -> Surface:
    """A surface's alpha in black, shrunk to `size` and blurred into a margin. Blurring costs little at a small size."""
    margin, reach = radius + 2, (radius + 1) // 2
    small = Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    small.blit(smoothscale(surface, size), (margin, margin))
    small.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return box_blur(box_blur(small, reach), reach)
