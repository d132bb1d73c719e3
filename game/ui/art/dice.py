"""A throw of the dice, from the hand to the table."""

from __future__ import annotations

import math
from collections.abc import Collection
from random import Random
from typing import TypeAlias

import pygame
from pygame import Surface, Vector2, Vector3
from pygame.math import clamp

from game.ui.art.dice_motion import BOUNCES, FLAT, Pose, Tumble, formation, travelled
from game.ui.art.dice_paint import MOVING, STILL, aura, paint, seen
from game.ui.art.dice_shapes import CUBE, PLAIN_CORNERS, TETRAHEDRON, WHITE_CORNERS
from game.ui.palette import GOLD

Sprites: TypeAlias = list[tuple[Surface, Vector2]]  # each with its top left, relative to the middle of the area

TETRAHEDRA = 4
MARGIN = 0.08  # die widths round the dice, for their shadows
NEARNESS = 0.15  # how much larger a die looks per width that it is lifted
APPEARED = 0.07  # the progress by which the dice have faded in
SWIRL = 14  # degrees
SHADOW_FALL = Vector2(0.2, 0.1)  # per width of height
SHADOW = (2, 10, 12)
SPENT_TINT, SPENT_OPACITY = (150, 160, 160), 0.55


class Roll:
    """One or two six-sided dice that show `dice`, or, with four sides, Ur's tetrahedra with `dice[0]` marks up."""

    def __init__(self, dice: tuple[int, ...], sides: int, seed: int) -> None:
        rng = Random(seed)
        self.bounces = BOUNCES  # the progress values at which the dice hit the table
        self.shape = CUBE if sides == len(CUBE.faces) else TETRAHEDRON
        tops = _tops(dice, sides, rng)
        self._marked = [any(top is TETRAHEDRON.corners[white] for white in WHITE_CORNERS) for top in tops]
        self._heading = -90 + rng.choice((-1, 1)) * rng.uniform(35, 65)  # away from the players
        self._swirl = rng.uniform(-SWIRL, SWIRL)
        self._tumbles = [Tumble(self.shape, top, self._heading, rng) for top in tops]
        self._still: tuple[object, Sprites] = (None, [])

    def draw(self, surface: Surface, area: pygame.FRect, progress: float, spent: Collection[int] = ()) -> None:
        """The dice fly in at `progress` 0 and lie still in `area` at 1. Those with an index in `spent` are dimmed."""
        if progress < 1:
            sprites = self._sprites(area.size, max(progress, 0), spent)
        else:
            key = area.size, frozenset(spent)
            if key != self._still[0]:
                self._still = key, self._sprites(area.size, 1, spent)
            sprites = self._still[1]
        middle = round(Vector2(area.center))
        surface.fblits([(sprite, middle + corner) for sprite, corner in sprites])

    def poses(self, size: tuple[float, float], progress: float) -> list[Pose]:
        """Where each die is in an area of this size, in die widths from its middle."""
        places = travelled(self._fit(size)[1], self._heading, self._swirl, progress)
        return [tumble.pose(place, progress) for tumble, place in zip(self._tumbles, places, strict=True)]

    def _fit(self, size: tuple[float, float]) -> tuple[float, list[Vector2]]:
        """The row, column or square in which the dice are largest, and their pixels per width in it."""
        count, border = len(self._tumbles), self.shape.reach + MARGIN
        options = [formation(self.shape, count, columns) for columns in range(count, 0, -1) if count % columns == 0]
        fits = [(min(size[way] / 2 / (places[-1][way] + border) for way in (0, 1)), places) for places in options]
        return max(fits, key=lambda fit: fit[0])

    def _sprites(self, size: tuple[float, float], progress: float, spent: Collection[int]) -> Sprites:
        unit = max(self._fit(size)[0], 1)
        resting_height = self.shape.rounding + self.shape.corners[self.shape.faces[0].corners[0]].dot(
            self.shape.faces[0].normal
        )
        origin = Vector3(0, 0, resting_height)
        poses = self.poses(size, progress)
        under: Sprites = []
        bodies: Sprites = []
        for index in sorted(range(len(poses)), key=lambda index: seen(poses[index].centre).z):
            pose = poses[index]
            height = pose.centre.z - resting_height
            centre = seen(pose.centre - origin).xy * unit
            ground = (seen(Vector3(*pose.centre.xy, 0)).xy + SHADOW_FALL * height) * unit
            finish = STILL if progress == 1 else MOVING
            picture = paint(self.shape, pose, unit * (1 + NEARNESS * height), centre - round(centre), finish)
            opacity = min(1, (progress + 0.01) / APPEARED) * (SPENT_OPACITY if index in spent else 1)
            under += _shadows(picture, ground, unit, height, opacity)
            if self._marked[index] and progress > FLAT and index not in spent:
                glow = pygame.Color(GOLD)
                glow.a = round(255 * (progress - FLAT) / (1 - FLAT))
                under.append(_centred(pygame.transform.smoothscale_by(aura(picture, glow, 20), 1.14), centre))
            if index in spent:
                picture.fill(SPENT_TINT, special_flags=pygame.BLEND_RGB_MULT)
            picture.set_alpha(round(255 * opacity))
            bodies.append(_centred(picture, centre))
        return under + bodies


def _tops(dice: tuple[int, ...], sides: int, rng: Random) -> list[Vector3]:
    """For each die, its own direction that ends up pointing up."""
    if sides == len(CUBE.faces) and len(dice) in (1, 2) and all(1 <= value <= sides for value in dice):
        return [CUBE.faces[value - 1].normal for value in dice]
    if sides == len(TETRAHEDRON.faces) and len(dice) == 1 and 0 <= dice[0] <= TETRAHEDRA:
        marked = rng.sample(range(TETRAHEDRA), dice[0])
        corners = [rng.choice(WHITE_CORNERS if die in marked else PLAIN_CORNERS) for die in range(TETRAHEDRA)]
        return [TETRAHEDRON.corners[corner] for corner in corners]
    raise ValueError(f"{dice} is not a throw of dice with {sides} sides")


def _shadows(picture: Surface, ground: Vector2, unit: float, height: float, opacity: float) -> Sprites:
    """A soft shadow that pales with height, and a tight one that is only there close to the table."""
    soft = aura(picture, (*SHADOW, round(140 * opacity / (1 + 0.6 * height))), 14)
    shadows = [_centred(soft, ground + Vector2(0.07, 0.1) * unit)]
    if contact := clamp(1 - 3 * height, 0, 1):
        tight = aura(picture, (*SHADOW, round(150 * opacity * contact)), min(40, math.ceil(picture.width / 2)))
        shadows.append(_centred(tight, ground + Vector2(0.015, 0.03) * unit))
    return shadows


def _centred(sprite: Surface, centre: Vector2) -> tuple[Surface, Vector2]:
    return sprite, round(centre) - Vector2(sprite.size) // 2
