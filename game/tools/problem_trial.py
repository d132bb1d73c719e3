"""What a position has to pass to become a problem: one key move, with a margin, whichever way a gain is counted."""

from contextlib import suppress
from itertools import count
from typing import Any

from game.ai.effort import Effort, OutOfBudget
from game.ai.players import best_move
from game.ai.proof.lines import ProofLines
from game.ai.proof.prover import PROVERS, GainProver, WinProver
from game.ai.proof.trees import N, ProofTree
from game.play.problem import ProblemGoal
from game.rules.catalog import Game
from game.rules.core import AnyRules
from game.rules.gridgame import GridState

MARGIN = 2  # plies more than the solution has, in which no other move may reach the goal
PROOF_NODES = 12_000  # a proof that takes more would keep a player waiting for the answer to a move
MARGIN_NODES = 60_000
LOOKS = 400  # at the clock, for the computer player who has to agree
FORCING = 2  # the most replies that a forcing move leaves


def combines(prover: WinProver[N], node: N, plies: int) -> bool:
    """Whether the goal is reached by moves that leave the defender hardly a choice. It finds deep candidates fast."""
    tree = prover.tree
    if plies <= 0 or not (children := tree.children(node)):
        return tree.result(node) > 0
    for child in children:
        if prover.reached(child, plies - 1):
            return True
        replies = tree.captures(child) if plies > 1 else ()
        if 0 < len(replies) <= FORCING and all(combines(prover, reply, plies - 2) for reply in replies):
            return True
    return False


class LastingGainProver(GainProver[N]):
    """The gain has to be there when the plies have run out, and not just on the way."""

    def reached(self, node: N, plies: int) -> bool:
        return plies == 0 and (self.keeps(node) or self.tree.result(node) < 0)


class AnyGainProver(GainProver[N]):
    """Counts all that anybody might call a gain: any mill, a new king, a lead for a moment, an exchange under way."""

    def ahead(self, node: N, sign: int) -> bool:
        return max(self.gained(node, sign)) > 0

    def reached(self, node: N, plies: int) -> bool:
        if self.tree.exchanges:
            return self.ahead(node, -1) or self.keeps(node)
        return self.tree.pieces(node)[0] < self.tree.pieces(self.root)[1]


class ProblemTrial:
    def __init__(self, game: Game, rules: AnyRules, tree: ProofTree[Any], state: GridState, goal: ProblemGoal) -> None:
        self._game, self._rules, self._tree, self._state, self._goal = game, rules, tree, state, goal
        self._root = tree.node(state)
        self._prover = PROVERS[goal](tree, self._root, most_nodes=PROOF_NODES)

    def plies(self, wide: int, deep: int) -> int | None:
        """How long a solution is: up to `wide` plies with any moves, and up to `deep` with forcing ones."""
        with suppress(OutOfBudget):
            found = self._prover.distance(self._root, wide)
            if found is None and deep and combines(self._prover, self._root, deep):
                return self._prover.distance(self._root, deep)
            return found
        return None

    def solution(self, plies: int) -> tuple[str, ...]:
        """Empty if the position is no problem."""
        with suppress(OutOfBudget):
            lines = ProofLines(self._rules, self._prover)
            keys = lines.keys(self._state, plies)
            if len(keys) == 1 and self._stands_alone(self._tree.node(keys[0][1]), plies):
                solution = lines.attack(self._state, plies)
                return solution if len(solution) == plies and self._computer_plays(solution[0]) else ()
        return ()

    def _stands_alone(self, key: Any, plies: int) -> bool:
        tree, root = self._tree, self._root
        if self._goal == "gain":
            lasting = LastingGainProver(tree, root, most_nodes=MARGIN_NODES)
            if not (lasting.holds(key, plies - 1) and lasting.holds(key, plies - 1 + MARGIN)):
                return False
        rival = (AnyGainProver if self._goal == "gain" else WinProver)(tree, root, most_nodes=MARGIN_NODES)
        others = [child for child in tree.children(root) if child != key]
        return not any(rival.holds(other, plies - 1 + more) for more in (0, MARGIN) for other in others)

    def _computer_plays(self, key: str) -> bool:
        """Its clock counts the looks at it, so that the answer is the same on every machine."""
        looks = count()
        effort = Effort(5, seconds=1, seed=0, clock=lambda: next(looks) / LOOKS)
        return best_move(self._game, self._rules, self._state, effort).text == key
