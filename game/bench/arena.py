"""Matches between computer players, in any game of two or more seats.

One contestant takes each seat in turn, and its opponent all the others. Every seat gets the same openings: a few
random plies in a game without dice, the same throws in a game with them.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from game.ai.effort import Effort
from game.ai.players import best_move
from game.play.match import LEVELS, Match
from game.rules.catalog import Options, find_game
from game.rules.core import Move
from game.rules.picture import Capture
from game.rules.written import RulesError

# It answers None for a game that it cannot play on, which is then a draw. With several jobs it has to be picklable.
Chooser: TypeAlias = Callable[[Match, Effort], Move | None]
Contestant: TypeAlias = str | Chooser

T = TypeVar("T")
R = TypeVar("R")

GAMES_A_SEAT = 20
OPENING_PLIES = 4


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def score(self) -> float:
        """The share of the points, a draw counting half."""
        return (self.wins + self.draws / 2) / sum(self)

    def __str__(self) -> str:
        return f"+{self.wins} ={self.draws} -{self.losses} ({self.score:.1%})"


class ContestResult(NamedTuple):
    """How the contestant did."""

    seats: tuple[Tally, ...]
    ms_per_move: tuple[float, float]  # mean processor time of the contestant and of its opponent

    @property
    def total(self) -> Tally:
        return Tally(*map(sum, zip(*self.seats, strict=True)))

    def __str__(self) -> str:
        lines = [f"seat {seat}: {tally}" for seat, tally in enumerate(self.seats)]
        own, other = self.ms_per_move
        return "\n".join([*lines, f"total:  {self.total}", f"time per move: {own:.1f} ms against {other:.1f} ms"])


def computer(match: Match, effort: Effort) -> Move:
    return best_move(match.game, match.rules, match.state, effort)


def at_random(match: Match, effort: Effort) -> Move:
    return effort.random.choice(match.legal)


def grabber(match: Match, effort: Effort) -> Move:
    """Takes the most that it can capture now, and else any move."""
    state = match.state
    hauls = [
        sum(isinstance(event, Capture) and event.piece.owner != state.seat for event in match.rules.events(state, move))
        for move in match.legal
    ]
    most = max(hauls)
    return effort.random.choice([move for move, haul in zip(match.legal, hauls, strict=True) if haul == most])


class _Entrant(NamedTuple):
    choose: Chooser
    level: int = LEVELS[-1]


NAMED = {f"cpu{level}": _Entrant(computer, level) for level in LEVELS} | {
    "random": _Entrant(at_random),
    "grabber": _Entrant(grabber),
}


def _entrant(contestant: Contestant) -> _Entrant:
    if not isinstance(contestant, str):
        return _Entrant(contestant)
    if contestant not in NAMED:
        raise RulesError(f"there is no player {contestant!r}; the players are {', '.join(NAMED)}")
    return NAMED[contestant]


class _Terms(NamedTuple):
    """What all games of a contest share."""

    game_id: str
    options: Options
    entrants: tuple[_Entrant, _Entrant]
    seconds: float | None
    scale: float
    seed: int
    opening: int


class Ending(NamedTuple):
    reason: str
    plies: int


class _Record(NamedTuple):
    """One game. The lists hold the contestant's figure, then its opponent's."""

    seat: int
    winner: int | None
    ending: Ending
    seconds: list[float]
    decisions: list[int]


def wander(match: Match, plies: int, random: Random) -> Match:
    """Play so many random plies, but none that ends the game."""
    for _ in range(plies):
        going_on = [move for move in match.legal if not match.rules.outcome(match.rules.apply(match.state, move))]
        if going_on:
            match.play(random.choice(going_on).text)
    return match


def opened(game_id: str, options: Options, seed: int, plies: int) -> Match:
    """A match after `plies` random plies. A game with dice gets none, as its seed already varies it."""
    match = Match(find_game(game_id), options, seed=seed)
    return match if match.rules.possible_throws else wander(match, plies, Random(seed))


def _play_game(terms: _Terms, pairing: tuple[int, int]) -> _Record:
    number, seat = pairing
    random = Random(f"{terms.seed}/{number}")
    match = opened(terms.game_id, terms.options, random.getrandbits(48), terms.opening)
    seconds, decisions = [0.0, 0.0], [0, 0]
    while not (outcome := match.outcome):
        move: Move | None
        if match.must_throw:
            move = match.next_throw()
        elif len(match.legal) == 1:
            move = match.legal[0]
        else:
            side = int(match.state.seat != seat)
            choose, level = terms.entrants[side]
            seed = random.getrandbits(48)
            effort = Effort(level, seconds=terms.seconds, scale=terms.scale, seed=seed, clock=time.process_time)
            move = choose(match, effort)
            seconds[side] += effort.elapsed()
            decisions[side] += 1
        if move:
            match.play(move.text)
        else:
            match.agree_draw()
    return _Record(seat, outcome.winner, Ending(outcome.reason, match.index), seconds, decisions)


def shared_out(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> list[R]:
    """Over so many processes. With several, the work has to be picklable."""
    if jobs == 1:
        return list(map(work, tasks))
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return list(pool.map(work, tasks))


def _play_games(terms: _Terms, pairings: list[tuple[int, int]], jobs: int) -> list[_Record]:
    return shared_out(partial(_play_game, terms), pairings, jobs)


def _tally(winners: Sequence[int | None], seat: int) -> Tally:
    wins, draws = winners.count(seat), winners.count(None)
    return Tally(wins, draws, len(winners) - wins - draws)


def _result(records: list[_Record], seats: int) -> ContestResult:
    own, other = (
        1000 * sum(record.seconds[side] for record in records) / max(1, sum(r.decisions[side] for r in records))
        for side in (0, 1)
    )
    tallies = (_tally([record.winner for record in records if record.seat == seat], seat) for seat in range(seats))
    return ContestResult(tuple(tallies), (own, other))


def contest(
    game_id: str,
    contestant: Contestant,
    opponent: Contestant,
    *,
    games: int = GAMES_A_SEAT,
    options: Options | None = None,
    ms: float | None = None,
    scale: float = 1.0,
    seed: int = 0,
    opening: int = OPENING_PLIES,
    jobs: int = 1,
) -> ContestResult:
    """Play `games` games from each seat. Time is processor time, so that a busy machine does not weaken a player.

    A contestant is one of `NAMED`, or a function that is asked whenever its seat has more than one move.
    """
    seats = find_game(game_id).rules(options).seats
    if seats < 2:
        raise RulesError(f"{game_id} is for one player, so it has no matches")
    for name, value in (("games", games), ("ms", ms), ("scale", scale), ("jobs", jobs)):
        if value is not None and not value > 0:
            raise RulesError(f"{name} must be more than 0, not {value}")
    entrants = _entrant(contestant), _entrant(opponent)
    terms = _Terms(game_id, dict(options or {}), entrants, ms / 1000 if ms else None, scale, seed, opening)
    pairings = [(number, seat) for number in range(games) for seat in range(seats)]
    return _result(_play_games(terms, pairings, jobs), seats)


def self_play(game_id: str, options: Options, level: int, *, games: int, seed: int = 0, jobs: int = 1) -> list[Ending]:
    """How games end with one level in every seat, at its full budget. Each has its own opening and its own errors."""
    entrant = _Entrant(computer, level)
    terms = _Terms(game_id, dict(options), (entrant, entrant), None, 1.0, seed, OPENING_PLIES)
    return [record.ending for record in _play_games(terms, [(number, 0) for number in range(games)], jobs)]
