"""Moves that capture nothing: a step, or a chain of jumps that may turn freely and stop after any jump."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.core import Move, variant_of
from game.rules.gridgame import EMPTY, MEN, G, GridGame
from game.rules.grids import ANY_WAY, XY, Grid
from game.rules.picture import Piece, Travel


class LeapingVariant(NamedTuple):
    grid: Grid
    ways: tuple[tuple[XY, ...], ...]  # for each seat
    jumps_own: bool
    barrier: frozenset[int]  # points that nobody enters or jumps
    quiet_limit: int
    camps: tuple[frozenset[int], ...] = ()  # in the crossing games
    distance: tuple[tuple[int, ...], ...] = ()  # there too: for each seat, from each point
    swap: bool = False  # there too: whoever cannot get nearer may change places with an enemy
    prisoners: bool = False  # in Belegering: a piece that is shut in beside an enemy is taken


class Leaping(GridGame[G]):
    """The way of moving that the crossing games and Belegering share."""

    variant = variant_of(LeapingVariant)
    ways: tuple[Sequence[XY], Sequence[XY]] = (ANY_WAY, ANY_WAY)
    jumps_own = False
    barrier: frozenset[int] = frozenset()

    def chains(self, state: G, start: int) -> dict[int, tuple[int, ...]]:
        """The shortest chain of landings to each point that a piece can jump to."""
        jumpable = MEN if self.variant.jumps_own else MEN[1 - state.seat]
        routes: dict[int, tuple[int, ...]] = {start: ()}
        queue = [start]
        for point in queue:
            for over, end in self.grid.jumps(point, self.variant.ways[state.seat]):
                if state.cells[over] in jumpable and self._free(state, end) and end not in routes:
                    routes[end] = (*routes[point], end)
                    queue.append(end)
        del routes[start]
        return routes

    def _free(self, state: G, point: int) -> bool:
        return state.cells[point] == EMPTY and point not in self.variant.barrier

    def leaps(self, state: G) -> list[Move]:
        moves, ways = [], self.variant.ways[state.seat]
        for start in state.held(state.seat):
            steps = [end for end in self.grid.neighbours(start, ways) if self._free(state, end)]
            moves += [self.step(start, end) for end in (*steps, *self.chains(state, start))]
        return moves

    def picture(self, state: G) -> list[Piece]:
        return super().picture(state) + [Piece(self.grid.names[p], None, "barrier") for p in sorted(self.barrier)]

    def travel(self, state: G, move: Move) -> Travel:
        route = self.chains(state, move.start).get(move.end)
        if route is None:
            return super().travel(state, move)
        return Travel(self.piece(state, move.start), tuple(self.grid.names[point] for point in route), "jump")
