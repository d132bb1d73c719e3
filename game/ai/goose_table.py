"""Each player's chance in Ganzenbord: from the solved game for two or three, and for more from every three of them.

A position is a row of spots in the order of throwing. Chips are left aside, as they do not decide who wins.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from game.ai.memory import remembered
from game.ai.solved_tables import read_table
from game.ai.weighing import Chances
from game.rules.goose import DEATH, GEESE, LAST, MAZE, MISHAPS, GooseState, GooseVariant, Wait

Spot: TypeAlias = tuple[int, Wait]  # a square, and whether the pawn has to wait there

PLAYERS = (2, 3)  # four would take seven million positions
WHOLE = 1000  # a table counts in thousandths


def spots_of(variant: GooseVariant) -> list[Spot]:
    """All that a pawn can be in between two turns."""
    free = [(square, Wait.NO) for square in range(LAST) if square not in {*GEESE, MAZE, DEATH}]
    waiting = [(square, wait) for square in MISHAPS if (wait := variant.mishap(square)[2])]
    return free + waiting + [(square, Wait.ONE_PASS) for square, wait in waiting if wait == Wait.TWO_PASSES]


def table_name(variant: GooseVariant, players: int) -> str:
    """A table has all positions for the first to throw, then for the second, and leaves out the last."""
    return f"ganzenbord-{players}-{variant.finish}-{variant.wait}"


@remembered(1)
def _numbers(variant: GooseVariant) -> dict[Spot, int]:
    return {spot: number for number, spot in enumerate(spots_of(variant))}


def _solved(variant: GooseVariant, row: Sequence[Spot]) -> list[float]:
    """A written position may have a pawn where none comes to rest: it counts as on the spot before."""
    numbers, table, index = _numbers(variant), read_table(table_name(variant, len(row))), 0
    for square, wait in row:
        spot = (square, wait) if (square, wait) in numbers else max(s for s in numbers if s <= (square, Wait.NO))
        index = index * len(numbers) + numbers[spot]
    parts = table[index :: len(numbers) ** len(row)]
    return [max(part, 1) / WHOLE for part in (*parts, WHOLE - sum(parts))]


def chances(variant: GooseVariant, state: GooseState) -> Chances:
    """With more than three, the odds against a player in each trio add up to those against him in the whole field."""
    seats = len(state.squares)
    order = [(state.seat + turn) % seats for turn in range(seats)]
    against = [0.0] * seats
    for group in combinations(order, min(seats, PLAYERS[-1])):
        row = [(state.squares[seat], state.waits[seat]) for seat in group]
        for seat, chance in zip(group, _solved(variant, row), strict=True):
            against[seat] += (1 / chance - 1) / max(1, seats - 2)
    shares = [1 / (1 + odds) for odds in against]
    return [share / sum(shares) for share in shares]
