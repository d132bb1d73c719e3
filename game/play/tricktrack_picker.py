"""Tricktrack's two shortcuts: a piece goes the sum of the dice in one go, and a die can be picked itself."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.play.picker import Picker, Picks
from game.rules.captures import following
from game.rules.core import Move
from game.rules.picture import Event, Note, Place
from game.rules.tricktrack import Tricktrack, TricktrackState


def _sums(pairs: Sequence[tuple[Move, Move]]) -> dict[Move, Sequence[Move]]:
    """Each pair as one move. Where two have the same ends, the point between is picked last."""
    ways = Counter((first.start, second.end) for first, second in pairs)
    sums: dict[Move, Sequence[Move]] = {}
    for first, second in pairs:
        between = second.picks[:1] if ways[first.start, second.end] > 1 else ()
        picks, dice = (first.picks[0], second.picks[1], *between), first.dice + second.dice
        sums[Move(f"{first.text} {second.text}", picks, first.start, second.end, dice=dice)] = first, second
    return sums


class TricktrackPicker(Picker):
    """A die that is picked plays the piece in the fingers. With no piece there it is chosen for the next one."""

    _rules: Tricktrack
    _state: TricktrackState

    def __init__(
        self, rules: Tricktrack, state: TricktrackState, moves: Sequence[Move], dice: Mapping[Place, int], *, sums: bool
    ) -> None:
        """`dice` are those that are still to play."""
        self._sums = _sums(rules.sums(state) if sums else ())
        self._offered = [*moves, *self._sums]
        super().__init__(rules, state, self._offered)
        self.dice = dice

    def steps(self, move: Move) -> Sequence[Move]:
        return self._sums.get(move, (move,))

    def events(self, move: Move) -> list[Event]:
        if move not in self._sums:
            return super().events(move)
        first, second = self._sums[move]
        return super().events(first) + self._rules.events(self._rules.apply(self._state, first), second)

    def _with_die(self, die: Place, moves: Sequence[Move]) -> list[Move]:
        """What the die can make of the picks so far. Once the end of a sum has been picked, it is played first."""
        ahead = [move for move in moves if following(move, self.picked) and move.dice[:1] == (self.dice[die],)]
        return [move for move in ahead if len(move.dice) == 1 or len(self.picked) > 1]

    def _choose(self, die: Place | None) -> None:
        self.chosen, self._known = die, {}
        self._moves = self._with_die(die, self._offered) if die else self._offered

    def completed_by(self, target: Place) -> Move | None:
        if target not in self.dice:
            return super().completed_by(target)
        return next(iter(self._with_die(target, self._offered)), None) if self.picked else None

    def pick(self, target: Place) -> Move | Note | None:
        if target not in self.dice:
            return super().pick(target)
        if not self._with_die(target, self._offered):
            return self.refusal(target)
        if move := self.completed_by(target):
            self.picked, self.chosen = (), target
        else:
            self._choose(None if target == self.chosen else target)
        return move

    def tried(self, target: Place) -> Picks:
        meant = self._with_die(target, self._rules.moves(self._state)) if target in self.dice else []
        return meant[0].picks if meant else super().tried(target)

    def refusal(self, target: Place) -> Note:
        if target in self.dice:
            return self._rules.die_refusal(self._state, self.dice[target], self.selected)
        if self.chosen and any(target in following(move, self.picked) for move in self._offered):
            die = self.dice[self.chosen]
            return (
                Note("refusal.other_die", n=die) if self.picked else self._rules.die_refusal(self._state, die, target)
            )
        return super().refusal(target)

    def back(self) -> bool:
        if super().back():
            return True
        chosen = self.chosen
        self._choose(None)
        return chosen is not None

    def prompt(self) -> Note:
        if self.chosen and not self.picked:
            return Note("prompt.move_with", n=self.dice[self.chosen])
        return super().prompt()
