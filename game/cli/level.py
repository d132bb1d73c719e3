"""Level files that are named on the command line."""

from pathlib import Path

from game.cli.flags import UsageError
from game.modes.puzzles import loose_puzzle, match_for
from game.play.match import Match
from game.storage.levels import read_level
from game.storage.reading import FileError


def level_match(path: Path) -> Match:
    try:
        level = read_level(path)
    except FileError as error:
        raise UsageError(str(error)) from error
    return match_for(loose_puzzle(level))
