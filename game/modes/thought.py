"""A computer's move or a hint, on its way from the worker."""

from game.ai.effort import never
from game.ai.worker import Thinker, WorkerError, think
from game.play.match import Match
from game.rules.core import Move
from game.storage.log import log_fault
from game.storage.store import Store

HASTY_SECONDS = 0.05  # for a move that has to be found between two frames


class Thought:
    """`seconds` caps the thinking time."""

    def __init__(
        self, worker: Thinker, store: Store, match: Match, level: int, seed: int, seconds: float | None
    ) -> None:
        self._store, self._match, self.state = store, match, match.state
        self._question = match.game.id, match.options, match.state, level, seed
        self._job = worker.submit(think, *self._question, seconds)

    def cancel(self) -> None:
        self._job.cancel()

    def move(self) -> Move | None:
        """None while the worker is at it. Where no worker will answer, the game goes on with a hasty move."""
        if not self._job.done:
            return None
        try:
            text = self._job.result
        except WorkerError as error:
            log_fault(self._store.folder, error, self._match)
            text = think(*self._question, HASTY_SECONDS, cancelled=never)
        return self._match.rules.find(self.state, text)
