"""Where each game of a PDN text begins and ends. No move is played, so that a long file is listed quickly."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.play.pdn import syntax

STRIDE = 40  # landmarks between two pauses of `scan`
_ONCE_A_GAME = ("event", "white", "black", "fen")  # a second one begins the next game, also if no move came between
_LANDMARK = re.compile(
    r"(?=[{%;\[()*012½])"
    rf"(?:{syntax.COMMENT}|(?P<tag>{syntax.TAG})|{syntax.REMARK}|(?P<bracket>[()])|(?P<result>{syntax.RESULT}))"
    r"|\Z"
)
_MOVE_BUT_NO_DATE = rf"(?<![0-9]{{4}}-){syntax.MOVE}(?!-[0-9]{{4}})"
_ANY_MOVE = re.compile(rf"{_MOVE_BUT_NO_DATE}|{syntax.LETTERED_MOVE}|(?<![0-9.])[0-9]++\.\s*+[0-9]{{4}}\b")


class PdnGame(NamedTuple):
    number: int  # in its file, from 1
    line: int  # on which `moves` begins
    tags: dict[str, str]  # by their names in lower case; `result` may come from behind the moves
    tag_lines: dict[str, int]
    moves: str  # all that stands between the tags and the result


class _Splitter:
    """A game ends with a result outside its variations, or where the next one's tags begin."""

    def __init__(self, text: str) -> None:
        self._text, self._count = text, 0
        self._line, self._counted_to = 1, 0
        self._begin(0)

    def _begin(self, offset: int) -> None:
        self._tags: dict[str, str] = {}
        self._tag_lines: dict[str, int] = {}
        self._start = self._passed = offset
        self._has_moves, self._depth = False, 0

    def _line_at(self, offset: int) -> int:
        """Offsets come in rising order."""
        self._line += self._text.count("\n", self._counted_to, offset)
        self._counted_to = offset
        return self._line

    def _end(self, found: re.Match[str]) -> PdnGame | None:
        """Words without a tag or a move, such as a title, are no game."""
        game = None
        if self._tags or self._has_moves:
            self._count += 1
            moves = self._text[self._start : found.start()]
            game = PdnGame(self._count, self._line_at(self._start), self._tags, self._tag_lines, moves)
        self._begin(found.end())
        return game

    def take(self, found: re.Match[str]) -> PdnGame | None:
        """The game that ends at this landmark, if one does."""
        if not self._has_moves and (self._tags or not self._depth):  # a variation behind a result is no game
            self._has_moves = bool(_ANY_MOVE.search(self._text, self._passed, found.start()))
        self._passed = found.end()
        if found["tag"]:
            return self._take_tag(found)
        if found["bracket"]:
            self._depth = max(0, self._depth + (1 if found[0] == "(" else -1))
        elif found["result"] and not self._depth:
            if found[0] != "*" and (self._tags or self._has_moves) and self._tags.get("result", "") in ("", "*", "?"):
                self._tags["result"] = found[0]
            return self._end(found)
        return None if found[0] else self._end(found)

    def _take_tag(self, found: re.Match[str]) -> PdnGame | None:
        name, value = syntax.tag_parts(found[0])
        ended = self._end(found) if self._has_moves or (name in _ONCE_A_GAME and name in self._tags) else None
        self._tags[name], self._tag_lines[name] = value, self._line_at(found.start())
        self._start, self._depth = found.end(), 0
        return ended


def scan(text: str) -> Iterator[PdnGame | None]:
    """The games, with a None now and then, so that a caller who has a screen to draw can pause anywhere."""
    splitter = _Splitter(text)
    for number, found in enumerate(_LANDMARK.finditer(text), 1):
        if (game := splitter.take(found)) or number % STRIDE == 0:
            yield game


def games_in(text: str) -> Iterator[PdnGame]:
    return filter(None, scan(text))
