"""Kleine Molen and Boter, Kaas en Eieren, solved: a few thousand positions, worked back from the finished rows.

Level 5 knows every result and, among equal moves, sets the most traps. A lower level sees only the nearest results.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from math import inf
from typing import TypeAlias

from game.ai.bitboards import Layout, bits
from game.ai.effort import Effort
from game.ai.memory import remembered
from game.ai.weighing import Weighing, of_two
from game.rules.core import Move
from game.rules.mills import MillState, RowVariant, ThreeInARow

Position: TypeAlias = tuple[int, int, int, int]  # the pawns of the side to move and of the other, then their hands

WON = 100  # less the plies that it takes; a loss is the negative, and a draw 0
SIGHT = {1: (1, 1, 2), 2: (1, 2, 2, 3), 3: (3, 4), 4: (5, 6), 5: (inf,)}  # plies that a level sees: one of these a move
TRAP_TURNS = 2  # the opponent's turns over which his chance to go wrong is counted


class RowSolution:
    """The value of every position that can follow from those asked about."""

    def __init__(self, variant: RowVariant) -> None:
        self._layout, self._army = Layout(variant.grid), variant.army
        self._neighbours = self._layout.neighbours()
        rows = [self._layout.mask(row) for row in variant.rows]
        self._in_a_row = {side for side in range(self._layout.board + 1) for row in rows if side & row == row}
        self._children: dict[Position, list[Position]] = {}
        self._values: dict[Position, int] = {}

    def position(self, state: MillState) -> Position:
        return *self._layout.sides(state), state.hands[state.seat], state.hands[1 - state.seat]

    def value(self, position: Position) -> int:
        """The result with best play, for the side to move."""
        if position not in self._children:
            self._explore(position)
            self._values = self._work_back(())
        return self._values.get(position, 0)

    def values_after(self, state: MillState) -> dict[Position, int]:
        """Those that are no draw, given that a position which has stood twice is one when it comes again."""
        self.value(self.position(state))
        stood = Counter([*state.earlier, (state.cells, state.seat)])
        twice = {self.position(replace(state, cells=cells, seat=seat)) for (cells, seat), n in stood.items() if n > 1}
        return self._work_back(twice) if twice else self._values

    def _after(self, position: Position) -> list[Position]:
        own, other, hand, other_hand = position
        free = self._layout.board ^ own ^ other
        if other in self._in_a_row:
            return []
        if hand:
            return [(other, own | end, other_hand, hand - 1) for end in bits(free)]
        near = self._neighbours
        return [(other, own ^ start ^ end, other_hand, 0) for start in bits(own) for end in bits(near[start] & free)]

    def _explore(self, root: Position) -> None:
        waiting = [root, (0, 0, *self._army)]  # the empty board too, so that once is enough for real games
        while waiting:
            position = waiting.pop()
            if position not in self._children:
                self._children[position] = self._after(position)
                waiting += self._children[position]

    def _work_back(self, drawn: Collection[Position]) -> dict[Position, int]:
        """A position is won once one child is lost, and lost once all are won. What stays open is a draw."""
        parents = defaultdict(list)
        for position, children in self._children.items():
            for child in children:
                parents[child].append(position)
        escapes = {position: len(children) for position, children in self._children.items()}
        values = {position: -WON for position, moves in escapes.items() if not moves}
        queue = list(values)
        for position in queue:
            value = values[position]
            for parent in parents[position]:
                escapes[parent] -= 1
                if parent not in values and parent not in drawn and (value < 0 or not escapes[parent]):
                    values[parent] = -value - 1 if value < 0 else 1 - value
                    queue.append(parent)
        return values

    def hope(self, position: Position, turns: int = TRAP_TURNS) -> float:
        """What the side that has just moved may expect, from -1 to 1, if the other moves at random for some turns."""
        value = self.value(position)
        if value < 0 or not turns or not self._children[position]:
            return (value < 0) - (value > 0)
        replies = self._children[position]
        hopes = (max((self.hope(own, turns - 1) for own in self._children[reply]), default=-1) for reply in replies)
        return sum(hopes) / len(replies)


solution = remembered(1)(RowSolution)


def choose(rules: ThreeInARow, state: MillState, effort: Effort) -> Move:
    solved, sight = solution(rules.variant), effort.random.choice(SIGHT[effort.level])

    def merit(move: Move) -> tuple[int, bool, float]:
        after = rules.apply(state, move)
        position = solved.position(after)
        value = -solved.value(position)
        plies = WON - abs(value)  # after this one
        seen = plies < sight and plies <= rules.variant.quiet_limit - after.quiet and not after.repeated
        fresh = (after.cells, after.seat) not in after.earlier
        return value if seen else 0, fresh, solved.hope(position) if sight == inf and not effort.expired() else -1

    moves = rules.moves(state)
    return max(effort.random.sample(moves, len(moves)), key=merit)


def weigh(rules: ThreeInARow, state: MillState, effort: Effort) -> Weighing:
    solved = solution(rules.variant)
    values = solved.values_after(state)

    def chance(after: MillState) -> float:
        value = values.get(solved.position(after), 0)
        in_time = WON - abs(value) - sum(after.hands) <= rules.variant.quiet_limit - after.quiet
        return float(value < 0) if value and in_time else 0.5

    return [of_two(state.seat, chance(rules.apply(state, move))) for move in rules.moves(state)]
