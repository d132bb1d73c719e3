"""What a position has to pass to become a problem: one key move, with a margin, whichever way a gain is counted."""

from contextlib import suppress
from itertools import count
from typing import Any

from game.ai import rows
from game.ai.effort import Effort, OutOfBudget
from game.ai.enclosing.wolf import WolfModel
from game.ai.players import best_move
from game.ai.proof.lines import ProofLines
from game.ai.proof.prover import PROVERS, GainProver, WinProver
from game.ai.proof.trees import N, ProofTree
from game.play.problem import ProblemGoal, played
from game.rules.catalog import Game
from game.rules.core import AnyRules
from game.rules.enclosing import SHEEP, WolfAndSheep
from game.rules.gridgame import GridState
from game.rules.mills import ThreeInARow

MARGIN = {"win": 4, "gain": 2}  # plies more than the solution has, in which no other move may reach the goal
FURTHER = {"win": 12, "gain": 4}  # and those in which none may be found to
AFTERMATH = 5  # plies after a gain, in which the defender may not have a forced win
PROOF_NODES = 12_000  # a proof that takes more would keep a player waiting for the answer to a move
MARGIN_NODES, FURTHER_NODES = 60_000, 25_000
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


def solved_keys(rules: AnyRules, state: Any) -> int | None:
    """How many moves win at all, however late. None unless the game is solved."""
    following = [rules.apply(state, move) for move in rules.legal(state)]
    if isinstance(rules, ThreeInARow):
        table = rows.solution(rules.variant)
        return sum(table.value(table.position(after)) < 0 for after in following)
    if isinstance(rules, WolfAndSheep):
        model = WolfModel()
        ends = [(rules.outcome(after), model.node(after)) for after in following]
        return sum(
            end.winner == state.seat if end else model.sheep_win(node) == (state.seat == SHEEP) for end, node in ends
        )
    return None


class ProblemTrial:
    def __init__(self, game: Game, rules: AnyRules, tree: ProofTree[Any], state: GridState, goal: ProblemGoal) -> None:
        self._game, self._rules, self._tree, self._state, self._goal = game, rules, tree, state, goal
        self._root = tree.node(state)

    def plies(self, wide: int, deep: int, nodes: int) -> int | None:
        """How long a solution is: up to `wide` plies with any moves, and up to `deep` with forcing ones."""
        prover = PROVERS[self._goal](self._tree, self._root, most_nodes=nodes)
        with suppress(OutOfBudget):
            found = prover.distance(self._root, wide)
            if found is None and deep and combines(prover, self._root, deep):
                return PROVERS[self._goal](self._tree, self._root, most_nodes=PROOF_NODES).distance(self._root, deep)
            return found
        return None

    def solution(self, plies: int) -> tuple[str, ...]:
        """Empty if the position is no problem."""
        lines = ProofLines(self._rules, PROVERS[self._goal](self._tree, self._root, most_nodes=PROOF_NODES))
        with suppress(OutOfBudget):
            keys = lines.keys(self._state, plies)
            if len(keys) == 1 and self._stands_alone(self._tree.node(keys[0][1]), plies):
                solution = lines.attack(self._state, plies)
                sound = len(solution) == plies and not self.backfires(solution)
                return solution if sound and self._computer_plays(solution[0]) else ()
        return ()

    def backfires(self, solution: tuple[str, ...]) -> bool:
        """Whether the defender can force a win soon after the end."""
        end = self._tree.node(played(self._rules, self._state, solution))
        return self._goal == "gain" and WinProver(self._tree, end).forces(end, AFTERMATH)

    def _stands_alone(self, key: Any, plies: int) -> bool:
        """It must be proved within the margin. Beyond that the search goes on for as long as it can afford to."""
        if (winning := solved_keys(self._rules, self._state)) is not None:
            return winning == 1
        margin = plies + MARGIN[self._goal]
        if not self._holds_up(key, range(plies - 1, margin, 2), MARGIN_NODES):
            return False
        with suppress(OutOfBudget):
            return self._holds_up(key, range(margin + 1, plies + FURTHER[self._goal], 2), FURTHER_NODES)
        return True

    def _holds_up(self, key: Any, depths: range, nodes: int) -> bool:
        """With each number of plies after the first: no other move reaches the goal, and a gain is still there."""
        tree, root, gain = self._tree, self._root, self._goal == "gain"
        rival = (AnyGainProver if gain else WinProver)(tree, root, most_nodes=nodes)
        lasting = LastingGainProver(tree, root, most_nodes=nodes)
        others = [child for child in tree.children(root) if child != key]
        return all(
            (not gain or lasting.holds(key, depth)) and not any(rival.holds(other, depth) for other in others)
            for depth in depths
        )

    def _computer_plays(self, key: str) -> bool:
        """Its clock counts the looks at it, so that the answer is the same on every machine."""
        looks = count()
        effort = Effort(5, seconds=1, seed=0, clock=lambda: next(looks) / LOOKS)
        return best_move(self._game, self._rules, self._state, effort).text == key
