"""The scores: everyone's results, and the tally of all throws."""

from game.scenes.scores.page import ScoresPage

__all__ = ["ScoresPage"]
