"""How hard a computer player may think."""

import time
from collections.abc import Callable
from random import Random

LONGEST = 1.4  # seconds for level 5, which leaves room within the promised 1.5 for the last nodes and the reply


class OutOfBudget(Exception):
    """The time or the nodes of a search have run out."""


def never() -> bool:
    return False


class Effort:
    """A level, a time limit and a random generator that has nothing to do with the dice.

    `seconds` caps the time. `scale` shrinks the budget of every level alike, for benchmarks: a player multiplies its
    own node budgets by it. The clock starts when the effort is made.
    """

    def __init__(
        self,
        level: int,
        *,
        seconds: float | None = None,
        scale: float = 1.0,
        seed: int | None = None,
        cancelled: Callable[[], bool] = never,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.level = level
        self.scale = scale
        self.seconds = LONGEST * scale if seconds is None else min(seconds, LONGEST * scale)
        self.random = Random(seed)
        self.cancelled = cancelled
        self._clock = clock
        self._began = clock()

    def elapsed(self) -> float:
        return self._clock() - self._began

    def expired(self) -> bool:
        """Whether to stop thinking. A search asks about once a millisecond."""
        return self.elapsed() >= self.seconds or self.cancelled()
