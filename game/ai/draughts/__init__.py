"""The computer player for Dammen, Engels dammen and Slagdam."""

from game.ai.draughts.player import choose

__all__ = ["choose"]
