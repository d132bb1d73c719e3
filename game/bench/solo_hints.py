"""How fast the Solo solver answers, on positions a few random jumps off the campaign's solutions."""

import datetime
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.ai.solo import classic_wins, daily, random_level, solve
from game.ai.solo.generator import GRADES
from game.ai.solo.odds import difficulty
from game.bench.arena import wander
from game.play.level import Level
from game.play.match import Match
from game.rules.catalog import GAMES
from game.rules.solo import PIECE
from game.storage.levels import campaign

SECONDS = 1.0
MOST_STRAY_JUMPS = 3
POSITIONS_A_LEVEL = 10
CLASSIC_POSITIONS = 500
BANDS = (range(2, 13), range(13, 21), range(21, 45))  # numbers of pieces
FIRST_DAY = datetime.date(2027, 1, 1)
DAYS = 56
SEEDS = 9


def strayed(level: Level, random: Random) -> list[str]:
    """A part of the solution and then one to three random jumps, but none that ends the game."""
    match = Match(GAMES["solo"], level.options)
    match.play_all(level.solution[: random.randrange(len(level.solution))])
    wander(match, random.randint(1, MOST_STRAY_JUMPS), random)
    return [move.text for move in match.moves]


def _seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def _spread(times: Sequence[float]) -> str:
    return f"median {1000 * sorted(times)[len(times) // 2]:.0f} ms, slowest {1000 * max(times):.0f} ms"


def _classic(level: Level, random: Random) -> None:
    """The stored solution is left out, so that every answer comes from the table."""
    bare = level._replace(solution=())
    classic_wins.entries.cache_clear()
    print(
        f"Classic game, first hint with the loading of the table: {1000 * _seconds(partial(solve, bare, [], 0)):.0f} ms"
    )
    times = [_seconds(partial(solve, bare, strayed(level, random), 0)) for _ in range(CLASSIC_POSITIONS)]
    print(f"Classic game, {CLASSIC_POSITIONS} more positions: {_spread(times)}")


def _campaign(levels: Sequence[Level], random: Random) -> None:
    verdicts: dict[range, Counter[str]] = {band: Counter() for band in BANDS}
    for level in levels:
        for _ in range(POSITIONS_A_LEVEL):
            played = strayed(level, random)
            pieces = level.board.count(PIECE) - len(played)
            verdicts[next(band for band in BANDS if pieces in band)][solve(level, played, SECONDS).status] += 1
    print(f"\n| Pieces | Positions | Solvable | Unsolvable | Unknown | Decided in {SECONDS:g} s |\n" + "|---" * 6 + "|")
    for band, count in verdicts.items():
        total, unknown = count.total(), count["unknown"]
        figures = f"{total} | {count['solvable']} | {count['unsolvable']} | {unknown} | {1 - unknown / total:.1%}"
        print(f"| {band[0]}-{band[-1]} | {figures} |")


def _generator() -> None:
    times = [_seconds(partial(daily, FIRST_DAY + datetime.timedelta(days))) for days in range(DAYS)]
    print(f"Daily puzzle, {DAYS} days: {_spread(times)}")
    for grade in GRADES:
        measured = sorted(difficulty(random_level(grade, seed)) for seed in range(SEEDS))
        print(f"Random puzzles of grade {grade}: difficulty {measured[0]:.0f} to {measured[-1]:.0f}")


def run() -> None:
    levels = {entry.id: entry.level for chapter in campaign() for entry in chapter.levels}
    random = Random(0)
    _classic(levels["classic"], random)
    _generator()
    _campaign(list(levels.values()), random)
