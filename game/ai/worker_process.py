"""The thinking process: its life, and the game's end of the pipe to it."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

NICENESS = 3  # lets the frame loop go first on a busy machine
PULSE_SECONDS = 0.4  # a process that is at work says so this often
SILENCE, SILENCE_AT_START = 2.0, 5.0  # seconds without a word, after which it counts as stopped
STOP = _PULSE = b""  # to the process, and from it


class WorkerError(Exception):
    """A job gave no answer. As the cause of a job's own exception, it holds the traceback from the worker."""


class WorkerProcess:
    """No call waits for ever: where the process has died or stopped, it raises EOFError or OSError."""

    def __init__(self) -> None:
        import multiprocessing  # slow to import, and a game between people never needs it

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), name="thinker", daemon=True)
        self._patience, self._silent_since = SILENCE_AT_START, 0.0
        if sys.platform != "win32":
            from multiprocessing import resource_tracker

            # The process inherits this thread's mask, and so is deaf to Ctrl+C while it starts. The tracker resets it.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        with far_end:
            self._process.start()

    def begin(self, order: bytes) -> None:
        self._silent_since = time.monotonic()
        self.send(order)

    def send(self, message: bytes) -> None:
        with self._killed_if_it_blocks():
            self._pipe.send_bytes(message)

    def answer(self, seconds: float) -> bytes | None:
        """The answer to the order, if it comes within that time."""
        if not self._pipe.poll(seconds):
            if time.monotonic() - self._silent_since > self._patience:
                raise TimeoutError("the thinking process has stopped")
            return None
        with self._killed_if_it_blocks():
            message = self._pipe.recv_bytes()
        self._patience, self._silent_since = SILENCE, time.monotonic()
        return None if message == _PULSE else message

    @contextmanager
    def _killed_if_it_blocks(self) -> Iterator[None]:
        """A message that is larger than the pipe needs the other side to be awake."""
        timer = threading.Timer(self._patience, self._process.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    """The life of the process. Anything that arrives during a job tells that job to stop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole process group; the game handles it
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(NICENESS)
    busy, sending = threading.Event(), threading.Lock()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    threading.Thread(target=_pulse, args=(pipe, busy, sending), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            if (order := pipe.recv_bytes()) != STOP:
                busy.set()
                answer = _answer(order, pipe.poll)
                with sending:
                    busy.clear()
                    pipe.send_bytes(answer)


def _pulse(pipe: Connection, busy: threading.Event, sending: threading.Lock) -> None:
    with suppress(OSError):
        while busy.wait():
            with sending:
                if busy.is_set():
                    pipe.send_bytes(_PULSE)
            time.sleep(PULSE_SECONDS)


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


def unpack(answer: bytes) -> tuple[object, Exception | None]:
    value, trace = pickle.loads(answer)
    if trace is None:
        return value, None
    value.__cause__ = WorkerError(trace)
    return None, value
