"""Thinking beside the frame loop, in one long-lived process.

A searching thread would halve the frame rate, so jobs run in a spawned process. All that can block (starting it,
writing to it, waiting for it) is left to a courier thread that sleeps nearly all the time. The courier sends the next
job only after the answer to the last one, so an answer can never reach the wrong job.

Every job ends: a process that falls silent is replaced and the job begun again, and past its deadline the job fails.
"""

import atexit
import pickle
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from game.ai.effort import Effort, never
from game.ai.players import best_move
from game.ai.worker_process import STOP, WorkerError, WorkerProcess, unpack
from game.rules.catalog import Options, find_game
from game.rules.core import AnyRules, State

__all__ = ["DEADLINE", "InlineWorker", "Job", "Thinker", "Worker", "WorkerError", "think"]

T = TypeVar("T")

ATTEMPTS = 3  # processes that may die of one job, or stop in it, before it fails
DEADLINE = 8.0  # seconds, after which a job is told to stop and to answer with what it has
GRACE = 1.0  # seconds that a job may run on after being told to stop, before its process is replaced
_GLANCE = 0.005  # seconds between two looks of the courier at whether the job is still wanted


class Job(Generic[T]):
    """An answer to come. A cancelled job is never done, whatever its function returns."""

    def __init__(self) -> None:
        self.cancelled = False
        self._ending: tuple[T | None, Exception | None] | None = None

    @property
    def done(self) -> bool:
        """Whether `result` is ready. Never blocks."""
        return self._ending is not None and not self.cancelled

    @property
    def result(self) -> T:
        """What the function returned; raises what it raised."""
        if self._ending is None or self.cancelled:
            raise WorkerError("the job was cancelled" if self.cancelled else "the job is not done yet")
        value, error = self._ending
        if error is not None:
            raise error
        return cast(T, value)

    def cancel(self) -> None:
        self.cancelled = True

    def finish(self, value: T | None = None, error: Exception | None = None) -> None:
        """For the thinker that runs the job."""
        self._ending = value, error


class Thinker(Protocol):
    """Runs one job at a time."""

    def submit(self, function: Callable[..., T], *args: object, deadline: float = DEADLINE) -> Job[T]:
        """Start the module-level `function(*args, cancelled=...)`, and cancel the job before it if that still runs."""

    def close(self) -> None:
        """Cancel the job that runs and free what was started. A later `submit` starts afresh."""


class InlineWorker:
    """Runs each job at once in the caller's process, for tests and the soak."""

    def submit(self, function: Callable[..., T], *args: object, deadline: float = DEADLINE) -> Job[T]:
        job: Job[T] = Job()
        try:
            job.finish(function(*args, cancelled=never))
        except Exception as error:
            job.finish(error=error)
        return job

    def close(self) -> None:
        """Nothing was started."""


class Worker:
    """Runs jobs in a process that starts with the first of them and is replaced if it dies or stops."""

    def __init__(self) -> None:
        self._courier: _Courier | None = None
        self._job: Job[Any] | None = None

    def submit(self, function: Callable[..., T], *args: object, deadline: float = DEADLINE) -> Job[T]:
        message = pickle.dumps((function, args))
        self._cancel_running()
        if self._courier is None:
            self._courier = _Courier()
            self._courier.start()
        job: Job[T] = Job()
        self._job = job
        self._courier.orders.put(_Order(job, message, time.monotonic() + deadline))
        return job

    def close(self) -> None:
        self._cancel_running()
        if self._courier is not None:
            self._courier.dismiss()
            self._courier = None

    def _cancel_running(self) -> None:
        if self._job is not None and not self._job.done:
            self._job.cancel()


class _Order(NamedTuple):
    job: Job[Any]
    message: bytes
    due: float

    @property
    def overdue(self) -> bool:
        return time.monotonic() > self.due


class _Courier(threading.Thread):
    """Carries jobs to the process and answers back."""

    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self.orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._process: WorkerProcess | None = None
        self._dismissed = False
        atexit.register(self.dismiss)

    def dismiss(self) -> None:
        atexit.unregister(self.dismiss)
        self._dismissed = True
        self.orders.put(None)
        self.join(GRACE)

    def run(self) -> None:
        for order in iter(self.orders.get, None):
            try:
                self._deliver(order)
            except Exception as error:
                order.job.finish(error=error)
        self._end_process()

    def _deliver(self, order: _Order) -> None:
        for _ in range(ATTEMPTS):
            if order.job.cancelled or self._dismissed:
                return
            try:
                value, cause = unpack(self._exchange(order))
            except (EOFError, OSError) as error:
                cause = error
                self._end_process()
            else:
                if cause is None or not order.overdue:
                    order.job.finish(value, cause)
                    return
            if order.overdue:
                raise WorkerError(f"the job had no answer by its deadline: {cause!r}") from cause
        raise WorkerError(f"the thinking process failed {ATTEMPTS} times on one job: {cause!r}") from cause

    def _exchange(self, order: _Order) -> bytes:
        if self._process is None:
            self._process = WorkerProcess()
            # Now ahead of multiprocessing's own exit hook, whose victim would otherwise be replaced.
            atexit.register(self.dismiss)
        self._process.begin(order.message)
        stop_by = None
        while (answer := self._process.answer(_GLANCE)) is None:
            if self._dismissed or (stop_by is not None and time.monotonic() > stop_by):
                raise TimeoutError("nobody waits for this job any longer")
            if stop_by is None and (order.job.cancelled or order.overdue):
                self._process.send(STOP)
                stop_by = time.monotonic() + GRACE
        return answer

    def _end_process(self) -> None:
        if self._process is not None:
            self._process.end()
            self._process = None


@lru_cache(maxsize=8)
def _rules(game_id: str, options: frozenset[tuple[str, str]]) -> AnyRules:
    return find_game(game_id).rules(dict(options))


def rules_for(game_id: str, options: Options) -> AnyRules:
    return _rules(game_id, frozenset(options.items()))


def think(
    game_id: str,
    options: Options,
    state: State,
    level: int,
    seed: int | None,
    seconds: float | None,
    *,
    cancelled: Callable[[], bool],
) -> str:
    """The job that finds a computer's move, in its notation. Without `seconds` the level takes its usual time."""
    effort = Effort(level, seconds=seconds, seed=seed, cancelled=cancelled)
    return best_move(find_game(game_id), rules_for(game_id, options), state, effort).text
