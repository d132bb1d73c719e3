"""Dammen: level 5 against the TurboEngine of py-draughts, at equal time, with our rules as the referee.

Both sides run on processor time (Turbo's clock is swapped for the match), so a busy machine favours neither. Both
count a node for each call of their recursive search function, leaves and forced captures included, and neither is
asked when there is only one move.
"""

from __future__ import annotations

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from types import SimpleNamespace
from typing import Any, NamedTuple, cast
from unittest.mock import patch

from game.ai.draughts.player import analyse
from game.ai.effort import Effort
from game.bench.arena import OPENING_PLIES, Tally, opened
from game.play.match import LEVELS, Match
from game.rules.core import Move
from game.rules.draughts import Draughts, DraughtsState

SECONDS = 0.1
NOT_INSTALLED = "The match against Turbo needs py-draughts. Install it with: uv sync --group peers"


@dataclass
class _Work:
    """What one side spent."""

    moves: int = 0
    seconds: float = 0.0
    nodes: int = 0

    def __add__(self, other: _Work) -> _Work:
        return _Work(self.moves + other.moves, self.seconds + other.seconds, self.nodes + other.nodes)

    @property
    def rate(self) -> float:
        return self.nodes / self.seconds

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.moves:.1f} ms a move, {self.rate:,.0f} nodes a second"


class _Game(NamedTuple):
    won: bool | None  # by our side; None for a draw
    ours: _Work
    turbo: _Work


class _Turbo:
    """The peer, with a board of its own that follows the match."""

    def __init__(self, seconds: float) -> None:
        from draughts import Board
        from draughts.engines.turbo import TurboEngine

        self._board = Board()
        self._engine = TurboEngine(depth_limit=None, time_limit=seconds)
        self._followed = 0

    def choose(self, match: Match) -> tuple[Move, int]:
        for move in match.moves[self._followed :]:
            self._board.push(next(theirs for theirs in self._board.legal_moves if _same(move, theirs)))
        self._followed = match.index
        with patch("draughts.engines.turbo.time", SimpleNamespace(perf_counter=time.process_time)):
            theirs = self._engine.get_best_move(self._board)
        return next(move for move in match.legal if _same(move, theirs)), self._engine.nodes


def _same(ours: Move, theirs: Any) -> bool:
    route, victims = theirs.square_list, tuple(sorted(theirs.captured_list))
    return (ours.start, ours.end, ours.victims) == (route[0], route[-1], victims)


def _level_five(seconds: float, match: Match) -> tuple[Move, int]:
    effort = Effort(LEVELS[-1], seconds=seconds, seed=match.seed + match.index, clock=time.process_time)
    move, search = analyse(cast(Draughts, match.rules), cast(DraughtsState, match.state), effort)
    return move, search.nodes


def _play(seconds: float, number: int) -> _Game:
    """Two games in a row share an opening, with the colours swapped."""
    opening, seat = divmod(number, 2)
    match = opened("dammen", {}, opening, OPENING_PLIES)
    players, work = (partial(_level_five, seconds), _Turbo(seconds).choose), [_Work(), _Work()]
    while not (outcome := match.outcome):
        move = match.legal[0]
        if len(match.legal) > 1:
            side, began = int(match.state.seat != seat), time.process_time()
            move, nodes = players[side](match)
            work[side] += _Work(1, time.process_time() - began, nodes)
        match.play(move.text)
    return _Game(None if outcome.winner is None else outcome.winner == seat, *work)


def run(games: int = 100, jobs: int = 1, seconds: float = SECONDS) -> None:
    """Play the match and print its figures."""
    if min(games, jobs, seconds) <= 0:
        raise ValueError(f"games, jobs and seconds must be more than 0, not {games}, {jobs} and {seconds}")
    if find_spec("draughts") is None:
        print(NOT_INSTALLED)
        return
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        played = list(pool.map(partial(_play, seconds), range(games)))
    results = [game.won for game in played]
    ours, turbo = sum((game.ours for game in played), _Work()), sum((game.turbo for game in played), _Work())
    print(f"dammen: level 5 against Turbo, {1000 * seconds:g} ms a move, {games} games")
    print(f"result:    {Tally(results.count(True), results.count(None), results.count(False))}")
    print(f"level 5:   {ours}\nTurbo:     {turbo}\nnode rate: {ours.rate / turbo.rate:.2f} x Turbo's")
