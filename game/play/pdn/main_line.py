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
_NUMBERS = re.compile("[0-9]{1,2}")
MOST_POINTS = 10  # of a game's result, by the count of Delft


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
                waiting = Ply(_numbers(word), word, line)
            else:
                if waiting:
                    yield waiting  # if that one is wrong, it is the first fault
                raise PdnError(kind, line, word)
        if waiting and not self._is_result(waiting):
            yield waiting

    def _is_result(self, last: Ply) -> bool:
        """It is the result that the game has been given, or a score that no move can be, such as 2:0 or 5-5."""
        if len(last.squares) > 2 or "x" in last.text.lower():
            return False
        white, black = last.squares
        is_no_move = white + black <= MOST_POINTS and (white == black or 0 in last.squares)
        return is_no_move or last.squares == _numbers(self._game.tags.get("result", ""))

    def _text(self) -> str:
        """Without a result in words or signs at its end, such as `remise` or `1+ 1-`, if the tag has that too."""
        moves, result = self._game.moves.rstrip(), self._game.tags.get("result", "")
        rest = moves.removesuffix(result)
        return rest if rest[-1:].isspace() and not re.fullmatch(syntax.MOVE, result) else moves

    def _outside_variations(self) -> Iterator[tuple[str, str, int]]:
        """The kind, the text and the line of each word that matters. A fault's kind is its cause."""
        text, line, counted_to = self._text(), self._game.line, 0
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


def _numbers(word: str) -> tuple[int, ...]:
    return tuple(map(int, _NUMBERS.findall(word)))
