"""The playing pieces and their shadows, lit from the top left.

A piece is 100 units wide, and is a pile of drawings from `assets/art/pieces`, rasterised in one go.
"""

from functools import cache, lru_cache
from string import Template
from typing import NamedTuple

import pygame

from game.ui.art import svg
from game.ui.palette import DARK_INK, PAINTS

_WIDTH = 100
_RINGS = {"black": "rings_boss"}  # so that discs differ in more than colour
_PALE_PAINTS = frozenset({"white", "yellow"})  # these carry a dark emblem


class Sprite(NamedTuple):
    """The surfaces are shared: do not draw on them."""

    image: pygame.Surface
    anchor: tuple[int, int]  # the pixel of `image` that stands on the centre of a square
    shadow: pygame.Surface
    shadow_anchor: tuple[int, int]  # the pixel of `shadow` that belongs on that same centre


class _Shadow(NamedTuple):
    """Cast by a piece of 100 units."""

    drawing: str
    size: tuple[int, int]
    anchor: tuple[int, int]


class _Model(NamedTuple):
    layers: tuple[tuple[str, int], ...]  # from the bottom up: a drawing, and how far down it lies
    height: int
    anchor_y: int
    shadow: _Shadow
    paint: str | None = None  # of a piece whose look is fixed


_FLAT = _Shadow("shadow_flat", (140, 140), (62, 59))
_STANDING = _Shadow("shadow_standing", (180, 100), (66, 33))
_FIGURE = _Shadow("shadow_standing", (180, 100), (66, 11))
_MODELS = {
    "disc": _Model((("disc", 0), ("rings", 0)), 104, 52, _FLAT),
    "king": _Model((("disc", 16), ("disc", 0), ("crown", 0)), 120, 68, _FLAT),
    "sheep": _Model((("disc", 0), ("sheep", 0)), 104, 52, _FLAT, "white"),
    "goose": _Model((("disc", 0), ("goose", 0)), 104, 52, _FLAT, "white"),
    "obstacle": _Model((("disc", 0), ("stripes", 0)), 104, 52, _FLAT, "black"),
    "chip": _Model((("chip", 0),), 92, 46, _Shadow("shadow_chip", (120, 110), (55, 49)), "yellow"),
    "pawn": _Model((("pawn", 0),), 160, 120, _STANDING),
    "barrier": _Model((("barrier", 0),), 160, 120, _STANDING, "white"),
    "wolf": _Model((("plinth", 0), ("wolf", 0)), 132, 80, _FIGURE, "black"),
    "fox": _Model((("plinth", 0), ("fox", 0)), 132, 80, _FIGURE, "white"),
}
SHAPES = tuple(_MODELS)


def sprite(shape: str, colour: str, width: int) -> Sprite:
    """A piece of one of `SHAPES`, `width` pixels wide, in one of `PAINTS`; a shape with a fixed look ignores that."""
    return _sprite(shape, _MODELS[shape].paint or colour, max(1, width))


@lru_cache(maxsize=96)
def _sprite(shape: str, colour: str, width: int) -> Sprite:
    model, scale = _MODELS[shape], width / _WIDTH
    image = svg.render(_document(shape, colour), (width, model.height * scale + 1))
    anchor = width // 2, round(model.anchor_y * scale)
    return Sprite(image, anchor, *_shadow(model.shadow, width))


@lru_cache(maxsize=32)
def _shadow(shadow: _Shadow, width: int) -> tuple[pygame.Surface, tuple[int, int]]:
    scale = width / _WIDTH
    image = svg.load(f"pieces/{shadow.drawing}", (shadow.size[0] * scale, shadow.size[1] * scale))
    return image, (round(shadow.anchor[0] * scale), round(shadow.anchor[1] * scale))


@cache
def _document(shape: str, colour: str) -> str:
    model, paint = _MODELS[shape], PAINTS[colour]
    names = ((_RINGS.get(colour, name) if name == "rings" else name, drop) for name, drop in model.layers)
    layers = "".join(f'<g transform="translate(0 {drop})">{svg.contents(f"pieces/{name}")}</g>' for name, drop in names)
    ink = DARK_INK if colour in _PALE_PAINTS else "#ffffff"
    emblem = Template(svg.contents(f"icons/{paint.emblem}")).substitute(colour=ink)
    filled = Template(layers).substitute(paint._asdict(), emblem=emblem)
    return f'<svg viewBox="0 0 {_WIDTH} {model.height}">{filled}</svg>'
