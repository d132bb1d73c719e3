"""What the games without dice share: pieces on a grid, steps, jumps and the count of quiet plies."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from game.rules.core import PASS, Move, Outcome, Rules, State, countdown
from game.rules.grids import XY, Grid
from game.rules.picture import Capture, Event, Kind, Note, Notice, Piece, Travel, hand, tray
from game.rules.written import RulesError, Written

EMPTY = "."
MEN = "wb"  # the mark of each seat's pieces
KINGS = "WB"
SIDES = ("wW", "bB")


@dataclass(frozen=True, slots=True, kw_only=True)
class GridState(State):
    cells: str  # one mark for each point of the grid
    quiet: int = 0  # plies since the last one that the game counts as progress
    earlier: tuple[tuple[str, int], ...] = ()  # cells and seat before each of those plies

    def held(self, seat: int) -> list[int]:
        side = SIDES[seat]
        return [point for point, mark in enumerate(self.cells) if mark in side]

    def count(self, seat: int) -> int:
        return self.cells.count(MEN[seat]) + self.cells.count(KINGS[seat])

    @property
    def repeated(self) -> bool:
        """Whether this position stands for the third time."""
        return self.earlier.count((self.cells, self.seat)) >= 2


G = TypeVar("G", bound=GridState)


def marked(cells: str, marks: Mapping[int, str]) -> str:
    changed = list(cells)
    for point, mark in marks.items():
        changed[point] = mark
    return "".join(changed)


def moved(state: GridState, move: Move) -> str:
    """The cells once the piece has moved, or been placed, and its victims are gone."""
    marks = dict.fromkeys(move.victims, EMPTY)
    if move.start >= 0:
        marks[move.start] = EMPTY
    if move.end >= 0:
        marks[move.end] = state.cells[move.start] if move.start >= 0 else MEN[state.seat]
    return marked(state.cells, marks)


def next_turn(state: G, cells: str, *, progress: bool) -> G:
    """Hand the turn over. No position from before a ply of progress can come again."""
    if progress:
        return replace(state, cells=cells, seat=1 - state.seat, quiet=0, earlier=())
    earlier = (*state.earlier, (state.cells, state.seat))
    return replace(state, cells=cells, seat=1 - state.seat, quiet=state.quiet + 1, earlier=earlier)


def counted(best: Callable[[Sequence[int]], int], figures: Mapping[str, Sequence[int]]) -> Outcome:
    """The end by a count: the first reason whose figures differ for the two seats decides."""
    for reason, pair in figures.items():
        if pair[0] != pair[1]:
            return Outcome(pair.index(best(pair)), reason)
    return Outcome(None, "end.counted_equal")


class GridGame(Rules[G]):
    """Rules for pieces that step and jump along the lines of a grid."""

    grid: Grid
    kinds: tuple[Kind, Kind] = ("man", "man")
    army = (0, 0)  # each seat's pieces at the start, in games that put the missing ones in a tray
    prey: tuple[int, ...] = (0, 1)  # the seats whose pieces can be captured: the others have no tray
    quiet_limit = 0  # the plies without progress that end the game

    def cells_of(self, *groups: Iterable[int]) -> str:
        marks = {point: MEN[seat] for seat, group in enumerate(groups) for point in group}
        return marked(EMPTY * len(self.grid.points), marks)

    def read_cells(self, groups: Sequence[Sequence[str]], *, kings: bool = False) -> str:
        marks: dict[int, str] = {}
        for seat in range(self.seats):
            for name in groups[seat]:
                king = kings and name.startswith("K")
                point = self.grid.point(name[1:] if king else name)
                if point in marks:
                    raise RulesError(f"the position names {self.grid.names[point]} twice")
                marks[point] = (KINGS if king else MEN)[seat]
        return marked(self.cells_of(), marks)

    def read(self, written: Written) -> G:
        """Fields: `turn`, and `quiet` for the plies without progress."""
        cells = self.read_cells(written.groups)
        return replace(self.start(), cells=cells, seat=written.seat, quiet=written.number("quiet", 0))

    def step(self, start: int, end: int) -> Move:
        names = self.grid.names[start], self.grid.names[end]
        return Move("-".join(names), names, start, end)

    def placement(self, end: int) -> Move:
        return Move("@" + self.grid.names[end], (self.grid.names[end],), end=end)

    def steps(self, state: G, ways: Sequence[XY]) -> list[Move]:
        """Each step of the seat to a free neighbour."""
        return [
            self.step(start, end)
            for start in state.held(state.seat)
            for end in self.grid.neighbours(start, ways)
            if state.cells[end] == EMPTY
        ]

    def captures(self, found: Iterable[tuple[tuple[int, ...], tuple[int, ...]]]) -> list[Move]:
        """Moves from (route, victims) pairs. Routes with the same start, end and victims are one move.

        For rules that list their routes; where those can be many, `CaptureTree` finds the same moves.
        """
        names = self.grid.names
        routes: dict[tuple[int, int, tuple[int, ...]], list[tuple[str, ...]]] = {}
        for route, victims in found:
            key = route[0], route[-1], tuple(sorted(victims))
            routes.setdefault(key, []).append(tuple(names[point] for point in route))
        return [
            Move(f"{names[a]}x{names[b]}:" + ",".join(names[v] for v in victims), ways[0], a, b, victims, tuple(ways))
            for (a, b, victims), ways in routes.items()
        ]

    def quiet_draw(self, state: G) -> Outcome | None:
        if state.repeated:
            return Outcome(None, "end.repetition")
        return Outcome(None, "end.no_progress") if state.quiet >= self.quiet_limit else None

    def standing(self, state: G) -> Note | None:
        if (state.cells, state.seat) in state.earlier:
            return Note("standing.repeated")
        return countdown("standing.draw_in", self.quiet_limit - state.quiet) if self.quiet_limit else None

    def show(self, state: G) -> str:
        names = [f"K{name}" if mark in KINGS else name for name, mark in zip(self.grid.names, state.cells, strict=True)]
        return "|".join(",".join(names[point] for point in state.held(seat)) for seat in range(self.seats))

    def piece(self, state: G, point: int) -> Piece:
        mark = state.cells[point]
        seat = MEN.index(mark.lower())
        return Piece(self.grid.names[point], seat, "king" if mark in KINGS else self.kinds[seat])

    def in_hand(self, state: G, seat: int) -> int:
        return 0

    def lost(self, state: G, seat: int) -> int:
        """How many of a seat's pieces have been captured."""
        return max(0, self.army[seat] - state.count(seat) - self.in_hand(state, seat))

    def _trophy(self, owner: int) -> Piece:
        return Piece(tray((owner + 1) % self.seats), owner, self.kinds[owner])

    def picture(self, state: G) -> list[Piece]:
        pieces = []
        for seat in range(self.seats):
            pieces += [self.piece(state, point) for point in state.held(seat)]
            pieces += [Piece(hand(seat), seat, self.kinds[seat])] * self.in_hand(state, seat)
            if seat in self.prey:
                pieces += [self._trophy(seat)] * self.lost(state, seat)
        return pieces

    def travel(self, state: G, move: Move) -> Travel:
        """The way that the moving piece goes."""
        end = self.grid.names[move.end]
        if move.start < 0:
            return Travel(Piece(hand(state.seat), state.seat, self.kinds[state.seat]), (end,), "fly")
        piece = self.piece(state, move.start)
        if not move.routes:
            return Travel(piece, (end,), "slide")
        hops = pairwise(map(self.grid.point, move.picks))
        over = (next(v for v in move.victims if self._between(a, v, b)) for a, b in hops)
        return Travel(piece, move.picks[1:], "jump", tuple(self.grid.names[victim] for victim in over))

    def _between(self, a: int, middle: int, b: int) -> bool:
        (ax, ay), (x, y), (bx, by) = (self.grid.xy[point] for point in (a, middle, b))
        return (x - ax) * (by - y) == (y - ay) * (bx - x) and (x - ax) * (bx - x) + (y - ay) * (by - y) > 0

    def removals(self, state: G, victims: Iterable[int]) -> list[Event]:
        enemy = (state.seat + 1) % self.seats
        return [Capture(self.piece(state, victim), self._trophy(enemy)) for victim in victims]

    def events(self, state: G, move: Move) -> list[Event]:
        if move == PASS:
            return [Notice(self.prompt(state))]
        travel = self.travel(state, move)
        return [travel, *self.removals(state, map(self.grid.point, travel.over) if travel.over else move.victims)]

    def refusal(self, state: G, picked: Sequence[str], target: str) -> Note:
        note = super().refusal(state, picked, target)
        capturing = any(move.routes for move in self.moves(state))
        if capturing and note.key in ("refusal.stuck", "refusal.unreachable"):
            return Note("refusal.capture_on" if len(picked) > 1 else "refusal.must_capture")
        return note

    def goes_back(self, picked: Sequence[str], target: str, seat: int) -> bool:
        """Whether the pick would take a piece of `seat` to a row nearer to that seat."""
        if not picked or target not in self.grid:
            return False
        rise = self.grid.xy[self.grid.point(target)][1] - self.grid.xy[self.grid.point(picked[0])][1]
        return rise < 0 if seat == 0 else rise > 0
