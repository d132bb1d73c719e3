"""Thinking beside the frame loop, in one long-lived process.

A searching thread would halve the frame rate, so jobs run in a spawned process. All that can block (starting it,
writing to it, waiting for it) is left to a courier thread that sleeps nearly all the time. The courier sends the next
job only after the answer to the last one, so an answer can never reach the wrong job.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast

from game.ai.effort import Effort, never
from game.ai.players import best_move
from game.rules.catalog import Options, find_game
from game.rules.core import AnyRules, State

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

ATTEMPTS = 3  # processes that may die of one job before it fails
GRACE = 1.0  # seconds that a cancelled job may run on before its process is replaced
NICENESS = 3  # lets the frame loop go first on a busy machine
_GLANCE = 0.005  # seconds between two looks of the courier at whether the job is still wanted
_CANCEL = b""


class WorkerError(Exception):
    """A job gave no answer. As the cause of a job's own exception, it holds the traceback from the worker."""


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

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Start the module-level `function(*args, cancelled=...)`, and cancel the job before it if that still runs."""

    def close(self) -> None:
        """Cancel the job that runs and free what was started. A later `submit` starts afresh."""


class InlineWorker:
    """Runs each job at once in the caller's process, for tests and the soak."""

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        job: Job[T] = Job()
        try:
            job.finish(function(*args, cancelled=never))
        except Exception as error:
            job.finish(error=error)
        return job

    def close(self) -> None:
        """Nothing was started."""


class Worker:
    """Runs jobs in a process that starts with the first of them and is replaced if it dies."""

    def __init__(self) -> None:
        self._courier: _Courier | None = None
        self._job: Job[Any] | None = None

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        order = pickle.dumps((function, args))
        self._cancel_running()
        if self._courier is None:
            self._courier = _Courier()
            self._courier.start()
        job: Job[T] = Job()
        self._job = job
        self._courier.orders.put((job, order))
        return job

    def close(self) -> None:
        self._cancel_running()
        if self._courier is not None:
            self._courier.dismiss()
            self._courier = None

    def _cancel_running(self) -> None:
        if self._job is not None and not self._job.done:
            self._job.cancel()


class _Process:
    """A worker process and the pipe to it."""

    def __init__(self) -> None:
        import multiprocessing  # slow to import, and a game between people never needs it

        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), name="thinker", daemon=True)
        if sys.platform != "win32":
            from multiprocessing import resource_tracker

            # The process inherits this thread's mask, and so is deaf to Ctrl+C while it starts. The tracker resets it.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        with far_end:
            self._process.start()

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


class _Courier(threading.Thread):
    """Carries jobs to the process and answers back."""

    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self.orders: SimpleQueue[tuple[Job[Any], bytes] | None] = SimpleQueue()
        self._process: _Process | None = None
        self._dismissed = False
        atexit.register(self.dismiss)

    def dismiss(self) -> None:
        atexit.unregister(self.dismiss)
        self._dismissed = True
        self.orders.put(None)
        self.join(GRACE)

    def run(self) -> None:
        for job, order in iter(self.orders.get, None):
            try:
                self._deliver(job, order)
            except Exception as error:
                job.finish(error=error)
        self._end_process()

    def _deliver(self, job: Job[Any], order: bytes) -> None:
        for _ in range(ATTEMPTS):
            if job.cancelled or self._dismissed:
                return
            try:
                answer = self._exchange(job, order)
            except (EOFError, OSError) as error:
                cause = error
                self._end_process()
            else:
                job.finish(*_unpack(answer))
                return
        raise WorkerError(f"the thinking process failed {ATTEMPTS} times on one job: {cause!r}") from cause

    def _exchange(self, job: Job[Any], order: bytes) -> bytes:
        if self._process is None:
            self._process = _Process()
            # Now ahead of multiprocessing's own exit hook, whose victim would otherwise be replaced.
            atexit.register(self.dismiss)
        pipe = self._process.pipe
        pipe.send_bytes(order)
        deadline = None
        while not pipe.poll(_GLANCE):
            if self._dismissed or (deadline is not None and time.monotonic() > deadline):
                raise TimeoutError("nobody waits for this job any longer")
            if job.cancelled and deadline is None:
                pipe.send_bytes(_CANCEL)
                deadline = time.monotonic() + GRACE
        return pipe.recv_bytes()

    def _end_process(self) -> None:
        if self._process is not None:
            self._process.end()
            self._process = None


def _serve(pipe: Connection) -> None:
    """The life of the worker process. Anything that arrives during a job cancels that job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole process group; the game handles it
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            if (order := pipe.recv_bytes()) != _CANCEL:
                pipe.send_bytes(_answer(order, pipe.poll))


def _exit_with_parent() -> None:
    """A busy process would survive a parent that is killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


def _answer(order: bytes, cancelled: Callable[[], bool]) -> bytes:
    """The job's value, or its exception with the traceback as text."""
    try:
        function, args = pickle.loads(order)
        return pickle.dumps((function(*args, cancelled=cancelled), None))
    except Exception as error:
        return pickle.dumps((_portable(error), traceback.format_exc()))


def _portable(error: Exception) -> Exception:
    """The exception itself if it survives pickling, else one that describes it."""
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return WorkerError(repr(error))
    return error


def _unpack(answer: bytes) -> tuple[object, Exception | None]:
    value, trace = pickle.loads(answer)
    if trace is None:
        return value, None
    value.__cause__ = WorkerError(trace)
    return None, value


@lru_cache(maxsize=8)
def _rules(game_id: str, options: frozenset[tuple[str, str]]) -> AnyRules:
    return find_game(game_id).rules(dict(options))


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
    return best_move(find_game(game_id), _rules(game_id, frozenset(options.items())), state, effort).text
