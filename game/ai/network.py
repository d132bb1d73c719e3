"""A small neural network that is quick in plain Python. `game.tools.train_dice` fits the weights.

It has one layer of rectified units; the first half add to the output and the second half subtract from it. A feature's
weights to all units lie side by side in one long integer, so that one addition serves the whole layer.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from struct import Struct

from game.resources import ASSETS

ONE = 4096  # weights are 16-bit integers, and this is the weight 1
_LANE = 24  # bits for each unit
_FULL_LANE = (1 << _LANE) - 1
_SIGN = 1 << _LANE - 1
_HEADER = Struct("<H")  # the number of units


class Network:
    def __init__(self, weights: Sequence[Sequence[int]]) -> None:
        """`weights` has a row for each feature and a column for each unit."""
        units = len(weights[0])
        self._rows = [sum(weight << _LANE * unit for unit, weight in enumerate(row)) for row in weights]
        self._signs = sum(_SIGN << _LANE * unit for unit in range(units))
        self._half = _LANE * units // 2
        self._first_half = (1 << self._half) - 1

    def signal(self, features: Iterable[int]) -> int:
        """What these features give to each unit. Signals may be added, so the parts of a position can be cached."""
        return sum(map(self._rows.__getitem__, features))

    def output(self, signal: int) -> float:
        lanes = signal + self._signs  # now a lane's top bit says that its unit is not negative
        firing = lanes & self._signs
        lanes &= firing - (firing >> _LANE - 1)
        balance = (lanes & self._first_half) - (lanes >> self._half)
        return (
            (balance + _SIGN) % _FULL_LANE - _SIGN
        ) / ONE  # the remainder adds up the lanes, as in casting out nines


def weights_file(name: str) -> Path:
    return ASSETS / "data" / f"{name}.net"


def write_weights(path: Path, weights: Sequence[Sequence[int]]) -> None:
    units = len(weights[0])
    path.write_bytes(_HEADER.pack(units) + b"".join(Struct(f"<{units}h").pack(*row) for row in weights))


def read_weights(path: Path) -> list[Sequence[int]]:
    data = path.read_bytes()
    (units,) = _HEADER.unpack_from(data)
    return list(Struct(f"<{units}h").iter_unpack(data[_HEADER.size :]))


@cache
def shipped(name: str) -> Network:
    return Network(read_weights(weights_file(name)))
