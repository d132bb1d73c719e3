"""What the computer players of Tricktrack and Ur share: the form of a position, and how the network judges it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp
from operator import getitem
from typing import TypeAlias

from game.ai.chance import DiceModel
from game.ai.network import Network
from game.rules.race import R, RaceVariant

# A side is an integer with a byte for each square, which counts its pieces there.
Node: TypeAlias = tuple[int, int, int]  # the side that throws, the other side, and the seat that throws

ON = tuple(1 << 8 * square for square in range(26))  # a side with one piece on a square
CACHED_SIDES = 1 << 13
SUREST = 25.0  # the log-odds beyond which only a finished game goes
_DECIDED = ((1.0, 0.0), (0.0, 1.0))


class RaceModel(DiceModel[R, Node]):
    finish: int
    features: int  # how many the network has: the even ones for the thrower's side, the odd ones for the other

    def __init__(self, variant: RaceVariant, network: Network) -> None:
        super().__init__(variant.possible_throws)
        self.variant = variant
        self._squares = self.finish + 1
        self._all_off = variant.pieces * ON[self.finish]
        self._output = network.output
        self._stacks = [self._stack_table(side, variant.pieces) for side in (0, 1)]
        self._own_signal, self._enemy_signal = (self._signaller(network, table) for table in self._stacks)

    @abstractmethod
    def stack_features(self, square: int, count: int) -> list[int]:
        """The features, numbered for one side, of so many pieces on a square."""

    def _stack_table(self, side: int, pieces: int) -> list[list[list[int]]]:
        return [
            [[2 * feature + side for feature in self.stack_features(square, count)] for count in range(pieces + 1)]
            for square in range(self._squares)
        ]

    def _signaller(self, network: Network, table: list[list[list[int]]]) -> Callable[[int], int]:
        signals = [[network.signal(features) for features in stacks] for stacks in table]

        @lru_cache(CACHED_SIDES)
        def signal(side: int) -> int:
            return sum(filter(None, map(getitem, signals, self.counts(side))))

        return signal

    def counts(self, side: int) -> bytes:
        return side.to_bytes(self._squares, "little")

    def node(self, state: R) -> Node:
        return sum(map(ON.__getitem__, state.own)), sum(map(ON.__getitem__, state.enemy)), state.seat

    def winner(self, node: Node) -> int | None:
        """The last piece to leave always ends the turn, so the winner is never the one to throw."""
        return 1 - node[2] if node[1] == self._all_off else None

    def chances(self, node: Node) -> Sequence[float]:
        own, enemy, seat = node
        if enemy == self._all_off:
            return _DECIDED[1 - seat]
        lead = self._output(self._own_signal(own) + self._enemy_signal(enemy))
        chance = 1 / (1 + exp(-lead if -SUREST < lead < SUREST else -SUREST if lead > 0 else SUREST))
        return (1 - chance, chance) if seat else (chance, 1 - chance)

    def views(self, node: Node) -> list[list[int]]:
        """All counts for the thrower; the other seat has no features, and so the output 0."""
        features = [
            feature
            for table, side in zip(self._stacks, node[:2], strict=True)
            for stack in map(getitem, table, self.counts(side))
            for feature in stack
        ]
        return [[], features] if node[2] else [features, []]
