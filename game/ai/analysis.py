"""The chance to win after each legal move, in any game for two or more."""

from typing import Any, NamedTuple

from game.ai.curves import circumstances, curve_of
from game.ai.effort import Effort
from game.ai.players import family_of
from game.ai.weighing import Chances, Scored, Weighing, of_two
from game.rules.catalog import Game, Options
from game.rules.core import AnyRules, Outcome, State


class Prospect(NamedTuple):
    move: str
    chances: Chances


def final_chances(outcome: Outcome, seats: int) -> Chances:
    return [1 / seats if outcome.winner is None else float(seat == outcome.winner) for seat in range(seats)]


def weigh(game: Game, rules: AnyRules, state: State, effort: Effort) -> Weighing:
    """Beside `choose`, each family has a function `weigh(rules, state, effort)`."""
    weighing: Weighing = family_of(game).weigh(rules, state, effort)
    return weighing


def prospects(game: Game, options: Options, rules: Any, state: Any, effort: Effort) -> list[Prospect]:
    """Of each move of the seat that has to decide, the best first."""
    weighing = weigh(game, rules, state, effort)
    if isinstance(weighing, Scored):
        curve, setting = curve_of(game, options), circumstances(rules, state, weighing.depth)
        merits: list[float] = list(weighing.scores)  # which also tell a near win from a far one
        weighing = [of_two(state.seat, curve.chance(score, setting)) for score in weighing.scores]
    else:
        merits = [0] * len(weighing)
    ranked = []
    for move, chances, merit in zip(rules.moves(state), weighing, merits, strict=True):
        outcome = rules.outcome(rules.apply(state, move))
        prospect = Prospect(move.text, final_chances(outcome, rules.seats) if outcome else chances)
        ranked.append(((prospect.chances[state.seat], bool(outcome and outcome.winner == state.seat), merit), prospect))
    return [prospect for _, prospect in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def chances_before_throw(game: Game, rules: AnyRules, state: State) -> Chances:
    """The family of a dice game has a function `standing(rules, state)` for that."""
    chances: Chances = family_of(game).standing(rules, state)
    return chances
