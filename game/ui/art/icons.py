"""One-colour icons: the files in `assets/art/icons`, each drawn in a box of 24 by 24."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.ui.art import svg


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> pygame.Surface:
    """An icon of `size` pixels square, in a `#rrggbb` colour. The surface is shared: do not draw on it."""
    picture = svg.load(f"icons/{name}", (size, size), colour=colour)
    return picture.subsurface(picture.get_rect().clip(0, 0, max(1, size), max(1, size)))
