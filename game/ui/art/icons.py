"""One-colour icons: the files in `assets/art/icons`, each drawn in a box of 24 by 24."""

from functools import lru_cache

import pygame

from game.ui.art import svg


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> pygame.Surface:
    """An icon of `size` pixels square, in a `#rrggbb` colour. The surface is shared: do not draw on it."""
    size = max(1, size)
    picture = svg.load(f"icons/{name}", (size, size), colour=colour)
    return picture if picture.size == (size, size) else picture.subsurface(0, 0, size, size).copy()
