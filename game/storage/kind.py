"""What all kinds of file share: `format`, `kind`, a size limit, and the way from a path to a value."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.storage.reading import KB, FileError, NewerFileError, decode, parse_toml, read_bytes
from game.storage.toml_table import TomlTable

SMALL, LARGE = 256 * KB, 1024 * KB
MOVES_PER_LINE = 8

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    name: str
    keys: tuple[str, ...]  # at the top level, besides `format` and `kind`
    read: Callable[[TomlTable], T]
    limit: int = SMALL
    format_optional: bool = False  # in the files that people write themselves
    format: int = 1  # the newest that this version knows

    def from_table(self, table: TomlTable) -> T:
        refuse_newer(table, self.format)
        if (found := table.text("kind", self.name).strip().lower()) != self.name:
            raise table.error("kind", f"this file's kind is {found[:20]!r}, not {self.name!r}")
        table.allow(("format", "kind", *self.keys))
        table.number("format", 1 if self.format_optional else None)
        return self.read(table)

    def from_bytes(self, data: bytes) -> T:
        return self.from_table(document(data, self.limit))

    def from_file(self, path: Path) -> T:
        with naming(path):
            return self.from_bytes(read_bytes(path, self.limit))

    def text(self, values: Mapping[str, Any]) -> str:
        return toml_text({"format": self.format, "kind": self.name, **values})


def document(data: bytes, limit: int) -> TomlTable:
    """The top table of a file that is not too large."""
    if len(data) > limit:
        raise FileError(f"the file is too large: the limit is {limit // KB} KB")
    text = decode(data)
    return TomlTable(parse_toml(text), text)


def refuse_newer(table: TomlTable, newest: int) -> None:
    if (version := table.number("format", 1, low=1)) > newest:
        cause = f"format {version} is from a newer version of Spellendoos; this one reads up to format {newest}"
        raise NewerFileError(cause, table.error("format", cause).line)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name on any refusal."""
    try:
        yield
    except FileError as error:
        error.file = path
        raise


def toml_text(values: Mapping[str, Any]) -> str:
    import tomli_w  # not needed to start the program

    return tomli_w.dumps(values)


def moves_text(key: str, moves: Sequence[str]) -> str:
    """A list of moves, several to a line. The notation needs no escapes, which makes this quick for a long game."""
    lines = ('", "'.join(moves[start : start + MOVES_PER_LINE]) for start in range(0, len(moves), MOVES_PER_LINE))
    return f"{key} = [\n" + "".join(f'    "{line}",\n' for line in lines) + "]\n"
