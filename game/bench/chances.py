"""Whether the chances of `analyse` come true: of the positions rated about 70%, about 70% should be won.

The games are others than those that the curves were fitted to. A position is rated for the seat that is to move.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.ai.analysis import prospects
from game.bench.arena import shared_out
from game.bench.rated_play import RATING_SECONDS, SOLVED, level_five, rated_games
from game.bench.tables import Heading, print_head, print_row
from game.rules.catalog import GAMES, find_game

ESTIMATED = [game.id for game in GAMES.values() if game.player_counts != (1,) and game.id not in SOLVED]
BANDS = 5
ENOUGH = 50  # games in a band; with fewer, luck alone is often 10 points
TOLERANCE = 0.10


class Forecast(NamedTuple):
    rated: float
    won: float  # a draw counts half


def forecasts_of(game_id: str, seed: int, number: int) -> list[Forecast]:
    """Of one game."""
    ((match, positions, result),) = rated_games(Heading(find_game(game_id), {}), [number], f"bench {seed}")
    best = (prospects(match.game, match.options, match.rules, at, level_five(RATING_SECONDS))[0] for at in positions)
    return [Forecast(found.chances[at.seat], result[at.seat]) for at, found in zip(positions, best, strict=True)]


def _mean(forecasts: Sequence[Forecast]) -> Forecast:
    return Forecast(*map(fmean, zip(*forecasts, strict=True)))


class Band(NamedTuple):
    forecasts: Sequence[Forecast]
    games: int

    @property
    def gap(self) -> float | None:
        """Between what was rated and what was won, if there are enough games to tell."""
        return abs(_mean(self.forecasts).rated - _mean(self.forecasts).won) if self.games >= ENOUGH else None

    def __str__(self) -> str:
        if self.gap is None:
            return f"({self.games})"
        rated, won = _mean(self.forecasts)
        return f"{100 * rated:.0f}: {100 * won:.0f} ({self.games}){' MISS' * (self.gap > TOLERANCE)}"


def bands_of(games: Sequence[Sequence[Forecast]]) -> list[Band]:
    bands = []
    for number in range(BANDS):
        within = [[each for each in game if min(int(each.rated * BANDS), BANDS - 1) == number] for game in games]
        bands.append(Band([each for game in within for each in game], sum(map(bool, within))))
    return bands


def run(ids: Iterable[str] = ESTIMATED, *, games: int = 200, seed: int = 0, jobs: int = 1) -> None:
    """Each cell has the mean chance that was given, the share that was won, and the number of games."""
    print_head(["Game", *(f"{100 * band // BANDS}-{100 * (band + 1) // BANDS}%" for band in range(BANDS))])
    together: list[list[Forecast]] = []
    gaps: list[float] = []
    for game_id in ids:
        played = shared_out(partial(forecasts_of, game_id, seed), range(games), jobs)
        print_row([game_id, *(bands := bands_of(played))])
        together += played
        gaps += [band.gap for band in bands if band.gap is not None]
    print_row(["all", *bands_of(together)])
    print(f"\n{sum(gap <= TOLERANCE for gap in gaps)} of {len(gaps)} bands with {ENOUGH} games are within 10 points")
