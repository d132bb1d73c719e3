"""The moves of Dammen for many positions at once, in numpy.

`Boards` has three rows of bitboards, the mover's pieces, the other side's and all kings, and a column for each
position. The board is turned after every move, so the mover always plays up.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.draughts.board import BOARD, SQUARES
from game.rules.draughts import FAR_ROW

Boards: TypeAlias = NDArray[np.uint64]
Row: TypeAlias = NDArray[Any]  # a value for each position

_UP = (-6, -5)
_WAYS = (*_UP, 5, 6)
_CROWNING = sum(SQUARES[point] for point in FAR_ROW[0])
_SWAPS = ((1, 0x5555555555555555), (2, 0x3333333333333333), (4, 0x0F0F0F0F0F0F0F0F))


def turned(boards: Boards) -> Boards:
    """The same positions from the other side of the table."""
    bits: Row = boards[[1, 0, 2]].byteswap()
    for distance, mask in _SWAPS:
        bits = (bits & mask) << distance | bits >> distance & mask
    bits >>= 64 - BOARD.bit_length()
    return bits


def _shift(bits: Row, way: int) -> Row:
    return bits << way if way > 0 else bits >> -way


def _slide(bits: Row, empty: Row, way: int) -> Row:
    """The bits, and the empty squares that follow them along a diagonal."""
    for stride in (way, 2 * way, 4 * way, 8 * way):
        bits = bits | _shift(bits, stride) & empty
        empty = empty & _shift(empty, stride)
    return bits


def _where(row: Row) -> Row:
    return np.flatnonzero(row != 0)


def _each_bit(bits: Row) -> tuple[Row, Row]:
    """Every set bit by itself, and the place in the row that it came from."""
    places = _where(bits)
    bits, singles, origins = bits[places], [bits[:0]], [places[:0]]
    while len(bits):
        singles.append(bits & np.negative(bits))
        origins.append(places)
        bits = bits ^ singles[-1]
        left = _where(bits)
        bits, places = bits[left], places[left]
    return np.concatenate(singles), np.concatenate(origins)


def _after(boards: Boards, start: Row, end: Row, victims: Row | int) -> Boards:
    own, foe, kings = boards
    crown = np.where(start & kings, end, end & _CROWNING)
    return turned(np.array([own ^ start ^ end, foe ^ victims, kings & ~(start | victims) | crown]))


def steps(boards: Boards) -> tuple[Boards, Row]:
    """The positions after every move that captures nothing, and the column that each came from."""
    own, foe, kings = boards
    empty, moves = BOARD ^ own ^ foe, []
    for way in _UP:
        start, parents = _each_bit(own & ~kings & _shift(empty, -way))
        moves.append((start, _shift(start, way), parents))
    king, parents = _each_bit(own & kings)
    reach = np.bitwise_or.reduce([_slide(king, empty[parents], way) for way in _WAYS]) ^ king
    end, which = _each_bit(reach)
    moves.append((king[which], end, parents[which]))
    start, end, parents = map(np.concatenate, zip(*moves, strict=True))
    return _after(boards.take(parents, 1), start, end, 0), parents


def _hops(at: Row, prey: Row, empty: Row, flying: bool) -> tuple[Row, Row, Row]:
    """Every single jump of the pieces `at`: its place in the row, the victim and the landing."""
    over, onto = np.empty((2, len(_WAYS), len(at)), np.uint64)
    for number, way in enumerate(_WAYS):
        over[number] = _shift(_slide(at, empty, way) if flying else at, way) & prey
        landing = _shift(over[number], way) & empty
        onto[number] = _slide(landing, empty, way) if flying else landing
    landings, found = _each_bit(onto.ravel())
    return found % len(at), over.ravel()[found], landings


def captures(boards: Boards) -> tuple[Boards, Row]:
    """The positions after every longest capture, and the column that each came from. Two routes count twice."""
    own, foe, kings = boards
    empty = BOARD ^ own ^ foe
    jumpers = np.bitwise_or.reduce([_shift(_shift(empty, way) & foe, way) for way in _WAYS])
    most = np.zeros(len(own), np.uint8)
    stages = [(own[:0], own[:0], own[:0], np.arange(0))]
    for pieces, flying in ((own & ~kings & jumpers, False), (own & kings, True)):
        start, parents = _each_bit(pieces)
        at, victims = start, np.zeros_like(start)
        while len(at):
            which, over, at = _hops(at, foe[parents] ^ victims, empty[parents] | start, flying)
            start, victims, parents = start[which], victims[which] | over, parents[which]
            most[parents] = np.maximum(most[parents], np.bitwise_count(victims))
            stages.append((start, at, victims, parents))
    start, end, victims, parents = map(np.concatenate, zip(*stages, strict=True))
    longest = _where(np.bitwise_count(victims) == most[parents])
    parents = parents[longest]
    return _after(boards.take(parents, 1), start[longest], end[longest], victims[longest]), parents
