"""The one background thread on which everything is written."""

import atexit
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

SOON = 0.2  # seconds for which changes to one file are gathered into one write
AGAIN = 1.0  # seconds until a job that failed is tried again; each further failure doubles it


class _Waiting(NamedTuple):
    due: float
    job: Callable[[], bool]
    failures: int = 0


class Writer:
    """Runs jobs after a delay. A job takes the place of a waiting one with the same name.

    A job returns whether it succeeded. One that failed is tried again, ever more slowly, and at each flush.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: dict[str, _Waiting] = {}
        self._busy = False
        self._thread: threading.Thread | None = None

    def submit(self, name: str, job: Callable[[], bool], delay: float = SOON) -> None:
        with self._changed:
            due = time.monotonic() + delay
            earlier = self._waiting.get(name)
            self._waiting[name] = _Waiting(min(due, earlier.due) if earlier else due, job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="storage", daemon=True)
                self._thread.start()
                atexit.register(self.close)
            elif earlier is None or due < earlier.due:
                self._changed.notify_all()

    def flush(self) -> None:
        """Run all jobs now, and wait until each is done or has failed."""
        with self._changed:
            for name, waiting in list(self._waiting.items()):
                self.submit(name, waiting.job, 0)
            self._changed.wait_for(lambda: not self._busy and all(left.failures for left in self._waiting.values()))

    def close(self) -> None:
        """Flush and end the thread. A later job starts a new one."""
        with self._changed:
            self.flush()
            thread, self._thread = self._thread, None
            self._changed.notify_all()
        atexit.unregister(self.close)
        if thread:
            thread.join()

    def _work(self) -> None:
        while name_and_job := self._next():
            name, (_, job, failures) = name_and_job
            succeeded = job()
            with self._changed:
                self._busy = False
                if not succeeded:
                    self._waiting.setdefault(name, _Waiting(time.monotonic() + AGAIN * 2**failures, job, failures + 1))
                self._changed.notify_all()

    def _next(self) -> tuple[str, _Waiting] | None:
        with self._changed:
            while self._thread is threading.current_thread():
                name = min(self._waiting, key=lambda name: self._waiting[name].due, default=None)
                if name is not None and self._waiting[name].due <= time.monotonic():
                    self._busy = True
                    return name, self._waiting.pop(name)
                self._changed.wait(None if name is None else self._waiting[name].due - time.monotonic())
        return None
