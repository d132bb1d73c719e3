"""Pagoda functions: weights for the points such that no jump raises the total weight of the pieces.

A position that weighs less than a lone piece on the goal can therefore never get there.
"""

from itertools import product
from typing import TypeAlias

from game.ai.bitboards import each_bit
from game.ai.memory import remembered
from game.ai.solo.board import PegBoard

Pagoda: TypeAlias = dict[int, int]  # the weight of each point

FIBONACCI = (0, 1, 1, 2, 3, 5, 8, 13, 21, 34)
RIDGE_HEIGHTS = range(5)  # as places in FIBONACCI
CONE_HEIGHTS = range(2, len(FIBONACCI))


def _slope(height: int, distance: int) -> int:
    """Fibonacci numbers that fall away from a peak, then 1, 0, 1, 0: any two in a row outweigh the next."""
    return FIBONACCI[height - distance] if distance <= height else (distance - height) % 2


def _with_low_corners(board: PegBoard, goal: int, pagoda: Pagoda) -> Pagoda:
    """A corner's weight only has to pay for the jumps out of it, so it can often be negative."""
    for corner in each_bit(board.corners & ~goal):
        pagoda[corner] = max((pagoda[jump.end] - pagoda[jump.over] for jump in board.jumps_from[corner]), default=0)
    return pagoda


@remembered(256)
def pagodas(board: PegBoard, goal: int) -> list[Pagoda]:
    """A family that suits any board: cones around the goal, and products of a slope across and a slope up."""
    goal_x, goal_y = board.xy[goal]
    offsets = [(bit, abs(x - goal_x), abs(y - goal_y)) for bit, (x, y) in board.xy.items()]
    cones = [{bit: _slope(height, dx + dy) for bit, dx, dy in offsets} for height in CONE_HEIGHTS]
    ridges = [
        {bit: _slope(across, dx) * _slope(up, dy) for bit, dx, dy in offsets}
        for across, up in product(RIDGE_HEIGHTS, repeat=2)
    ]
    return [_with_low_corners(board, goal, pagoda) for pagoda in cones + ridges]


def tightest(board: PegBoard, position: int, goal: int, count: int) -> list[Pagoda]:
    """The pagodas that leave the position least to spare; none if one of them already rules the goal out."""
    pieces = list(each_bit(position))
    family = pagodas(board, goal)
    spare = [(sum(map(pagoda.__getitem__, pieces)) - pagoda[goal]) / bulk(pagoda) for pagoda in family]
    if min(spare) < 0:
        return []
    return [family[index] for index in sorted(range(len(family)), key=spare.__getitem__)[:count]]


def bulk(pagoda: Pagoda) -> int:
    """More than the weights of any two positions can differ."""
    return sum(map(abs, pagoda.values())) + 1
