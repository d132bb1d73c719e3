"""Which input counts from a player who does not wait for the pieces to come to rest."""

from __future__ import annotations

from game.play.match import Match
from game.play.picker import Picker
from game.rules.core import THROW
from game.rules.picture import Place
from game.scenes.table.hands import place_under
from game.scenes.view.board_view import BoardView
from game.ui.intents import DIRECTIONS, Action, Intent

_STEERING = (*DIRECTIONS, Action.PREVIOUS, Action.NEXT)


class Haste:
    """Picking a piece up does no harm, so that always counts. A press that would finish a move counts early only in
    the middle of one's own turn, with a piece in the fingers, and never as the second half of a double tap.
    """

    def __init__(self) -> None:
        self._pressed: tuple[Place | None, int] | None = None  # the last place, and the step of the match at that time

    def counts(self, intent: Intent, match: Match, picker: Picker, view: BoardView, *, early: bool) -> bool:
        """`picker` is that of the person who is to act, or who will be once an `early` intent has ended the wait."""
        if intent.action != Action.PRESS:
            return not early or (intent.action in _STEERING and _turn_goes_on(match))
        place = place_under(view, picker, intent.position)
        finishes = THROW in picker.targets or (place is not None and picker.completed_by(place) is not None)
        again = self._pressed is not None and self._pressed[0] == place and self._pressed[1] < match.index
        if intent.quick and again and (finishes or not _turn_goes_on(match)):
            return False
        self._pressed = place, match.index
        if not early:
            return True
        if finishes:
            return _turn_goes_on(match) and picker.selected is not None
        return place in picker.starts


def _turn_goes_on(match: Match) -> bool:
    """Whether the last step was a move of the seat that is to act, who therefore knows what comes."""
    last = match.index - 1
    return last >= 0 and not match.line[last].odds and match.states[last].seat == match.state.seat
