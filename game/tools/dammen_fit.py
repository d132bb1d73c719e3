"""The tables and the hidden units of `game.ai.draughts.network` in numpy: scoring many positions, and learning."""

from collections.abc import Sequence

import numpy as np

from game.ai.draughts.board import BOARD, SQUARES
from game.ai.draughts.evaluation import DEAD_DRAW, LIKELY_DRAW, TOO_FEW, UNIT
from game.ai.draughts.features import CODE_BYTES, EMPTY_CODE, PIECE_CODES, TABLES, VIEWS
from game.ai.draughts.network import GRAIN, HIDDEN, TABLE_STEP, DammenNetwork
from game.tools.dammen_boards import Boards, Row
from game.tools.dammen_games import LOST, Examples, chance
from game.tools.draughts_effects import STARTS, Vector, by_effect, weights_of

UNIT_RATE, EFFECT_RATE = 0.003, 0.03  # Adam's step sizes
EFFECT_DECAY = 0.01
BATCH, BATCHES_A_STEP = 2048, 16  # the units learn from each batch, the tables from several together
FIRST_SPREAD = 0.02

_BLOCK = 1024  # positions that are scored together; more do not fit in the processor's cache
_STRIP, _STRIP_BITS = 10, 11  # two rows of the board: their squares, and their bits with the spare one
_STRIPS, _STRIP_MASK = len(SQUARES) // _STRIP, (1 << _STRIP) - 1
_SUBSETS = (np.arange(1 << _STRIP)[:, None] >> np.arange(_STRIP) & 1).astype(np.float32)
_STARTS = np.tile(STARTS[:-1], (_BLOCK, 1))
_BITS = [square.bit_length() - 1 for square in SQUARES]


def _indices(code: int) -> Vector:
    return np.array(VIEWS[0].unpack_from(code.to_bytes(CODE_BYTES, "little")))


_EMPTY_INDICES = _indices(EMPTY_CODE)
_PIECE_INDICES = np.array(
    [_indices(EMPTY_CODE + code) - _EMPTY_INDICES for side in PIECE_CODES for kind in side for code in kind]
)


def _kinds(boards: Boards) -> Boards:
    """A row for each kind of piece, in the order of `features`."""
    own, foe, kings = boards
    return np.array([own & ~kings, own & kings, foe & ~kings, foe & kings])


class _Summer:
    """Adds up a row of numbers for each piece on the board, two rows of the board at a time."""

    def __init__(self, empty: Vector, pieces: Vector) -> None:
        self._sums = (_SUBSETS @ pieces.reshape(-1, _STRIPS, _STRIP, len(empty)).astype(np.float32)).astype(np.int16)
        self._empty = empty.astype(np.int16)

    def __call__(self, boards: Boards) -> Vector:
        total = np.tile(self._empty, (boards.shape[1], 1))
        for bits, sums in zip(_kinds(boards).view(np.int64), self._sums, strict=True):
            taken = int(np.bitwise_or.reduce(bits))
            for strip, shift in enumerate(range(0, BOARD.bit_length(), _STRIP_BITS)):
                if taken >> shift & _STRIP_MASK:
                    total += sums[strip].take(bits >> shift & _STRIP_MASK, 0)
        return total


_table_indices = _Summer(_EMPTY_INDICES, _PIECE_INDICES)


def _damping(scores: Row, boards: Boards) -> Row:
    """As `DraughtsModel.damping`."""
    own, foe, kings = boards
    leader, other = np.where(scores > 0, own, foe), np.where(scores > 0, foe, own)
    pieces = np.bitwise_count(leader)
    likely = (leader & kings != 0) & (pieces < np.bitwise_count(other) + TOO_FEW)
    damping = np.where(pieces <= TOO_FEW, DEAD_DRAW, np.where(likely, LIKELY_DRAW, 1))
    return np.where(other & kings, damping, 1).astype(np.float32)


class _Adam:
    def __init__(self, values: Vector) -> None:
        self.values = values
        self._mean, self._square, self._steps = np.zeros_like(values), np.zeros_like(values), 0

    def step(self, slope: Vector, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.002, 1 / self._steps) * (slope * slope - self._square)
        self.values += rate * self._mean / (np.sqrt(self._square) + 0.01)


class DammenLearner:
    """A network while it learns, in log-odds."""

    def __init__(self, prior: Sequence[int], random: np.random.Generator) -> None:
        self._random = random
        self._prior = np.array(prior) / UNIT
        self._tables = self._prior.astype(np.float32)
        self._effects = _Adam(np.zeros_like(self._prior))
        # A row for each kind and bit. The last bit is no square: it is always on, as the bias.
        self._units = _Adam(random.normal(0, FIRST_SPREAD, (4 * 64, HIDDEN)).astype(np.float32))
        self._signs = np.tile(np.array([-1, 1], np.float32), HIDDEN // 2)
        self._refresh()

    def network(self) -> DammenNetwork:
        tables = np.rint(self._tables * GRAIN / TABLE_STEP)
        return DammenNetwork(tables.astype(int).tolist(), self._rounded_units().astype(int).tolist())

    def _rounded_units(self) -> Vector:
        """In whole grains: a row for each kind of piece on each point, and one for the bias."""
        rows = self._units.values
        rounded: Vector = np.rint(GRAIN * np.vstack([*rows.reshape(4, 64, HIDDEN)[:, _BITS], rows[-1]]))
        return rounded

    def _refresh(self) -> None:
        units = self._rounded_units()
        self._summer = _Summer(np.hstack([_EMPTY_INDICES, units[-1]]), np.hstack([_PIECE_INDICES, units[:-1]]))

    def judge(self, boards: Boards) -> Row:
        scores, ones = np.empty(boards.shape[1], np.float32), np.ones(len(TABLES), np.float32)
        crowned, signs = boards[2] != 0, np.pad(self._signs, (len(TABLES), 0))
        for places in (np.flatnonzero(~crowned), np.flatnonzero(crowned)):
            for start in range(0, len(places), _BLOCK):
                block = places[start : start + _BLOCK]
                sums = self._summer(boards.take(block, 1))
                hidden = (sums * (sums > 0)).astype(np.float32) @ signs
                scores[block] = (
                    self._tables.take(sums[:, : len(TABLES)] + _STARTS[: len(block)], mode="wrap") @ ones
                    + hidden / GRAIN
                )
        scores[crowned] /= _damping(scores[crowned], boards.compress(crowned, 1))
        return scores.clip(LOST + 1, -LOST - 1)

    def learn(self, examples: Examples, steps: int, pace: float) -> float:
        """Learn from random examples, at a part of the full rate. Gives the mean squared error of the chances."""
        squares = 0.0
        for _ in range(steps):
            picks = self._random.integers(len(examples.chances), size=(BATCHES_A_STEP, BATCH))
            batches = [self._learn_units(examples.boards.take(p, 1), examples.chances[p], pace) for p in picks]
            entries, errors = map(np.concatenate, zip(*batches, strict=True))
            slope = by_effect(np.bincount(entries.ravel(), errors.repeat(len(TABLES)), len(self._tables)))
            self._effects.step(slope - EFFECT_DECAY * self._effects.values, pace * EFFECT_RATE)
            self._tables = (self._prior + weights_of(self._effects.values)).astype(np.float32)
            squares += float(np.mean(errors**2))
        self._refresh()
        return squares / steps

    def _learn_units(self, boards: Boards, chances: Row, pace: float) -> tuple[Vector, Row]:
        """One step for the units. Gives the table entries of each position, and by how much their sum should rise."""
        entries = _table_indices(boards) + STARTS[:-1]
        inputs = np.unpackbits(_kinds(boards).T.astype("<u8", "C").view(np.uint8), 1, bitorder="little")
        inputs = inputs.astype(np.float32)
        inputs[:, -1] = 1
        hidden = np.maximum(inputs @ self._units.values, 0)
        scores = self._tables.take(entries).sum(1) + hidden @ self._signs
        damping = _damping(scores, boards)
        errors = (chances - chance(scores / damping)) / damping
        self._units.step(inputs.T @ ((hidden > 0) * errors[:, None]) * self._signs, pace * UNIT_RATE)
        return entries, errors
