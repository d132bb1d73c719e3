"""Dammen: level 5 against another program, at equal time, with our rules as the referee.

Level 5 runs on processor time. Neither side is asked when there is only one move.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from operator import add
from typing import NamedTuple, TypeAlias, cast

from game.ai.draughts.player import analyse
from game.ai.effort import Effort
from game.bench.arena import OPENING_PLIES, Tally, opened, shared_out
from game.play.match import LEVELS, Match
from game.rules.core import Move
from game.rules.draughts import Draughts, DraughtsState

Thinker: TypeAlias = Callable[[Match], tuple[Move, int]]  # gives its move, and the nodes that it searched


class Peer(NamedTuple):
    name: str
    package: str
    module: str
    thinker: Callable[[float], Thinker]  # for one game, from the seconds a move


@dataclass
class _Work:
    """What one side spent."""

    moves: int = 0
    seconds: float = 0.0  # of the processor
    waited: float = 0.0  # by the wall clock
    nodes: int = 0

    def __add__(self, other: _Work) -> _Work:
        return _Work(*map(add, vars(self).values(), vars(other).values()))

    @property
    def rate(self) -> float:
        return self.nodes / self.seconds

    def __str__(self) -> str:
        return (
            f"{1000 * self.seconds / self.moves:.1f} ms of processor time a move"
            f" ({self.seconds / self.waited:.0%} of the wall clock's), {self.rate:,.0f} nodes a second"
        )


class _Game(NamedTuple):
    won: bool | None  # by our side; None for a draw
    ours: _Work
    theirs: _Work


def _level_five(seconds: float, match: Match) -> tuple[Move, int]:
    effort = Effort(LEVELS[-1], seconds=seconds, seed=match.seed + match.index, clock=time.process_time)
    move, search = analyse(cast(Draughts, match.rules), cast(DraughtsState, match.state), effort)
    return move, search.nodes


def _play(peer: Peer, seconds: float, number: int) -> _Game:
    """Two games in a row share an opening, with the colours swapped."""
    opening, seat = divmod(number, 2)
    match = opened("dammen", {}, opening, OPENING_PLIES)
    thinkers, work = (partial(_level_five, seconds), peer.thinker(seconds)), [_Work(), _Work()]
    while not (outcome := match.outcome):
        move = match.legal[0]
        if len(match.legal) > 1:
            side, began, wall = int(match.state.seat != seat), time.process_time(), time.perf_counter()
            move, nodes = thinkers[side](match)
            work[side] += _Work(1, time.process_time() - began, time.perf_counter() - wall, nodes)
        match.play(move.text)
    return _Game(None if outcome.winner is None else outcome.winner == seat, *work)


def play_against(peer: Peer, games: int, jobs: int, seconds: float) -> None:
    """Play the match and print its figures."""
    if min(games, jobs, seconds) <= 0:
        raise ValueError(f"games, jobs and seconds must be more than 0, not {games}, {jobs} and {seconds}")
    if find_spec(peer.module) is None:
        print(f"The match against {peer.name} needs {peer.package}. Install it with: uv sync --group peers")
        return
    played = shared_out(partial(_play, peer, seconds), range(games), jobs)
    results = [game.won for game in played]
    ours, theirs = sum((game.ours for game in played), _Work()), sum((game.theirs for game in played), _Work())
    print(f"dammen: level 5 against {peer.name}, {1000 * seconds:g} ms a move, {games} games")
    print(f"result:    {Tally(results.count(True), results.count(None), results.count(False))}")
    print(f"level 5:   {ours}\n{peer.name + ':':11}{theirs}")
    print(f"node rate: {ours.rate / theirs.rate:.2f} x {peer.name}'s")
