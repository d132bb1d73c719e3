"""Pictures of a position that do not move: menu cards, the setup screen, diagrams and level thumbnails."""

from pygame import SRCALPHA, FRect, Surface

from game.boards.catalog import board_for
from game.boards.view.board_view import BoardView
from game.boards.view.marks import Marks
from game.boards.view.moments import row_of
from game.play.match import Match
from game.rules.picture import Capture, whole_way


def view_of(match: Match, area: FRect, *, bare: bool = False, facing: int = 0) -> BoardView:
    """A view that shows the present position of a match."""
    board = board_for(match.game, match.rules, [player.colour for player in match.players], facing)
    view = BoardView(board, area, bare=bare)
    view.show(match.rules.picture(match.state))
    return view


def _painted(match: Match, size: tuple[int, int], *, bare: bool, numbers: bool = False) -> tuple[Surface, BoardView]:
    view = view_of(match, FRect((0, 0), size).scale_by(0.95 if bare else 1), bare=bare)
    return view.board_on(Surface(size, SRCALPHA), numbers=numbers), view


def still(match: Match, size: tuple[int, int]) -> Surface:
    """The board proper with the present position, on a transparent surface."""
    surface, view = _painted(match, size, bare=True)
    view.draw(surface)
    return surface


def diagram(match: Match, size: tuple[int, int], move: str | None, *, numbers: bool) -> Surface:
    """The present position with what a legal `move` does. A dice game is shown with its trays and the throw."""
    rules, state = match.rules, match.state
    surface, view = _painted(match, size, bare=not rules.possible_throws, numbers=numbers)
    step = rules.find(state, move) if move else None
    events = rules.events(state, step) if step else []
    view.show_dice(rules.unplayed_dice(state) or (step.dice if step else ()))
    taken = [event.piece.place for event in events if isinstance(event, Capture)]
    view.draw(surface, Marks(hint=whole_way(events), taken=taken, row=row_of(events)))
    return surface
