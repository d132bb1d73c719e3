"""Small pictures that say what words say: dice, chips, and the things that a player is asked to do."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.rules.core import CHOICE, TETRAHEDRA, THROW, AnyRules
from game.rules.picture import Place
from game.scenes.avatars import Look, draw_avatar
from game.ui.art import svg
from game.ui.canvas import Canvas, picture_cache
from game.ui.layout import Row, Widget
from game.ui.palette import DARK_INK
from game.ui.widgets import Drawing

CHIP: Look = ("chip", "yellow")
MOST_PIECES = 4  # in one heap

_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # of each face, in a grid of three by three
_PROMPTS = {  # any other asks for a pick
    "where_to": "go",
    "which_way": "go",
    "place": "put",
    "place_wolf": "put",
    "place_obstacle": "put",
    "enter": "put",
    "capture": "take",
    "hunt": "take",
    "jump": "take",
    "jump_on": "take",
    "swap": "swap",
    "must_enter": "put",
    "bring_in_only": "put",
    "must_knock": "take",
}


def _cube(value: int) -> str:
    pips = (f'<circle cx="{27 + 23 * (int(n) % 3)}" cy="{27 + 23 * (int(n) // 3)}" r="9.5"/>' for n in _PIPS[value])
    body = f'<rect x="4" y="4" width="92" height="92" rx="20" fill="#fffdf4" stroke="{DARK_INK}" stroke-width="6"/>'
    return f'{body}<g fill="{DARK_INK}">{"".join(pips)}</g>'


def _tetrahedra(marks: int) -> str:
    corners = [(25 + 50 * (n % 2), 4 + 50 * (n // 2)) for n in range(4)]
    bodies = "".join(f'<path d="M{x} {y}l22 42h-44z"/>' for x, y in corners)
    tips = "".join(f'<circle cx="{x}" cy="{y + 28}" r="11"/>' for x, y in corners[:marks])
    style = 'fill="#2a2a34" stroke="#c9b687" stroke-width="4" stroke-linejoin="round"'
    return f'<g {style}>{bodies}</g><g fill="#ffffff">{tips}</g>'


def _drawing(name: str) -> str:
    """`die3` is a face, `marks3` a throw in Ur, and `roll1` or `roll2` so many dice in the air."""
    if name.startswith("die"):
        return _cube(int(name[-1]))
    if name.startswith("marks"):
        return _tetrahedra(int(name[-1]))
    if name == "roll1":
        return f'<g transform="translate(22 4) rotate(14) scale(0.76)">{_cube(5)}</g>'
    if name == "roll2":
        far = f'<g transform="translate(52 0) rotate(16) scale(0.5)">{_cube(3)}</g>'
        return f'{far}<g transform="translate(0 46) rotate(-14) scale(0.56)">{_cube(5)}</g>'
    return svg.contents(f"doing/{name}")


@picture_cache(32)
def _picture(name: str, pixels: int) -> Surface:
    return svg.render(f'<svg viewBox="0 0 100 100">{_drawing(name)}</svg>', (pixels, pixels))


def token(name: str, size: float) -> Widget:
    def draw(canvas: Canvas, box: FRect) -> None:
        canvas.image(_picture(name, max(2, round(size * canvas.unit))), box.center)

    return Drawing(draw, width=size)


def dice_tokens(rules: AnyRules, dice: Sequence[int], size: float) -> Widget:
    kind = "marks" if rules.possible_throws is TETRAHEDRA else "die"
    return Row(*(token(f"{kind}{die}", size) for die in dice), gap=2)


def heap(looks: Sequence[Look], size: float) -> Widget:
    """Pieces or chips in a row, each a little over the last."""
    looks, pitch = looks[:MOST_PIECES], size * 0.62

    def draw(canvas: Canvas, box: FRect) -> None:
        for number, look in enumerate(looks):
            draw_avatar(canvas, look, (box.x + size / 2 + number * pitch, box.centery), size)

    return Drawing(draw, width=size + pitch * (len(looks) - 1))


def choice_token(rules: AnyRules, choice: Place) -> str:
    if choice != THROW:
        return choice.removeprefix(CHOICE)
    throws = rules.possible_throws
    return "marks2" if throws is TETRAHEDRA else f"roll{len(throws[0].dice)}"


def prompt_token(rules: AnyRules, key: str) -> str:
    name = key.removeprefix("prompt.")
    return choice_token(rules, THROW) if name.startswith(("throw", "try_")) else _PROMPTS.get(name, "pick")
