"""The fitted weights of each variant, and the score of a quiet position."""

import zlib
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from struct import Struct
from typing import TypeAlias

from game.ai.draughts.board import Mover
from game.ai.draughts.features import CODE_BYTES, SIZES, VIEWS
from game.ai.draughts.pruning import IN_GIVEAWAY, WITH_TABLES, Pruning
from game.ai.memory import remembered
from game.resources import ASSETS
from game.rules.draughts import LONE_KING_PLIES, DraughtsVariant
from game.rules.grids import DIAGONALS

UNIT = 100  # the score at which the odds of winning are e to 1
DEAD_DRAW, LIKELY_DRAW = 8, 2  # what the score is divided by in such endings
_WEIGHTS = Struct(f"<{sum(SIZES)}h")
TOO_FEW = max(LONE_KING_PLIES)  # so many pieces cannot catch a king

Scorer: TypeAlias = Callable[[int, int], int]  # from a code and the seat to move to that seat's score


def is_like_dammen(variant: DraughtsVariant) -> bool:
    return not variant.giveaway and set(variant.king_ways) <= set(DIAGONALS)


def weights_file(variant: DraughtsVariant) -> Path:
    """Of the nearest game that has been tuned."""
    other = "draughts-giveaway.bin" if variant.giveaway else "draughts-english.bin"
    return ASSETS / "data" / ("draughts.bin" if is_like_dammen(variant) else other)


def read_weights(path: Path) -> Sequence[int]:
    """All tables of `features.TABLES`, one after the other."""
    return _WEIGHTS.unpack(zlib.decompress(path.read_bytes()))


def write_weights(path: Path, weights: Sequence[int]) -> None:
    path.write_bytes(zlib.compress(_WEIGHTS.pack(*weights), zlib.Z_BEST_COMPRESSION))


def tables_of(weights: Sequence[int]) -> list[Sequence[int]]:
    return [weights[start:end] for start, end in pairwise(accumulate(SIZES, initial=0))]


def table_scorer(weights: Sequence[int]) -> Scorer:
    """The sum of a code's table entries for the seat to move. Written out, it takes half the time of a loop."""
    A, B, C, D, E, F, G, H, J, K, L, M, N, P, Q, R, S, T, U, V, W, X = tables_of(weights)
    views = [view.unpack_from for view in VIEWS]

    def score(code: int, seat: int) -> int:
        a, b, c, d, e, f, g, h, j, k, l, m, n, p, q, r, s, t, u, v, w, x = views[seat](  # noqa: E741
            code.to_bytes(CODE_BYTES, "little")
        )
        total: int = (
            A[a] + B[b] + C[c] + D[d] + E[e] + F[f] + G[g] + H[h] + J[j] + K[k] + L[l]
            + M[m] + N[n] + P[p] + Q[q] + R[r] + S[s] + T[t] + U[u] + V[v] + W[w] + X[x]
        )  # fmt: skip
        return total

    return score


def _drawishness(leader: int, other: int, kings: int) -> int:
    """In Dammen, by how much a lead shrinks because the other side has a king."""
    if not other & kings:
        return 1
    pieces = leader.bit_count()
    if pieces <= TOO_FEW:
        return DEAD_DRAW
    return LIKELY_DRAW if leader & kings and pieces - other.bit_count() < TOO_FEW else 1


class DraughtsModel:
    """All that the search knows of one game: its moves, its aim and its evaluation."""

    def __init__(self, variant: DraughtsVariant, score: Scorer, pruning: Pruning = WITH_TABLES) -> None:
        self.variant = variant
        self.mover = Mover(variant.king_ways)
        self.score = score
        self.pruning = IN_GIVEAWAY if variant.giveaway else pruning

    def damping(self, score: float, own: int, foe: int, kings: int) -> int:
        """What the sum of the tables must be divided by."""
        if not self.variant.counts_endings:
            return 1
        return _drawishness(own, foe, kings) if score > 0 else _drawishness(foe, own, kings)

    def score_with_kings(self, own: int, foe: int, kings: int, code: int, seat: int, quiet: int) -> int:
        """A lead fades as the count of quiet plies runs up, so the leader makes progress while he can."""
        score = self.score(code, seat)
        patience = 2 * self.variant.quiet_limit
        return int(score * (patience - quiet) / (patience * self.damping(score, own, foe, kings)))


@remembered(1)
def model_of(variant: DraughtsVariant) -> DraughtsModel:
    return DraughtsModel(variant, table_scorer(read_weights(weights_file(variant))))
