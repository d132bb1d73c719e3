"""Koningsspel van Ur, by the Dutch rule sheet or by the British Museum's (Finkel's) rules.

The sheet adds opening throws, a zero that costs a piece, doubling on square 12, and turning back at the end.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.core import PASS, TETRAHEDRA, Move
from game.rules.picture import Capture, Event, Note, Notice, Place, Thrown, own_square
from game.rules.race import HAND, Race, RaceState
from game.rules.written import Written

OFF, SAFE, DOUBLE, OPENING_THROW = 15, 8, 12, 2
SHARED = range(5, 13)


@dataclass(frozen=True, slots=True, kw_only=True)
class UrState(RaceState):
    roll: int | None = None  # the throw to play; None when the seat has to throw
    opening: bool = False  # nobody has thrown the 2 that begins the game yet
    doubling: bool = False  # the piece on 12 may go `roll` again


class Ur(Race[UrState]):
    possible_throws = TETRAHEDRA
    finish = OFF
    kind = "pawn"

    def __init__(self, *, pieces: int = 7, finkel: bool = False) -> None:
        self.pieces = pieces
        self.finkel = finkel
        self.throws_for_start = not finkel
        self.rosettes = (4, SAFE, 14) if finkel else (4, 14)

    def start(self) -> UrState:
        return UrState(pieces=self.all_in_hand(), opening=not self.variant.finkel)

    def read(self, written: Written) -> UrState:
        """Fields: `turn`, and `dice` for a throw that is still to play. The opening throws are over."""
        roll = next(iter(written.numbers("dice", (), 4)), None)
        return UrState(pieces=self.read_pieces(written), seat=written.seat, roll=roll)

    def place(self, seat: int, square: int) -> Place:
        in_own_lane = HAND < square < OFF and square not in SHARED
        return own_square(seat, str(square)) if in_own_lane else super().place(seat, square)

    def must_throw(self, state: UrState) -> bool:
        return state.roll is None

    def unplayed_dice(self, state: UrState) -> tuple[int, ...]:
        return () if state.roll is None else (state.roll,)

    def _path(self, start: int, roll: int) -> list[int]:
        return [OFF - abs(OFF - start - step) for step in range(1, roll + 1)]

    def _hindrance(self, state: UrState, start: int, roll: int) -> str | None:
        """The key of the reason why a piece cannot play a throw of 1 or more, if there is one."""
        end = self._path(start, roll)[-1]
        if start + roll > OFF and (self.variant.finkel or end == start):
            return "refusal.exact_throw"
        if end != OFF and end in state.own:
            return "refusal.own_piece"
        return "refusal.safe_square" if end == SAFE and end in state.enemy else None

    def moves(self, state: UrState) -> list[Move]:
        seat, roll = state.seat, state.roll
        if not roll:
            lanes = [] if self.variant.finkel else [n for n in state.own if HAND < n < OFF and n not in SHARED]
            return [Move(f"x{n}", (self.place(seat, n),), n, HAND) for n in lanes] or [PASS]
        moves = []
        for start in [DOUBLE] if state.doubling else sorted(set(state.own) - {OFF}):
            if not self._hindrance(state, start, roll):
                end = self._path(start, roll)[-1]
                victims = (end,) if end in SHARED and end in state.enemy else ()
                picks = self.place(seat, start), self.place(seat, end)
                moves.append(Move(f"{start}-{self.name(end)}", picks, start, end, victims))
        may_pass = state.doubling or all(move.start + roll > OFF for move in moves)
        return [*moves, PASS] if may_pass else moves

    def apply(self, state: UrState, move: Move) -> UrState:
        other = 1 - state.seat
        if state.opening:
            return replace(state, opening=False) if move.dice == (OPENING_THROW,) else replace(state, seat=other)
        if state.roll is None:
            return replace(state, roll=move.dice[0])
        if move == PASS:
            return UrState(pieces=state.pieces, seat=other)
        new = replace(state, pieces=self.pieces_after(state, move))
        if not self.variant.finkel and move.start < move.end == DOUBLE and not self._hindrance(new, DOUBLE, state.roll):
            return replace(new, doubling=True)
        return UrState(pieces=new.pieces, seat=state.seat if move.end in self.variant.rosettes else other)

    def events(self, state: UrState, move: Move) -> list[Event]:
        seat = state.seat
        if state.roll is None:
            thrown, begins = Thrown(seat, move.dice), state.opening and move.dice == (OPENING_THROW,)
            return [thrown, Notice(Note("notice.begins", seat))] if begins else [thrown]
        if move == PASS:
            return [Notice(self.prompt(state) if self.moves(state) == [PASS] else Note("notice.passes", seat))]
        if move.end == HAND:
            return [Capture(self.piece(seat, move.start), self.piece(seat, HAND))]
        events = self.run(state, move, self._path(move.start, state.roll), "walk")
        if move.end in self.variant.rosettes:
            events.append(Notice(Note("notice.throw_again", seat), move.picks[-1:]))
        return events

    def prompt(self, state: UrState) -> Note:
        if state.roll is None:
            return Note("prompt.throw_two" if state.opening else "prompt.throw_dice")
        moves = self.moves(state)
        if moves == [PASS]:
            return Note("pass.no_move_with", state.seat, state.roll)
        if not state.roll:
            return Note("prompt.take_back")
        if PASS in moves:
            return Note("prompt.double" if state.doubling else "prompt.turn_back", n=state.roll)
        return Note("prompt.move_by", n=state.roll)

    def prompt_after(self, state: UrState, picked: Sequence[Place]) -> Note:
        return self.prompt(state) if PASS in self.moves(state) else super().prompt_after(state, picked)

    def refusal(self, state: UrState, picked: Sequence[Place], target: Place) -> Note:
        if not state.roll:
            return Note("refusal.own_lane")
        if state.doubling:
            return Note("refusal.same_piece")
        for square in set(state.own) - {OFF}:
            if self.place(state.seat, square) == target and (key := self._hindrance(state, square, state.roll)):
                return Note(key)
        return Note("refusal.wrong_distance") if picked else super().refusal(state, picked, target)
