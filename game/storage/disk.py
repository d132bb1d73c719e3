"""Writing that a kill, a power cut or a second copy of the program cannot spoil."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game.storage import held

LOCK_FILE = ".lock"
LOCK_PATIENCE, LOCK_POLL = 3.0, 0.005  # seconds
TEMPORARY = ".spellendoos-tmp"


class LockedError(OSError):
    """Another program holds the lock, and does not let go."""


@contextmanager
def locked(folder: Path, *, patient: bool = True) -> Iterator[None]:
    """Be the only writer in `folder`. The lock is the system's, so it ends with its process.

    The file is opened here, because every version has to lock the same one, and a `FileLock` may remove it.
    """
    from filelock import lock_descriptor, unlock_descriptor  # by the writer's thread: not needed to start the program

    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / LOCK_FILE, "ab", opener=_without_blocking) as file:
        if not _wait_for_lock(lambda: lock_descriptor(file.fileno(), blocking=False), LOCK_PATIENCE if patient else 0):
            raise LockedError
        try:
            yield
        finally:
            with suppress(OSError):
                unlock_descriptor(file.fileno())


def _without_blocking(path: str, flags: int) -> int:
    """Opening a pipe that has the lock's name would wait for ever."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0), 0o666)


def _wait_for_lock(take: Callable[[], bool], patience: float) -> bool:
    """False if somebody else keeps it."""
    deadline = time.monotonic() + patience
    with suppress(OSError):  # a file system without locks: saving matters more than a second copy
        while not take():
            if time.monotonic() >= deadline:
                return False
            time.sleep(LOCK_POLL)
    return True


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that, at any moment, it is the old one or the new one. Hold the lock."""
    path.parent.mkdir(exist_ok=True)
    temporary = path.with_name(TEMPORARY)
    try:
        with held.patiently(lambda: temporary.open("wb")) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        held.patiently(partial(temporary.replace, path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def put_in_place(path: Path, data: bytes | None) -> bool:
    """Replace a file or, with None, remove it. False if another program holds it, so that a stand-in has to do."""
    stand_in = held.stand_in(path)
    try:
        if data is None:
            for file in (stand_in, path):
                held.patiently(partial(file.unlink, missing_ok=True))
        else:
            write_whole(path, data)
    except OSError as error:
        if not (held.is_held(error) and path.exists()):
            raise
        write_whole(stand_in, data or b"")
        return False
    with suppress(OSError):  # it is out of date, and so does no harm if it stays
        stand_in.unlink()
    return True


def _sync_folder(folder: Path) -> None:
    """Make a new name last through a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove_temporaries(folder: Path) -> None:
    """Whoever holds the lock knows that every temporary file was left by a kill."""
    with suppress(OSError):
        for path in (folder / TEMPORARY, *folder.glob(f"*/{TEMPORARY}")):
            path.unlink(missing_ok=True)


def free_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number if it needs one to be new, also where capitals make no difference."""
    names = {other.lower() for other in taken}
    stem, _, suffix = name.rpartition(".")
    free, number = name, 1
    while free.lower() in names:
        number += 1
        free = f"{stem}-{number}.{suffix}"
    return free


def free_path(path: Path) -> Path:
    return path.with_name(free_name(path.name, names_in(path.parent)))


def names_in(folder: Path) -> list[str]:
    """Sorted; none if there is no such folder."""
    try:
        return sorted(path.name for path in folder.iterdir())
    except OSError:
        return []
