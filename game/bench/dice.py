"""Two benchmarks of the dice games: Ur against a greedy player, and the track against three random players."""

from math import ceil, sqrt

from game.ai.effort import Effort
from game.bench.arena import ContestResult, contest
from game.play.match import Match
from game.rules.core import Move
from game.rules.ludo import START_SQUARES
from game.rules.ur import Ur

UR_MS, TRACK_MS = 25, 1
ROSETTES = Ur(finkel=True).rosettes


def greedy(match: Match, effort: Effort) -> Move:
    """For Ur: a capture, else a move to a rosette, else any move; and of those the one of the foremost piece."""
    return max(match.legal, key=lambda move: (bool(move.victims), move.end in ROSETTES, move.start))


def _report(title: str, result: ContestResult) -> None:
    total = result.total
    error = sqrt(total.score * (1 - total.score) / sum(total))
    print(f"{title}\n{result}\nstandard error: {error:.1%}")


def run_ur(games: int = 1000, jobs: int = 1) -> None:
    """`games` is shared between the two seats."""
    finkel = {"rules": "finkel"}
    result = contest("ur", "cpu5", greedy, games=ceil(games / 2), options=finkel, ms=UR_MS, jobs=jobs)
    _report(f"ur rules=finkel: level 5 at {UR_MS} ms against the greedy player", result)


def run_track(games: int = 2000, jobs: int = 1) -> None:
    """`games` is shared between the four seats."""
    a_seat = ceil(games / len(START_SQUARES))
    result = contest("verlies-je-hoofd-niet", "cpu5", "random", games=a_seat, ms=TRACK_MS, jobs=jobs)
    _report(f"verlies-je-hoofd-niet: level 5 at {TRACK_MS} ms against three random players", result)
