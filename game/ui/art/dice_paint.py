"""Paints one die in any pose.

Seen without perspective, a rounded solid is exactly a ball at each corner, a piece of cylinder along each edge, and
its flat faces. One picture of a lit ball therefore gives every colour: the pixel at (x, y) is the shade of any
surface whose normal is (x, y, z). The die is drawn too large and then shrunk, which smooths its outlines.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2, Vector3
from pygame.math import clamp
from pygame.transform import box_blur, smoothscale

from game.ui.art.dice_motion import Pose
from game.ui.art.dice_shapes import CUBE, PIPS, UP, WHITE_CORNERS, Face, Shape

TILT = 17  # degrees by which the eye leans towards the players' side of the table
LIGHT = Vector3(-0.42, -0.5, 0.76).normalize()  # from the top left, as the eye sees it
GLINT = (LIGHT + UP).normalize()
SHADES, SHADES_COMPUTED = 128, 24  # pixels across the lit ball, and how many of those are not interpolated

PIP_RADIUS, PIP_PITCH, ACE_RADIUS = 0.092, 0.235, 0.125
PIP_DEPTH, PIP_FLOOR = Color("#07070d"), Color("#4d4f68")
TIP = 0.4  # the part of an edge that a white corner covers
LOW_TIP = 0.2  # how white a corner is on the table, where it does not count


class Material(NamedTuple):
    shadow: str
    body: str
    lit: str
    gloss: float


IVORY = Material("#8f8468", "#e2d8bf", "#fffdf5", 0.9)
LAPIS = Material("#0a123c", "#1b3596", "#3f6fe0", 0.55)
ENAMEL = Material("#c9c6c4", "#f4f1ea", "#ffffff", 0.5)


class Finish(NamedTuple):
    """How much care a picture gets."""

    oversampling: int
    strips: int  # per rounded edge
    pip_corners: int
    pip_layers: int


MOVING, STILL = Finish(2, 4, 14, 3), Finish(3, 10, 28, 6)


def seen(vector: Vector3) -> Vector3:
    """From the table to the eye: x and y as on the screen, z towards the eye."""
    return vector.rotate_x(TILT)


def paint(shape: Shape, pose: Pose, unit: float, offset: Vector2, finish: Finish) -> Surface:
    """The die at `unit` pixels per width, with its middle `offset` (under a pixel) from that of the picture."""
    side = 2 * math.ceil(shape.reach * unit + 1)
    large = side * finish.oversampling
    canvas = _Canvas(shape, pose, unit * finish.oversampling, large, offset * finish.oversampling, finish)
    canvas.draw_cube() if shape is CUBE else canvas.draw_tetrahedron()
    picture = smoothscale(canvas.surface, (side, side))
    picture.blit(_falloff(side), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def aura(picture: Surface, colour: pygame.typing.ColorLike, cells: int) -> Surface:
    """The blurred outline of a die, for shadows and glows: the fewer `cells` across, the softer."""
    margin = 3
    small = Surface((cells + 2 * margin,) * 2, pygame.SRCALPHA)
    small.blit(smoothscale(picture, (cells, cells)), (margin, margin))
    small.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    small = box_blur(box_blur(small, 1), 1)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    small.fill((255, 255, 255, Color(colour).a), special_flags=pygame.BLEND_RGBA_MULT)
    side = 2 * round(picture.width * small.width / cells / 2)
    return smoothscale(small, (side, side))


class _Canvas:
    def __init__(self, shape: Shape, pose: Pose, unit: float, side: int, offset: Vector2, finish: Finish) -> None:
        view = pose._replace(axes=tuple(map(seen, pose.axes)))
        corners = [view.turned(corner) for corner in shape.corners]
        self.surface = Surface((side, side), pygame.SRCALPHA)
        self._shape, self._pose, self._unit, self._finish = shape, pose, unit, finish
        self._radius = shape.rounding * unit
        self._points = [corner.xy * unit + offset + (side / 2, side / 2) for corner in corners]
        self._back_to_front = sorted(range(len(corners)), key=lambda index: corners[index].z)
        self._normals = [view.turned(face.normal) for face in shape.faces]

    def draw_cube(self) -> None:
        self.surface.fill((*Color(IVORY.shadow)[:3], 0))
        for corner in self._back_to_front:
            self._ball(corner, IVORY)
        for ends, near, far, normal in self._strips():
            self._strip(self._points[ends[0]], self._points[ends[1]], near, far, _shade(IVORY, normal))
        for index, face, normal in self._faces():
            outline = self._outline(face, normal)
            pygame.draw.polygon(self.surface, _shade(IVORY, normal), outline)
            self._pips(PIPS[index], outline, normal)

    def draw_tetrahedron(self) -> None:
        self.surface.fill((*Color(LAPIS.shadow)[:3], 0))
        whiteness = {corner: self._whiteness(corner) for corner in WHITE_CORNERS}
        for corner in self._back_to_front:
            self._ball(corner, LAPIS)
            if corner in whiteness:
                self._ball(corner, ENAMEL, whiteness[corner])
        for ends, near, far, normal in self._strips():
            body = _shade(LAPIS, normal)
            self._strip(self._points[ends[0]], self._points[ends[1]], near, far, body)
            for tip, other in (ends, ends[::-1]):
                if tip in whiteness:
                    colour = body.lerp(_shade(ENAMEL, normal), whiteness[tip])
                    self._strip(self._points[tip], self._points[tip].lerp(self._points[other], TIP), near, far, colour)
        for _, face, normal in self._faces():
            outline, body = self._outline(face, normal), _shade(LAPIS, normal)
            pygame.draw.polygon(self.surface, body, outline)
            for tip, point in zip(face.corners, outline, strict=True):
                if tip in whiteness:
                    colour = body.lerp(_shade(ENAMEL, normal), whiteness[tip])
                    pygame.draw.polygon(self.surface, colour, [point.lerp(other, TIP) for other in outline])

    def _whiteness(self, corner: int) -> float:
        """Light falls on the corner that points up, so that from afar only the marks that count are white."""
        rise = self._pose.turned(self._shape.corners[corner].normalize()).z
        return LOW_TIP + (1 - LOW_TIP) * clamp((rise + 1 / 3) * 1.5, 0, 1)

    def _faces(self) -> Iterator[tuple[int, Face, Vector3]]:
        for index, normal in enumerate(self._normals):
            if normal.z > 0:
                yield index, self._shape.faces[index], normal

    def _outline(self, face: Face, normal: Vector3) -> list[Vector2]:
        out = normal.xy * self._radius
        return [self._points[corner] + out for corner in face.corners]

    def _strips(self) -> Iterator[tuple[tuple[int, ...], Vector2, Vector2, Vector3]]:
        """The visible part of each rounded edge, in flat strips: the edge's ends, both borders, and the normal."""
        count = self._finish.strips
        for ends, (one, other) in self._shape.edges:
            front, back = self._normals[one], self._normals[other]
            if front.z < back.z:
                front, back = back, front
            if front.z <= 0:
                continue
            if back.z < 0:
                back = front.lerp(back, front.z / (front.z - back.z))  # as far as the outline
            normals = [front.lerp(back, step / count).normalize() for step in range(count + 1)]
            for near, far in pairwise(normals):
                yield ends, near.xy * self._radius, far.xy * self._radius, (near + far).normalize()

    def _strip(self, start: Vector2, end: Vector2, near: Vector2, far: Vector2, colour: Color) -> None:
        pygame.draw.polygon(self.surface, colour, (start + near, end + near, end + far, start + far))

    def _ball(self, corner: int, material: Material, opacity: float = 1) -> None:
        ball = _ball(material, round(2 * self._radius) + 1)
        ball.set_alpha(round(255 * opacity))
        self.surface.blit(ball, self._points[corner] - (self._radius, self._radius))

    def _pips(self, grid: Sequence[tuple[int, int]], outline: list[Vector2], normal: Vector3) -> None:
        """Hollows: a bright lip and a floor that lightens, both on the side away from the light."""
        width = 1 - 2 * self._shape.rounding
        across, along = (outline[1] - outline[0]) / width, (outline[3] - outline[0]) / width
        middle = outline[0].lerp(outline[2], 0.5)
        radius = ACE_RADIUS if len(grid) == 1 else PIP_RADIUS
        ring = [(across * x + along * y) * radius for x, y in _circle(self._finish.pip_corners)]
        away = max(ring, key=(-LIGHT.xy).dot)
        face = _shade(IVORY, normal)
        layers = [(face.lerp("white", 0.6), 1.04, 0.12), (PIP_DEPTH.lerp(face, 0.75 * (1 - normal.z) ** 2), 1.0, 0.0)]
        for layer in range(1, self._finish.pip_layers if normal.z > 0.5 else 0):
            part = layer / (self._finish.pip_layers - 1)
            strength = part * min(1, (normal.z - 0.5) * 4)
            layers.append((layers[1][0].lerp(PIP_FLOOR, strength), 1 - 0.62 * part, 0.45 * part))
        centres = [middle + (across * x + along * y) * PIP_PITCH for x, y in grid]
        for colour, size, shift in layers:
            points = [point * size + away * shift for point in ring]
            for centre in centres:
                pygame.draw.polygon(self.surface, colour, [centre + point for point in points])


def _shade(material: Material, normal: Vector3) -> Color:
    half = (SHADES - 1) / 2
    return _shades(material).get_at((round(half + half * normal.x), round(half + half * normal.y)))


@cache
def _shades(material: Material) -> Surface:
    """The lit ball, with its rim carried on into the corners of the picture."""
    shadow, body, lit = Color(material.shadow), Color(material.body), Color(material.lit)
    shades = Surface((SHADES_COMPUTED, SHADES_COMPUTED), pygame.SRCALPHA)
    for column, row in product(range(SHADES_COMPUTED), repeat=2):
        x, y = (2 * at / (SHADES_COMPUTED - 1) - 1 for at in (column, row))
        normal = Vector3(x, y, math.sqrt(max(0, 1 - x * x - y * y))).normalize()
        light = clamp(normal.dot(LIGHT) * 1.1 + 1.02, 0, 2)
        colour = shadow.lerp(body, light / 1.3) if light < 1.3 else body.lerp(lit, min(1, (light - 1.3) / 0.65))
        shades.set_at((column, row), colour.lerp("white", material.gloss * max(0, normal.dot(GLINT)) ** 40))
    return smoothscale(shades, (SHADES, SHADES))


@lru_cache(maxsize=64)
def _ball(material: Material, diameter: int) -> Surface:
    ball = Surface((diameter, diameter), pygame.SRCALPHA)
    pygame.draw.ellipse(ball, "white", ball.get_rect())
    ball.blit(smoothscale(_shades(material), ball.size), special_flags=pygame.BLEND_RGBA_MULT)
    return ball


@lru_cache(maxsize=16)
def _falloff(side: int) -> Surface:
    """The light weakens towards the lower right, which keeps a flat face from looking flat."""
    corners = Surface((3, 3), pygame.SRCALPHA)
    tones = ("#ffffff", "#ffffff", "#fbfaf7", "#e9e5dc", "#d8d2c4")
    for x, y in product(range(3), repeat=2):
        corners.set_at((x, y), tones[x + y])
    return smoothscale(corners, (side, side))


@cache
def _circle(corners: int) -> list[tuple[float, float]]:
    return [(math.cos(math.tau * at / corners), math.sin(math.tau * at / corners)) for at in range(corners)]
