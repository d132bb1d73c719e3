"""Ur, solved for the last two pieces a side. That is all of the smallest game, and the end of every other."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.ai.race import ON
from game.rules.race import RaceVariant
from game.rules.ur import OFF

PIECES = 2
WHOLE = 10_000  # what a table gives for a sure win
PAIRS = list(combinations_with_replacement(range(OFF + 1), PIECES))


def table_name(variant: RaceVariant) -> str:
    """The table has the thrower's chance, in a row for each of his `sides` and a column for each of the other's."""
    return "ur-finkel" if variant.finkel else "ur"


def sides(variant: RaceVariant) -> Sequence[int]:
    """Each side that has no more than those pieces left."""
    return [(variant.pieces - PIECES) * ON[OFF] + sum(ON[square] for square in pair) for pair in PAIRS]
