"""Every finished match with a person in it, as a save of its own that is written once.

There is no index to fall out of step. A file's context says when it ended, who played and in which places, so a list
of thousands needs neither the TOML parser nor the rules.
"""

from __future__ import annotations

import hashlib
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.play.handicap import any_handicap
from game.play.match import LEVELS, Match, Player
from game.play.places import places
from game.play.record import MatchRecord
from game.rules.catalog import GAMES
from game.storage.disk import names_in
from game.storage.folder import Folder
from game.storage.saves import SAVE, save_text
from game.storage.toml_table import YEARS

HISTORY = "history"
READING_A_FRAME = 0.008  # seconds
_RIVALS = {f"level-{level}": level for level in LEVELS}
_GAME = re.compile(rb'\Aformat = [12]\nkind = "save"\ngame = "([a-z-]+)"\n')
_HANDICAPS = re.compile(rb"\n(?:\[\[)?handicaps\b")
_SUMMARY = re.compile(rb'\nended = "([-+:T0-9]+)"\npeople = "([-a-z0-9 ]+)"\nplaces = "([1-6](?: [1-6])*)"\n')


class PastMatch(NamedTuple):
    file: str
    game: str
    ended: datetime
    seats: tuple[str | int, ...]  # a profile's id, or a rival's level
    places: tuple[int, ...]
    handicap: bool = False

    @classmethod
    def written(cls, file: str, game: str, ended: str, people: str, ranks: str) -> PastMatch:
        """Raises ValueError for words that make no sense."""
        seats = tuple(_RIVALS.get(word, word) for word in people.split())
        past = cls(file, game, datetime.fromisoformat(ended), seats, tuple(map(int, ranks.split())))
        if game not in GAMES or not past.ended.tzinfo or past.ended.year not in YEARS:
            raise ValueError("no game or no date")
        if not len(seats) == len(past.places) in GAMES[game].player_counts:
            raise ValueError("not a place for each seat")
        return past


class History:
    def __init__(self, folder: Folder, id_of: Callable[[Player], str]) -> None:
        self._folder, self._id_of = folder, id_of
        self._listed: dict[str, PastMatch | None] = {}  # by file; None for one that is of no use
        self._unread: list[str] = []
        self._unwritten: dict[str, MatchRecord] = {}  # the writer's thread takes them out: walk only a copy

    def add(self, match: Match) -> None:
        """A match's first result stands."""
        mark, ended = _mark(match), datetime.now(UTC).replace(microsecond=0)
        waiting = any(file.endswith(mark) for file in self._unwritten.copy())
        if waiting or not any(player.human for player in match.players):
            return
        file, summary = f"{ended.astimezone():%Y-%m-%d-%H%M%S}-{match.game.id}{mark}", self._summary(match, ended)
        record = MatchRecord.of(match)
        extra = {key: text for key, text in record.extra.items() if key not in summary}
        self._unwritten[file] = record._replace(undone=(), extra=extra | summary)
        self._folder.later(f"{HISTORY}/{file}", partial(self._write, mark), delay=0)

    def _summary(self, match: Match, ended: datetime) -> dict[str, str]:
        people = (self._id_of(player) if player.human else f"level-{player.level}" for player in match.players)
        return {"ended": ended.isoformat(), "people": " ".join(people), "places": " ".join(map(str, places(match)))}

    def _write(self, mark: str, path: Path) -> None:
        if not any(name.endswith(mark) for name in names_in(path.parent)):
            self._folder.write(path, SAVE, save_text(self._unwritten[path.name], finished=True), once=True)
        del self._unwritten[path.name]

    def look(self) -> None:
        """See which files there are now. `read_on` reads the new ones."""
        unwritten = self._unwritten.copy()
        on_disk = names_in(self._folder.path / HISTORY) if self._folder.path else []
        files = {name for name in on_disk if name.endswith(".toml")}
        self._listed = {file: past for file, past in self._listed.items() if file in files}
        self._unread = sorted(files - self._listed.keys())
        for file, record in unwritten.items():
            if not any(name.endswith(file[file.rindex("-") :]) for name in files):
                words = (record.extra[key] for key in ("ended", "people", "places"))
                past = PastMatch.written(file, record.game, *words)
                self._listed[file] = past._replace(handicap=any_handicap(record.handicaps))

    @property
    def complete(self) -> bool:
        return not self._unread

    def read_on(self, seconds: float = READING_A_FRAME) -> None:
        """Newest first, and no longer than this, so that a slow disk holds up no page."""
        deadline = time.monotonic() + seconds
        while self._unread:
            file = self._unread.pop()
            self._listed[file] = self._skim(file) or self._read_whole(file)
            if time.monotonic() > deadline:
                return

    @property
    def matches(self) -> list[PastMatch]:
        """Those read so far, newest first."""
        return sorted(filter(None, self._listed.values()), key=lambda past: past.ended, reverse=True)

    def _skim(self, file: str) -> PastMatch | None:
        """For a file as it was written here."""
        with suppress(OSError, ValueError):
            data = _small_file(f"{self._folder.path}/{HISTORY}/{file}")
            if (game := _GAME.match(data)) and (summary := _SUMMARY.match(data, max(0, data.rfind(b"\nended = ")))):
                past = PastMatch.written(file, game[1].decode(), *(words.decode() for words in summary.groups()))
                return past._replace(handicap=bool(_HANDICAPS.search(data)))
        return None

    def _read_whole(self, file: str) -> PastMatch | None:
        """For one that was edited, or put here by hand: without a summary it goes by its players' names."""
        match = self.load(file)
        if match is None or match.outcome is None:
            return None
        summary = self._summary(match, match.begun or self._changed_at(file))
        try:
            past = PastMatch.written(file, match.game.id, *(match.context.get(key, summary[key]) for key in summary))
        except ValueError:
            past = PastMatch.written(file, match.game.id, *summary.values())
        return past._replace(handicap=any_handicap(match.handicaps))

    def _changed_at(self, file: str) -> datetime:
        with suppress(OSError, OverflowError, ValueError):
            changed = datetime.fromtimestamp(Path(f"{self._folder.path}/{HISTORY}/{file}").stat().st_mtime, UTC)
            if changed.year in YEARS:
                return changed
        return datetime.now(UTC)

    def load(self, file: str) -> Match | None:
        """If it cannot be read, the player is told why."""
        if record := self._unwritten.get(file):
            return record.replay()
        return self._folder.read(f"{HISTORY}/{file}", SAVE, once=True)


def _small_file(path: str) -> bytes:
    """Empty for anything but a plain file within the limit. This takes half the time of `reading.read_bytes`."""
    found = os.stat(path)  # noqa: PTH116
    if not stat.S_ISREG(found.st_mode) or found.st_size > SAVE.limit:
        return b""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.readall()


def _mark(match: Match) -> str:
    """The end of its file's name. A save's id may be any text."""
    return f"-{hashlib.sha256(match.id.encode(errors='replace')).hexdigest()[:16]}.toml"
