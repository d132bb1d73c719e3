"""Fits the draughts tables to finished games. Needs numpy, which the game itself does not.

The model is logistic: the sum of a position's table entries, over `UNIT`, is the log-odds of winning. Each position is
fitted to its lambda-return, a blend of the later scores in its game and the result, which is far less noisy than the
result alone. Most entries are seen rarely or never, so the tables are not fitted directly. A window is a sum of
effects of single squares, pairs, triples and so on, each order held closer to zero than the one before, and the other
tables are sums of smooth bumps.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.draughts.board import Position
from game.ai.draughts.evaluation import UNIT, DraughtsModel
from game.ai.draughts.features import CODE_BYTES, KINGS, MEN, SIZES, TABLES, VIEWS, WINDOWS, Axis

Vector: TypeAlias = NDArray[Any]

LAMBDA = 0.88
WINDOW_SPREAD, TABLE_SPREAD = 0.06, 0.25  # prior standard deviations, in log-odds
COLOUR, PRESENCE = 0.7, 0.45  # how much a square's colour, and its being taken at all, shrink an effect
ALIKE = 0.6  # 1 would value a shape exactly alike for the side to move and for the other side
SOLVER_STEPS = 20
STARTS = np.cumsum((0, *SIZES))
_SHAPES = [[len(axis.values) for axis in table] for table in TABLES]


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


def _basis(axis: Axis) -> Vector:
    """The effects along one axis, as columns."""
    if not axis.blur:
        return np.array([[1, -COLOUR, PRESENCE], [1, 0, -PRESENCE], [1, COLOUR, PRESENCE]])
    values = np.array(axis.values)
    bumps = np.exp(-(((values[:, None] - values) / axis.blur) ** 2) / 2)
    scaled: Vector = bumps / np.linalg.norm(bumps[len(values) // 2])
    return scaled


_BASES = [[_basis(axis) for axis in table] for table in TABLES]
_SPREADS = np.repeat([WINDOW_SPREAD if number < len(WINDOWS) else TABLE_SPREAD for number in range(len(TABLES))], SIZES)


def _transform(vector: Vector, matrix_of: Callable[[Vector], Vector]) -> Vector:
    """Multiply each table, along each of its axes, by a matrix made from that axis's basis."""
    tables = []
    for table, bases in zip(np.split(vector, STARTS[1:-1]), _BASES, strict=True):
        for basis in bases:
            table = (matrix_of(basis) @ table.reshape(len(basis), -1)).T
        tables.append(table.ravel())
    return np.concatenate(tables)


def _share(weights: Vector) -> Vector:
    """Let each window's entry count, negated, for the same shape of the other side on the turned board."""
    end = STARTS[len(WINDOWS)]
    windows = weights[:end].reshape(len(WINDOWS), *_SHAPES[0])
    turned = np.flip(windows).transpose(0, *range(windows.ndim - 1, 0, -1))
    return np.concatenate([(windows - ALIKE * turned).ravel(), weights[end:]])


def _weights_of(effects: Vector) -> Vector:
    return _share(_transform(effects * _SPREADS, lambda basis: basis))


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
        return [round(weight) for weight in (UNIT * (self._prior + _weights_of(self._effects))).tolist()]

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
        totals: Vector = _SPREADS * _transform(_share(self._by_entry(amounts)), np.transpose)
        return totals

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
        sums = self._sums(self._prior + _weights_of(self._effects))
        _, _, _, ahead, behind = self._facts
        damping = np.where(sums > 0, ahead, behind)
        chances = 1 / (1 + np.exp(-sums / damping))
        curvature = (chances * (1 - chances) + 0.01) / damping**2
        slope = self._by_effect((self._returns(chances) - chances) / damping) - self._effects
        diagonal = 1 + _SPREADS**2 * _transform(self._by_entry(curvature), lambda basis: basis.T**2)
        self._effects += _solve(lambda v: v + self._by_effect(curvature * self._sums(_weights_of(v))), slope, diagonal)
