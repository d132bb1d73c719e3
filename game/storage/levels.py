"""Solo level files, and the campaign that is made of them."""

from __future__ import annotations

import re
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from game.play.level import Level
from game.resources import LANGUAGES, LEVELS
from game.rules.solo import FREE, LARGEST, NO_POINT, PIECE, Solo, chains
from game.rules.written import RulesError
from game.storage.disk import names_in
from game.storage.kind import FORMAT, Kind, moves_text, toml_text
from game.storage.reading import FileError
from game.storage.table import Table, quote

TAB_WIDTHS = (4, 8, 2)
LONGEST_NAME = 500  # characters


class Entry(NamedTuple):
    """A level in a list."""

    id: str  # under which its progress is kept
    level: Level


class Chapter(NamedTuple):
    id: str
    levels: tuple[Entry, ...]


def read_level(path: Path) -> Level:
    return LEVEL.from_file(path)


def parse_level(text: str) -> Level:
    return LEVEL.from_bytes(text.encode(errors="replace"))


def level_text(level: Level) -> str:
    names = {language: level.names[language] for language in LANGUAGES if language in level.names}
    if len(set(names.values())) > 1:
        name = "name = { " + ", ".join(toml_text({key: text}).strip() for key, text in names.items()) + " }\n"
    else:
        name = toml_text({"name": next(iter(names.values()), "")})
    board = 'board = """\n' + level.board.replace("/", "\n") + '\n"""\n'
    optional = {"finish": level.finish, "par": level.par, "par_proved": level.par_proved}
    rest = toml_text({key: value for key, value in optional.items() if value})
    solution = moves_text("solution", level.solution) if level.solution else ""
    return toml_text({"format": FORMAT}) + name + board + rest + solution


@cache
def campaign(root: Path = LEVELS) -> list[Chapter]:
    """The chapters in playing order, without any file that cannot be read. Solutions are not replayed here."""
    chapters = (Chapter(_without_number(name), _entries(root / name)) for name in names_in(root))
    return [chapter for chapter in chapters if chapter.levels]


def level_files(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if name.lower().endswith(".toml") and not name.startswith(".")]


def _entries(folder: Path) -> tuple[Entry, ...]:
    entries = []
    for path in level_files(folder):
        try:
            entries.append(Entry(_without_number(path.stem), _SHIPPED.from_file(path)))
        except FileError:
            continue
    return tuple(entries)


def _without_number(name: str) -> str:
    return re.sub(r"^\d+-", "", name)


def _read(table: Table, *, replay: bool = True) -> Level:
    level = Level(
        board=_read_board(table),
        names=_read_names(table),
        finish=table.text("finish", "").strip().lower(),
        par=table.number("par", low=1, high=LARGEST * LARGEST) if "par" in table else None,
        par_proved=table.flag("par_proved"),
        solution=tuple("".join(jump.lower().split()) for jump in table.texts("solution")),
    )
    if level.par_proved and level.par is None:
        raise table.error("par_proved", "'par_proved' needs a 'par'")
    if level.par_proved and level.solution and (moves := chains(level.solution)) < (level.par or 0):
        raise table.error("par_proved", f"a par of {level.par} cannot be the best: the solution takes only {moves}")
    if max(map(len, level.names.values())) > LONGEST_NAME:
        raise table.error("name", f"the name is longer than {LONGEST_NAME} characters")
    try:
        rules = level.rules()
    except RulesError as error:
        raise table.error("finish" if PIECE in level.board else "board", str(error)[:200]) from None
    if replay and level.solution:
        _check_solution(table, rules, level.solution)
    return level


def _read_names(table: Table) -> dict[str, str]:
    if not isinstance(table.raw("name"), dict):
        return dict.fromkeys(LANGUAGES, table.text("name"))
    names = table.table("name").allow(LANGUAGES)
    fallback = names.text(next(iter(names.lower_keys()), LANGUAGES[0]))
    return {language: names.text(language, fallback) for language in LANGUAGES}


def _read_board(table: Table) -> str:
    written = "\n".join(row.rstrip() for row in table.text("board").replace("\xa0", " ").split("\n"))
    lines = written.strip("\n").split("\n")
    if len(lines) > LARGEST:
        raise table.error("board", f"the board has {len(lines)} rows; a board is at most {LARGEST} x {LARGEST}")
    rows = _without_indent(lines)
    for row in rows:
        if unknown := next((mark for mark in row if mark.lower() not in (PIECE, FREE, NO_POINT, " ")), None):
            legend = f"{PIECE!r} is a piece, {FREE!r} a free point, {NO_POINT!r} or a space no point"
            raise table.error("board", f"the board has the unknown mark {unknown!r}; {legend}", row)
        if len(row) > LARGEST:
            cause = f"the board has {len(row)} columns; a board is at most {LARGEST} x {LARGEST}"
            raise table.error("board", cause, row)
    width = max(map(len, rows))
    return "/".join(row.lower().ljust(width).replace(" ", NO_POINT) for row in rows)


def _without_indent(rows: list[str]) -> list[str]:
    """Only what all rows share is an indent: any further space is a place without a point."""
    indents = {_indent(row) for row in rows if row}
    if any(len({indent.expandtabs(width) for indent in indents}) == 1 for width in TAB_WIDTHS):
        return [row.lstrip(" \t") for row in rows]  # tabs may stand for spaces where all rows line up
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*indents, strict=False))))
    return [row[shared:] for row in rows]


def _indent(row: str) -> str:
    return row[: len(row) - len(row.lstrip(" \t"))]


def _check_solution(table: Table, rules: Solo, jumps: tuple[str, ...]) -> None:
    state = rules.start()
    for number, jump in enumerate(jumps, 1):
        try:
            state = rules.apply(state, rules.find(state, jump))
        except RulesError:
            cause = f"jump {number} of the solution, {quote(jump)}, is not possible"
            raise table.move_error("solution", number, cause) from None
    outcome = rules.outcome(state)
    if outcome is None or outcome.winner is None:
        left = f"{state.count(0)} pieces" if state.count(0) > 1 else "the last piece off the finish"
        cause = f"the solution ends with jump {len(jumps)}, {quote(jumps[-1])}, which leaves {left}"
        raise table.move_error("solution", len(jumps), cause)


LEVEL = Kind("level", ("name", "board", "finish", "par", "par_proved", "solution"), _read, format_optional=True)
_SHIPPED = LEVEL._replace(read=partial(_read, replay=False))
