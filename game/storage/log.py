"""The log of faults: what went wrong, and the game in which it did."""

import time
from contextlib import suppress
from pathlib import Path

from game.play.match import Match
from game.play.record import MatchRecord
from game.storage.kind import SMALL
from game.storage.saves import save_text

LOG, OLDER_LOG = "faults.log", "faults.old.log"
LOG_LIMIT = SMALL  # of each of the two
PART_LIMIT = LOG_LIMIT // 4  # of a traceback, and of a record


def log_fault(folder: Path | None, error: BaseException | str, match: Match | None = None) -> bool:
    """Log a traceback or a line, and the match as the text of a save. This never raises: False if it failed."""
    if folder is None:
        return False
    with suppress(Exception):
        entry = _entry(error, match)
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / LOG
        if path.exists() and (not path.is_file() or path.stat().st_size + len(entry) > LOG_LIMIT):
            with suppress(PermissionError):  # it is open in another program, and grows until that lets go
                path.replace(folder / OLDER_LOG)
        with path.open("ab") as file:
            file.write(entry)
        return True
    return False


def _entry(error: BaseException | str, match: Match | None) -> bytes:
    import traceback

    what = f"{error}\n" if isinstance(error, str) else "".join(traceback.format_exception(error))
    parts = [time.strftime("=== %Y-%m-%d %H:%M:%S ===\n"), what]
    if match:
        with suppress(Exception):  # the match may be what is broken
            parts.append("--- the game, as a save ---\n" + save_text(MatchRecord.of(match), finished=False))
    return b"".join(_shortened(part.encode(errors="backslashreplace")) for part in parts) + b"\n"


def _shortened(part: bytes) -> bytes:
    half = PART_LIMIT // 2
    return part if len(part) <= PART_LIMIT else part[:half] + b"\n[...]\n" + part[-half:]
