"""Solo: jump pieces off the board until one is left. The classic cross, or any board that a level draws."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Self

from game.rules.core import Move, Outcome, variant_of
from game.rules.gridgame import EMPTY, MEN, GridGame, GridState, moved
from game.rules.grids import STRAIGHTS, lettered
from game.rules.picture import Note
from game.rules.written import RulesError, quoted

CLASSIC = "--ooo--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--ooo--"
LARGEST = 13
PIECE, FREE, NO_POINT = "o", ".", "-"


class SoloVariant(NamedTuple):
    board: str
    finish: int | None


class Solo(GridGame[GridState]):
    """`board` gives the rows from the top, with `/` between them. A last piece that is not on `finish` has lost."""

    variant = variant_of(SoloVariant)
    seats = 1

    def __init__(self, board: str = CLASSIC, finish: str = "") -> None:
        rows = board.split("/")
        if len(rows) > LARGEST or max(map(len, rows)) > LARGEST:
            raise RulesError(f"a board is at most {LARGEST} x {LARGEST}")
        marks = {(x, y): mark for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row) if mark != NO_POINT}
        if unknown := set(marks.values()) - {PIECE, FREE}:
            raise RulesError(f"the board has the unknown mark {quoted(min(unknown))}")
        if PIECE not in marks.values():
            raise RulesError("the board has no pieces")
        self.board = board
        self.grid = lettered(marks)
        if finish and finish not in self.grid:
            raise RulesError(f"the finish {quoted(finish)} is not a point of the board")
        self.finish = self.grid.point(finish) if finish else None
        self._start = GridState(cells=self.cells_of(self.grid.at[xy] for xy, mark in marks.items() if mark == PIECE))
        self.army = (self._start.count(0), 0)

    def varied(self, **fields: Any) -> Self:
        """Another board has other points, so it needs rules of its own."""
        return type(self)(fields.pop("board")).varied(**fields) if "board" in fields else super().varied(**fields)

    def start(self) -> GridState:
        return self._start

    def moves(self, state: GridState) -> list[Move]:
        jumps = (
            self.step(start, end)._replace(victims=(over,))
            for start in state.held(0)
            for over, end in self.grid.jumps(start, STRAIGHTS)
            if state.cells[over] == MEN[0] and state.cells[end] == EMPTY
        )
        return [jump._replace(routes=(jump.picks,)) for jump in jumps]

    def apply(self, state: GridState, move: Move) -> GridState:
        return GridState(cells=moved(state, move))

    def outcome(self, state: GridState) -> Outcome | None:
        if state.count(0) == 1:
            solved = self.variant.finish is None or state.held(0) == [self.variant.finish]
            return Outcome(0, "end.solved") if solved else Outcome(None, "end.wrong_finish")
        return None if self.moves(state) else Outcome(None, "end.no_jumps")

    def carries_on(self, move: Move) -> str:
        return move.picks[-1]

    def prompt(self, state: GridState) -> Note:
        return Note("prompt.jump")

    def figures(self, state: GridState, seat: int) -> list[Note]:
        return [Note("figure.pieces", n=state.count(0))]

    def refusal(self, state: GridState, picked: Sequence[str], target: str) -> Note:
        if target in self.grid and state.cells[self.grid.point(target)] != EMPTY:
            return Note("refusal.cannot_jump")
        return Note("refusal.jump_only" if picked else "refusal.pick_piece")


def chains(jumps: Sequence[str]) -> int:
    """The number of moves in a list of jumps, when a chain by one piece counts once."""
    ends = [jump.split("-") for jump in jumps]
    return len(ends) - sum(first[1] == second[0] for first, second in pairwise(ends))
