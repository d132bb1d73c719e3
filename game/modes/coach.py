"""The solver as the table asks it: every frame, until the worker has answered."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.ai.solo import Verdict, last_solvable, solve
from game.ai.worker import Job, Thinker, WorkerError
from game.play.level import Level

Jumps = tuple[str, ...]
UNKNOWN = Verdict("unknown")
NOWHERE = -1  # no position of the game is known to be solvable


class Coach:
    """An answer belongs to the jumps that it was asked about, so a late one cannot reach another position.

    It remembers one whole solution and one hopeless beginning. So hints stay on one line, and most need no search.
    """

    def __init__(self, worker: Thinker, level: Level) -> None:
        self._worker, self._level = worker, level
        self._solution: Jumps = level.solution
        self._dead_end: Jumps | None = None
        self._question: tuple[object, ...] = ()
        self._job: Job[Any] | None = None

    def rest_of_solution(self, played: Jumps) -> Jumps:
        """Empty unless a way on from here is known."""
        return self._solution[len(played) :] if self._solution[: len(played)] == played else ()

    def hopeless(self, played: Jumps) -> bool:
        return self._dead_end is not None and played[: len(self._dead_end)] == self._dead_end

    def verdict(self, played: Jumps, seconds: float) -> Verdict | None:
        """None while the solver is at work."""
        if rest := self.rest_of_solution(played):
            return Verdict("solvable", rest)
        if self.hopeless(played):
            return Verdict("unsolvable")
        verdict: Verdict | None = self._ask(solve, played, seconds, UNKNOWN)
        if verdict and verdict.status == "solvable":
            self._solution = played + verdict.jumps
        elif verdict and verdict.status == "unsolvable":
            self._dead_end = played
        return verdict

    def rewind_point(self, played: Jumps, seconds: float) -> int | None:
        """How many jumps to keep for a position that can be solved, or NOWHERE. None while the solver is at work."""
        kept: int | None = self._ask(last_solvable, played, seconds, NOWHERE)
        return kept

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _ask(self, function: Callable[..., object], played: Jumps, seconds: float, no_answer: object) -> Any:
        question = function, played, seconds
        if self._job is None or self._job.cancelled or question != self._question:
            self._question, self._job = question, self._worker.submit(function, self._level, played, seconds)
        if not self._job.done:
            return None
        try:
            return no_answer if self._job.result is None else self._job.result
        except WorkerError:
            return no_answer
