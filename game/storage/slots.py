"""The saved matches: one for each slot."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.play.match import Match
from game.play.night import SLOT as NIGHT_SLOT
from game.play.night import Night
from game.play.record import MatchRecord
from game.storage import held
from game.storage.disk import names_in
from game.storage.folder import Folder
from game.storage.kind import Kind
from game.storage.nights import check_round
from game.storage.reading import FileError, MissingFileError, decode, read_newest
from game.storage.saves import SAVE, SLOTS, looks_finished, save_text
from game.storage.toml_table import TomlTable

SAVES = "saves"


def _name(slot: str) -> str:
    if slot not in SLOTS:
        raise ValueError(f"there is no slot {slot!r}")
    return f"{SAVES}/{slot}.toml"


def save_in(slot: str, night: Night | None) -> Kind[Match]:
    """What the file of a slot has to hold: its own game, a puzzle, or a round that agrees with the `night`."""

    def read(table: TomlTable) -> Match:
        match, game = SAVE.read(table), "solo" if slot == "puzzle" else slot
        if slot == NIGHT_SLOT:
            check_round(table, match, night)
        elif match.game.id != game:
            raise table.error("game", f"this is a game of {match.game.id}, in the file for one of {game}")
        return match

    return SAVE._replace(read=read)


class Slots:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[str, MatchRecord | None] = {}  # this run's changes, newest last; they go before the files
        self._finished: dict[str, bool] = {}  # of those

    def put(self, slot: str, match: Match | None) -> None:
        record = MatchRecord.of(match) if match else None
        finished = match is not None and match.outcome is not None
        self._folder.put(_name(slot), SAVE, partial(save_text, record, finished=finished) if record else None)
        self._latest.pop(slot, None)
        self._latest[slot], self._finished[slot] = record, finished

    def load(self, slot: str, kind: Kind[Match]) -> Match | None:
        if slot in self._latest:
            record = self._latest[slot]
            return record.replay() if record else None
        match = self._folder.read(_name(slot), kind)
        if match:
            match.slot = slot
        elif self._folder.path and f"{slot}.toml" in names_in(self._folder.path / SAVES):
            self._latest[slot] = None  # of no use, so no longer on offer
        return match

    def unfinished(self, kept_open: Mapping[str, str]) -> list[str]:
        """Newest first. A slot in `kept_open` counts whatever its match, and is also as new as the file named there."""
        changes = reversed(self._latest.items())
        recent = [slot for slot, record in changes if slot in kept_open or (record and not self._finished[slot])]
        root, times = self._folder.path, {}
        names = names_in(root / SAVES) if root else []
        for slot in SLOTS:
            if slot in self._latest:
                continue
            if slot in kept_open:
                times[slot] = max(_time(root / name) for name in (_name(slot), kept_open[slot])) if root else 0
            elif root and f"{slot}.toml" in names and (time := _time_if_unfinished(root / _name(slot))) is not None:
                times[slot] = time
        return recent + sorted(times, key=times.__getitem__, reverse=True)


def _time(path: Path) -> int:
    try:
        return (held.current(path) or path).stat().st_mtime_ns
    except OSError:
        return 0


def _time_if_unfinished(path: Path) -> int | None:
    """A file that cannot be read is listed too, so that loading it tells the player why."""
    try:
        return None if looks_finished(decode(read_newest(path, SAVE.limit))) else _time(path)
    except MissingFileError:
        return None
    except FileError:
        return 0
