"""`spellendoos engine`: the rules and the computer players over a line protocol (docs/protocol.md)."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TextIO

from game.play.match import Match
from game.rules.catalog import GAMES, find_game, read_options
from game.rules.written import RulesError


class Engine:
    """Answers one line with one line. A command that fails changes nothing."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._plain: dict[str, Callable[[], str]] = {
            "games": lambda: " ".join(GAMES),
            "status": self._status,
            "legal": lambda: " ".join(move.text for move in self.match.legal),
            "show": lambda: self.match.rules.show(self.match.state),
        }
        self._with_words: dict[str, Callable[[list[str]], str]] = {"new": self._new, "play": self._play}

    @property
    def match(self) -> Match:
        if self._match is None:
            raise RulesError("no game yet; start one with: new ID")
        return self._match

    def answer(self, line: str) -> str:
        command, *words = line.split() or [""]
        try:
            if command in self._with_words:
                return self._with_words[command](words)
            if command not in self._plain:
                raise RulesError(f"unknown command {command!r}; use {', '.join([*self._plain, *self._with_words])}")
            if words:
                raise RulesError(f"{command} takes no arguments")
            return self._plain[command]()
        except RulesError as error:
            return "error " + " ".join(str(error).split())

    def _new(self, words: list[str]) -> str:
        if not words:
            raise RulesError("new needs a game: new ID [OPTION=VALUE ...]")
        self._match = Match(find_game(words[0]), read_options(words[1:]))
        return "ok"

    def _status(self) -> str:
        match = self.match
        if match.outcome is None:
            return f"{'throw' if match.must_throw else 'turn'} {match.state.seat}"
        if match.outcome.winner is None:
            return "lost" if match.rules.seats == 1 else "draw"
        return f"won {match.outcome.winner}"

    def _play(self, words: list[str]) -> str:
        if len(words) != 1:
            raise RulesError("play needs one move")
        self.match.play(words[0])
        return "ok"


def serve(lines: Iterable[str], out: TextIO) -> None:
    engine = Engine()
    for line in lines:
        print(engine.answer(line), file=out, flush=True)
