"""A throw of the dice, from the hand to the table."""

from collections.abc import Collection
from random import Random
from typing import TypeAlias

import pygame
from pygame import Surface, Vector2, Vector3
from pygame.math import clamp
from pygame.transform import smoothscale

from game.ui.art.collage import Target
from game.ui.art.dice_motion import FLAT, RUN_UP, TOSSED_RUN_UP, Pose, Swing, Tumble, formation, one_by_one, travelled
from game.ui.art.dice_paint import MOVING, STILL, faded, paint
from game.ui.art.dice_shapes import CUBE, PLAIN_CORNERS, TETRAHEDRON, UP, WHITE_CORNERS
from game.ui.art.materials import silhouette
from game.ui.palette import GOLD

Placed: TypeAlias = tuple[Surface, Vector2]  # a picture with its top left, relative to the middle of the area

TETRAHEDRA = 4
NEARNESS = 0.12  # how much larger a die looks per width that it is lifted
APPEARED = 0.07  # the progress by which the dice have faded in
SWIRL = 14  # degrees
HELD = 1.3  # die widths above the table
SHADOW_FALL = Vector2(0.2, 0.1)  # per width of height
SOFT_OFFSET, TIGHT_OFFSET = Vector2(0.05, 0.08), Vector2(0, 0.02)
SOFT_CELL, GLOW_CELL, TIGHT_CELL = 0.1, 0.07, 0.045  # die widths; a blur reaches two cells far
SHADOW = "#020a0c"
GLOW_SIZE = 1.14
SPENT_TINT, SPENT_OPACITY = "#b4bcbc", 0.6


class Roll:
    """One or two six-sided dice that show `dice`, or, with four sides, Ur's tetrahedra with `dice[0]` marks up."""

    def __init__(self, dice: tuple[int, ...], sides: int, seed: int, swing: Swing | None = None) -> None:
        """With a `swing` they come from a player's hand, so they are seen from the start."""
        rng = Random(seed)
        self.shape = CUBE if sides == len(CUBE.faces) else TETRAHEDRON
        tops = _tops(dice, sides, rng)
        self._marked = [any(top is TETRAHEDRON.corners[white] for white in WHITE_CORNERS) for top in tops]
        heading = -90 + rng.choice((-1, 1)) * rng.uniform(25, 45)  # away from the players
        if swing and swing.heading is not None:
            heading = swing.heading
        self._tossed = swing is not None
        self._run_up = Vector2(TOSSED_RUN_UP if swing else RUN_UP, 0).rotate(heading)
        self._swirl = 0 if swing else rng.uniform(-SWIRL, SWIRL)
        self._tumbles = [Tumble(self.shape, top, heading, rng, swing) for top in tops]
        self._still: tuple[object, list[Placed]] = (None, [])
        self._lying: dict[int, tuple[object, Placed]] = {}  # each die at rest, with how it was painted

    def draw(
        self, surface: Target, area: pygame.FRect, progress: float, spent: Collection[int] = (), *, held: bool = False
    ) -> None:
        """The dice fly in at `progress` 0 and lie still in `area` at 1. Those with an index in `spent` are dimmed.

        Dice that are `held` hang over the area as they lay.
        """
        if progress < 1:
            sprites = self._sprites(area.size, progress, spent)
        else:
            key = area.size, frozenset(spent), held
            if key != self._still[0]:
                self._still = key, self._sprites(area.size, 1, spent, held=held)
            sprites = self._still[1]
        middle = round(Vector2(area.center))
        surface.fblits([(sprite, middle + corner) for sprite, corner in sprites])

    def poses(self, size: tuple[float, float], progress: float) -> list[Pose]:
        """Where each die is in an area of this size, in die widths from its middle."""
        count = len(self._tumbles)
        _, at_rest = formation(self.shape.reach, count, size)
        places = travelled(at_rest, self._run_up, self._swirl, progress)
        return list(map(Tumble.pose, self._tumbles, places, one_by_one(count, progress)))

    def box(self, area: pygame.FRect, index: int) -> pygame.FRect:
        """The square in which a die lies."""
        unit, places = formation(self.shape.reach, len(self._tumbles), area.size)
        middle = self.shape.seen(Vector3(places[index].x, places[index].y, 0)).xy * unit + area.center
        side = 2 * self.shape.reach * unit
        return pygame.FRect(middle - (side / 2, side / 2), (side, side))

    def _sprites(
        self, size: tuple[float, float], progress: float, spent: Collection[int], *, held: bool = False
    ) -> list[Placed]:
        """All shadows, and then the dice from far to near. They stop one by one, so no frame paints all with care."""
        shape, poses = self.shape, self.poses(size, progress)
        unit = formation(shape.reach, len(poses), size)[0]
        progresses = one_by_one(len(poses), progress)
        under: list[Placed] = []
        bodies: list[Placed] = []
        for index, pose in sorted(enumerate(poses), key=lambda die: shape.seen(die[1].centre).z):
            own = progresses[index]
            if own == 0 and not self._tossed:  # still in a hand that is not seen
                continue
            height = HELD if held else pose.centre.z - shape.resting_height
            scale = unit * (1 + NEARNESS * height)
            below = Vector3(pose.centre.x, pose.centre.y, 0)
            centre = shape.seen(below + UP * height).xy * scale
            ground = shape.seen(below).xy + SHADOW_FALL * height
            if own < 1 or held:
                picture, corner = paint(shape, pose, scale, centre, MOVING)
            else:
                picture, corner = self._lying_die(index, pose, scale, centre)
            if index in spent:
                picture.fill(SPENT_TINT, special_flags=pygame.BLEND_RGB_MULT)
            appeared = 1 if self._tossed else min(1, (own + 0.01) / APPEARED)
            opacity = appeared * (SPENT_OPACITY if index in spent else 1)
            if opacity < 1:
                faded(picture, opacity)
            glow = (own - FLAT) / (1 - FLAT) if self._marked[index] and index not in spent else 0
            under += _underlay(picture, centre - corner, ground, unit, height, glow)
            bodies.append((picture, corner))
        return under + bodies

    def _lying_die(self, index: int, pose: Pose, scale: float, centre: Vector2) -> Placed:
        """A copy to dim. Painting is dear, and dice are dimmed in the frame that also makes the panel anew."""
        if index not in self._lying or self._lying[index][0] != (scale, centre):
            self._lying[index] = (scale, centre), paint(self.shape, pose, scale, centre, STILL)
        picture, corner = self._lying[index][1]
        return picture.copy(), corner


def _tops(dice: tuple[int, ...], sides: int, rng: Random) -> list[Vector3]:
    """For each die, its own direction that ends up pointing up."""
    if sides == len(CUBE.faces) and len(dice) in (1, 2) and all(1 <= value <= sides for value in dice):
        return [CUBE.faces[value - 1].normal for value in dice]
    if sides == len(TETRAHEDRON.faces) and len(dice) == 1 and 0 <= dice[0] <= TETRAHEDRA:
        marked = rng.sample(range(TETRAHEDRA), dice[0])
        corners = [rng.choice(WHITE_CORNERS if die in marked else PLAIN_CORNERS) for die in range(TETRAHEDRA)]
        return [TETRAHEDRON.corners[corner] for corner in corners]
    raise ValueError(f"{dice} is not a throw of dice with {sides} sides")


def _underlay(
    picture: Surface, middle: Vector2, ground: Vector2, unit: float, height: float, glow: float
) -> list[Placed]:
    """A soft shadow that pales with height, a tight one close to the table, and the glow of a mark that counts.

    `middle` is where that of the die lies on its picture.
    """
    outline = smoothscale(picture, _cells(picture, TIGHT_CELL * unit))
    size = Vector2(picture.size)

    def layer(cell: float, zoom: float, colour: str, opacity: float, offset: Vector2) -> Placed:
        image = _blurred(outline, cell / TIGHT_CELL, size * zoom, colour, opacity)
        centre = (ground + offset) * unit + (size / 2 - middle) * zoom
        return image, round(centre - Vector2(image.size) / 2)

    layers = [layer(SOFT_CELL, 1, SHADOW, 0.55 / (1 + 0.6 * height), SOFT_OFFSET)]
    if glow > 0:
        layers.append(layer(GLOW_CELL, GLOW_SIZE, GOLD, glow, Vector2()))
    if contact := clamp(1 - 5 * height, 0, 1) * (1 - clamp(glow, 0, 1)):
        layers.append(layer(TIGHT_CELL, 1, SHADOW, 0.6 * contact, TIGHT_OFFSET))
    return layers


def _blurred(outline: Surface, cell: float, size: Vector2, colour: str, opacity: float) -> Surface:
    """The outline in one colour, at `size` plus its blur."""
    cells = _cells(outline, cell)
    small = silhouette(outline, cells, 1, opacity)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return smoothscale(small, [size[way] * small.size[way] / cells[way] for way in (0, 1)])


def _cells(picture: Surface, cell: float) -> tuple[int, int]:
    return max(1, round(picture.width / cell)), max(1, round(picture.height / cell))
