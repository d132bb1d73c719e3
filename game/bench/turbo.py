"""Dammen: level 5 against the TurboEngine of py-draughts.

Turbo's clock is swapped for processor time, so a busy machine favours neither side. Both count a node for each call of
their recursive search function, leaves and forced captures included.
"""

import time
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from game.bench.draughts_match import Peer, play_against
from game.play.match import Match
from game.rules.core import Move

SECONDS = 0.1


class _Turbo:
    """The peer, with a board of its own that follows the match."""

    def __init__(self, seconds: float) -> None:
        from draughts import Board
        from draughts.engines.turbo import TurboEngine

        self._board = Board()
        self._engine = TurboEngine(depth_limit=None, time_limit=seconds)
        self._followed = 0

    def __call__(self, match: Match) -> tuple[Move, int]:
        for move in match.moves[self._followed :]:
            self._board.push(next(theirs for theirs in self._board.legal_moves if _same(move, theirs)))
        self._followed = match.index
        with patch("draughts.engines.turbo.time", SimpleNamespace(perf_counter=time.process_time)):
            theirs = self._engine.get_best_move(self._board)
        return next(move for move in match.legal if _same(move, theirs)), self._engine.nodes


def _same(ours: Move, theirs: Any) -> bool:
    route, victims = theirs.square_list, tuple(sorted(theirs.captured_list))
    return (ours.start, ours.end, ours.victims) == (route[0], route[-1], victims)


def run(games: int = 100, jobs: int = 1, seconds: float = SECONDS) -> None:
    play_against(Peer("Turbo", "py-draughts", "draughts", _Turbo), games, jobs, seconds)
