"""How far a child has counted: as a large number, and as dots for who does not know his numbers yet."""

from pygame import FRect

from game.play.match import Player
from game.ui.canvas import Canvas
from game.ui.palette import DARK_INK, PAINTS

COUNT_SIZE = (440, 160)
ROW, DOT, DOT_PITCH = 5, 40, 44  # rows of five, as on a hand
NUMBER_WIDTH = 190


def draw_count(canvas: Canvas, box: FRect, count: int, total: int, player: Player) -> None:
    """There is a ring for each step, which is filled once it is made."""
    canvas.plate(box.inflate(18, 18), "sheet", 36)
    canvas.plate(box, "paper", 28)
    number = FRect(box.x + 10, box.y - 10, NUMBER_WIDTH, box.h + 20)
    if count:
        canvas.text(str(count), number, 128, face="title", colour=DARK_INK, align="centre")
    else:
        canvas.icon("steps", number.center, 110, DARK_INK)
    rows, across = -(-total // ROW), min(total, ROW)
    left, top = (number.right + box.right - 14 - across * DOT_PITCH) / 2, box.centery - rows * DOT_PITCH / 2
    for step in range(total):
        row, column = divmod(step, ROW)
        centre = left + (column + 0.5) * DOT_PITCH, top + (row + 0.5) * DOT_PITCH
        if step < count:
            canvas.icon("dot", centre, DOT * 1.36, PAINTS[player.colour].body)
        canvas.icon("count_open", centre, DOT, DARK_INK)
