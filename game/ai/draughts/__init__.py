"""The computer player for Dammen, Engels dammen and Slagdam."""

from game.ai.draughts.player import choose, weigh

__all__ = ["choose", "weigh"]
