"""Which input counts from a player who does not wait for the pieces to come to rest."""

import math

from game.boards.view.board_view import BoardView
from game.play.match import Match
from game.play.picker import Picker
from game.rules.core import THROW
from game.rules.picture import Place
from game.scenes.table.move_entry import DRAG_FROM, place_under
from game.ui.intents import DIRECTIONS, Action, Intent

# Two presses on one thing are a double press within these seconds. In the middle of one's own turn the second may
# well be meant, as for two men that enter with a double, so there it has to come sooner.
DOUBLE_SECONDS, OWN_TURN_SECONDS = 0.35, 0.175
HABIT_SECONDS = 1.0  # so soon after a piece has moved with one press, a press on its destination belongs to that move
_STEERING = (*DIRECTIONS, Action.PREVIOUS, Action.NEXT)
_CURSOR: Place = "cursor"  # what a confirming key or button presses


class Haste:
    """Picking a piece up does no harm, so that counts. A press that would finish a move counts early only in the
    middle of one's own turn, with a piece in the fingers or one that moves at once, and never as the second half of a
    double press.
    """

    def __init__(self) -> None:
        self._pressed: tuple[Place | None, int] | None = None  # the last thing, and the step of the match at that time
        self._spot = (-math.inf, -math.inf)  # where the pointer pressed last
        self._destination: tuple[Place, int] | None = None  # of a piece that this press moves, and the step after it

    def doubles_a_step(self, intent: Intent, target: Place | None, match: Match, *, at_once: bool = False) -> bool:
        """Whether a press comes right after one on the same thing that made a move or a throw. Ask once for each.

        `at_once` is for a press that would move a piece which has not been picked up.
        """
        before, self._pressed = self._pressed, (target, match.index)
        within = OWN_TURN_SECONDS if _turn_goes_on(match) and not at_once else DOUBLE_SECONDS
        return before is not None and before[0] == target and before[1] < match.index and intent.gap < within

    def counts(
        self, intent: Intent, match: Match, picker: Picker, view: BoardView, cursor: Place | None, *, early: bool
    ) -> bool:
        """`picker` is that of the person who is to act, or who will be once an `early` intent has ended the wait."""
        same_spot = math.dist(self._spot, intent.position) <= DRAG_FROM * view.tableau.scale
        if intent.action == Action.PRESS:
            self._spot, place = intent.position, place_under(view, picker, intent.position)
            if same_spot and self._pressed and self._pressed[1] < match.index:  # a step may change what lies there
                self._pressed = place, self._pressed[1]
            if self._out_of_habit(intent, match, picker, place):
                return False
            return self._press_counts(intent, match, picker, place, early=early)
        if intent.action == Action.RELEASE and not same_spot:
            self._destination = None
        if intent.action != Action.CONFIRM:
            return not early or (intent.action in _STEERING and _turn_goes_on(match))
        doubled = self.doubles_a_step(intent, _CURSOR, match, at_once=picker.at_once(cursor) is not None)
        if not early:
            return not (doubled and _finishes(picker, cursor))
        only_picks_up = not picker.picked and not any(_finishes(picker, start) for start in picker.starts)
        return only_picks_up and _turn_goes_on(match) and not doubled  # as the cursor cannot be seen yet

    def _out_of_habit(self, intent: Intent, match: Match, picker: Picker, place: Place | None) -> bool:
        """Whether a press tells a piece where to go that has just gone there by itself."""
        before, move = self._destination, picker.at_once(place)
        self._destination = (move.picks[1], match.index + 1) if move else None
        return before == (place, match.index) and intent.gap < HABIT_SECONDS

    def _press_counts(self, intent: Intent, match: Match, picker: Picker, place: Place | None, *, early: bool) -> bool:
        before, goes_on, finishes = self._pressed, _turn_goes_on(match), _finishes(picker, place)
        at_once = picker.at_once(place) is not None
        if self.doubles_a_step(intent, place, match, at_once=at_once) and (finishes or not goes_on):
            if at_once or not goes_on:  # so that tapping on never plays for the next person, nor piece after piece
                self._pressed = before
            return False
        if not early:
            held = place in (*picker.picked[-1:], picker.chosen)
            just_picked = before == (place, match.index) and held and not finishes
            return not (just_picked and intent.gap < DOUBLE_SECONDS)  # or a double tap would put the piece back
        if finishes:
            return goes_on and (at_once or picker.selected is not None)
        return place in picker.starts or (goes_on and place in picker.dice)


def _finishes(picker: Picker, pick: Place | None) -> bool:
    """A press anywhere throws the dice."""
    return THROW in picker.targets or bool(pick and (picker.completed_by(pick) or picker.at_once(pick)))


def _turn_goes_on(match: Match) -> bool:
    """Whether the last step was a move of the seat that is to act, who therefore knows what comes."""
    last = match.index - 1
    return last >= 0 and not match.line[last].odds and match.states[last].seat == match.state.seat
