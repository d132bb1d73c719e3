"""Hoekdam, Halma-Dam and Gold Rush: the first to fill the opponent's camp wins.

Against blocking, the position is counted after 40 plies in which neither player got nearer than he had been. With
the house rule `swap`, a player who is blocked changes places with the piece in his way.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.core import PASS, Move, Outcome, countdown
from game.rules.gridgame import MEN, GridState, counted, marked, moved
from game.rules.grids import ANY_WAY, BOTTOM_SQUARE, CROSS, DARK_SQUARES, TOP_SQUARE
from game.rules.leaping import Leaping
from game.rules.picture import Event, Note, Notice, Travel
from game.rules.written import Written


@dataclass(frozen=True, slots=True, kw_only=True)
class CrossingState(GridState):
    lowest: tuple[int, ...] = ()  # each seat's fewest steps to go so far


class Crossing(Leaping[CrossingState]):
    quiet_limit = 40
    camps: tuple[frozenset[int], frozenset[int]]
    distance: tuple[Sequence[int], Sequence[int]]

    def start(self) -> CrossingState:
        return self._with_lowest(CrossingState(cells=self.cells_of(*self.variant.camps)))

    def read(self, written: Written) -> CrossingState:
        return self._with_lowest(super().read(written))

    def _with_lowest(self, state: CrossingState) -> CrossingState:
        return replace(state, lowest=(self.steps_to_go(state, 0), self.steps_to_go(state, 1)))

    def steps_to_go(self, state: CrossingState, seat: int) -> int:
        distance, goal = self.variant.distance[seat], self.variant.camps[1 - seat]
        return sum(distance[point] for point in state.held(seat)) - sum(distance[point] for point in goal)

    def in_camp(self, state: CrossingState, seat: int, camp: int) -> int:
        return sum(state.cells[point] == MEN[seat] for point in self.variant.camps[camp])

    def moves(self, state: CrossingState) -> list[Move]:
        leaps = self.leaps(state)
        if self.variant.swap and not any(self._nearer(state, move.start, move.end) for move in leaps):
            return leaps + self._swaps(state) or [PASS]
        return leaps or [PASS]

    def _nearer(self, state: CrossingState, start: int, end: int) -> bool:
        distance = self.variant.distance[state.seat]
        return distance[end] < distance[start]

    def _swaps(self, state: CrossingState) -> list[Move]:
        """Those that the seat has once it is blocked."""
        return [
            self.step(start, end)
            for start in state.held(state.seat)
            for end in self.grid.neighbours(start, self.variant.ways[state.seat])
            if state.cells[end] == MEN[1 - state.seat] and self._nearer(state, start, end)
        ]

    def is_swap(self, state: CrossingState, move: Move) -> bool:
        return move != PASS and state.cells[move.end] == MEN[1 - state.seat]

    def apply(self, state: CrossingState, move: Move) -> CrossingState:
        cells = moved(state, move)
        if self.is_swap(state, move):
            cells = marked(cells, {move.start: MEN[1 - state.seat]})
        new = replace(state, cells=cells, seat=1 - state.seat)
        lowest = tuple(min(low, self.steps_to_go(new, seat)) for seat, low in enumerate(state.lowest))
        return replace(new, lowest=lowest, quiet=state.quiet + 1 if lowest == state.lowest else 0)

    def outcome(self, state: CrossingState) -> Outcome | None:
        for seat in (1 - state.seat, state.seat):  # a swap can fill both camps, and then its maker wins
            if self.in_camp(state, seat, 1 - seat) == len(self.variant.camps[1 - seat]):
                return Outcome(seat, "end.camp_filled")
        if state.quiet < self.variant.quiet_limit:
            return None
        at_home = [self.in_camp(state, seat, seat) for seat in (0, 1)]
        to_go = [self.steps_to_go(state, seat) for seat in (0, 1)]
        return counted(min, {"end.fewer_at_home": at_home, "end.fewer_steps": to_go})

    def events(self, state: CrossingState, move: Move) -> list[Event]:
        if not self.is_swap(state, move):
            return super().events(state, move)
        own, enemy = self.piece(state, move.start), self.piece(state, move.end)
        notice = Notice(Note("notice.swap", state.seat), move.picks)
        return [Travel(own, (enemy.place,), "swap"), Travel(enemy, (own.place,), "swap"), notice]

    def prompt(self, state: CrossingState) -> Note:
        moves = self.moves(state)
        if moves == [PASS]:
            return Note("pass.no_move", state.seat)
        return Note("prompt.swap" if any(self.is_swap(state, move) for move in moves) else "prompt.leap")

    def refusal(self, state: CrossingState, picked: Sequence[str], target: str) -> Note:
        if self.variant.swap and picked and target in self.grid:
            start, end = self.grid.point(picked[0]), self.grid.point(target)
            if state.cells[end] == MEN[1 - state.seat] and end in self.grid.neighbours(start, ANY_WAY):
                blocking = self.step(start, end) in self._swaps(state)
                return Note("refusal.swap_when_blocked" if blocking else "refusal.swap_forward")
        return super().refusal(state, picked, target)

    def figures(self, state: CrossingState, seat: int) -> list[Note]:
        return [Note("figure.steps_to_go", n=self.steps_to_go(state, seat))]

    def standing(self, state: CrossingState) -> Note | None:
        return countdown("standing.count_in", self.variant.quiet_limit - state.quiet)


class CornerCrossing(Crossing):
    """Hoekdam: from corner to corner, forward or sideways."""

    grid = DARK_SQUARES
    camps = (grid.named("26 31 36 37 41 42 46 47 48"), grid.named("3 4 5 9 10 14 15 20 25"))
    ways = (((1, 1), (-1, 1), (1, -1)), ((-1, -1), (-1, 1), (1, -1)))
    distance = ([9 - (x + y) // 2 for x, y in grid.xy], [(x + y) // 2 for x, y in grid.xy])

    def refusal(self, state: CrossingState, picked: Sequence[str], target: str) -> Note:
        note = super().refusal(state, picked, target)
        if note.key == "refusal.unreachable" and target in self.grid:
            distance = self.variant.distance[state.seat]
            if distance[self.grid.point(target)] > distance[self.grid.point(picked[0])]:
                return Note("refusal.not_backward")
        return note


class Halma(Crossing):
    """Halma-Dam: from side to side, in any direction."""

    grid = DARK_SQUARES
    distance = ([9 - y for _, y in grid.xy], [y for _, y in grid.xy])

    def __init__(self, pieces: int = 20) -> None:
        self.camps = (frozenset(range(50 - pieces, 50)), frozenset(range(pieces)))


class GoldRush(Crossing):
    """Gold Rush: through the two passes beside the barrier, jumping pieces of either colour."""

    grid = CROSS
    camps = (BOTTOM_SQUARE, TOP_SQUARE)
    barrier = grid.named("c4 d4 e4")
    jumps_own = True

    def __init__(self) -> None:
        up, down = (self.grid.distances(self.grid.point(goal), self.barrier) for goal in ("d7", "d1"))
        self.distance = ([up.get(p, 0) for p in self.grid.points], [down.get(p, 0) for p in self.grid.points])
