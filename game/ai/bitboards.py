"""Sets of points as the bits of an integer, for the games on a grid."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.ai.memory import remembered
from game.rules.gridgame import MEN, GridState
from game.rules.grids import ANY_WAY, DARK_SQUARES, XY, Grid

REMEMBERED = 1 << 13  # answers that a cached function of a bitboard keeps


def each_bit(mask: int) -> Iterator[int]:
    """As `bits`, for sets that seldom come again."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


@remembered(REMEMBERED)
def bits(mask: int) -> tuple[int, ...]:
    """Each point of a set, as a set of its own."""
    return tuple(each_bit(mask))


class Layout:
    """Which bit stands for each point of a grid. Tables are keyed by that bit, so that no search counts positions."""

    def __init__(self, grid: Grid, position: Callable[[int, int], int] | None = None) -> None:
        """`position` gives the bit's number for a point's x and y; without it the points keep their own numbers."""
        self.grid = grid
        self.bit = tuple(1 << (position(*grid.xy[point]) if position else point) for point in grid.points)
        self.board = sum(self.bit)

    def mask(self, points: Iterable[int]) -> int:
        return sum(self.bit[point] for point in points)

    def sides(self, state: GridState) -> tuple[int, int]:
        """The pieces of the seat to move, and those of the other."""
        own, other = (
            sum(bit for bit, mark in zip(self.bit, state.cells, strict=True) if mark == MEN[seat])
            for seat in (state.seat, 1 - state.seat)
        )
        return own, other

    def table(self, values: Iterable[int]) -> dict[int, int]:
        """A value for each point, by its bit."""
        return dict(zip(self.bit, values, strict=True))

    def neighbours(self, ways: Sequence[XY] = ANY_WAY) -> dict[int, int]:
        return self.table(self.mask(self.grid.neighbours(point, ways)) for point in self.grid.points)

    def jumps(self, ways: Sequence[XY] = ANY_WAY) -> dict[int, list[tuple[int, int]]]:
        """From each point: every point that can be jumped, with the point behind it."""
        bit = self.bit
        return {bit[p]: [(bit[over], bit[end]) for over, end in self.grid.jumps(p, ways)] for p in self.grid.points}


class Leaper:
    """Steps, and chains of jumps that capture nothing, in the directions `ways`."""

    def __init__(self, layout: Layout, ways: Sequence[XY] = ANY_WAY) -> None:
        self._neighbours = layout.neighbours(ways)
        self._jumps = layout.jumps(ways)

    def ends(self, start: int, jumpable: int, free: int) -> int:
        """Where the piece on `start` can go."""
        near = self._neighbours[start]
        ends = near & free
        if near & jumpable:
            landings = [start]
            for point in landings:
                for over, end in self._jumps[point]:
                    if over & jumpable and end & free:
                        free ^= end
                        ends |= end
                        landings.append(end)
        return ends


# The draughts board. A bit left out after every second row makes each diagonal step a shift by 5 or 6, edges included.
SQUARES = Layout(DARK_SQUARES, lambda x, y: (x + 11 * y) // 2)
SQUARE_ROWS = tuple(SQUARES.mask(p for p in DARK_SQUARES.points if DARK_SQUARES.xy[p][1] == row) for row in range(10))


def around(squares: int) -> int:
    """The diagonal neighbours of some squares, with bits beside the board that the caller masks off."""
    return squares << 5 | squares << 6 | squares >> 5 | squares >> 6


def spread(squares: int, room: int, until: int) -> int:
    """All of `room` that connects with `squares`, or enough of it to cover `until`."""
    while until & ~squares:
        grown = squares | (squares << 5 | squares << 6 | squares >> 5 | squares >> 6) & room
        if grown == squares:
            break
        squares = grown
    return squares
