"""What a family's `weigh` gives: something for each of the rules' moves, in their order."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Chances: TypeAlias = Sequence[float]  # each seat's chance to win, a draw counting half


class Scored(NamedTuple):
    """A search's scores for the seat to move. `game.ai.curves` turns them into chances."""

    scores: Sequence[int]
    depth: int


Weighing: TypeAlias = Scored | list[Chances]


def of_two(seat: int, chance: float) -> Chances:
    return (1 - chance, chance) if seat else (chance, 1 - chance)
