"""Fits the draughts tables to finished games. Needs numpy, which the game itself does not.

The model is logistic: the sum of a position's table entries, over `UNIT`, is the log-odds of winning. Each position is
fitted to its lambda-return, a blend of the later scores in its game and the result, which is far less noisy than the
result alone.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import UNIT, DraughtsModel
from game.ai.draughts.features import CODE_BYTES, KINGS, MEN, TABLES, VIEWS
from game.tools.draughts_effects import STARTS, Vector, by_effect, curvature_by_effect, weights_of

LAMBDA = 0.88
SOLVER_STEPS = 20


class Played(NamedTuple):
    positions: list[Position]  # those without a capture to make, in order
    result: float  # for white, from 0 to 1


def material(man: int, king: int) -> Vector:
    """Weights that only count pieces."""
    worth = {TABLES.index(MEN): man, TABLES.index(KINGS): king}
    weights = np.zeros(STARTS[-1])
    for number, value in worth.items():
        ahead, men = TABLES[number]
        weights[STARTS[number] : STARTS[number + 1]] = np.repeat(np.array(ahead.values) * value, len(men.values))
    return weights


def _solve(product: Callable[[Vector], Vector], wanted: Vector, diagonal: Vector) -> Vector:
    """Conjugate gradients, preconditioned with the diagonal."""
    solution, residual = np.zeros_like(wanted), wanted.copy()
    direction = residual / diagonal
    size = residual @ direction
    for _ in range(SOLVER_STEPS):
        image = product(direction)
        length = size / (direction @ image)
        solution += length * direction
        residual -= length * image
        size, before = residual @ (residual / diagonal), size
        direction = residual / diagonal + size / before * direction
    return solution


class Fit:
    """The games so far, and the effects that explain them best. All sums here are in log-odds."""

    def __init__(self, prior: Vector) -> None:
        self._prior = prior / UNIT
        self._effects = np.zeros_like(self._prior)
        self._entries = np.zeros((len(TABLES), 0), dtype=np.intp)  # for each table, each position's entry
        # For each position: the seat, white's result, the positions to go, and the damping when ahead and when behind.
        self._facts = np.zeros((5, 0))

    @property
    def weights(self) -> list[int]:
        return [round(weight) for weight in (UNIT * (self._prior + weights_of(self._effects))).tolist()]

    def add(self, games: Sequence[Played], model: DraughtsModel) -> None:
        entries, facts = [], []
        for positions, result in games:
            for number, (own, foe, kings, code, seat) in enumerate(positions, 1):
                entries.append(VIEWS[seat].unpack_from(code.to_bytes(CODE_BYTES, "little")))
                ahead, behind = (model.damping(sign, own, foe, kings) for sign in (1, -1))
                facts.append((seat, result, len(positions) - number, ahead, behind))
        self._entries = np.ascontiguousarray(np.hstack([self._entries, (np.array(entries) + STARTS[:-1]).T]))
        self._facts = np.hstack([self._facts, np.array(facts).T])

    def _sums(self, weights: Vector) -> Vector:
        total = np.zeros(self._entries.shape[1])
        for entries in self._entries:
            total += weights.take(entries)
        return total

    def _by_entry(self, amounts: Vector) -> Vector:
        """The transpose of `_sums`."""
        total = np.zeros_like(self._prior)
        for entries in self._entries:
            total += np.bincount(entries, amounts, len(total))
        return total

    def _by_effect(self, amounts: Vector) -> Vector:
        return by_effect(self._by_entry(amounts))

    def _returns(self, chances: Vector) -> Vector:
        """The lambda-return of each position, for the seat to move."""
        seats, results, to_go, _, _ = self._facts
        for_white, returns = np.abs(seats - chances), results.copy()
        for distance in range(1, int(to_go.max()) + 1):
            following = np.flatnonzero(to_go == distance) + 1
            returns[following - 1] = (1 - LAMBDA) * for_white[following] + LAMBDA * returns[following]
        for_mover: Vector = np.abs(seats - returns)
        return for_mover

    def improve(self, steps: int) -> None:
        for _ in range(steps):
            self._step()

    def _step(self) -> None:
        """One Newton step towards the returns that the present weights give."""
        sums = self._sums(self._prior + weights_of(self._effects))
        _, _, _, ahead, behind = self._facts
        damping = np.where(sums > 0, ahead, behind)
        chances = 1 / (1 + np.exp(-sums / damping))
        curvature = (chances * (1 - chances) + 0.01) / damping**2
        slope = self._by_effect((self._returns(chances) - chances) / damping) - self._effects
        diagonal = 1 + curvature_by_effect(self._by_entry(curvature))
        self._effects += _solve(lambda v: v + self._by_effect(curvature * self._sums(weights_of(v))), slope, diagonal)
