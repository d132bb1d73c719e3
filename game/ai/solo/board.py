"""A Solo board as bits: a position is an integer with one bit for each piece."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import xor
from typing import NamedTuple

from game.ai.bitboards import each_bit
from game.rules.grids import STRAIGHTS, XY, point_name
from game.rules.solo import FREE, PIECE, Solo


class Jump(NamedTuple):
    """Three points, each as its bit."""

    start: int
    over: int
    end: int


def images(points: Iterable[XY]) -> list[list[XY]]:
    """The points under each of the eight rotations and reflections, identity first, pushed against both axes."""
    found = []
    upright = list(points)
    for flipped in (upright, [(y, x) for x, y in upright]):
        for across, up in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
            left, bottom = min(across * x for x, _ in flipped), min(up * y for _, y in flipped)
            found.append([(across * x - left, up * y - bottom) for x, y in flipped])
    return found


class PegBoard:
    """The points of a board and all that follows from them alone. Get one from `board_of`."""

    def __init__(self, drawing: str) -> None:
        grid = Solo(drawing).grid
        self.stride = max(x for x, _ in grid.xy) + 2  # a spare column keeps the ends of two rows apart
        point_bits = [1 << (y * self.stride + x) for x, y in grid.xy]
        self.xy = dict(zip(point_bits, grid.xy, strict=True))
        self.named = dict(zip(grid.names, point_bits, strict=True))
        self.full = sum(point_bits)
        self.jumps = [Jump(*(point_bits[point] for point in row)) for row in grid.rows_of_three(STRAIGHTS)]
        self.jumps_from = {bit: [jump for jump in self.jumps if jump.start == bit] for bit in point_bits}
        self.corners = self.full & ~sum({jump.over for jump in self.jumps})  # a piece here cannot be jumped
        self.symmetries = self._symmetries()

    def _symmetries(self) -> list[dict[int, int]]:
        """Each way to turn or mirror the board onto itself, identity first, as a map of points."""
        views = images(self.xy.values())
        bit_at = dict(zip(views[0], self.xy, strict=True))
        fitting = (view for view in views if all(xy in bit_at for xy in view))
        return [{bit: bit_at[xy] for bit, xy in zip(self.xy, view, strict=True)} for view in fitting]

    def position(self, cells: Iterable[bool]) -> int:
        """The position with a piece on each point, in the order of the rules, for which `cells` is true."""
        return sum(bit for bit, held in zip(self.xy, cells, strict=True) if held)

    def text(self, jump: Jump) -> str:
        return f"{point_name(self.xy[jump.start])}-{point_name(self.xy[jump.end])}"

    def position_class(self, position: int) -> int:
        """What no jump changes. Diagonals are coloured 1, 2, 3 in turn, both ways, and a jump flips one of each."""
        places = map(self.xy.__getitem__, each_bit(position))
        return reduce(xor, (((x + y) % 3 + 1) << 2 | (x - y) % 3 + 1 for x, y in places), 0)

    def endings(self, position: int, finishes: int) -> list[int]:
        """The points among `finishes` where the position class allows the last piece."""
        wanted = self.position_class(position)
        return [bit for bit in each_bit(finishes) if self.position_class(bit) == wanted]

    def outline(self, position: int) -> int:
        """Half the length of the edge around the pieces: short when they keep together."""
        return (position & ~(position << 1)).bit_count() + (position & ~(position << self.stride)).bit_count()


_board = lru_cache(maxsize=16)(PegBoard)


def board_of(drawing: str) -> PegBoard:
    """The board of a level's drawing, shared by all levels with the same points."""
    return _board(drawing.replace(FREE, PIECE))


def can_play(position: int, jump: Jump) -> bool:
    return position & sum(jump) == jump.start | jump.over
