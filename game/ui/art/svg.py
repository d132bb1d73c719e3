"""SVG to surfaces.

SDL's renderer knows paths, gradients, opacity, strokes and transforms. It silently ignores filters, text, clip paths,
masks, `use` and patterns; gradient coordinates must be percentages or in user space; and colours must be `#rrggbb`.
"""

from functools import cache
from io import BytesIO
from string import Template

import pygame

from game.resources import ASSETS


@cache
def source(name: str) -> str:
    """The text of `assets/art/NAME.svg`."""
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def contents(name: str) -> str:
    """A shipped picture without its root element, to be made part of a larger one."""
    return source(name).partition(">")[2].rpartition("</svg>")[0]


def render(svg: str, size: tuple[float, float]) -> pygame.Surface:
    """The picture, as large as fits in `size`. It can be one pixel larger, so place it by its centre."""
    pixels = max(1, round(size[0])), max(1, round(size[1]))
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), pixels).convert_alpha()


def load(name: str, size: tuple[float, float], **colours: str) -> pygame.Surface:
    """A shipped picture, with its `$placeholders` filled in."""
    return render(Template(source(name)).substitute(colours), size)
