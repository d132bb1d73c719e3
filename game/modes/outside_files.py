"""A level, a save or a PDN file from anywhere, and what it becomes in this box. The file itself is only read."""

from pathlib import Path
from typing import TypeAlias

from game.modes.puzzles import SLOT as PUZZLE_SLOT
from game.modes.puzzles import SOLO, loose_puzzle, match_for, puzzle_of, resumed_or_new, slot_of
from game.play.level import Level
from game.play.match import Match
from game.play.night import SLOT as NIGHT_SLOT
from game.play.purpose import Source
from game.play.record import MatchRecord
from game.storage.pdn_files import PdnFile, is_pdn, read_pdn
from game.storage.reading import FileError
from game.storage.recognise import read_any
from game.storage.store import Store

Playable: TypeAlias = Level | Match | PdnFile


class ForeignFileError(FileError):
    """A file that has nothing to do with the box."""


class NothingToPlayError(FileError):
    """A file of the box, but of another kind."""


def read_playable(path: Path) -> Playable:
    """Any name will do for a file that reads. Of one that does not, only a TOML file is worth explaining."""
    if is_pdn(path):
        return read_pdn(path)
    try:
        kind, value = read_any(path)
    except FileError as error:
        if type(error) is FileError and ".toml" not in path.name.lower():
            raise ForeignFileError("this is not a level or a save of Spellendoos, nor a PDN file", file=path) from None
        raise
    if not isinstance(value, Level | Match):
        raise NothingToPlayError(f"this file's kind is {kind.name!r}: only a level or a save can be opened", file=path)
    return value


def match_to_open(store: Store, found: Level | Match) -> Match:
    """A level goes on where it was left. A save gets the slot that its game has here, whichever it names."""
    if isinstance(found, Level):
        return resumed_or_new(store, loose_puzzle(found))
    match = MatchRecord.of(found).replay()
    if match.slot == NIGHT_SLOT and _is_stored(store, match):
        return match
    if match.game is SOLO:
        _place_puzzle(store, match)
    else:
        match.slot, match.purpose = match.game.id, None
    return match


def _place_puzzle(store: Store, match: Match) -> None:
    """Somebody else's own level may have the id of one here, and must not earn that one's stars."""
    puzzle = puzzle_of(match)
    own = ((entry.id, entry.level.options) for entry in store.own_levels())
    if puzzle.source == Source.TRIAL or (puzzle.source == Source.OWN and (puzzle.id, match.options) not in own):
        puzzle = loose_puzzle(puzzle.level)
        match.purpose = match_for(puzzle).purpose
    match.slot = slot_of(puzzle) if match.slot == PUZZLE_SLOT else SOLO.id


def displaced_by(store: Store, match: Match) -> bool:
    """Whether playing this unfinished match would drop another, or a later state of itself."""
    return match.slot in store.unfinished() and not _is_stored(store, match)


def _is_stored(store: Store, match: Match) -> bool:
    stored = store.load(match.slot)
    return stored is not None and MatchRecord.of(stored) == MatchRecord.of(match)
