"""Tricktrack: both players enter on 1-6 and run the same way. A double is played twice, not four times."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.core import CHOICE, PASS, TWO_DICE, Move
from game.rules.picture import Event, Note, Notice, Place, Thrown
from game.rules.race import HAND, Pieces, Race, RaceState
from game.rules.written import Written

HOME, OFF = 19, 25


@dataclass(frozen=True, slots=True, kw_only=True)
class TricktrackState(RaceState):
    dice: tuple[int, ...] = ()  # still to play; none when the seat has to throw
    moved_to: int | None = None  # where the first die of this turn took a piece


class Tricktrack(Race[TricktrackState]):
    possible_throws = TWO_DICE
    pieces = 15
    finish = OFF
    kind = "man"

    def start(self) -> TricktrackState:
        return TricktrackState(pieces=self.all_in_hand())

    def read(self, written: Written) -> TricktrackState:
        """Fields: `turn`, and `dice=3+5` for a throw that is still to play."""
        dice = tuple(sorted(die for die in written.numbers("dice", (), 6)[:2] if die))
        return TricktrackState(pieces=self.read_pieces(written), seat=written.seat, dice=dice)

    def must_throw(self, state: TricktrackState) -> bool:
        return not state.dice

    def unplayed_dice(self, state: TricktrackState) -> tuple[int, ...]:
        return state.dice

    def _hindrance(self, state: TricktrackState, start: int, die: int) -> str | None:
        """The key of the reason why a piece cannot play a die, the other die left aside."""
        rearmost, end = state.own[0], start + die
        if rearmost == HAND and start != HAND:
            return "refusal.enter_first"
        if rearmost >= HOME and start == state.moved_to and state.own.count(start) == 1:
            return "refusal.moved_already"
        if end < OFF:
            return "refusal.closed" if state.enemy.count(end) > 1 else None
        if rearmost < HOME:
            return "refusal.not_all_home"
        return "refusal.rearmost_first" if end > OFF and start != rearmost else None

    def _playable(self, state: TricktrackState) -> list[Move]:
        moves = []
        for start in sorted(set(state.own) - {OFF}):
            for die in sorted(set(state.dice)):
                if not self._hindrance(state, start, die):
                    end = min(start + die, OFF)
                    picks = self.place(state.seat, start), self.place(state.seat, end)
                    victims = (end,) if end != OFF and end in state.enemy else ()
                    moves.append(Move(f"{start}/{die}", picks, start, end, victims, dice=(die,)))
        return moves

    def _after_die(self, state: TricktrackState, move: Move) -> TricktrackState:
        dice = list(state.dice)
        dice.remove(move.dice[0])
        return replace(state, pieces=self.pieces_after(state, move), dice=tuple(dice), moved_to=move.end)

    def moves(self, state: TricktrackState) -> list[Move]:
        moves = self._playable(state)
        if len(state.dice) == 2 and moves:
            highest = max(move.dice for move in moves)
            both = [move for move in moves if self._playable(self._after_die(state, move))]
            moves = both or [move for move in moves if move.dice == highest]
        # Where either die bears the same piece off, the player also picks the die.
        ways = Counter(move.picks for move in moves)
        return [
            move._replace(picks=(*move.picks, f"{CHOICE}die{move.dice[0]}")) if ways[move.picks] > 1 else move
            for move in moves
        ] or [PASS]

    def sums(self, state: TricktrackState) -> list[tuple[Move, Move]]:
        """The two moves with which one piece plays both dice: in either order only if that changes what is hit."""
        pairs: dict[Pieces, tuple[Move, Move]] = {}
        for first in self._playable(state) if len(state.dice) == 2 else ():
            between = self._after_die(state, first)
            for second in self._playable(between) if between.own[0] < HOME else ():
                if second.start == first.end:
                    pairs.setdefault(self.pieces_after(between, second), (first, second))
        return list(pairs.values())

    def apply(self, state: TricktrackState, move: Move) -> TricktrackState:
        if self.must_throw(state):
            return replace(state, dice=move.dice)
        if move != PASS:
            state = self._after_die(state, move)
            if self._playable(state):
                return state
        return TricktrackState(pieces=state.pieces, seat=1 - state.seat)

    def events(self, state: TricktrackState, move: Move) -> list[Event]:
        if self.must_throw(state):
            return [Thrown(state.seat, move.dice)]
        if move == PASS:
            return [Notice(self.prompt(state))]
        events = self.run(state, move, list(range(move.start + 1, move.end + 1)), "skim")
        new = self._after_die(state, move)
        if new.dice and not self._playable(new) and not self.outcome(new):
            events.append(Notice(Note("notice.die_lost", state.seat, new.dice[0])))
        return events

    def prompt(self, state: TricktrackState) -> Note:
        if self.must_throw(state):
            return Note("prompt.throw_dice")
        if not self._playable(state):
            return Note("pass.no_move", state.seat)
        rearmost = state.own[0]
        return Note(
            "prompt.enter" if rearmost == HAND else "prompt.bear_off" if rearmost >= HOME else "prompt.play_die"
        )

    def prompt_after(self, state: TricktrackState, picked: Sequence[Place]) -> Note:
        if len(picked) == 2:
            return Note("prompt.which_die" if picked[1] == self.place(state.seat, OFF) else "prompt.by_way_of")
        return self.prompt(state) if state.own[0] == HAND else super().prompt_after(state, picked)

    def _square(self, state: TricktrackState, place: Place | None) -> int | None:
        return next((square for square in range(OFF + 1) if self.place(state.seat, square) == place), None)

    def refusal(self, state: TricktrackState, picked: Sequence[Place], target: Place) -> Note:
        if len(picked) == 2:
            return self.prompt_after(state, picked)
        start, end = self._square(state, picked[0] if picked else None), self._square(state, target)
        if start is not None:
            if dice := [die for die in state.dice if min(start + die, OFF) == end]:
                return self._why_not(state, start, dice)
            if min(start + sum(state.dice), OFF) == end:
                return Note(self._sum_hindrance(state, start) or "refusal.one_die_at_a_time")
        if state.dice and end in state.own and end != OFF and all(move.start != end for move in self.moves(state)):
            return self._why_not(state, end, state.dice)
        return Note("refusal.wrong_distance") if picked else super().refusal(state, picked, target)

    def die_refusal(self, state: TricktrackState, die: int, piece: Place | None) -> Note:
        """Why a die may not be played by the piece on that place or, without one, by any."""
        if (start := self._square(state, piece)) is not None:
            return self._why_not(state, start, [die])
        free = [move.start for move in self._playable(state) if move.dice == (die,)]
        return self._why_not(state, free[0], [die]) if free else Note("refusal.die_stuck", n=die)

    def _why_not(self, state: TricktrackState, start: int, dice: Sequence[int]) -> Note:
        reasons = [self._hindrance(state, start, die) for die in dice]
        if None in reasons:
            both = self._playable(self._after_die(state, self.moves(state)[0]))
            return Note("refusal.both_dice" if both else "refusal.higher_die")
        return Note(next(reason for reason in reasons if reason))

    def _sum_hindrance(self, state: TricktrackState, start: int) -> str | None:
        """The key of the reason why a piece cannot play both dice."""
        if state.own[0] >= HOME:
            return "refusal.no_adding"
        reasons = []
        for first in self._playable(state):
            if first.start == start:
                between = self._after_die(state, first)
                home = between.own[0] >= HOME
                reasons.append("refusal.no_adding" if home else self._hindrance(between, first.end, between.dice[0]))
        if reasons:
            return None if None in reasons else reasons[0]
        reason = self._hindrance(state, start, state.dice[0])
        return "refusal.closed_between" if reason == "refusal.closed" else reason
