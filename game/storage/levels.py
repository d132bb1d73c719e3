"""Solo level files, and the campaign that is made of them."""

import re
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.play.level import Level
from game.resources import ENGLISH, FIRST_LANGUAGES, LANGUAGES, LEVELS, topic
from game.rules.solo import LARGEST, PIECE, Solo, chains
from game.rules.written import RulesError
from game.storage.disk import names_in
from game.storage.drawing import DrawingError, read_drawing
from game.storage.kind import Kind, moves_text, toml_text
from game.storage.problems import PROBLEMS
from game.storage.reading import FileError
from game.storage.toml_table import TomlTable, quote

LONGEST_NAME = 500  # characters


class Entry(NamedTuple):
    """A level in a list."""

    id: str  # under which its progress is kept
    level: Level


class Chapter(NamedTuple):
    id: str
    levels: tuple[Entry, ...]


class CampaignPlace(NamedTuple):
    number: int
    chapter: str
    level: Level


def read_level(path: Path) -> Level:
    return LEVEL.from_file(path)


def parse_level(text: str) -> Level:
    return LEVEL.from_bytes(text.encode(errors="replace"))


def level_text(level: Level) -> str:
    written = (key for key in LANGUAGES if key in FIRST_LANGUAGES or level.name(key) != level.name(ENGLISH))
    names = {language: level.names[language] for language in written if language in level.names}
    if len(set(names.values())) > 1:
        name = "name = { " + ", ".join(toml_text({key: text}).strip() for key, text in names.items()) + " }\n"
    else:
        name = toml_text({"name": next(iter(names.values()), "")})
    board = 'board = """\n' + level.board.replace("/", "\n") + '\n"""\n'
    optional = {"finish": level.finish, "par": level.par, "par_proved": level.par_proved}
    rest = toml_text({key: value for key, value in optional.items() if value})
    solution = moves_text("solution", level.solution) if level.solution else ""
    return toml_text({"format": LEVEL.format}) + name + board + rest + solution


@cache
def campaign(root: Path = LEVELS) -> list[Chapter]:
    """The chapters in playing order, without any file that cannot be read. Solutions are not replayed here."""
    chapters = (Chapter(_without_number(each.name), _entries(level_files(each))) for each in chapter_folders(root))
    return [chapter for chapter in chapters if chapter.levels]


@cache
def campaign_place(level_id: str, root: Path = LEVELS) -> CampaignPlace | None:
    """Where a level's file is among the others. Only that one is read, as the whole campaign takes long."""
    files = (path for folder in chapter_folders(root) for path in level_files(folder))
    for number, path in enumerate(files, 1):
        if _without_number(path.stem) == level_id and (entries := _entries([path])):
            return CampaignPlace(number, _without_number(path.parent.name), entries[0].level)
    return None


def chapter_folders(root: Path) -> list[Path]:
    return [root / name for name in names_in(root) if name != PROBLEMS.name and (root / name).is_dir()]


def level_files(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if name.lower().endswith(".toml") and not name.startswith(".")]


def _entries(files: list[Path]) -> tuple[Entry, ...]:
    entries = []
    for path in files:
        try:
            slug, level = _without_number(path.stem), _SHIPPED.from_file(path)
        except FileError:
            continue
        translated = {code: topic(code, "levels").get(f"levels.{slug}", name) for code, name in level.names.items()}
        entries.append(Entry(slug, level._replace(names=translated)))
    return tuple(entries)


def _without_number(name: str) -> str:
    return re.sub(r"^\d+-", "", name)


def _read(table: TomlTable, *, replay: bool = True) -> Level:
    finish, steps = table.text("finish", "").strip().lower(), list(map(_jumps, table.texts("solution")))
    solution = tuple(jump for step in steps for jump in step)
    level = Level(
        board=_read_board(table, finish, solution),
        names=_read_names(table),
        finish=finish,
        par=table.number("par", low=1, high=LARGEST * LARGEST) if "par" in table else None,
        par_proved=table.flag("par_proved"),
        solution=solution,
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
        _check_solution(table, rules, steps)
    return level


def _read_names(table: TomlTable) -> dict[str, str]:
    if not isinstance(table.raw("name"), dict):
        return dict.fromkeys(LANGUAGES, table.text("name"))
    names = table.table("name").allow(LANGUAGES)
    first = names.text(next(iter(names.lower_keys()), LANGUAGES[0]))
    return {language: names.text(language, names.text(ENGLISH, first)) for language in LANGUAGES}


def _jumps(written: str) -> list[str]:
    """One entry of a solution: a jump, or a chain such as `a1-c1-e1`."""
    text = "".join(written.lower().split())
    return ["-".join(ends) for ends in pairwise(text.split("-"))] or [text]


def _read_board(table: TomlTable, finish: str, solution: tuple[str, ...]) -> str:
    try:
        solvable = partial(_solvable, finish=finish, solution=solution)
        return read_drawing(table.text("board"), by_editor="format" in table, solvable=solvable)
    except DrawingError as error:
        raise table.error("board", str(error), error.row) from None


def _solvable(board: str, finish: str, solution: tuple[str, ...]) -> bool:
    """By the given solution, or else by trying everything. Only for pieces that can never leave their line."""
    try:
        rules = Solo(board, finish)
        states = {rules.start()}
        for jump in solution:
            states = {rules.apply(state, rules.find(state, jump)) for state in states}
    except RulesError:
        return False
    while not solution and (later := {rules.apply(state, move) for state in states for move in rules.legal(state)}):
        states = later
    return any((outcome := rules.outcome(state)) and outcome.winner is not None for state in states)


def _check_solution(table: TomlTable, rules: Solo, steps: list[list[str]]) -> None:
    """`steps` has the jumps of each entry."""
    state = rules.start()
    jumps = [(entry, jump) for entry, step in enumerate(steps, 1) for jump in step]
    for number, (entry, jump) in enumerate(jumps, 1):
        try:
            state = rules.apply(state, rules.find(state, jump))
        except RulesError:
            cause = f"jump {number} of the solution, {quote(jump)}, is not possible"
            raise table.move_error("solution", entry, cause) from None
    outcome = rules.outcome(state)
    if outcome is None or outcome.winner is None:
        left = f"{state.count(0)} pieces" if state.count(0) > 1 else "the last piece off the finish"
        cause = f"the solution ends with jump {len(jumps)}, {quote(steps[-1][-1])}, which leaves {left}"
        raise table.move_error("solution", len(steps), cause)


LEVEL = Kind("level", ("name", "board", "finish", "par", "par_proved", "solution"), _read, format_optional=True)
_SHIPPED = LEVEL._replace(read=partial(_read, replay=False))
