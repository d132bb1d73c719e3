"""The computer player for this family of dice games."""

from game.ai.chance import choose

__all__ = ["choose"]
