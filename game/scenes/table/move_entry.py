"""From intents to picks: pointing, dragging and the cursor, for every game alike."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.boards.view.board_view import BoardView
from game.boards.view.marks import Marks
from game.boards.view.moments import row_of
from game.play.match import Match
from game.play.picker import DICE, IN_FINGERS, Picker
from game.rules.core import CHOICE, THROW, Move
from game.rules.picture import Note, Piece, Place, Travel, whole_way
from game.ui.cursor import Cursor
from game.ui.intents import DIRECTIONS, NOWHERE, Action, Intent

DRAG_FROM = 22  # board units that a pressed pointer must move before it drags

Picked = Move | Note | None  # a finished move, a refusal, or neither


def place_under(view: BoardView, picker: Picker, position: tuple[float, float]) -> Place | None:
    """Near misses count for what can be picked."""
    if die := next((die for die in picker.dice if view.die_box(DICE.index(die)).collidepoint(position)), None):
        return die
    picks = *picker.targets, *picker.starts, *picker.picked[-1:]
    return view.place_at(position, [pick for pick in picks if not pick.startswith(CHOICE)])


class MoveEntry:
    """One person's turn at the board, from the first pick to the finished move."""

    def __init__(
        self,
        match: Match,
        picker: Picker,
        view: BoardView,
        box_of: Callable[[Place], FRect],
        sound: Callable[[str], object],
        near: Place | None,
    ) -> None:
        """The cursor starts on the choice that is nearest to the place `near`."""
        self.picker = picker
        self.cursor: Cursor[Place] = Cursor()
        self.refused: tuple[Place, ...] = ()  # the picks that were tried last, the refused one included
        self._view, self._box, self._sound = view, box_of, sound
        own = [piece for piece in view.tableau.pieces if piece.owner == match.state.seat]
        self._own, self._only_piece = {piece.place: piece for piece in own}, own[0] if len(own) == 1 else None
        self._pressed: tuple[Vector2, bool] | None = None  # where, and whether the piece was in the fingers already
        self._dragging = False
        self._hovered: Place | None = None
        self._advised: tuple[Place, ...] = ()  # the picks of a hint
        self._under_way: Travel | None = None  # the hops of a capture that have been picked
        self._ways: Sequence[Travel] = ()  # the captures that the picker asks about
        self._row: tuple[Place, ...] = ()  # the mill that waits for its victim
        self._track: list[Place] = []  # squares to step through in their own order
        self._follow(near)

    def _places(self, picks: list[Place]) -> list[Place]:
        return [pick for pick in picks if not pick.startswith(CHOICE)]

    @property
    def _legal(self) -> list[Place]:
        """What the shoulder buttons step through: left to right, then the buttons, or the dice to choose from."""
        picker = self.picker
        places = sorted(self._places(picker.targets), key=lambda place: self._box(place).center)
        return places + picker.choices + ([] if picker.picked or len(picker.dice) < 2 else list(picker.dice))

    @property
    def _roaming(self) -> list[Place]:
        """What the directions visit: also the pieces that cannot move, so that a person can ask why."""
        picker, face = self.picker, self._view.board.face
        if picker.picked:
            return [*self._legal, picker.picked[-1], *picker.dice]
        if not any(target in self._own for target in picker.targets):
            return self._legal
        return self._legal + [place for place in self._own if face.collidepoint(self._view.board.spots[place].centre)]

    def _follow(self, near: Place | None) -> None:
        """Let the piece in the fingers and the cursor follow the picks."""
        picker = self.picker
        places = [place for place in self._places(self._legal) if place not in DICE]
        if picker.at_once(picker.selected) and not picker.completed_by(places[0]):  # which would ask for a die
            places = list(picker.picked)
        if near and near in self._view.board.spots:
            spot = Vector2(self._box(near).center)
            places.sort(key=lambda place: spot.distance_to(self._box(place).center))
        picked = picker.picked
        advised = self._advised[len(picked) :] if self._advised[: len(picked)] == picked else ()
        self.cursor.at = (advised or places or self._legal)[0]
        self._hold()

    def _hold(self) -> None:
        """Lift the piece, and note what it has done so far."""
        picker = self.picker
        self._under_way, self._row, self._ways = None, (), picker.ways
        if not picker.picked:
            self._view.let_go()
            return
        move, hops = picker.candidates()[0], len(picker.picked) - 1
        events = picker.events(move)
        travel = whole_way(events)
        assert travel is not None
        if picker.picked == (picker.selected,):
            self._view.hold(travel.piece)
        elif move.routes:
            self._under_way = travel._replace(route=travel.route[:hops], over=travel.over[:hops])
            self._view.hold(travel.piece, picker.picked[-1], hops)
        else:
            self._row = row_of(events)
            self._view.hold(travel.piece, picker.picked[-1], len(travel.route))

    def pick(self, target: Place) -> Picked:
        self.refused = self.picker.tried(target)
        result = self.picker.pick(target)
        if result is None:
            self._sound("pick")
            self._follow(target)
        elif isinstance(result, Note):
            self._hold()
        return result

    def back(self) -> bool:
        """Take the last pick back; False if there was none."""
        last = self.picker.picked[-1:]
        if not self.picker.back():
            return False
        self._sound("back")
        self._follow(last[0] if last else None)
        return True

    def point_to(self, move: Move) -> None:
        """Let the cursor lead through the picks of a move, after taking back those that lead elsewhere."""
        picker = self.picker
        while (picker.end or picker.chosen or move.picks[: len(picker.picked)] != picker.picked) and self.back():
            pass
        self._advised = move.picks
        self._follow(None)

    def count_along(self, track: list[Place]) -> None:
        """Put the cursor on the mover's pawn, and let previous and next follow a track from there."""
        self._track, self.cursor.at = track, next(iter(self._own))

    def handle(self, intent: Intent) -> Picked:
        action = intent.action
        if action in DIRECTIONS:
            moved = self.cursor.move({pick: self._box(pick) for pick in self._roaming}, DIRECTIONS[action])
        elif action in (Action.PREVIOUS, Action.NEXT):
            moved = self.cursor.cycle(self._track or self._legal, 1 if action == Action.NEXT else -1)
        elif action == Action.CONFIRM and self.cursor.at:
            return self.picker.at_once(self.cursor.at) or self.pick(self.cursor.at)
        else:
            return self._point(intent) if action in (Action.POINT, Action.PRESS, Action.RELEASE) else None
        if moved:
            self._sound("tick")
        return None

    def _point(self, intent: Intent) -> Picked:
        position, place = Vector2(intent.position), place_under(self._view, self.picker, intent.position)
        self._hovered = place
        if intent.action == Action.PRESS:
            return self._press(place, position)
        if self._view.hand.holding:
            return self._swing(intent)
        if intent.action == Action.RELEASE:
            return self._release(place, position)
        if self._pressed and (self._dragging or position.distance_to(self._pressed[0]) > self._drag_from):
            self._dragging = True
            self._view.drag(intent.position)
        return None

    @property
    def _drag_from(self) -> float:
        return DRAG_FROM * self._view.tableau.scale

    def _press(self, place: Place | None, position: Vector2) -> Picked:
        picker, tableau = self.picker, self._view.tableau
        self._pressed, self._dragging = None, False
        if THROW in picker.targets:
            if self._view.hand.take(tableau.to_units((position.x, position.y))):
                self._sound("pick")
                return None
            return self.pick(THROW) if tableau.box(FRect((0, 0), tableau.board.size)).collidepoint(position) else None
        if place is None:
            return None
        in_fingers = picker.picked[-1:] == (place,) and place not in picker.targets
        result = None if in_fingers else self.pick(place)
        if result is None and picker.picked:
            self._pressed = position, in_fingers
        return result

    def _swing(self, intent: Intent) -> Picked:
        """Dice that are held follow the pointer, and are thrown when it lets go."""
        if intent.position == NOWHERE:
            self._view.hand.put_down()
            return None
        self._view.hand.move(self._view.tableau.to_units(intent.position))
        return self.pick(THROW) if intent.action == Action.RELEASE else None

    def _release(self, place: Place | None, position: Vector2) -> Picked:
        pressed, dragged = self._pressed, self._dragging
        self._pressed, self._dragging = None, False
        picked = self.picker.picked
        if pressed is None or not picked:
            return None
        if not dragged:
            if move := self.picker.at_once(picked[-1]):
                return move if position.distance_to(pressed[0]) <= self._drag_from else None
            return None if not pressed[1] or self.back() else IN_FINGERS
        if place in self.picker.targets:
            return self.pick(place)
        self._hold()
        if place is None or place in (picked[-1], *DICE):
            return None
        self.refused = (*picked, place)
        return self.picker.refusal(place)

    def mark(self, marks: Marks, *, helpers: bool, refused: bool, pointer: bool) -> None:
        """Add what can be picked (with `helpers`) and, unless a `pointer` is in use, the cursor."""
        picker, focus = self.picker, self._hovered if pointer else self.cursor.at
        marks.mover, marks.held = self._mover(), picker.selected
        marks.under_way, marks.row, marks.ways = self._under_way, self._row, self._ways
        marks.taken = self._under_way.over if self._under_way else ()
        if THROW in picker.targets:
            marks.thrower = self._only_piece
        if picker.chosen:
            marks.chosen_die = self._box(picker.chosen)
        if focus and focus in picker.dice:
            marks.die_cursor = self._box(focus)
        elif focus and not focus.startswith(CHOICE) and (not pointer or focus in picker.targets):
            marks.cursor = focus
        if not (helpers or picker.end):
            return
        if refused or not picker.picked:
            marks.movable = [place for place in picker.starts if place in self._own and place != picker.selected]
        ends = self._ends(focus or "")
        marks.victims = [place for place in ends if self._view.tableau.top(place) and place not in self._own]
        marks.targets = [place for place in ends if place not in marks.victims]

    def _ends(self, focus: Place) -> list[Place]:
        """Where a press on the piece or die in focus would move a piece at once, or else where one may go."""
        picker = self.picker
        move = picker.completed_by(focus) if focus in picker.dice else picker.at_once(focus)
        if move:
            return list(picker.steps(move)[0].picks[1:2])
        targets = self._places(picker.targets)
        if picker.picked:
            return targets
        return [place for place in targets if place not in self._own] or self._places(picker.reach(focus))

    def _mover(self) -> Piece | None:
        return self._own.get(self.picker.selected or "") or next(iter(self._own.values()), None)
