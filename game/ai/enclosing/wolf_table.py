"""The solution of Wolf en Schapen: for each flock of five, the squares on which a wolf who is to move has lost.

The table is a zip file of blocks, so that a move unpacks only the few that it needs. `game.tools.solve_wolf` makes it.
"""

from functools import cache
from math import comb
from struct import Struct
from zipfile import ZipFile

from game.ai.bitboards import SQUARES, bits
from game.ai.memory import remembered
from game.resources import ASSETS

PATH = ASSETS / "data" / "wolf-en-schapen.zip"
FLOCK = 5
ENTRY = Struct("<Q")
BLOCK = 1 << 14  # entries
_NUMBER = SQUARES.table(SQUARES.grid.points)


def rank(sheep: int) -> int:
    """A flock's place in the table, by the combinatorial number system. Every move of a sheep lowers it."""
    return sum(comb(point, size) for size, point in enumerate(sorted(_NUMBER[bit] for bit in bits(sheep)), 1))


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)


@remembered(16)
def _block(number: int) -> bytes:
    return _archive().read(str(number))


def doomed(sheep: int) -> int:
    """The squares on which the wolf, to move, loses against best play."""
    number, index = divmod(rank(sheep), BLOCK)
    squares: int = ENTRY.unpack_from(_block(number), index * ENTRY.size)[0]
    return squares
