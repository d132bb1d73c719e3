"""What the evaluation looks at, and the code that tracks all of it with one addition a move.

The score of a position is a sum of table entries. Every table index is a sum over the pieces, so all indices fit side
by side in one integer, the position's *code*, which a move changes by a constant. The code holds the indices twice,
once as each seat sees the board, and enough besides to tell any two positions apart: it is the hash key as well.
"""

from collections.abc import Callable, Mapping
from itertools import product
from math import prod
from struct import Struct
from typing import NamedTuple, TypeAlias

from game.rules.grids import DARK_SQUARES

POINTS = DARK_SQUARES.points
OWN_MAN, OWN_KING, FOE_MAN, FOE_KING = range(4)  # as seen by a player who moves up the board
WINDOW_SIDE = 4
_LAST = 9  # row or column


class Axis(NamedTuple):
    """One dimension of a table: a quantity to which each (kind, point) adds something."""

    adds: Mapping[tuple[int, int], int]
    values: range
    blur: float  # for the tuner: how far apart two values may lie and still mean much the same; 0 for a square


Table: TypeAlias = tuple[Axis, ...]


def _axis(blur: float, adds: Mapping[tuple[int, int], int]) -> Axis:
    least: dict[int, int] = {}
    most: dict[int, int] = {}
    for (_, point), value in adds.items():
        least[point], most[point] = min(least.get(point, 0), value), max(most.get(point, 0), value)
    return Axis(adds, range(sum(least.values()), sum(most.values()) + 1), blur)


def _tally(blur: float, signs: Mapping[int, int], worth: Callable[[int, int], int] = lambda x, y: 1) -> Axis:
    """Adds or subtracts the worth of each piece's square, as its owner sees the board."""
    squares = {kind: DARK_SQUARES.xy if kind < FOE_MAN else DARK_SQUARES.xy[::-1] for kind in signs}
    return _axis(blur, {(kind, p): sign * worth(*squares[kind][p]) for kind, sign in signs.items() for p in POINTS})


def _window(left: int, bottom: int) -> Table:
    """The men on the eight dark squares of a 4 x 4 part of the board."""
    inside = DARK_SQUARES.where(lambda x, y: 0 <= x - left < WINDOW_SIDE and 0 <= y - bottom < WINDOW_SIDE)
    return tuple(_axis(0, {(OWN_MAN, point): 1, (FOE_MAN, point): -1}) for point in sorted(inside))


def _wing(x: int, y: int) -> int:
    return x // 2 - 2


_MEN_AHEAD, _KINGS_AHEAD = {OWN_MAN: 1, FOE_MAN: -1}, {OWN_KING: 1, FOE_KING: -1}
_ALL_MEN = _tally(4, {OWN_MAN: 1, FOE_MAN: 1})

WINDOWS = tuple(_window(left, bottom) for left, bottom in product(range(0, _LAST - 1, 2), repeat=2))
MEN = (_tally(1, _MEN_AHEAD), _ALL_MEN)
KINGS = (_tally(0.7, _KINGS_AHEAD), _ALL_MEN)
KING_COUNTS = (_tally(0.5, {OWN_KING: 1}), _tally(0.5, {FOE_KING: 1}))
KING_POSTS = (  # on the long diagonal, and on the edge
    _tally(0.5, _KINGS_AHEAD, lambda x, y: x == y),
    _tally(0.5, _KINGS_AHEAD, lambda x, y: x in (0, _LAST) or y in (0, _LAST)),
)
TEMPO = (_tally(6, _MEN_AHEAD, lambda x, y: y - _LAST // 2), _ALL_MEN)
BALANCE = (_tally(3, {OWN_MAN: 1}, _wing), _tally(3, {FOE_MAN: 1}, _wing))
TABLES: tuple[Table, ...] = (*WINDOWS, MEN, KINGS, KING_COUNTS, KING_POSTS, TEMPO, BALANCE)
SIZES = tuple(prod(len(axis.values) for axis in table) for table in TABLES)

_INDEX_BITS = 16
_VIEW_BITS = _INDEX_BITS * len(TABLES)
BLACK_TO_MOVE = 1 << 2 * _VIEW_BITS
FIRST_KING = BLACK_TO_MOVE << 1
CODE_BYTES = (FIRST_KING << 2 * len(POINTS)).bit_length() // 8 + 1
VIEWS = tuple(Struct(f"<{seat * _VIEW_BITS // 8}x{len(TABLES)}H") for seat in (0, 1))  # from a code's bytes to indices


def _view_codes() -> tuple[int, dict[tuple[int, int], int]]:
    """One seat's indices on an empty board, and what each (kind, point) adds to them."""
    empty, adds = 0, dict.fromkeys(product(range(FOE_KING + 1), POINTS), 0)
    for number, table in enumerate(TABLES):
        stride = 1 << number * _INDEX_BITS
        for axis in reversed(table):
            empty -= axis.values.start * stride
            for piece, value in axis.adds.items():
                adds[piece] += value * stride
            stride *= len(axis.values)
    return empty, adds


_EMPTY_VIEW, _VIEW_ADDS = _view_codes()


def _piece_code(seat: int, king: bool, point: int) -> int:
    own, foe = (OWN_KING, FOE_KING) if king else (OWN_MAN, FOE_MAN)
    for_white, for_black = (foe, own) if seat else (own, foe)
    views = _VIEW_ADDS[for_white, point] + (_VIEW_ADDS[for_black, POINTS[-1] - point] << _VIEW_BITS)
    return views + (FIRST_KING << 2 * point + seat if king else 0)


EMPTY_CODE = _EMPTY_VIEW + (_EMPTY_VIEW << _VIEW_BITS)
PIECE_CODES = [[[_piece_code(seat, king, point) for point in POINTS] for king in (False, True)] for seat in (0, 1)]
