"""A job about a match that always gets its answer, though the worker has other work or fails."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.ai.worker import Thinker, WorkerError
from game.play.match import Match
from game.storage.log import log_fault
from game.storage.store import Store

T = TypeVar("T")


class Errand(Generic[T]):
    """The job is `function(game id, options, *args, cancelled=...)`."""

    def __init__(self, worker: Thinker, store: Store, match: Match, function: Callable[..., T], *args: object) -> None:
        self._worker, self._store, self._match = worker, store, match
        self._function, self._args = function, (match.game.id, match.options, *args)
        self._job = worker.submit(function, *self._args)

    def answer(self) -> T | None:
        """None while the worker is at it. Asking begins a job again that another has pushed aside."""
        if self._job.cancelled:
            self._job = self._worker.submit(self._function, *self._args)
        if not self._job.done:
            return None
        try:
            return self._job.result
        except WorkerError as error:
            log_fault(self._store.folder, error, self._match)
            return self._function(*self._args, cancelled=lambda: True)
