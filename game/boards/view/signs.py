"""Marks that move with an animation."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.boards.view.marks import MARK_WIDTHS, mark
from game.boards.view.tableau import Tableau
from game.ui.art.collage import Target


class Sign(NamedTuple):
    """A mark that an act shows over the pieces, at a point and for a piece's width in board units."""

    name: str
    colour: str
    point: Vector2
    width: float
    zoom: float = 1
    opacity: float = 1


def draw_sign(surface: Target, tableau: Tableau, sign: Sign) -> None:
    image = mark(sign.name, max(2, round(sign.width * MARK_WIDTHS * tableau.scale)), sign.colour)
    if (sign.zoom, sign.opacity) != (1, 1):
        image = pygame.transform.smoothscale_by(image, sign.zoom)
        image.set_alpha(round(255 * sign.opacity))
    surface.blit(image, image.get_rect(center=tableau.to_pixels(sign.point)))
