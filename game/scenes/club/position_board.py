"""The board on which a position is set up, with a pointer or a cursor."""

from pygame import SRCALPHA, FRect, Surface

from game.boards.view.marks import Marks
from game.boards.view.still import view_of
from game.play.match import Match
from game.rules.core import State
from game.rules.picture import Piece, Place
from game.ui.canvas import Canvas, Point
from game.ui.cursor import Cursor

FIRST_SQUARE = "28"
_FACE = 0.985  # of the box; the rest is for the board's shadow


class PositionBoard:
    """The game's own board, always with its numbers. It is painted once for each size."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._area = FRect()
        self._painting: Surface | None = None
        self.cursor: Cursor[Place] = Cursor()
        self.cursor.at = FIRST_SQUARE

    def lay_out(self, canvas: Canvas, box: FRect) -> None:
        if (area := FRect(canvas.pixels(box))) != self._area:
            self._area, self._painting = area, None
            self._view = view_of(self._match, FRect((0, 0), area.size).scale_by(_FACE), bare=True)

    @property
    def squares(self) -> dict[Place, FRect]:
        """In pixels."""
        spots = self._view.tableau.spot
        return {place: spots(place).move(self._area.topleft) for place in self._view.board.spots if place.isdigit()}

    def square_at(self, position: Point) -> Place | None:
        return next((place for place, box in self.squares.items() if box.collidepoint(position)), None)

    def draw(self, canvas: Canvas, state: State, *, wrong: Place, cursor: bool) -> None:
        view = self._view
        self._painting = self._painting or view.board_on(Surface(self._area.size, SRCALPHA), numbers=True)
        canvas.surface.blit(self._painting, self._area)
        view.show(self._match.rules.picture(state))
        marks = Marks(mover=Piece(FIRST_SQUARE, 0, "man"), endangered=[wrong] if wrong else ())
        marks.cursor = self.cursor.at if cursor else None
        view.draw(canvas.surface.subsurface(self._area), marks)
