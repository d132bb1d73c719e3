"""The draughts tables as sums of effects, which is how they are fitted.

Most entries are seen rarely or never, so the tables are not fitted directly. A window is a sum of effects of single
squares, pairs, triples and so on, each order held closer to zero than the one before, and the other tables are sums of
smooth bumps.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.draughts.features import SIZES, TABLES, WINDOWS, Axis

Vector: TypeAlias = NDArray[Any]

WINDOW_SPREAD, TABLE_SPREAD = 0.06, 0.25  # prior standard deviations, in log-odds
COLOUR, PRESENCE = 0.7, 0.45  # how much a square's colour, and its being taken at all, shrink an effect
ALIKE = 0.6  # 1 would value a shape exactly alike for the side to move and for the other side
STARTS = np.cumsum((0, *SIZES))
_SHAPES = [[len(axis.values) for axis in table] for table in TABLES]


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


def weights_of(effects: Vector) -> Vector:
    return _share(_transform(effects * _SPREADS, lambda basis: basis))


def by_effect(by_entry: Vector) -> Vector:
    """The transpose of `weights_of`."""
    totals: Vector = _SPREADS * _transform(_share(by_entry), np.transpose)
    return totals


def curvature_by_effect(by_entry: Vector) -> Vector:
    """Roughly the diagonal of the effects' second derivatives, from that of the entries."""
    totals: Vector = _SPREADS**2 * _transform(by_entry, lambda basis: basis.T**2)
    return totals
