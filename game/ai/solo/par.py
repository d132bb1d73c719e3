"""The fewest moves through positions that are known to be winning, when a chain by one piece counts once."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from game.ai.solo.board import Jump
from game.ai.solo.search import Budget
from game.ai.solo.space import SearchSpace

Trail: TypeAlias = tuple[Jump, ...]
Wins: TypeAlias = Callable[[int], bool]  # whether the position with this key can be won

CORNER_COST = 2  # in pieces: a piece in a corner needs a move of its own


class Route(NamedTuple):
    jumps: Trail
    complete: bool  # no route through the winning positions has fewer moves


def shortest(space: SearchSpace, wins: Wins, width: int, budget: Budget, held: int = 0) -> Route:
    """A beam search by moves from a root that can be won. The piece on `held` has just jumped and goes on for free."""
    layer = {space.key(node): (node, trail) for node, trail in _chains(space, wins, space.root, (), held)}
    layer[space.key(space.root)] = space.root, ()
    seen = set(layer)
    complete = True
    while True:
        following: dict[int, tuple[int, Trail]] = {}
        for node, trail in layer.values():
            if space.solved(node):
                return Route(trail, complete)
            reached = list(_chains(space, wins, node, trail, space.board.full))
            budget.spend((node & space.board.full).bit_count() + len(reached))
            for after, longer in reached:
                if (key := space.key(after)) not in seen:
                    following.setdefault(key, (after, longer))
        complete &= len(following) <= width
        layer = {key: following[key] for key in _most_promising(list(following), space.board.corners, width)}
        seen.update(layer)


def _chains(space: SearchSpace, wins: Wins, node: int, trail: Trail, pieces: int) -> Iterator[tuple[int, Trail]]:
    """Every winning node that one of `pieces` reaches in one move."""
    for jump, after in space.leaps(node, pieces):
        if wins(space.key(after)):
            longer = (*trail, jump)
            yield after, longer
            yield from _chains(space, wins, after, longer, jump.end)


def _most_promising(positions: list[int], corners: int, width: int) -> list[int]:
    """The emptiest position is always among them: its children are new, so the search cannot run dry."""
    ranked = sorted(
        positions, key=lambda position: position.bit_count() + CORNER_COST * (position & corners).bit_count()
    )
    return [min(positions, key=int.bit_count), *ranked[:width]]
