"""Moving a focus between scattered targets with four directions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Generic, TypeVar

from pygame import FRect

K = TypeVar("K")
SIDEWAYS_WEIGHT = 3  # with straight lines alone, half of the draughts board would be out of reach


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
        costs = {key: cost for key, box in targets.items() if (cost := _cost(targets[here], box, direction))}
        if not costs:
            return False
        self.at = min(costs, key=costs.__getitem__)
        self._last = here, self.at, direction
        return True

    def cycle(self, order: list[K], step: int) -> bool:
        """Go to the next or previous of `order`, round the end."""
        if not order:
            return False
        self.at = order[(order.index(self.at) + step) % len(order) if self.at in order else min(0, step)]
        return True


def _cost(here: FRect, there: FRect, direction: tuple[int, int]) -> float | None:
    """How far away a box is in a direction, or None if it does not lie that way. Boxes side by side are not above."""
    dx, dy = direction
    across_x = max(0.0, abs(there.centerx - here.centerx) - (there.w + here.w) / 2)
    across_y = max(0.0, abs(there.centery - here.centery) - (there.h + here.h) / 2)
    ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
    aside = abs(there.centery - here.centery) if dx else abs(there.centerx - here.centerx)
    least = (max(here.w, there.w) if dx else max(here.h, there.h)) / 2
    if ahead <= max(1.0, least):
        return None
    return ahead + SIDEWAYS_WEIGHT * (across_y if dx else across_x) + aside / 100
