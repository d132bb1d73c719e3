"""From proofs to moves: the toughest defence, the quickest way on, and the answer to a wrong move."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.ai.effort import Effort
from game.ai.players import best_move
from game.ai.proof.prover import PROVERS, WinProver
from game.ai.proof.trees import tree_of
from game.play.problem import Problem, played
from game.rules.catalog import find_game
from game.rules.core import AnyRules, Move
from game.rules.gridgame import GridState

REFUTING_LEVEL = 4  # of the computer player who suggests the answer to a wrong move
REFUTING_SECONDS = 0.1


class ProofAnswer(NamedTuple):
    holds: bool  # the goal can still be forced in time
    line: tuple[str, ...]  # if so, the rest of a solution; if not, the reply that shows it, unless the game is over


class ProofLines:
    """Reads lines from a prover."""

    def __init__(self, rules: AnyRules, prover: WinProver[Any]) -> None:
        self._rules, self._prover, self._tree = rules, prover, prover.tree

    def following(self, state: GridState) -> list[tuple[Move, GridState]]:
        return [(move, self._rules.apply(state, move)) for move in self._rules.legal(state)]

    def keys(self, state: GridState, plies: int) -> list[tuple[Move, GridState]]:
        """The solver's moves that force the goal within `plies`."""
        return [step for step in self.following(state) if self._prover.holds(self._tree.node(step[1]), plies - 1)]

    def attack(self, state: GridState, most: int) -> tuple[str, ...]:
        """The line from a state in which the solver is to move, and can force the goal within `most` plies."""
        plies = self._prover.distance(self._tree.node(state), most)
        if not plies or not (keys := self.keys(state, plies)):
            return ()
        move, after = min(keys, key=lambda key: self._balance(key[1]))
        return move.text, *self.defence(after, plies - 1)

    def defence(self, state: GridState, plies: int) -> tuple[str, ...]:
        """The line from a state in which the defender is to move, and cannot hold out for more than `plies`."""
        if self._prover.reached(self._tree.node(state), plies) or not (replies := self.following(state)):
            return ()
        move, after = max(replies, key=lambda reply: self._toughness(reply[1], plies - 1))
        return move.text, *self.attack(after, plies - 1)

    def _toughness(self, state: GridState, most: int) -> tuple[int, int, int]:
        """A defence should last longest, then lose least, and then leave the solver the fewest ways."""
        plies = self._prover.distance(self._tree.node(state), most) or 0
        keys = self.keys(state, plies) if plies else []
        return plies, min((self._balance(after) for _, after in keys), default=0), -len(keys)

    def _balance(self, state: GridState) -> int:
        own, other = self._tree.pieces(self._tree.node(state))
        return own - other

    def refutation(self, state: GridState, plies: int, liked: Move) -> str:
        """A reply after which the goal cannot be forced any more; `liked` if that is one."""
        replies = sorted(self.following(state), key=lambda reply: reply[0].text != liked.text)
        saving = (move for move, after in replies if not self._prover.forces(self._tree.node(after), plies - 1))
        return next(saving, liked).text


def judge(problem: Problem, tried: tuple[str, ...], *, cancelled: Callable[[], bool]) -> ProofAnswer:
    """The job that judges the solver's last move. `tried` has both sides' moves since the problem's position."""
    rules, start = problem.rules(), problem.start()
    state, plies = played(rules, start, tried), 2 * problem.length - len(tried)
    if outcome := rules.outcome(state):
        return ProofAnswer(outcome.winner == start.seat, ())
    tree = tree_of(rules, start)
    prover = PROVERS[problem.goal](tree, tree.node(start), cancelled=cancelled)
    lines = ProofLines(rules, prover)
    if prover.holds(tree.node(state), plies):
        return ProofAnswer(True, lines.defence(state, plies))
    effort = Effort(REFUTING_LEVEL, seconds=REFUTING_SECONDS, seed=0, cancelled=cancelled)
    liked = best_move(find_game(problem.game_id), rules, state, effort)
    return ProofAnswer(False, (lines.refutation(state, plies, liked),))
