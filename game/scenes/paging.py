"""A list of any length, a page at a time."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.ui.layout import Space, Widget
from game.ui.texts import Texts
from game.ui.widgets import Stepper

T = TypeVar("T")


class Pages(Generic[T]):
    """`items` may be replaced; the page stays, as far as it still exists."""

    def __init__(self, items: Sequence[T], size: int) -> None:
        self.items, self.size = items, size
        self._page = 0

    @property
    def count(self) -> int:
        return max(1, math.ceil(len(self.items) / self.size))

    @property
    def page(self) -> int:
        return min(self._page, self.count - 1)

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self.size : (self.page + 1) * self.size]

    def stepper(self, texts: Texts, key: str) -> Widget:
        if self.count == 1:
            return Space()
        return Stepper("", texts("scores.page", n=self.page + 1, total=self.count), self.turn, key=key)

    def turn(self, step: int) -> None:
        self._page = (self.page + step) % self.count

    def reveal(self, item: T) -> None:
        self._page = self.items.index(item) // self.size
