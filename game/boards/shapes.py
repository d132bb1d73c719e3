"""Pieces of SVG, in a board's units. Keyword arguments become attributes: `stroke_width` is `stroke-width`."""

from collections.abc import Iterable
from string import Template

from pygame import Color, FRect

from game.boards.board import Point
from game.ui.art import svg

LIGHT = "#fff6dc"
SHADE = "#1c0d04"
IVORY = "#f7ecd0"
BRASS = "#e2b659"


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, taken `share` of the way to `other`."""
    red, green, blue, _ = Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    """The box with this centre; a square unless it has a `height`."""
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _element(name: str, inside: str = "", /, **attributes: object) -> str:
    listed = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {listed}>{inside}</{name}>"


def path(outline: str, fill: str = "none", **style: object) -> str:
    return _element("path", d=outline, fill=fill, **style)


def circle(radius: float, fill: str = "none", centre: Point = (0, 0), **style: object) -> str:
    return _element("circle", cx=centre[0], cy=centre[1], r=radius, fill=fill, **style)


def rect(box: FRect, fill: str = "none", radius: float = 0, **style: object) -> str:
    return _element("rect", x=box.x, y=box.y, width=box.w, height=box.h, rx=radius, fill=fill, **style)


def through(points: Iterable[Point]) -> str:
    """The outline that joins the points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def stroke(outline: str, colour: str, width: float, **style: object) -> str:
    return path(
        outline, "none", stroke=colour, stroke_width=width, stroke_linecap="round", stroke_linejoin="round", **style
    )


def placed(body: str, at: Point = (0, 0), angle: float = 0, zoom: float = 1) -> str:
    """A drawing around the origin, moved to `at` and turned clockwise by `angle` degrees."""
    return _element("g", body, transform=f"translate({at[0]} {at[1]}) rotate({angle}) scale({zoom})")


def wheel(body: str, spokes: int) -> str:
    """A drawing repeated around the origin."""
    return "".join(placed(body, angle=360 * spoke / spokes) for spoke in range(spokes))


def part(name: str, **blanks: object) -> str:
    """One of the drawings in assets/art/boards/parts, which lie around the origin."""
    return Template(svg.contents(f"boards/parts/{name}")).substitute(blanks)


def dimple(radius: float, fill: str, depth: float = 0.8) -> str:
    """A shallow cup of `fill` in a brass ring, around the origin."""
    rim = 2 + radius * 0.09
    return (
        circle(radius + 1.5, SHADE, (0.6, 1.2), opacity=0.45)
        + circle(radius, "url(#gilt)")
        + circle(radius - rim, fill)
        + circle(radius - rim, "url(#concave)", opacity=depth)
    )


def arrow(length: float, fill: str, **style: object) -> str:
    """A stout arrow around the origin, pointing right."""
    outline = ((-5, -1.6), (0, -1.6), (0, -4.2), (5, 0), (0, 4.2), (0, 1.6), (-5, 1.6))
    return path(through((x * length / 10, y * length / 10) for x, y in outline) + "z", fill, **style)


def compass(radius: float, points: int, lit: str, unlit: str) -> str:
    """A star around the origin whose rays each have a lit and an unlit half."""
    waist = radius / points
    halves = (path(f"M0 0L{side * waist} {-radius / 4}L0 {-radius}z", ink) for side, ink in ((-1, lit), (1, unlit)))
    return wheel("".join(halves), points)
