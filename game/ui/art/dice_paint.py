"""Paints one die in any pose.

Once its core is put in perspective, a rounded solid is a ball at each corner, a piece of cylinder along each edge, and
its flat faces. One picture of a lit ball therefore gives every colour: the pixel at (x, y) is the shade of any
surface whose normal is (x, y, z). The die is drawn too large and then shrunk, which smooths its outlines.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, Vector3
from pygame.math import clamp
from pygame.transform import smoothscale

from game.ui.art.dice_motion import Pose
from game.ui.art.dice_shapes import CUBE, PIPS, UP, WHITE_CORNERS, DieFace, Shape

EYE = 5.5  # die widths between the eye and the die
LIGHT = Vector3(-0.5, -0.46, 0.73).normalize()  # from the top left, as the eye sees it
GLINT = (LIGHT + UP).normalize()
SHADES, SHADES_COMPUTED = 128, 24  # pixels across the lit ball, and how many of those are not interpolated

PIP_RADIUS, PIP_PITCH, ACE_RADIUS = 0.09, 0.228, 0.122
PIP_DEPTH, PIP_FLOOR = Color("#07070d"), Color("#4d4f68")
EDGE_ON = 0.08  # a face that is turned to the eye less than this shows no pips
TIP = 0.42  # the part of an edge that a white corner covers
LOW_TIP = 0.3  # how white a corner is on the table, where it does not count


class Material(NamedTuple):
    shadow: str
    body: str
    lit: str
    gloss: float
    middle: float  # the cosine of the light's angle at which the colour is `body`


IVORY = Material("#8f8468", "#e2d8bf", "#fffdf5", 0.9, 0.25)
LAPIS = Material("#080f38", "#1f41b0", "#5b93f7", 0.6, 0.4)
ENAMEL = Material("#9d9fb4", "#e6e3df", "#ffffff", 0.5, 0.3)


class Finish(NamedTuple):
    """How much care a picture gets."""

    oversampling: int
    band: float  # pixels between two shades of a curved surface


MOVING, STILL = Finish(2, 7), Finish(3, 2)


def paint(shape: Shape, pose: Pose, unit: float, centre: Vector2, finish: Finish) -> tuple[Surface, Vector2]:
    """The die at `unit` pixels per width, and the whole pixel for its top left that puts its middle on `centre`."""
    canvas = _Canvas(shape, pose, unit, centre, finish)
    if shape is CUBE:
        canvas.draw_cube()
    else:
        canvas.draw_tetrahedron()
    width, height = canvas.box.size
    lowered = smoothscale(canvas.surface, (canvas.surface.width, height))  # it is quicker to shrink the height first
    return smoothscale(lowered, (width, height)), Vector2(canvas.box.topleft)


def faded(picture: Surface, opacity: float) -> Surface:
    """Changes the picture itself, which then blits faster than after `set_alpha`."""
    picture.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


class _Canvas:
    def __init__(self, shape: Shape, pose: Pose, unit: float, centre: Vector2, finish: Finish) -> None:
        view = pose._replace(axes=tuple(map(shape.seen, pose.axes)))
        corners = [corner / (1 - corner.z / EYE) for corner in map(view.turned, shape.corners)]
        points = [corner.xy * unit + centre for corner in corners]
        self.box = _box_around(points, shape.rounding * unit + 1)
        self.surface = Surface(Vector2(self.box.size) * finish.oversampling, pygame.SRCALPHA)
        self._shape, self._pose = shape, pose
        self._bands = unit / finish.band  # per die width
        self._radius = shape.rounding * unit * finish.oversampling - 0.5  # polygons include their border pixels
        self._points = [(point - self.box.topleft) * finish.oversampling for point in points]
        self._back_to_front = sorted(range(len(corners)), key=lambda index: corners[index].z)
        self._normals = [_normal(*(corners[index] for index in face.corners[:3])) for face in shape.faces]

    def draw_cube(self) -> None:
        self.surface.fill((*Color(IVORY.shadow)[:3], 0))
        for corner in self._back_to_front[1:]:
            self._ball(corner, IVORY)
        for (start, end), near, far, normal in self._strips():
            self._strip(self._points[start], self._points[end], near, far, _shade(IVORY, normal))
        for index, face, normal in self._faces():
            outline = self._outline(face, normal)
            pygame.draw.polygon(self.surface, _shade(IVORY, normal), outline)
            if normal.z > EDGE_ON:
                self._pips(PIPS[index], outline, normal)

    def draw_tetrahedron(self) -> None:
        self.surface.fill((*Color(LAPIS.shadow)[:3], 0))
        whiteness = {corner: self._whiteness(corner) for corner in WHITE_CORNERS}
        for corner in self._back_to_front:
            self._ball(corner, LAPIS)
            if corner in whiteness:
                self._ball(corner, ENAMEL, whiteness[corner])
        tips = []  # painted last, so that no blue shows in their seams
        for ends, near, far, normal in self._strips():
            body = _shade(LAPIS, normal)
            self._strip(self._points[ends[0]], self._points[ends[1]], near, far, body)
            for tip, other in (ends, ends[::-1]):
                if tip in whiteness:
                    start, end = self._points[tip], self._points[tip].lerp(self._points[other], TIP)
                    tips.append((tip, body, normal, [start + near, end + near, end + far, start + far]))
        for _, face, normal in self._faces():
            outline, body = self._outline(face, normal), _shade(LAPIS, normal)
            pygame.draw.polygon(self.surface, body, outline)
            for tip, point in zip(face.corners, outline, strict=True):
                if tip in whiteness:
                    tips.append((tip, body, normal, [point.lerp(other, TIP) for other in outline]))
        for tip, body, normal, outline in tips:
            pygame.draw.polygon(self.surface, body.lerp(_shade(ENAMEL, normal), whiteness[tip]), outline)

    def _whiteness(self, corner: int) -> float:
        """Light falls on the corner that points up, so that from afar only the marks that count are white."""
        rise = self._pose.turned(self._shape.corners[corner].normalize()).z
        return LOW_TIP + (1 - LOW_TIP) * clamp((rise + 1 / 3) * 1.5, 0, 1)

    def _faces(self) -> Iterator[tuple[int, DieFace, Vector3]]:
        for index, normal in enumerate(self._normals):
            if normal.z > 0:
                yield index, self._shape.faces[index], normal

    def _outline(self, face: DieFace, normal: Vector3) -> list[Vector2]:
        out = normal.xy * self._radius
        return [self._points[corner] + out for corner in face.corners]

    def _strips(self) -> Iterator[tuple[tuple[int, ...], Vector2, Vector2, Vector3]]:
        """The visible part of each rounded edge, in flat strips: the edge's ends, both borders, and the normal."""
        for ends, (one, other) in self._shape.edges:
            front, back = self._normals[one], self._normals[other]
            if front.z < back.z:
                front, back = back, front
            if front.z <= 0:
                continue
            if back.z < 0:
                back = front.lerp(back, front.z / (front.z - back.z))  # as far as the outline
            count = 1 + round((front.xy - back.xy).length() * self._shape.rounding * self._bands)
            near = front
            for step in range(1, count + 1):
                far = front.lerp(back, step / count).normalize()
                yield ends, near.xy * self._radius, far.xy * self._radius, (near + far).normalize()
                near = far

    def _strip(self, start: Vector2, end: Vector2, near: Vector2, far: Vector2, colour: Color) -> None:
        pygame.draw.polygon(self.surface, colour, (start + near, end + near, end + far, start + far))

    def _ball(self, corner: int, material: Material, opacity: float = 1) -> None:
        ball = _ball(material, round(2 * self._radius) + 1)
        if opacity < 1:
            ball = faded(ball.copy(), opacity)
        self.surface.blit(ball, self._points[corner] - (self._radius, self._radius))

    def _pips(self, grid: Sequence[tuple[int, int]], outline: list[Vector2], normal: Vector3) -> None:
        """Hollows: a bright lip and a floor that lightens, both on the side away from the light."""
        width = 1 - 2 * self._shape.rounding
        first, second, third, fourth = outline
        across, along = (second - first + third - fourth) / (2 * width), (fourth - first + third - second) / (2 * width)
        radius = ACE_RADIUS if len(grid) == 1 else PIP_RADIUS
        ring = [(across * x + along * y) * radius for x, y in _circle(12 + 2 * round(self._bands / 10))]
        away = (across * across.dot(LIGHT.xy) + along * along.dot(LIGHT.xy)) * -radius
        away /= math.hypot(across.dot(LIGHT.xy), along.dot(LIGHT.xy)) or 1
        parts = [(0.5 + x * PIP_PITCH / width, 0.5 + y * PIP_PITCH / width) for x, y in grid]
        centres = [first.lerp(second, x).lerp(fourth.lerp(third, x), y) for x, y in parts]
        for colour, size, shift in self._pip_layers(normal):
            points = [point * size + away * shift for point in ring]
            for centre in centres:
                pygame.draw.polygon(self.surface, colour, [centre + point for point in points])

    def _pip_layers(self, normal: Vector3) -> list[tuple[Color, float, float]]:
        """Colour, size and shift. Pips on the sides are paler and plainer, so that only the top is read."""
        face = _shade(IVORY, normal)
        depth = PIP_DEPTH.lerp(face, 0.85 * (1 - min(normal.z, 1)) ** 2)
        facing = clamp(4 * normal.z - 2, 0, 1)
        if not facing:
            return [(depth, 1, 0)]
        count = max(1, int(self._bands * PIP_RADIUS))
        parts = [(layer + 0.5) / count for layer in range(count)]
        floor = [(depth.lerp(PIP_FLOOR, (part + 0.2) / 1.2 * facing), 1 - 0.62 * part, 0.45 * part) for part in parts]
        lip = [(face.lerp("white", 0.7 * facing), 1.04, 0.12)] if count > 1 else []
        return [*lip, (depth, 1, 0), *floor]


def _box_around(points: Sequence[Vector2], margin: float) -> Rect:
    across, down = [point.x for point in points], [point.y for point in points]
    left, top = math.floor(min(across) - margin), math.floor(min(down) - margin)
    return Rect(left, top, math.ceil(max(across) + margin) - left, math.ceil(max(down) + margin) - top)


def _normal(first: Vector3, second: Vector3, third: Vector3) -> Vector3:
    normal = (second - first).cross(third - first).normalize()
    return normal if normal.dot(first) > 0 else -normal


def _shade(material: Material, normal: Vector3) -> Color:
    middle = (SHADES - 1) / 2
    return _shades(material).get_at((int((normal.x + 1) * middle), int((normal.y + 1) * middle)))


@cache
def _shades(material: Material) -> Surface:
    """The lit ball, with its rim carried on into the corners of the picture."""
    shadow, body, lit = Color(material.shadow), Color(material.body), Color(material.lit)
    shades = Surface((SHADES_COMPUTED, SHADES_COMPUTED), pygame.SRCALPHA)
    for column, row in product(range(SHADES_COMPUTED), repeat=2):
        x, y = (2 * at / (SHADES_COMPUTED - 1) - 1 for at in (column, row))
        normal = Vector3(x, y, math.sqrt(max(0, 1 - x * x - y * y))).normalize()
        light = normal.dot(LIGHT) - material.middle
        colour = (
            body.lerp(lit, min(1, light / (0.9 - material.middle))) if light > 0 else body.lerp(shadow, min(1, -light))
        )
        shades.set_at((column, row), colour.lerp("white", material.gloss * max(0, normal.dot(GLINT)) ** 40))
    return smoothscale(shades, (SHADES, SHADES))


@lru_cache(maxsize=64)
def _ball(material: Material, diameter: int) -> Surface:
    ball = Surface((diameter, diameter), pygame.SRCALPHA)
    pygame.draw.ellipse(ball, "white", ball.get_rect())
    ball.blit(smoothscale(_shades(material), ball.size), special_flags=pygame.BLEND_RGB_MULT)
    return ball


@cache
def _circle(corners: int) -> list[tuple[float, float]]:
    return [(math.cos(math.tau * at / corners), math.sin(math.tau * at / corners)) for at in range(corners)]
