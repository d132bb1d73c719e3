"""The moves that were played in one game, picked from among its numbers, comments, marks and variations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.play.pdn import syntax
from game.play.pdn.faults import PdnError
from game.play.pdn.splitting import PdnGame

_WORD = re.compile(
    rf"(?:{syntax.ANNOTATION})*+"
    rf"(?:(?P<move>{syntax.MOVE}(?![0-9A-Za-z])|[0-9]{{4}}(?![0-9.]))|(?P<number>{syntax.MOVE_NUMBER})"
    rf"|(?P<comment>{syntax.COMMENT})|(?P<bracket>[()])|(?P<setup>/\s*+FEN[^/]*+/?)|(?P<remark>{syntax.REMARK})"
    rf"|(?P<lettered>{syntax.LETTERED_MOVE})|(?P<other>[^\s(){{;%\[]++)|\Z)"
)
_DOTS = re.compile(r"\.\.|…")


class Ply(NamedTuple):
    squares: tuple[int, ...]  # its two ends, or its whole route
    text: str
    line: int


class MainLine:
    """Once the first move has been taken from it, it also knows what came before that."""

    def __init__(self, game: PdnGame, most_words: int | None = None) -> None:
        self._game, self._most_words = game, most_words
        self.fen, self.fen_line = game.tags.get("fen", ""), game.tag_lines.get("fen", game.line)
        self.skips_white = False  # it begins like `1. ...`

    def __iter__(self) -> Iterator[Ply]:
        waiting: Ply | None = None  # the last may be a result that looks like a move, such as 4-6
        for kind, word, line in self._outside_variations():
            if kind == "dots":
                self.skips_white |= waiting is None
            elif kind == "setup" and waiting is None:
                self.fen, self.fen_line = word.strip("/").strip().removeprefix("FEN"), line
            elif kind == "move":
                if waiting:
                    yield waiting
                waiting = Ply(tuple(map(int, re.findall("[0-9]{1,2}", word))), word, line)
            else:
                if waiting:
                    yield waiting  # if that one is wrong, it is the first fault
                raise PdnError(kind, line, word)
        if waiting and waiting.text != self._game.tags.get("result"):
            yield waiting

    def _outside_variations(self) -> Iterator[tuple[str, str, int]]:
        """The kind, the text and the line of each word that matters. A fault's kind is its cause."""
        text, line, counted_to = self._game.moves, self._game.line, 0
        depth = opened_on = 0
        for number, found in enumerate(_WORD.finditer(text)):
            if not (kind := found.lastgroup):
                break
            word, start = found[kind], found.start(kind)
            line, counted_to = line + text.count("\n", counted_to, start), start
            if number == self._most_words:
                raise PdnError("too_long", line)
            if kind == "comment" and word[0] == "{" and word[-1] != "}":
                yield "open_comment", word, line
            elif kind == "bracket" and (depth or word == "("):
                opened_on = opened_on if depth else line
                depth += 1 if word == "(" else -1
            elif not depth and kind not in ("number", "comment", "remark"):
                if _DOTS.search(text, found.start(), start):
                    yield "dots", "", line
                yield "unknown_word" if kind in ("other", "bracket") else kind, word, line
        if depth:
            yield "open_variation", "", opened_on
