"""What Tricktrack and Ur share: two seats run their pieces from the hand, along numbered squares, off the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from game.rules.core import Move, Outcome, Rules, State, variant_of
from game.rules.picture import Capture, Event, Gait, Kind, Note, Piece, Place, Travel, hand, off
from game.rules.written import RulesError, Written, whole_number

HAND = 0
Pieces = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class RaceState(State):
    pieces: Pieces  # each seat's squares, sorted; 0 is the hand and `Race.finish` is off the board

    @property
    def own(self) -> tuple[int, ...]:
        return self.pieces[self.seat]

    @property
    def enemy(self) -> tuple[int, ...]:
        return self.pieces[1 - self.seat]


R = TypeVar("R", bound=RaceState)


def _shifted(squares: tuple[int, ...], start: int, end: int) -> tuple[int, ...]:
    index = squares.index(start)
    return tuple(sorted((*squares[:index], end, *squares[index + 1 :])))


class RaceVariant(NamedTuple):
    pieces: int
    possible_throws: Sequence[Move]
    finkel: bool = False  # in Ur: the British Museum's rules
    rosettes: tuple[int, ...] = ()  # there too: the squares that give another throw


class Race(Rules[R]):
    variant = variant_of(RaceVariant)
    pieces: int
    finish: int
    kind: Kind

    def place(self, seat: int, square: int) -> Place:
        return hand(seat) if square == HAND else off(seat) if square == self.finish else str(square)

    def name(self, square: int) -> str:
        return "off" if square == self.finish else str(square)

    def piece(self, seat: int, square: int) -> Piece:
        return Piece(self.place(seat, square), seat, self.kind)

    def all_in_hand(self) -> Pieces:
        return ((HAND,) * self.variant.pieces,) * 2

    def read_pieces(self, written: Written) -> Pieces:
        """The pieces that a position does not list are in hand."""
        pieces = []
        for names in written.groups[:2]:
            if len(names) > self.variant.pieces:
                raise RulesError(f"a seat has only {self.variant.pieces} pieces")
            squares = [self.finish if n == "off" else whole_number(n, 1, self.finish - 1, "a square") for n in names]
            pieces.append((HAND,) * (self.variant.pieces - len(squares)) + tuple(sorted(squares)))
        return tuple(pieces)

    def pieces_after(self, state: R, move: Move) -> Pieces:
        own = _shifted(state.own, move.start, move.end)
        enemy = _shifted(state.enemy, move.end, HAND) if move.victims else state.enemy
        return (enemy, own) if state.seat else (own, enemy)

    def run(self, state: R, move: Move, squares: list[int], gait: Gait) -> list[Event]:
        """The events of a piece that visits `squares`, and of the enemy that it may hit on the last."""
        seat, enemy = state.seat, 1 - state.seat
        events: list[Event] = [Travel(self.piece(seat, move.start), tuple(self.place(seat, n) for n in squares), gait)]
        return events + [Capture(self.piece(enemy, victim), self.piece(enemy, HAND)) for victim in move.victims]

    def outcome(self, state: R) -> Outcome | None:
        for seat, squares in enumerate(state.pieces):
            if squares[0] == self.finish:
                return Outcome(seat, "end.all_off")
        return None

    def show(self, state: R) -> str:
        return "|".join(",".join(self.name(square) for square in squares if square != HAND) for squares in state.pieces)

    def picture(self, state: R) -> list[Piece]:
        return [self.piece(seat, square) for seat, squares in enumerate(state.pieces) for square in squares]

    def figures(self, state: R, seat: int) -> list[Note]:
        squares = state.pieces[seat]
        waiting = squares.count(HAND)
        to_go = Note("figure.steps_to_go", n=sum(self.finish - square for square in squares))
        return [
            Note("figure.in_hand", n=waiting) if waiting else to_go,
            Note("figure.off", n=squares.count(self.finish)),
        ]
