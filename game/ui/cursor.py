"""Moving a focus between scattered targets with four directions."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from game.ui.intents import DIRECTIONS

K = TypeVar("K")
SIDEWAYS_WEIGHT = 3  # with straight lines alone, half of the draughts board would be out of reach
TIE_BREAK = 0.01


class Cursor(Generic[K]):
    """Goes to the nearest target in a direction. The opposite press undoes the last step."""

    def __init__(self) -> None:
        self.at: K | None = None
        self._last: tuple[K, K, tuple[int, int]] | None = None

    def move(self, targets: Mapping[K, FRect], direction: tuple[int, int]) -> bool:
        """Take one step; False if nothing lies that way."""
        if self.at is None or self.at not in targets:
            self.at = next(iter(targets), None)
            return self.at is not None
        here, (dx, dy) = self.at, direction
        if self._last and self._last[1:] == (here, (-dx, -dy)) and self._last[0] in targets:
            self.at, self._last = self._last[0], None
            return True
        there = _nearest(targets, here, direction)
        if there is None:
            there = _stranded(targets, here, direction)
        if there is not None:
            self.at, self._last = there, (here, there, direction)
        return there is not None

    def cycle(self, order: list[K], step: int) -> bool:
        """Go to the next or previous of `order`, round the end."""
        if not order:
            return False
        self.at = order[(order.index(self.at) + step) % len(order) if self.at in order else min(0, step)]
        return True


def _nearest(targets: Mapping[K, FRect], here: K, direction: tuple[int, int]) -> K | None:
    costs = {key: cost for key, box in targets.items() if (cost := _cost(targets[here], box, direction))}
    return min(costs, key=costs.__getitem__, default=None)


def _stranded(targets: Mapping[K, FRect], here: K, direction: tuple[int, int]) -> K | None:
    """Among scattered targets, one can be nobody's nearest. A press against the edge leads to it."""
    reached = [here]
    for key in reached:
        found = (_nearest(targets, key, way) for way in DIRECTIONS.values())
        reached += [other for other in dict.fromkeys(found) if other is not None and other not in reached]
    rest = (key for key in targets if key not in reached)
    return max(rest, key=lambda key: Vector2(targets[key].center).dot(direction), default=None)


def _cost(here: FRect, there: FRect, direction: tuple[int, int]) -> float | None:
    """How far away a box is in a direction, or None if it does not lie that way. Boxes side by side are not above."""
    along, across = (0, 1) if direction[0] else (1, 0)
    ahead = (there.center[along] - here.center[along]) * direction[along]
    aside = abs(there.center[across] - here.center[across])
    if ahead <= max(here.size[along], there.size[along]) / 2:
        return None
    in_line = aside < max(here.size[across], there.size[across]) / 2
    return ahead + aside * (TIE_BREAK if in_line else SIDEWAYS_WEIGHT)
