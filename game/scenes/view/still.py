"""Pictures of a position that do not move: menu cards, the setup screen, diagrams and level thumbnails."""

from __future__ import annotations

from pygame import SRCALPHA, FRect, Surface

from game.play.match import Match
from game.rules.picture import Travel
from game.scenes.boards import board_for
from game.scenes.view.board_view import BoardView
from game.scenes.view.marks import Marks


def view_of(match: Match, area: FRect, *, bare: bool = False, facing: int = 0) -> BoardView:
    """A view that shows the present position of a match."""
    board = board_for(match.game, match.rules, [player.colour for player in match.players], facing)
    view = BoardView(board, area, bare=bare)
    view.show(match.rules.picture(match.state))
    return view


def still(match: Match, size: tuple[int, int], *, bare: bool = True, move: str | None = None) -> Surface:
    """The present position on a transparent surface, with the route of a legal `move` if one is given."""
    surface = Surface(size, SRCALPHA)
    view = view_of(match, FRect((0, 0), size).scale_by(0.95), bare=bare)
    view.paint_board(surface)
    events = match.rules.events(match.state, match.rules.find(match.state, move)) if move else []
    view.draw(surface, Marks(hint=[event for event in events if isinstance(event, Travel)]))
    return surface
