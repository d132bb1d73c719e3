"""A player's piece as his picture beside his name."""

from dataclasses import dataclass

from game.play.match import Match
from game.ui.art.pieces import sprite
from game.ui.canvas import Canvas, Point
from game.ui.layout import Widget

_SIDE_SHAPES = {"sheep": "sheep", "wolf": "wolf", "wolves": "wolf", "geese": "goose", "fox": "fox"}
_TALL = {"pawn": 0.62, "wolf": 0.85, "fox": 0.85}  # the width of a tall piece, to keep it within its box

Look = tuple[str, str]  # shape and colour


def side_look(side: str) -> Look:
    return (_SIDE_SHAPES[side], "white") if side in _SIDE_SHAPES else ("disc", "blue" if side == "solo" else side)


def seat_look(match: Match, seat: int) -> Look:
    return side_look(match.game.sides[seat]) if match.game.sides else ("pawn", match.players[seat].colour)


def draw_avatar(canvas: Canvas, look: Look, centre: Point, size: float) -> None:
    shape, colour = look
    canvas.image(sprite(shape, colour, max(2, round(size * _TALL.get(shape, 1) * canvas.unit))).image, centre)


@dataclass(eq=False, repr=False)
class Avatar(Widget):
    """It is no larger than its box is high."""

    look: Look
    size: float

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        draw_avatar(canvas, self.look, self.box.center, min(self.size, self.box.h))
