"""From a search's score to the chance to win. `game.tools.fit_curves` fits a curve for each game to self-play.

A curve is the mean of two logistic steps: from a loss to a draw, and from a draw to a win. Their middle, their
steepness and the gap between them each go by a weighted sum of the position's `circumstances`. Its `bend`
says how much less each further piece of a large lead adds, or how much more if it is negative.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import asinh, exp, hypot, tanh
from typing import NamedTuple

from game.ai.search import DECIDED, PIECE
from game.resources import ASSETS
from game.rules.catalog import Game, Options
from game.rules.crossing import Crossing
from game.rules.draughts import Draughts
from game.rules.gridgame import GridGame, GridState
from game.rules.mills import Mills, MillState

CURVES = ASSETS / "data" / "curves.json"
OWN_CURVE = ("swap", "prisoners", "geese_back", "board")  # the options that change what a lead is worth
_ALL_MEN = sum(Draughts().army)  # a draughts game that is set up has begun long before its start
DOUBT = 0.002  # only a result that the search has seen is given as certain


class Curve(NamedTuple):
    middle: Sequence[float]
    steepness: Sequence[float]  # of its logarithm
    gap: Sequence[float]  # likewise
    bend: float

    def chance(self, score: int, circumstances: Sequence[float]) -> float:
        if abs(score) > DECIDED:
            return float(score > 0)
        middle, steepness, gap = (
            sum(weight * value for weight, value in zip(weights, circumstances, strict=True))
            for weights in (self.middle, self.steepness, self.gap)
        )
        lead, bend = exp(steepness) * score / PIECE - middle, self.bend
        lead = asinh(bend * lead) / bend if bend > 0 else lead * hypot(1, bend * lead)
        chance = 0.5 + (tanh((lead - exp(gap)) / 2) + tanh((lead + exp(gap)) / 2)) / 4
        return min(max(chance, DOUBT), 1 - DOUBT)


def _left_to_play(rules: GridGame[GridState], state: GridState) -> int:
    """The steps to go in a crossing game, and elsewhere the pieces."""
    if isinstance(rules, Crossing):
        return sum(rules.variant.distance[seat][point] for seat in (0, 1) for point in state.held(seat))
    return sum(state.count(seat) + rules.in_hand(state, seat) for seat in (0, 1))


def _flies(rules: GridGame[GridState], state: GridState, seat: int) -> bool:
    return isinstance(rules, Mills) and isinstance(state, MillState) and rules.flies(state, seat)


def circumstances(rules: GridGame[GridState], state: GridState, depth: int) -> list[float]:
    """A search of an odd depth gives its own side the last move, and so is more hopeful."""
    level_sides = isinstance(rules, Draughts) and not rules.variant.giveaway  # a fit would only find luck there
    side, last_move = 0 if level_sides else 1 - 2 * state.seat, 2 * (depth % 2) - 1
    start = _ALL_MEN if isinstance(rules, Draughts) else _left_to_play(rules, rules.start())
    stage = max(0, 1 - _left_to_play(rules, state) / start)
    stalled = state.quiet / rules.quiet_limit if rules.quiet_limit else 0
    fliers = [_flies(rules, state, seat) for seat in (state.seat, 1 - state.seat)]
    return [1, side, last_move, stage, side * stage, stalled, *fliers]


def curve_name(game: Game, options: Options) -> str:
    own = (option for option in game.options if option.name in OWN_CURVE)
    return " ".join([game.id, *(f"{option.name}={options.get(option.name, option.default)}" for option in own)])


@cache
def _shipped() -> dict[str, Curve]:
    return {name: Curve(**weights) for name, weights in json.loads(CURVES.read_text(encoding="utf-8")).items()}


def curve_of(game: Game, options: Options) -> Curve:
    """A game that has not been fitted gets a plain curve."""
    level = [0.0] * 8
    return _shipped().get(curve_name(game, options), Curve(level, level, level, 0.5))
