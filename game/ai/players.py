"""The computer's move in any game."""

from importlib import import_module
from types import ModuleType

from game.ai.effort import Effort
from game.ai.memory import turn_to
from game.rules.catalog import Game
from game.rules.core import AnyRules, Move, State


def family_of(game: Game) -> ModuleType:
    """Each family has a module or package of its name here, with a function `choose(rules, state, effort)`.

    It is loaded on first use, so that nobody pays for the tables of games that are not played.
    """
    turn_to(game.id)
    return import_module(f"game.ai.{game.family}")


def best_move(game: Game, rules: AnyRules, state: State, effort: Effort) -> Move:
    """The move of the seat that has to decide."""
    moves = rules.moves(state)
    if len(moves) == 1:
        return moves[0]
    move: Move = family_of(game).choose(rules, state, effort)
    return move
