"""From a match of a draughts game to its PDN."""

from collections.abc import Iterable, Iterator

from game.play.match import Match, Player
from game.play.notation import numbered_steps
from game.play.pdn.tags import INTERNATIONAL, OCCASION, VARIANTS
from game.rules.fen import write_fen
from game.rules.gridgame import GridState

WIDTH = 79  # characters of a line of moves
_RESULTS = {0: "1-0", 1: "0-1", None: "1/2-1/2"}  # some readers take the move 1-12 for the result 1-1


def pdn_text(match: Match) -> str:
    """The steps that have been played, without those that were undone."""
    result = _RESULTS[match.outcome.winner] if match.outcome else "*"
    tags = [f'[{name} "{_escaped(value)}"]' for name, value in _tags(match, result)]
    return "\n".join([*tags, "", *_lines([*numbered_steps(match), result]), ""])


def has_pdn_type(match: Match) -> bool:
    """The kings of Engels dammen make moves that no game type of PDN has, so only this box reads it back."""
    return match.game.id != "engels-dammen"


def _tags(match: Match, result: str) -> Iterator[tuple[str, str]]:
    day = f"{match.begun.astimezone():%Y.%m.%d}" if match.begun else "????.??.??"
    usual = {"Event": "Spellendoos", "Date": day}
    yield from ((name, match.context.get(name) or usual.get(name, "?")) for name in OCCASION)
    yield from zip(("White", "Black"), map(_name, match.players), strict=True)
    yield "Result", result
    if has_pdn_type(match):
        yield "GameType", INTERNATIONAL
    if match.game.id in VARIANTS:
        yield "Variant", VARIANTS[match.game.id]
    start = match.states[0]
    assert isinstance(start, GridState)
    if start != match.game.rules().start():
        yield from (("SetUp", "1"), ("FEN", write_fen(start.cells, start.seat)))
    yield "PlyCount", str(match.index)


def _name(player: Player) -> str:
    return player.name or ("?" if player.human else f"Spellendoos {player.level}")


def _escaped(value: str) -> str:
    """On one line, and unable to close its tag."""
    plain = "".join(mark if mark.isprintable() else " " for mark in value)
    return plain.replace("\\", "\\\\").replace('"', '\\"')


def _lines(words: Iterable[str]) -> list[str]:
    """A move stays on the line of its number."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
