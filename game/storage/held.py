"""Files that another program has open, as virus scanners and backups do. Windows will not replace or remove those.

Most let go within a moment. If one does not, the file's new text waits beside it in a *stand-in*, which readers take
in its place. An empty stand-in says that the file is to go.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

POSSIBLE = sys.platform == "win32"
TRIES, PAUSE = 10, 0.05  # seconds between two
STAND_IN = ".waiting"

T = TypeVar("T")


def is_held(error: BaseException | None) -> bool:
    return POSSIBLE and isinstance(error, PermissionError)


def patiently(action: Callable[[], T]) -> T:
    """Do something to a file, and try again for a moment while it is held."""
    for _ in range(TRIES - 1):
        try:
            return action()
        except OSError as error:
            if not is_held(error):
                raise
        time.sleep(PAUSE)
    return action()


def stand_in(path: Path) -> Path:
    return path.with_name(path.name + STAND_IN)


def current(path: Path) -> Path | None:
    """Where a file's newest text is; None if it is to go. A stand-in that is older than its file does not count."""
    try:
        waiting = stand_in(path).stat()
    except OSError:
        return path
    with suppress(OSError):
        if path.stat().st_mtime_ns > waiting.st_mtime_ns:
            return path
    return stand_in(path) if waiting.st_size else None


def catch_up(folder: Path) -> bool:
    """Put the stand-ins in their files' places. False if one still has to wait. Hold the lock."""
    done = True
    for waiting in (*folder.glob(f"*.toml{STAND_IN}"), *folder.glob(f"*/*.toml{STAND_IN}")):
        path = waiting.with_suffix("")
        try:
            newest = current(path)
            if newest == waiting:
                waiting.replace(path)
                continue
            if newest is None:
                path.unlink(missing_ok=True)
            waiting.unlink()
        except OSError:
            done = False
    return done
