"""`spellendoos check FILE.pdn`: a line for each game, as soon as its moves have been played."""

import sys
from pathlib import Path

from game.cli.printing import write_lines
from game.play.pdn.faults import PdnError
from game.play.pdn.reading import PdnLine, read_line
from game.play.pdn.splitting import PdnGame, games_in
from game.play.pdn.tags import players_of, told
from game.storage.pdn_files import read_pdn
from game.storage.reading import FileError


def check_pdn(path: Path) -> None:
    """Raises FileError for the file as a whole or, after the last game, if any could not be read."""
    count, bad, first_fault = 0, 0, ""
    for count, game in enumerate(games_in(read_pdn(path).text), 1):
        try:
            report = _summary(game, read_line(game))
        except PdnError as error:
            report, bad = str(error), bad + 1
            first_fault = first_fault or f"game {count}, {error}"
        write_lines([f"game {count}: {report}"], sys.stdout)
    if not count:
        raise FileError("there is no game in this file", file=path)
    if bad:
        raise FileError(f"{first_fault} ({bad} of {count} games cannot be read)", file=path)


def _summary(game: PdnGame, line: PdnLine) -> str:
    players = players_of(game, "-")
    variant = "" if line.game.id == "dammen" else line.game.id
    about = (players, *(told(game, name) for name in ("event", "date", "result")), variant, str(line.doubt or ""))
    return "; ".join(filter(None, (f"{len(line.moves)} plies", *about)))
