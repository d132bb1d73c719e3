"""`spellendoos export SAVE`: print a saved match of a draughts game as PDN."""

import argparse
import io
import sys

from game.play.notation import has_club_notation
from game.play.pdn.writing import has_pdn_type, pdn_text
from game.storage.reading import FileError
from game.storage.saves import SAVE


def main(flags: argparse.Namespace) -> int:
    match = SAVE.from_file(flags.file)
    if not has_club_notation(match.game):
        cause = f"PDN is for dammen, engels-dammen and slagdam, and this is a game of {match.game.id}"
        raise FileError(cause, file=flags.file)
    if not has_pdn_type(match):
        print(f"spellendoos: PDN has no game type for {match.game.id}: other programs may refuse it", file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as PDN asks, whatever the console has
    print(pdn_text(match), end="")
    return 0
