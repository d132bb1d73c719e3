"""The files of the solved dice games: chances in a row. `game.tools.solve_dice` makes them."""

import lzma
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from struct import pack, unpack

from game.ai.memory import remembered
from game.resources import ASSETS


def table_file(name: str) -> Path:
    return ASSETS / "data" / f"{name}.xz"


def write_table(path: Path, parts: Iterable[int]) -> None:
    numbers = list(parts)
    filters = [{"id": lzma.FILTER_DELTA, "dist": 2}, {"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 2, "lp": 1, "pb": 1}]
    path.write_bytes(lzma.compress(pack(f"<{len(numbers)}H", *numbers), filters=filters))


@remembered(2)
def read_table(name: str) -> Sequence[int]:
    data = lzma.decompress(table_file(name).read_bytes())
    return array("H", unpack(f"<{len(data) // 2}H", data))
