"""The levels in the player's own folder."""

import re
import unicodedata
from functools import partial
from pathlib import Path

from game.play.level import Level
from game.storage import held
from game.storage.disk import free_name, free_path, names_in
from game.storage.folder import BAD_LEVEL, NEWER, Folder
from game.storage.levels import LEVEL, Entry, level_files, level_text, read_level
from game.storage.reading import FileError, NewerFileError

OWN = "levels"
LONGEST_STEM = 40
_WINDOWS_DEVICE = r"con|prn|aux|nul|(com|lpt)\d"


def _file_name(level: Level) -> str:
    """A name that is safe on every system."""
    title = unicodedata.normalize("NFKD", next(iter(level.names.values()), "")).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:LONGEST_STEM].rstrip("-") or "level"
    return f"{stem}-level.toml" if re.fullmatch(_WINDOWS_DEVICE, stem) else f"{stem}.toml"


class OwnLevels:
    """A level's id is its file's name within the data folder, such as `levels/kruis.toml`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._changes: dict[str, Level | None] = {}  # this run's
        self._written: dict[str, Level | None] = {}  # those that reached the disk, where the file counts again
        self._new: set[str] = set()  # those that have no file yet

    def entries(self) -> list[Entry]:
        """A file that cannot be read is told, and left where its author put it."""
        written = self._written.copy()
        levels = {key: level for key, level in self._changes.items() if written.get(key, False) is not level}
        for path in level_files(self._folder.path / OWN) if self._folder.path else ():
            if (key := f"{OWN}/{path.name}") not in levels and (newest := held.current(path)):
                try:
                    levels[key] = read_level(newest)
                except FileError as error:
                    self._folder.tell(NEWER if isinstance(error, NewerFileError) else BAD_LEVEL, key)
        return [Entry(key, level) for key, level in sorted(levels.items()) if level]

    def add(self, level: Level) -> Entry:
        on_disk = names_in(self._folder.path / OWN) if self._folder.path else []
        key = f"{OWN}/{free_name(_file_name(level), on_disk + [Path(key).name for key in self._changes])}"
        self._new.add(key)
        self.replace(key, level)
        return Entry(key, level)

    def replace(self, key: str, level: Level | None) -> None:
        """With None, delete it."""
        if key != f"{OWN}/{Path(key).name}":
            raise ValueError(f"{key!r} is not one of the player's own levels")
        self._changes[key] = level
        self._folder.later(key, partial(self._write, key, level), delay=0)

    def _write(self, key: str, level: Level | None, path: Path) -> None:
        if key in self._new:
            path = free_path(path)  # someone else may have taken the name since it was chosen
        self._folder.inspect(path, LEVEL)
        self._folder.write(path, LEVEL, level_text(level) if level else None)
        self._new.discard(key)
        self._written[key] = level
