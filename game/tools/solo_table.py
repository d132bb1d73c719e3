"""Makes the table of the classic Solo game: `python -m game.tools.solo_table`. Needs numpy.

It lists the positions after each number of jumps up to the middle of the game. The complement of a position that can
be reached is one that can be won, so the second half of the game follows from the first.
"""

import argparse
import lzma
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.solo.classic_wins import ALL_POINTS, CENTRE, CODE_BIT, CROSS, GAP_BYTES, IMPLIED, POINTS, TABLE_FILE

Codes: TypeAlias = NDArray[np.int64]

PART = 11  # bits of a code that are mirrored with one look-up


def _mirrored(codes: Codes, symmetry: dict[int, int]) -> Codes:
    targets = [CODE_BIT[symmetry[bit]] for bit in CODE_BIT]
    image = np.zeros_like(codes)
    parts = np.arange(1 << PART)
    for shift in range(0, POINTS, PART):
        lookup = np.sum([(parts >> place & 1) * targets[shift + place] for place in range(PART)], axis=0)
        image |= lookup[codes >> shift & (1 << PART) - 1]
    return image


def _distinct(codes: Codes) -> Codes:
    """The least image of each code, sorted, each once."""
    least = codes.copy()
    for symmetry in CROSS.symmetries[1:]:
        np.minimum(least, _mirrored(codes, symmetry), out=least)
    least.sort()
    return least[np.diff(least, prepend=-1) > 0]


def _after_a_jump(codes: Codes) -> Codes:
    jumps = ([CODE_BIT[bit] for bit in jump] for jump in CROSS.jumps)
    children = [
        codes[codes & (start | over | end) == start | over] ^ (start | over | end) for start, over, end in jumps
    ]
    return _distinct(np.concatenate(children))


def reachable(jumps: int) -> list[Codes]:
    """The positions at the start and after each of so many jumps."""
    layers = [np.array([ALL_POINTS ^ CODE_BIT[CENTRE]], dtype=np.int64)]
    for _ in range(jumps):
        layers.append(_after_a_jump(layers[-1]))
    return layers


def winning() -> Codes:
    """The positions of at most 16 pieces that can be both reached and won."""
    first_half = reachable(POINTS // 2 - 1)
    layers = [first_half[-1]]
    for layer in reversed(first_half):
        layers.append(np.intersect1d(_after_a_jump(layers[-1]), _distinct(layer ^ ALL_POINTS), assume_unique=True))
    return np.sort(np.concatenate(layers[1:]))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    entries = winning() >> len(IMPLIED)
    gaps = np.diff(entries, prepend=0).astype(f"<u{GAP_BYTES}")
    TABLE_FILE.write_bytes(lzma.compress(gaps.view(np.uint8).reshape(-1, GAP_BYTES).T.tobytes()))
    print(f"{len(entries):,} positions in {TABLE_FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
