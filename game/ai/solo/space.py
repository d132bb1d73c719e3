"""The positions that can follow from one position, packed so that a jump is a single addition.

All that a search asks of a position is a sum over its pieces, so a *node* keeps those sums side by side in one
integer. From the lowest bit up: the position, its mirror images, what each pagoda has to spare, and how far the pieces
lie from the middle.
"""

from collections.abc import Iterable, Iterator, Mapping

from game.ai.bitboards import each_bit
from game.ai.solo.board import Jump, PegBoard
from game.ai.solo.pagodas import bulk, tightest

PAGODAS_PER_GOAL = 12
MOST_PAGODAS = 48
OUTLINE_COST = 12  # of one unit of outline, in squared half steps from the middle


class _JumpLine(dict[int, tuple[int, ...]]):
    """For one row or column: from the pieces on it to what each possible jump adds to a node. Fills as it is asked."""

    def __init__(self, steps: list[tuple[int, int, int]]) -> None:
        self._steps = steps  # the three points, those of them that must be held, and what the jump adds

    def __missing__(self, pieces: int) -> tuple[int, ...]:
        found = self[pieces] = tuple(change for points, held, change in self._steps if pieces & points == held)
        return found


class SearchSpace:
    """The search space from `position` to a single piece on one of the points in `finishes`."""

    def __init__(self, board: PegBoard, position: int, finishes: int) -> None:
        self.board = board
        self.goals = board.endings(position, finishes)
        self._worth = {bit: bit for bit in board.xy}  # what a piece on each point adds to a node
        self._empty = 0  # the node without pieces
        self._top = board.full.bit_length()
        self._image_shifts = [self._add_field(symmetry, board.full.bit_length()) for symmetry in self._symmetries()]
        self._guards = self._filling = self._carries = 0
        for goal in self.goals:
            self._add_pagodas(position, goal)
        self._spread_shift = self._add_field(self._distances(position), 0)
        self.root = self.node(position)
        self.change = {jump: self.node(jump.end) - self.node(jump.start | jump.over) for jump in board.jumps}
        self._forward = self._lines(backward=False)
        self._backward = self._lines(backward=True)

    def _add_field(self, weights: Mapping[int, int], width: int, offset: int = 0) -> int:
        """Give nodes `width` more bits, which hold `offset` plus the weights of the pieces. Says where they begin."""
        shift = self._top
        for bit, weight in weights.items():
            self._worth[bit] += weight << shift
        self._empty += offset << shift
        self._top += width
        return shift

    def _symmetries(self) -> list[dict[int, int]]:
        goals = set(self.goals)
        return [symmetry for symmetry in self.board.symmetries[1:] if {symmetry[goal] for goal in goals} == goals]

    def _add_pagodas(self, position: int, goal: int) -> None:
        """The top bit of a pagoda's field is its guard, which is set while the position weighs enough for the goal.

        Adding `_filling` to the guards carries into the bit above a goal's fields just when all its guards are set.
        """
        chosen = tightest(self.board, position, goal, min(PAGODAS_PER_GOAL, MOST_PAGODAS // len(self.goals) + 1))
        if not chosen:
            return
        self._filling += 1 << self._top
        for pagoda in chosen:
            width = bulk(pagoda).bit_length()
            guard = 1 << width
            shift = self._add_field(pagoda, width + 1, guard - pagoda[goal])
            self._guards += guard << shift
            self._filling += (guard - 1) << shift
        self._carries += 1 << self._top
        self._top += 1

    def _distances(self, position: int) -> dict[int, int]:
        """Squared half steps from the middle of the pieces."""
        places = [self.board.xy[bit] for bit in each_bit(position)]
        if len(self.goals) == 1:
            places += [self.board.xy[self.goals[0]]] * (len(places) // 2)
        middle_x, middle_y = ((4 * sum(axis) + len(axis)) // (2 * len(axis)) for axis in zip(*places, strict=True))
        return {bit: (2 * x - middle_x) ** 2 + (2 * y - middle_y) ** 2 for bit, (x, y) in self.board.xy.items()}

    def _lines(self, *, backward: bool) -> list[tuple[int, _JumpLine]]:
        steps: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        for jump, change in self.change.items():
            (x, y), (_, end_y) = self.board.xy[jump.start], self.board.xy[jump.end]
            step = (sum(jump), jump.end, -change) if backward else (sum(jump), jump.start | jump.over, change)
            steps.setdefault((-1, y) if y == end_y else (x, -1), []).append(step)
        return [(sum({bit for step in line for bit in each_bit(step[0])}), _JumpLine(line)) for line in steps.values()]

    def node(self, position: int) -> int:
        return self._empty + sum(self._worth[bit] for bit in each_bit(position))

    def key(self, node: int) -> int:
        """One position for a node and all its mirror images."""
        full = self.board.full
        least = node & full
        for shift in self._image_shifts:
            if (image := node >> shift & full) < least:
                least = image
        return least

    def solved(self, node: int) -> bool:
        return node & self.board.full in self.goals

    def hopeful(self, nodes: Iterable[int]) -> list[int]:
        """The nodes for which the pagodas leave some goal open."""
        guards, filling, carries = self._guards, self._filling, self._carries
        return [node for node in nodes if ((node & guards) + filling) & carries]

    def untidiness(self, node: int) -> int:
        """A guess at how bad a node is among those with as many pieces: scattered pieces are hard to clear."""
        return (node >> self._spread_shift) + OUTLINE_COST * self.board.outline(node & self.board.full)

    def children(self, nodes: Iterable[int]) -> list[int]:
        """The node after each legal jump from each of the nodes."""
        return _neighbours(nodes, self._forward)

    def parents(self, nodes: Iterable[int]) -> list[int]:
        """Every node from which one jump leads to one of the nodes."""
        return _neighbours(nodes, self._backward)

    def leaps(self, node: int, pieces: int) -> Iterator[tuple[Jump, int]]:
        """Each legal jump by one of `pieces`, and the node after it."""
        position = node & self.board.full
        for piece in each_bit(position & pieces):
            for jump in self.board.jumps_from[piece]:
                if position & jump.over and not position & jump.end:
                    yield jump, node + self.change[jump]


def _neighbours(nodes: Iterable[int], lines: list[tuple[int, _JumpLine]]) -> list[int]:
    return [node + change for node in nodes for points, line in lines for change in line[node & points]]
