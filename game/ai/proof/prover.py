"""Whether the solver can force a goal within so many plies, against every defence."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Generic

from game.ai.effort import OutOfBudget, never
from game.ai.proof.trees import N, ProofTree

NODES_A_LOOK = 256  # between two looks at whether to stop
ORDER_FROM = 3  # the plies left from which it pays to try the likeliest moves first


class WinProver(Generic[N]):
    """Proves that the side to move at `root`, the solver, wins the game."""

    def __init__(
        self, tree: ProofTree[N], root: N, *, most_nodes: float = inf, cancelled: Callable[[], bool] = never
    ) -> None:
        self.tree, self.root = tree, root
        self.nodes = 0
        self._most_nodes, self._cancelled = most_nodes, cancelled
        self._known: dict[tuple[N, int, bool], bool] = {}

    def reached(self, node: N, plies: int) -> bool:
        """Whether the solver's last move has done the job, with `plies` to spare."""
        return self.tree.result(node) < 0

    def forces(self, node: N, plies: int) -> bool:
        """With the solver to move."""
        if plies <= 0:
            return self.tree.result(node) > 0
        if (known := self._known.get((node, plies, True))) is None:
            children = self.options(node, plies)
            known = any(self.holds(child, plies - 1) for child in children) if children else self.forces(node, 0)
            self._known[node, plies, True] = known
        return known

    def holds(self, node: N, plies: int) -> bool:
        """With the defender to move."""
        if self.reached(node, plies):
            return True
        if plies <= 0:
            return False
        if (known := self._known.get((node, plies, False))) is None:
            children = self.defences(node, plies)
            known = all(self.forces(child, plies - 1) for child in children) if children else self.tree.result(node) < 0
            self._known[node, plies, False] = known
        return known

    def options(self, node: N, plies: int) -> Sequence[N]:
        self.nodes += 1
        if self.nodes > self._most_nodes or (self.nodes % NODES_A_LOOK == 0 and self._cancelled()):
            raise OutOfBudget
        return self.tree.children(node)

    def defences(self, node: N, plies: int) -> Sequence[N]:
        children = self.options(node, plies)
        return sorted(children, key=self.tree.estimate) if plies >= ORDER_FROM else children

    def distance(self, node: N, most: int) -> int | None:
        """The fewest plies that the solver, who is to move, needs; None if that is more than `most`."""
        return next((plies for plies in range(most + 1) if self.forces(node, plies)), None)


class GainProver(WinProver[N]):
    """Proves that the solver wins a piece and keeps it through the recaptures, without conceding a king for it."""

    def __init__(
        self, tree: ProofTree[N], root: N, *, most_nodes: float = inf, cancelled: Callable[[], bool] = never
    ) -> None:
        super().__init__(tree, root, most_nodes=most_nodes, cancelled=cancelled)
        own, other = tree.pieces(root)
        self._lead, self._king_lead = own - other, tree.king_lead(root)

    def gained(self, node: N, sign: int) -> tuple[int, int]:
        """The pieces and the kings that the solver has won. `sign` is 1 if he is to move, and else -1."""
        own, other = self.tree.pieces(node)
        return sign * (own - other) - self._lead, sign * self.tree.king_lead(node) - self._king_lead

    def ahead(self, node: N, sign: int) -> bool:
        pieces, kings = self.gained(node, sign)
        return pieces > 0 and kings >= 0

    def keeps(self, node: N, sign: int = -1) -> bool:
        """Whether the solver is ahead once the captures are played out. Where they are free, that is one reply."""
        if not self.tree.exchanges:
            return self.ahead(node, sign) and all(map(self._survives, self.tree.children(node)))
        if not (captures := self.tree.captures(node)):
            return self.ahead(node, sign)
        return (any if sign > 0 else all)(self.keeps(child, -sign) for child in captures)

    def _survives(self, reply: N) -> bool:
        """A sheep is no gain if taking it opens the pen."""
        return self.ahead(reply, 1) and self.tree.result(reply) >= 0

    def reached(self, node: N, plies: int) -> bool:
        own, other = self.tree.pieces(node)
        return other - own > self._lead and self.ahead(node, -1) and self.keeps(node)

    def distance(self, node: N, most: int) -> int | None:
        """A gain comes with a move of the solver, so only odd numbers need be tried."""
        return next((plies for plies in (0, *range(1, most + 1, 2)) if self.forces(node, plies)), None)


PROVERS = {"win": WinProver, "gain": GainProver}
