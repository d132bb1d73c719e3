"""The Solo solver and puzzle generator."""

from game.ai.solo.generator import daily, random_level
from game.ai.solo.solver import Par, Verdict, best_par, choose, decide, last_solvable, solve

__all__ = ["Par", "Verdict", "best_par", "choose", "daily", "decide", "last_solvable", "random_level", "solve"]
