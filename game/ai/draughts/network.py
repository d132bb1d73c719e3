"""The evaluation of Dammen at full strength: the tables, and a layer of hidden units that sees the whole board.

A unit is a sum over the pieces that counts only when it is positive. The units lie side by side in one integer, sixteen
bits each, so one addition adds to all of them. What the men add is part of the windows' entries, and the windows' own
sum travels along in the lowest lane. As 2 ** 16 leaves -1 when divided by 2 ** 16 + 1, that remainder adds the even
lanes and subtracts the odd ones, which gives the score.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from game.ai.bitboards import each_bit
from game.ai.draughts.evaluation import DraughtsModel, Scorer, is_like_dammen, model_of, tables_of
from game.ai.draughts.features import (
    CODE_BYTES,
    FIRST_KING,
    FOE_KING,
    FOE_MAN,
    OWN_KING,
    OWN_MAN,
    POINTS,
    SIZES,
    VIEWS,
    WINDOWS,
)
from game.ai.draughts.pruning import WITH_NETWORK
from game.ai.memory import remembered
from game.resources import ASSETS
from game.rules.draughts import DraughtsVariant

NETWORK_FILE = ASSETS / "data" / "dammen.net"
HIDDEN = 96  # units; the first takes from the score, the second adds to it, and so on
GRAIN = 512  # steps of a unit to one of log-odds
TABLE_STEP = 4  # the grains in one step of a table entry
POINT = 5  # the grains in one point of the score, which makes a man worth about 100

_ROWS = (FOE_KING + 1) * len(POINTS) + 1
_WEIGHTS = Struct(f"<{sum(SIZES) + _ROWS * HIDDEN}h")
_LANE = 16
_ZERO = 1 << _LANE - 1  # what a lane holds for a sum of 0, so that its top bit says whether the unit counts
_TOPS = sum(_ZERO << lane * _LANE for lane in range(HIDDEN + 1))
_MODULUS = (1 << _LANE) + 1
_LIFT = _ZERO // 2  # added to the lowest lane and again before the division, to keep both positive
_LIFTED = 2 * _LIFT - POINT // 2
_COVERING = (0, 2, 3, 8, 10, 11, 12, 14, 15)  # windows that together hold every square
_CACHED_KINGS = 4096


class DammenNetwork(NamedTuple):
    tables: Sequence[int]  # all of `features.TABLES`, one after the other
    units: Sequence[Sequence[int]]  # what each kind of piece adds to them on each point, and last their biases


def read_network(path: Path) -> DammenNetwork:
    weights = _WEIGHTS.unpack(zlib.decompress(path.read_bytes()))
    return DammenNetwork(
        weights[: sum(SIZES)], [weights[at : at + HIDDEN] for at in range(sum(SIZES), len(weights), HIDDEN)]
    )


def write_network(path: Path, network: DammenNetwork) -> None:
    weights = _WEIGHTS.pack(*network.tables, *(weight for row in network.units for weight in row))
    path.write_bytes(zlib.compress(weights, zlib.Z_BEST_COMPRESSION))


def _entries(weights: Sequence[int], pieces: Sequence[Sequence[int]], bias: int) -> list[list[int]]:
    """The tables in grains, with each man's lanes added in one of the windows that hold him."""
    tables = tables_of([weight * TABLE_STEP for weight in weights])
    unseen = set(POINTS)
    for number in _COVERING:
        sums, bias = [bias], 0
        for axis in WINDOWS[number]:
            (point,) = {point for _, point in axis.adds}
            adds = (pieces[FOE_MAN][point], 0, pieces[OWN_MAN][point]) if point in unseen else (0, 0, 0)
            sums = [total + add if add else total for total in sums for add in adds]
            unseen.discard(point)
        tables[number] = [total + weight for total, weight in zip(sums, tables[number], strict=True)]
    return [list(table) for table in tables]


def network_scorer(network: DammenNetwork) -> Scorer:
    *rows, bias = (sum(weight << lane * _LANE for lane, weight in enumerate(row, 1)) for row in network.units)
    pieces = [rows[at : at + len(POINTS)] for at in range(0, len(rows), len(POINTS))]
    tables = _entries(network.tables, pieces, bias + _TOPS + _LIFT)
    A, B, C, D, E, F, G, H, J, K, L, M, N, P, Q, R, S, T, U, V, W, X = tables
    views, king_shift = [view.unpack_from for view in VIEWS], FIRST_KING.bit_length() - 1

    @lru_cache(_CACHED_KINGS)
    def of_kings(kings: int, seat: int) -> int:
        found = (divmod(bit.bit_length() - 1, 2) for bit in each_bit(kings))
        return sum(pieces[OWN_KING if owner == seat else FOE_KING][~at if seat else at] for at, owner in found)

    def score(code: int, seat: int) -> int:
        a, b, c, d, e, f, g, h, j, k, l, m, n, p, q, r, s, t, u, v, w, x = views[seat](  # noqa: E741
            code.to_bytes(CODE_BYTES, "little")
        )
        lanes = (
            B[b] + E[e] + F[f] + G[g] + H[h] + K[k] + P[p]  # these have only the lowest lane, so they go first
            + A[a] + C[c] + D[d] + J[j] + L[l] + M[m] + N[n] + Q[q] + R[r]
        )  # fmt: skip
        if code >= FIRST_KING:
            lanes += of_kings(code >> king_shift, seat)
        positive = lanes & _TOPS
        shapes = ((lanes & positive - (positive >> _LANE - 1)) + _LIFT) % _MODULUS
        total: int = (shapes + S[s] + T[t] + U[u] + V[v] + W[w] + X[x] - _LIFTED) // POINT
        return total

    return score


@remembered(1)
def best_model_of(variant: DraughtsVariant) -> DraughtsModel:
    """Only Dammen has a network."""
    if is_like_dammen(variant):
        return DraughtsModel(variant, network_scorer(read_network(NETWORK_FILE)), WITH_NETWORK)
    return model_of(variant)
