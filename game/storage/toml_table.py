"""Checked access to the values of a TOML table. Every refusal names the key and, where it can be found, the line."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any

from game.rules.written import QUOTED_LENGTH, quoted
from game.storage.reading import FileError, line_at

MOST = 2**63 - 1  # TOML's largest number
YEARS = range(1970, 3000)  # that every system can turn into local time


def quote(value: object) -> str:
    """A value as a message shows it: short, and on one line."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int) and abs(value) > MOST:
        return "a huge number"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return str(value).lower()


def advice(word: str, known: Collection[str]) -> str:
    """What to write instead of an unknown word."""
    from difflib import get_close_matches

    close = get_close_matches(word[:QUOTED_LENGTH].lower(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(map(repr, known))}"


class TomlTable:
    """Keys and words from fixed lists may have capitals. A getter without a default requires its key."""

    def __init__(self, values: Mapping[str, Any], source: str = "", trail: tuple[str | int, ...] = ()) -> None:
        self._values = values
        self._source = source
        self._trail = trail  # the keys and list positions that lead here
        self._spelling = {key.lower(): key for key in values}

    def __contains__(self, key: str) -> bool:
        return key in self._values or key in self._spelling

    @property
    def written_keys(self) -> list[str]:
        """The keys as they stand, for a table whose keys are data."""
        return list(self._values)

    def lower_keys(self) -> list[str]:
        """The keys in small letters, of which none may stand twice."""
        for key in self._values:
            if self._spelling[key.lower()] != key:
                raise self.error(key, f"the key {quote(key.lower())} stands twice")
        return list(self._spelling)

    def allow(self, known: Collection[str]) -> TomlTable:
        for key in self.lower_keys():
            if key not in known:
                raise self.error(key, f"unknown key {quote(self._spelling[key])}; {advice(key, known)}")
        return self

    def error(self, key: str, cause: str, at: str = "", skip: int = 0) -> FileError:
        """A refusal on the line of `key` or of the text `at` after it, passing over that text `skip` times."""
        offset = self._find((*self._trail, key) if key in self else self._trail)
        if offset is None:
            return FileError(cause)
        places = [found.start() for found in re.compile(re.escape(at)).finditer(self._source, offset)] if at else []
        return FileError(cause, line_at(self._source, places[skip] if skip < len(places) else offset))

    def move_error(self, key: str, number: int, cause: str) -> FileError:
        """A refusal on the line of one text of a list, counted from 1."""
        *before, move = self.texts(key)[:number]
        return self.error(key, cause, move, sum(text.count(move) for text in before))

    def _find(self, trail: Iterable[str | int]) -> int | None:
        """The parser keeps no places, so follow the trail through the source."""
        offset, name = None, ""
        for step in trail:
            start = self._source.rfind("\n", 0, offset or 0) + 1
            if isinstance(step, str):
                name = re.escape(step)
                pattern, skip = rf"""(?im)^(?:[^#\n]*?[\[{{,.])??[ \t]*+["']?({name})["']?[ \t]*+[=.\]]""", 0
            elif self._source[start:].partition("\n")[0].rstrip().endswith("["):  # a table on each line
                pattern, skip = r"(?m)^[ \t]*+(\{)", step
            else:  # tables under [[headings]]
                pattern, skip = rf"(?i)({name})[ \t]*+\]\]", step
            places = [found.start(1) for found in re.compile(pattern).finditer(self._source, start)]
            offset = places[skip] if skip < len(places) else offset
        return offset

    def raw(self, key: str, default: object = None) -> Any:
        if key in self:
            return self._values[key if key in self._values else self._spelling[key]]
        if default is None:
            raise self.error(key, f"the key {key!r} is missing")
        return default

    def _typed(self, key: str, default: object, expected: type, description: str) -> Any:
        value = self.raw(key, default)
        if type(value) is not expected:
            found = f"the text {quote(value)}" if isinstance(value, str) else quote(value)
            raise self.error(key, f"{quote(key)} must be {description}, not {found}")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        return str(self._typed(key, default, str, "text between quotes"))

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._typed(key, default, bool, "true or false"))

    def number(self, key: str, default: int | None = None, low: int = 0, high: int = MOST) -> int:
        description = f"a whole number from {low}" + (f" to {high}" if high < MOST else " up")
        value: int = self._typed(key, default, int, description)
        if not low <= value <= high:
            raise self.error(key, f"{quote(key)} must be {description}, not {quote(value)}")
        return value

    def moment(self, key: str) -> datetime:
        value = self.raw(key)
        if not (isinstance(value, datetime) and value.tzinfo and value.year in YEARS):
            form = f"a date from {YEARS[0]} to {YEARS[-1]} with a time and a zone, as 2025-12-31 19:30:00+01:00"
            raise self.error(key, f"{key!r} must be {form} without quotes, not {quote(value)}")
        return value

    def word(self, key: str, known: Collection[str], default: str | None = None) -> str:
        return self._known(key, self.text(key, default), known)

    def _known(self, key: str, written: str, known: Collection[str]) -> str:
        word = written.strip().lower()
        if word not in known:
            raise self.error(key, f"{quote(key)} cannot be {quote(written)}; {advice(word, known)}", written)
        return word

    def _list(self, key: str, expected: type, description: str) -> list[Any]:
        values: list[Any] = self._typed(key, [], list, f"a list of {description} between [ and ]")
        for value in values:
            if type(value) is not expected:
                raise self.error(key, f"{quote(key)} must hold {description}, not {quote(value)}")
        return values

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(self._list(key, str, "texts"))

    def words(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(self._known(key, written, known) for written in self.texts(key))

    def numbers(self, key: str, low: int, high: int) -> tuple[int, ...]:
        values = self._list(key, int, "whole numbers")
        if not all(low <= value <= high for value in values):
            raise self.error(key, f"{quote(key)} must hold numbers from {low} to {high}")
        return tuple(values)

    def table(self, key: str) -> TomlTable:
        return TomlTable(self._typed(key, {}, dict, "a table"), self._source, (*self._trail, key))

    def tables(self, key: str, known: Collection[str]) -> list[TomlTable]:
        """A list of tables that have only the `known` keys."""
        rows = enumerate(self._list(key, dict, "tables"))
        return [TomlTable(values, self._source, (*self._trail, key, index)).allow(known) for index, values in rows]

    def text_table(self, key: str) -> dict[str, str]:
        """A table of texts under keys that are data."""
        table = self.table(key)
        return {name: table.text(name) for name in table.written_keys}

    def count_table(self, key: str) -> dict[str, int]:
        table = self.table(key)
        return {name: table.number(name) for name in table.lower_keys()}
