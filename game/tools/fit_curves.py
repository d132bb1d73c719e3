"""Fits the curves in assets/data/curves.json to self-play: `python -m game.tools.fit_curves`. Needs numpy."""

import argparse
import json
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.analysis import weigh
from game.ai.curves import CURVES, Curve, circumstances, curve_name
from game.ai.search import DECIDED, PIECE
from game.ai.weighing import Scored
from game.bench.rated_play import RATED, RATING_SECONDS, SOLVED, curve_rows, level_five, rated_games
from game.bench.tables import Heading
from game.rules.catalog import GAMES

FITTED = [game.id for game in GAMES.values() if not game.luck and game.player_counts == (2,) and game.id not in SOLVED]
STEPS, PACE = 600, 0.03
BENDS = (-2, -0.7, 0.1, 0.4, 0.8, 1.6, 2.4)
RESTRAINT = np.array(  # how hard each weight is pulled to 0, counted in games
    [[2, 0.3, 2, 2, 0.5, 4, 0.2, 0.2], [0.1, 2, 4, 0.3, 2, 0.5, 0.2, 0.2], [0.3, 4, 8, 0.5, 4, 0.5, 0.5, 0.5]]
)


class Sample(NamedTuple):
    score: int
    circumstances: list[float]
    result: float


def samples_of(row: Heading, numbers: range) -> list[list[Sample]]:
    """Of each game."""
    games = []
    for match, positions, result in rated_games(row, numbers, "fit"):
        samples = []
        for state in positions:
            scored = weigh(match.game, match.rules, state, level_five(RATING_SECONDS))
            assert isinstance(scored, Scored)
            setting = circumstances(match.rules, state, scored.depth)  # type: ignore[arg-type]
            samples.append(Sample(max(scored.scores), setting, result[state.seat]))
        games.append(samples)
    return games


def fit(samples: list[Sample]) -> Curve:
    """Of the best curves for each bend, the one whose chances are nearest to the results."""
    undecided = [sample for sample in samples if abs(sample[0]) <= DECIDED]

    def squared_error(curve: Curve) -> float:
        return sum((curve.chance(score, setting) - result) ** 2 for score, setting, result in undecided)

    return min((_fit_with(bend, undecided) for bend in BENDS), key=squared_error)


def _bent(leads: NDArray[np.float64], bend: float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """As in `Curve.chance`, and the slope there."""
    stretch = np.hypot(1, bend * leads)
    return (np.arcsinh(bend * leads) / bend, 1 / stretch) if bend > 0 else (leads * stretch, 2 * stretch - 1 / stretch)


def _fit_with(bend: float, samples: list[Sample]) -> Curve:
    """The most likely curve for the wins, draws and losses, by Adam's gradient descent."""
    scores, settings, results = map(np.array, zip(*samples, strict=True))
    weights, drift, spread = np.zeros((3, *RESTRAINT.shape))
    weights[1, 0] = -np.log(scores.std() / PIECE + 1)
    for _ in range(STEPS):
        middle, steepness, gap = weights @ settings.T
        lead, gap = np.exp(steepness) * scores / PIECE, np.exp(gap)
        bent, slope = _bent(lead - middle, bend)
        won, not_lost = (0.5 + np.tanh((bent + side * gap) / 2) / 2 for side in (-1, 1))
        win_error, loss_error = won - (results == 1), not_lost - (results > 0)
        error = (win_error + loss_error) * slope
        slopes = np.array([-error, error * lead, (loss_error - win_error) * gap]) @ settings / RATED
        slopes += RESTRAINT * weights
        drift, spread = 0.9 * drift + 0.1 * slopes, 0.99 * spread + 0.01 * slopes**2
        weights -= PACE * drift / (np.sqrt(spread) + 1e-6)
    middles, steepnesses, gaps = weights.round(3).tolist()
    return Curve(middles, steepnesses, gaps, bend)


def _kept_games(row: Heading, games: int, folder: Path | None) -> list[list[Sample]]:
    path = folder and folder / f"{row}.json"
    played: list[list[Sample]] = json.loads(path.read_text(encoding="utf-8")) if path and path.exists() else []
    played += samples_of(row, range(len(played), games))
    if path:
        path.write_text(json.dumps(played), encoding="utf-8")
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=FITTED, default=FITTED, metavar="ID", help="only these games")
    parser.add_argument("--games", type=int, default=150, help="for each curve (default: %(default)s)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="store the games here, and go on from those in it")
    args = parser.parse_args()
    if args.games < 1:
        parser.error(f"--games must be at least 1, not {args.games}")
    curves = json.loads(CURVES.read_text(encoding="utf-8"))
    for row in curve_rows(args.only):
        played = _kept_games(row, args.games, args.keep)
        curves[curve_name(*row)] = fit([sample for game in played for sample in game])._asdict()
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(curve)}" for name, curve in curves.items())
        CURVES.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
        print(f"{row}: {len(played)} games", file=sys.stderr)


if __name__ == "__main__":
    main()
