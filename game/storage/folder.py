"""The data folder, and what happens to a file that is damaged, too new or cannot be written."""

import errno
import os
import threading
import time
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.storage import disk, held
from game.storage.kind import Kind
from game.storage.log import log_fault
from game.storage.reading import FileError, MissingFileError, NewerFileError, UnreadableFileError, read_newest
from game.storage.writer import SOON, Writer

DAMAGED, NEWER, UNREADABLE = "storage.damaged", "storage.newer", "storage.unreadable"
UNWRITABLE, LOCKED, BLOCKED = "storage.unwritable", "storage.locked", "storage.blocked"
BAD_LEVEL, HELD = "storage.bad_level", "storage.held"
_IN_THE_WAY = (errno.EEXIST, errno.ENOTDIR, errno.EISDIR, errno.ENXIO)  # a file for a folder, or the other way round

T = TypeVar("T")


class FileNotice(NamedTuple):
    key: str  # into the texts, which have the blanks {file} and {n}
    file: str  # its name within the data folder
    n: int = 1  # how many files this is about; `file` is the first


class Folder:
    """Files by their name within the folder. Without a path nothing is read or written.

    `read`, `put` and `later` are for the game's thread; `inspect` and `write` are for jobs, which hold the lock.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.writer = Writer()
        self._notices: list[FileNotice] = []
        self._told: set[Hashable] = set()
        self._telling = threading.Lock()
        self._seen: dict[Path, bytes] = {}  # as last read or written, so that a job need not parse it again
        self._tidied = False
        self._locked_out = False  # the last job did not get the lock
        self.failing = False  # the last write did not succeed

    def tell(self, key: str, name: str) -> None:
        """Once for each file; for a disk that takes no writes, once in all."""
        topic = key if key in (UNWRITABLE, LOCKED, BLOCKED, HELD) else (key, name)
        with self._telling:
            if topic not in self._told:
                self._told.add(topic)
                self._notices.append(FileNotice(key, name))

    def take_notices(self) -> list[FileNotice]:
        """One for each cause, however many files it has struck."""
        with self._telling:
            notices, self._notices = self._notices, []
        causes: dict[str, list[FileNotice]] = {}
        for notice in notices:
            causes.setdefault(notice.key, []).append(notice)
        return [alike[0]._replace(n=len(alike)) for alike in causes.values()]

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path or "").as_posix()

    def _refused(self, path: Path, error: FileError) -> bool:
        """Tell the player. True if the file is damaged, rather than one to leave alone."""
        key = {NewerFileError: NEWER, UnreadableFileError: UNREADABLE}.get(type(error), DAMAGED)
        self.tell(key, self._name(path))
        return key == DAMAGED

    def read(self, name: str, kind: Kind[T], *, once: bool = False) -> T | None:
        """What a file holds, or None if it is missing or of no use. With `once` it is not noted as seen."""
        if self.path is None:
            return None
        path = self.path / name
        try:
            data = read_newest(path, kind.limit)
            value = kind.from_bytes(data)
        except MissingFileError:
            return None
        except FileError as error:
            if self._refused(path, error):
                self.later(name, partial(self.inspect, kind=kind), topic=f"set aside {name}", delay=0)
            return None
        if not once:
            self._seen[path] = data
        return value

    def inspect(self, path: Path, kind: Kind[T]) -> T | None:
        """Look at a file before replacing it, and give what it holds if someone else wrote that.

        A damaged file is set aside. One that must be left alone ends the job. One that another program keeps even
        from being read is taken to be as it was last seen.
        """
        try:
            data = read_newest(path, kind.limit)
            return None if data == self._seen.get(path) else kind.from_bytes(data)
        except MissingFileError:
            return None
        except FileError as error:
            if held.is_held(error.__cause__) and path in self._seen:
                return None
            if not self._refused(path, error):
                raise
            damaged = held.current(path) or path
            held.patiently(partial(damaged.rename, disk.free_path(path.with_name(f"{path.name}.damaged"))))
            return None

    def write(self, path: Path, kind: Kind[T], text: str | None, *, once: bool = False) -> None:
        """Replace a file that has been inspected or, with None, remove it."""
        data = None if text is None else text.encode(errors="replace")
        if data and len(data) > kind.limit:
            raise OSError(errno.EFBIG, "the file would be too large to read back")
        if not disk.put_in_place(path, data):
            self.writer.submit("catch up", self._catch_up)
        if data and not once:
            self._seen[path] = data

    def _catch_up(self) -> bool:
        """Nothing is lost while this fails, so the player is not told."""
        assert self.path
        with suppress(OSError), disk.locked(self.path, patient=False):
            return held.catch_up(self.path)
        return False

    def put(self, name: str, kind: Kind[T], text: Callable[[], str] | None) -> None:
        """Replace or remove a file in the background. It bears the time of this call, not of the write."""
        now = time.time_ns()

        def job(path: Path) -> None:
            self.inspect(path, kind)
            self.write(path, kind, text() if text else None)
            with suppress(OSError):
                os.utime(held.current(path) or path, ns=(now, now))

        self.later(name, job)

    def later(self, name: str, job: Callable[[Path], object], *, topic: str = "", delay: float = SOON) -> None:
        """Run a job on a file's path in the background, instead of any waiting job on that file or `topic`."""
        if self.path:
            self.writer.submit(topic or name, partial(self._run, self.path, name, job), delay)

    def _run(self, root: Path, name: str, job: Callable[[Path], object]) -> bool:
        """A lock that was waited for in vain is not waited for by every job after it: they would hold up the end."""
        try:
            with disk.locked(root, patient=not self._locked_out), suppress(NewerFileError):
                self._locked_out = False
                if not self._tidied:
                    self._tidied = True
                    disk.remove_temporaries(root)
                    held.catch_up(root)
                job(root / name)
        except UnreadableFileError:
            return False
        except Exception as error:  # the thread must live on, whatever happens
            if not isinstance(error, OSError):
                log_fault(root, error, None)
            self.failing, self._locked_out = True, isinstance(error, disk.LockedError)
            self.tell(*_why_unwritten(error, name))
            return False
        self.failing = False
        return True


def _why_unwritten(error: Exception, name: str) -> tuple[str, str]:
    """The cause for the player, and the file that it is about."""
    if isinstance(error, disk.LockedError):
        return LOCKED, disk.LOCK_FILE
    if held.is_held(error):
        return HELD, name
    if isinstance(error, OSError) and error.errno in _IN_THE_WAY and error.filename:
        return BLOCKED, Path(error.filename).name
    return UNWRITABLE, name


class Shared(Generic[T]):
    """An immutable value in a file that other copies of the program change too. It is read on first use.

    A change is a function from value to value. It is applied at once in memory, and again in the background to
    whatever the file holds by then, so that nobody's changes are lost.
    """

    def __init__(
        self, folder: Folder, kind: Kind[T], empty: T, values: Callable[[T], Mapping[str, Any]], name: str = ""
    ) -> None:
        self._folder, self._kind, self._values = folder, kind, values
        self._name = name or f"{kind.name}.toml"
        self._stored = empty  # as the file was last seen
        self._value: T | None = None
        self._unwritten: dict[Hashable, Callable[[T], T]] = {}
        self._mutex = threading.Lock()  # the writer never holds it while it waits for the disk

    @property
    def value(self) -> T:
        return self.load() if self._value is None else self._value

    def load(self) -> T:
        self._value = self._stored = self._folder.read(self._name, self._kind) or self._stored
        return self._value

    def refresh(self) -> None:
        """See what other copies have written. Only for values whose changes do no harm when they are applied twice."""
        with self._mutex:
            changes = dict(self._unwritten)
        if found := self._folder.read(self._name, self._kind, once=True):
            self._value = _apply(changes, found)

    def change(self, change: Callable[[T], T], *, topic: Hashable = None, delay: float = SOON) -> None:
        """A change with a `topic` must include all earlier ones on that topic, as it takes their place."""
        with self._mutex:
            self._value = change(self.value)
            if self._folder.path:
                self._unwritten[topic or object()] = change
        self._folder.later(self._name, self._merge, delay=delay)

    def _merge(self, path: Path) -> None:
        with self._mutex:
            changes = dict(self._unwritten)
        if not changes:
            return
        found = self._folder.inspect(path, self._kind)
        merged = _apply(changes, self._stored if found is None else found)
        self._folder.write(path, self._kind, self._kind.text(self._values(merged)))
        with self._mutex:
            self._unwritten = {key: change for key, change in self._unwritten.items() if changes.get(key) is not change}
            self._stored, self._value = merged, _apply(self._unwritten, merged)


def _apply(changes: Mapping[Hashable, Callable[[T], T]], start: T) -> T:
    return reduce(lambda value, change: change(value), changes.values(), start)
