"""The rounded plates behind buttons, cards and messages, and the gilded letters of titles."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui import fonts
from game.ui.art import svg
from game.ui.palette import DARK_INK, GOLD, INK


class Style(NamedTuple):
    top: str
    bottom: str
    opacity: float
    rim: str
    rim_opacity: float
    rim_width: float = 2
    lip: str = ""  # the side wall under a plate that can be pressed
    ink: str = INK


STYLES = {
    "glass": Style("#04202a", "#031820", 0.55, "#bfffee", 0.13),
    "card": Style("#0d3d44", "#082a32", 0.92, "#bfffee", 0.17),
    "lit": Style("#1d6665", "#11464b", 1, GOLD, 0.95, 3),
    "sheet": Style("#0e3f46", "#072730", 0.98, GOLD, 0.55, 3),
    "paper": Style("#fbf3dc", "#ecdcb4", 1, "#a8742c", 0.9, 3, ink=DARK_INK),
    "button": Style("#237477", "#17565c", 1, "#d5fff4", 0.25, lip="#082a31"),
    "primary": Style("#ffe08a", "#f2a92e", 1, "#fff6d0", 0.8, lip="#8a4f10", ink=DARK_INK),
    "danger": Style("#c9533f", "#9c3526", 1, "#ffd5c9", 0.35, lip="#4d150e"),
    "disabled": Style("#12434a", "#103b42", 0.55, "#d5fff4", 0.08, ink="#7da5a3"),
    "gold": Style("#ffe08a", "#f2a92e", 1, "#fff6d0", 0.6, ink=DARK_INK),
    "focus": Style("#ffffff", "#ffffff", 0, "#fffbe8", 1, 5),
}
LIP = 6


@lru_cache(maxsize=64)
def plate(style_name: str, size: tuple[int, int], radius: float, unit: float) -> pygame.Surface:
    """A plate of `size` pixels. Only a narrow one is rasterised; its middle is stretched, which is exact and cheap."""
    width, height = size
    corner = min(round(radius * unit) + 2, width // 2)
    narrow = _rasterised(STYLES[style_name], min(width, 2 * corner + 2), height, radius * unit, unit)
    if width <= 2 * corner + 2:
        return narrow
    whole = pygame.transform.scale(narrow.subsurface(corner, 0, 1, height), size)
    for x, source in ((0, 0), (width - corner, corner + 2)):
        whole.fill((0, 0, 0, 0), (x, 0, corner, height))
        whole.blit(narrow, (x, 0), (source, 0, corner, height), pygame.BLEND_RGBA_MAX)
    return whole


def _rasterised(style: Style, width: int, height: int, radius: float, unit: float) -> pygame.Surface:
    rim, lip = max(1.0, style.rim_width * unit), LIP * unit if style.lip else 0
    radius = min(radius, (height - lip) / 2, width / 2)
    wall = f'<rect y="{lip}" width="{width}" height="{height - lip}" rx="{radius}" fill="{style.lip}"/>'
    picture = svg.render(
        f'<svg width="{width}" height="{height}">'
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{style.top}" stop-opacity="{style.opacity}"/>'
        f'<stop offset="1" stop-color="{style.bottom}" stop-opacity="{style.opacity}"/></linearGradient>'
        f"{wall if lip else ''}"
        f'<rect width="{width}" height="{height - lip}" rx="{radius}" fill="url(#g)"/>'
        f'<rect x="{rim / 2}" y="{rim / 2}" width="{width - rim}" height="{height - lip - rim}" '
        f'rx="{max(0, radius - rim / 2)}" fill="none" stroke="{style.rim}" stroke-opacity="{style.rim_opacity}" '
        f'stroke-width="{rim}"/></svg>',
        (width, height),
    )
    return picture if picture.size == (width, height) else pygame.transform.smoothscale(picture, (width, height))


@lru_cache(maxsize=16)
def gilded(text: str, pixels: int) -> pygame.Surface:
    """A line of title letters in gold, standing on their own side walls."""
    font = fonts.font_for(text, "title", pixels)
    face, wall = font.render(text, True, "white"), font.render(text, True, "#7a4212")
    ramp = pygame.Surface((1, 2), pygame.SRCALPHA)
    ramp.set_at((0, 0), "#fff6cf")
    ramp.set_at((0, 1), "#f09a1e")
    face.blit(pygame.transform.smoothscale(ramp, face.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    depth = max(1, round(pixels * 0.07))
    letters = pygame.Surface((face.width, face.height + depth), pygame.SRCALPHA)
    letters.fblits([(wall, (0, y)) for y in range(depth, 0, -1)])
    letters.blit(face)
    return letters
