"""The best results of Solo levels and daily puzzles, in a file for each person; and likewise those of problems."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from functools import reduce
from types import MappingProxyType
from typing import Any, NamedTuple

from game.play.profile import GUEST
from game.storage.folder import Folder, Shared
from game.storage.kind import LARGE, Kind
from game.storage.toml_table import TomlTable, quote

PERSONAL, SOLVED = "progress", "solved"  # the folders: of Solo, and of the problems


class Best(NamedTuple):
    """Each star is a fact of its own, and may have been earned in a different attempt."""

    solved: bool = False
    without_hints: bool = False
    within_par: bool = False
    moves: int | None = None  # the fewest

    @classmethod
    def of(cls, moves: int, hints_used: int, within_par: bool) -> Best:
        return cls(True, not hints_used, bool(within_par), moves)

    @property
    def stars(self) -> int:
        return self.solved + self.without_hints + self.within_par

    def plus(self, other: Best) -> Best:
        return Best(
            self.solved or other.solved,
            self.without_hints or other.without_hints,
            self.within_par or other.within_par,
            min((best.moves for best in (self, other) if best.moves is not None), default=None),
        )


class Progress(NamedTuple):
    levels: Mapping[str, Best] = MappingProxyType({})  # the solved ones, by level id
    dailies: Mapping[date, Best] = MappingProxyType({})

    def best(self, level_id: str) -> Best:
        return self.levels.get(level_id, Best())

    def daily(self, day: date) -> Best:
        return self.dailies.get(day, Best())

    @property
    def stars(self) -> int:
        return sum(best.stars for best in (*self.levels.values(), *self.dailies.values()))

    def streak(self, today: date) -> int:
        """Days in a row with the daily puzzle solved. Today's can still be done, so it breaks no streak."""
        solved = {day.toordinal() for day in self.dailies}
        last = today.toordinal() if today in self.dailies else today.toordinal() - 1
        length = 0
        while last - length in solved:
            length += 1
        return length

    def with_level(self, level_id: str, result: Best) -> Progress:
        return self._replace(levels={**self.levels, level_id: self.best(level_id).plus(result)})

    def without_level(self, level_id: str) -> Progress:
        return self._replace(levels={key: best for key, best in self.levels.items() if key != level_id})

    def with_daily(self, day: date, result: Best) -> Progress:
        return self._replace(dailies={**self.dailies, day: self.daily(day).plus(result)})

    def plus(self, other: Progress) -> Progress:
        levels = {level_id: self.best(level_id).plus(best) for level_id, best in other.levels.items()}
        dailies = {day: self.daily(day).plus(best) for day, best in other.dailies.items()}
        return Progress({**self.levels, **levels}, {**self.dailies, **dailies})


_RESULT_KEYS = ("moves", "without_hints", "within_par")


def _read_best(row: TomlTable) -> Best:
    return Best(True, row.flag("without_hints"), row.flag("within_par"), row.number("moves"))


def _read_day(row: TomlTable) -> date:
    day = row.raw("date")
    if type(day) is not date:
        raise row.error("date", f"'date' must be written as 2025-12-31, without quotes, not as {quote(day)}")
    return day


def _read(table: TomlTable) -> Progress:
    return Progress(
        {row.text("id"): _read_best(row) for row in table.tables("levels", ("id", *_RESULT_KEYS))},
        {_read_day(row): _read_best(row) for row in table.tables("dailies", ("date", *_RESULT_KEYS))},
    )


def _row(best: Best) -> dict[str, Any]:
    return {key: getattr(best, key) for key in _RESULT_KEYS}


def progress_values(progress: Progress) -> dict[str, Any]:
    return {
        "levels": [{"id": level_id, **_row(best)} for level_id, best in progress.levels.items()],
        "dailies": [{"date": day, **_row(best)} for day, best in sorted(progress.dailies.items())],
    }


PROGRESS = Kind("progress", ("levels", "dailies"), _read, LARGE)


class ProgressFiles:
    """The files of one of the two folders, by their names. Each is read on first use."""

    def __init__(self, folder: Folder, within: str) -> None:
        self._folder, self._within = folder, within
        self._files: dict[str, Shared[Progress]] = {}
        self._sum: tuple[list[Progress], Progress] = [], Progress()  # the last that was asked for, with its parts

    def _path(self, name: str) -> str:
        """The guest's first file of Solo is the one of version 1.0.0."""
        return f"{PROGRESS.name}.toml" if (self._within, name) == (PERSONAL, GUEST) else f"{self._within}/{name}.toml"

    def file(self, name: str) -> Shared[Progress]:
        if name not in self._files:
            self._files[name] = Shared(self._folder, PROGRESS, Progress(), progress_values, self._path(name))
        return self._files[name]

    def together(self, names: Iterable[str]) -> Progress:
        if (parts := [self.file(name).value for name in names]) != self._sum[0]:
            self._sum = parts, reduce(Progress.plus, parts)
        return self._sum[1]

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self._folder.put(self._path(name), PROGRESS, None)
