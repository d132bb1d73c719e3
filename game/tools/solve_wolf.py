"""Solve Wolf en Schapen and write the table that the computer plays from: `python -m game.tools.solve_wolf`.

Sheep only go forward, so the flocks can be solved from the far side back, each for all squares of the wolf at once.
"""

import argparse
from itertools import combinations
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.ai.bitboards import SQUARES, around
from game.ai.enclosing.wolf import BOARD, STEPS, in_front
from game.ai.enclosing.wolf_table import BLOCK, ENTRY, FLOCK, PATH
from game.rules.enclosing import SHEEP


def solve(squares: int = len(SQUARES.bit)) -> dict[int, int]:
    """For each flock on the first so many squares: where the wolf, to move, has lost."""
    ahead = {start: [end for end in SQUARES.bit if end & ends] for start, ends in STEPS[SHEEP].items()}
    doomed: dict[int, int] = {}
    for flock in reversed(list(combinations(reversed(SQUARES.bit[:squares]), FLOCK))):  # the order of the table
        sheep = sum(flock)
        caught = 0  # where he has lost with the sheep to move
        for start in flock:
            for end in ahead[start]:
                if not end & sheep:
                    caught |= doomed[sheep ^ start ^ end]
        free = BOARD ^ sheep
        doomed[sheep] = free & in_front(sheep) & ~around(free & ~caught)
    return doomed


def write(doomed: dict[int, int], path: Path = PATH) -> None:
    entries = list(doomed.values())
    with ZipFile(path, "w") as archive:
        for number, first in enumerate(range(0, len(entries), BLOCK)):
            block = b"".join(map(ENTRY.pack, entries[first : first + BLOCK]))
            archive.writestr(ZipInfo(str(number)), block, ZIP_DEFLATED, compresslevel=9)  # undated, so reproducible


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    write(solve())
