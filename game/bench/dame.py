"""Dammen: level 5 against dame-rs, an engine in Rust.

It keeps its table through a game and knows the moves so far. It comes without a book. Its clock is the wall's, so a
busy machine weakens it: a result counts only if its processor time is close to that of the wall clock.
"""

from typing import Any

from game.bench.draughts_match import Peer, play_against
from game.play.match import Match
from game.rules.core import Move

SECONDS = 0.05


class _Dame:
    """The peer, with a board of its own that follows the match."""

    def __init__(self, seconds: float) -> None:
        from dame import Board, Engine

        self._board, self._engine, self._seconds = Board(), Engine(), seconds

    def __call__(self, match: Match) -> tuple[Move, int]:
        for move in match.moves[self._board.ply :]:
            self._board.push(next(theirs for theirs in self._board.legal_moves if _same(move, theirs)))
        found = self._engine.search(self._board, time=self._seconds)
        return next(move for move in match.legal if _same(move, found.best_move)), found.nodes


def _same(ours: Move, theirs: Any) -> bool:
    squares = [theirs.from_square, theirs.to_square, *theirs.captured]
    return [point + 1 for point in (ours.start, ours.end, *ours.victims)] == squares


def run(games: int = 200, jobs: int = 1, seconds: float = SECONDS) -> None:
    play_against(Peer("dame-rs", "dame-rs", "dame", _Dame), games, jobs, seconds)
