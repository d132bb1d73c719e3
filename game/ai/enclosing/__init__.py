"""Go-dam, Wolf en Schapen and Belegering. They share a board and nothing else, so each has its own module."""

from typing import Any

from game.ai.effort import Effort
from game.ai.enclosing import go, prisoners, siege, wolf
from game.ai.search import score_moves
from game.ai.weighing import Weighing
from game.rules.core import Move
from game.rules.enclosing import GoDraughts, Siege, WolfAndSheep


def choose(rules: GoDraughts | Siege | WolfAndSheep, state: Any, effort: Effort) -> Move:
    if isinstance(rules, GoDraughts):
        return go.choose(rules, state, effort)
    if isinstance(rules, Siege):
        choose_move = prisoners.choose if rules.variant.prisoners else siege.choose
        return choose_move(rules, state, effort)
    return wolf.choose(rules, state, effort)


def weigh(rules: GoDraughts | Siege | WolfAndSheep, state: Any, effort: Effort) -> Weighing:
    if isinstance(rules, GoDraughts):
        return score_moves(go.GoModel(rules.variant), rules, state, effort)
    if isinstance(rules, Siege):
        variant = rules.variant
        model = prisoners.PrisonersModel(variant) if variant.prisoners else siege.SiegeModel(variant, state)
        return score_moves(model, rules, state, effort)
    return wolf.weigh(rules, state, effort)
