"""Molen, Grote Molen and the two games of three in a row: place your pieces, then slide them into line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.core import Move, Outcome, variant_of
from game.rules.gridgame import EMPTY, MEN, GridGame, GridState, moved, next_turn
from game.rules.grids import ANY_WAY, FIVE_BY_FIVE, MIDDLE, MIDDLE_WITH_DIAGONALS, MILL_FIGURE, Grid
from game.rules.picture import Event, Note, Notice, Travel
from game.rules.written import RulesError, Written

Row = tuple[int, int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class MillState(GridState):
    hands: tuple[int, ...]  # pieces still to place


class RowVariant(NamedTuple):
    grid: Grid
    rows: tuple[Row, ...]
    army: tuple[int, int]
    quiet_limit: int
    centre_first: bool = True  # in the games of three in a row: the first pawn may take the centre
    placing_takes: bool = True  # in the mill games: a mill made while placing takes a piece
    protect_mills: bool = False  # there too: a piece in a mill is taken only if there is no other


class RowGame(GridGame[MillState]):
    """Placing and sliding, and rows of three."""

    variant = variant_of(RowVariant)
    rows: tuple[Row, ...]
    row_notice: str

    def start(self) -> MillState:
        return MillState(cells=self.cells_of(), hands=self.army)

    def read(self, written: Written) -> MillState:
        """Fields: `turn`, `quiet`, and `hand=3,2` for the pieces still to place (none by default)."""
        state = replace(super().read(written), hands=written.numbers("hand", (0, 0), self.army[0]))
        if len(state.hands) != self.seats:
            raise RulesError("hand needs a number for each seat")
        return state

    def in_hand(self, state: MillState, seat: int) -> int:
        return state.hands[seat]

    def free(self, state: MillState) -> list[int]:
        return [point for point, mark in enumerate(state.cells) if mark == EMPTY]

    def rows_through(self, cells: str, point: int) -> list[Row]:
        """The complete rows that the piece on `point` stands in."""
        return [row for row in self.variant.rows if point in row and cells[row[0]] == cells[row[1]] == cells[row[2]]]

    def apply(self, state: MillState, move: Move) -> MillState:
        placed = move.start < 0
        hands = tuple(left - (placed and seat == state.seat) for seat, left in enumerate(state.hands))
        return replace(next_turn(state, moved(state, move), progress=placed or bool(move.victims)), hands=hands)

    def events(self, state: MillState, move: Move) -> list[Event]:
        travel, *removals = super().events(state, move)
        rows = self.rows_through(moved(state, move), move.end) if self.counts_row(move) else []
        note = Note(self.row_notice, state.seat)
        return [travel, *(Notice(note, tuple(self.grid.names[p] for p in row)) for row in rows[:1]), *removals]

    def counts_row(self, move: Move) -> bool:
        """Whether a row that this move completes has any effect."""
        return True

    def prompt(self, state: MillState) -> Note:
        return Note("prompt.place" if state.hands[state.seat] else "prompt.slide")

    def figures(self, state: MillState, seat: int) -> list[Note]:
        return [Note("figure.in_hand", n=state.hands[seat])]

    def refusal(self, state: MillState, picked: Sequence[str], target: str) -> Note:
        if state.hands[state.seat]:
            return Note("refusal.place_first")
        return super().refusal(state, picked, target)


class Mills(RowGame):
    """Molen, and Grote Molen on the open 5 x 5 grid, where a mill made while placing takes nothing."""

    army = (9, 9)
    quiet_limit = 100
    row_notice = "notice.mill"

    def __init__(self, *, open_grid: bool = False, protect_mills: bool = False) -> None:
        self.grid = FIVE_BY_FIVE if open_grid else MILL_FIGURE
        self.rows = self.grid.rows_of_three(((1, 0), (0, 1)))
        self.placing_takes = not open_grid
        self.protect_mills = protect_mills

    def flies(self, state: MillState, seat: int) -> bool:
        return not state.hands[seat] and state.count(seat) == 3

    def counts_row(self, move: Move) -> bool:
        return move.start >= 0 or self.variant.placing_takes

    def takeable(self, state: MillState) -> list[int]:
        enemies = state.held(1 - state.seat)
        if not self.variant.protect_mills:
            return enemies
        return [point for point in enemies if not self.rows_through(state.cells, point)] or enemies

    def moves(self, state: MillState) -> list[Move]:
        if state.hands[state.seat]:
            plain = [self.placement(point) for point in self.free(state)]
        elif self.flies(state, state.seat):
            plain = [self.step(start, end) for start in state.held(state.seat) for end in self.free(state)]
        else:
            plain = self.steps(state, ANY_WAY)
        takeable = self.takeable(state)
        moves = []
        for move in plain:
            if takeable and self.counts_row(move) and self.rows_through(moved(state, move), move.end):
                moves += [self._taking(move, victim) for victim in takeable]
            else:
                moves.append(move)
        return moves

    def _taking(self, move: Move, victim: int) -> Move:
        name = self.grid.names[victim]
        return move._replace(text=f"{move.text}x{name}", picks=(*move.picks, name), victims=(victim,))

    def outcome(self, state: MillState) -> Outcome | None:
        for seat in (0, 1):
            if state.count(seat) + state.hands[seat] < 3:
                return Outcome(1 - seat, "end.two_left")
        return self.quiet_draw(state) if self.moves(state) else Outcome(1 - state.seat, "end.shut_in")

    def travel(self, state: MillState, move: Move) -> Travel:
        travel = super().travel(state, move)
        sliding = move.start >= 0 and move.end in self.grid.neighbours(move.start)
        return travel if sliding else travel._replace(gait="fly")

    def prompt(self, state: MillState) -> Note:
        return Note("prompt.fly") if self.flies(state, state.seat) else super().prompt(state)

    def _removing(self, state: MillState, picked: Sequence[str]) -> bool:
        return len(picked) == (1 if state.hands[state.seat] else 2)

    def prompt_after(self, state: MillState, picked: Sequence[str]) -> Note:
        return Note("prompt.take") if self._removing(state, picked) else super().prompt_after(state, picked)

    def figures(self, state: MillState, seat: int) -> list[Note]:
        left = super().figures(state, seat) if state.hands[seat] else [Note("figure.pieces", n=state.count(seat))]
        return [*left, Note("figure.captured", n=self.lost(state, 1 - seat))]

    def refusal(self, state: MillState, picked: Sequence[str], target: str) -> Note:
        if self._removing(state, picked):
            enemy = target in self.grid and state.cells[self.grid.point(target)] == MEN[1 - state.seat]
            return Note("refusal.protected" if enemy else "refusal.take_enemy")
        return super().refusal(state, picked, target)


class ThreeInARow(RowGame):
    """Kleine Molen (with diagonal steps) and Boter, Kaas en Eieren (without): the first row of three wins."""

    army = (3, 3)
    prey = ()
    kinds = ("pawn", "pawn")
    quiet_limit = 60
    row_notice = "notice.three_in_a_row"
    rows = MIDDLE_WITH_DIAGONALS.rows_of_three(((1, 0), (0, 1), (1, 1), (1, -1)))

    def __init__(self, *, diagonal_steps: bool, centre_first: bool = True) -> None:
        self.grid = MIDDLE_WITH_DIAGONALS if diagonal_steps else MIDDLE
        self.centre_first = centre_first

    def _barred(self, state: MillState) -> int | None:
        """The centre, while the game's first pawn may not go there."""
        return None if self.variant.centre_first or state.hands != self.army else self.grid.point("d4")

    def moves(self, state: MillState) -> list[Move]:
        if state.hands[state.seat]:
            return [self.placement(point) for point in self.free(state) if point != self._barred(state)]
        return self.steps(state, ANY_WAY)

    def outcome(self, state: MillState) -> Outcome | None:
        for seat in (0, 1):
            if any(self.rows_through(state.cells, point) for point in state.held(seat)):
                return Outcome(seat, "end.three_in_a_row")
        return self.quiet_draw(state) if self.moves(state) else Outcome(1 - state.seat, "end.shut_in")

    def refusal(self, state: MillState, picked: Sequence[str], target: str) -> Note:
        if target in self.grid and self.grid.point(target) == self._barred(state):
            return Note("refusal.centre_first")
        return super().refusal(state, picked, target)
