"""The boards: where each place lies on the table, and how the table is painted."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from game.rules.catalog import Game
from game.rules.core import AnyRules
from game.scenes.boards.board import Board

_BOARDS = {  # by `Game.board`: the module, which is imported when first needed, and the class in it
    "squares": ("squares", "SquaresBoard"),
    "diamond": ("squares", "DiamondBoard"),
    "solo": ("solo", "SoloBoard"),
    "cross": ("cross", "CrossBoard"),
    "nine": ("nine", "DelftBoard"),
    "nine-red": ("nine", "PantryBoard"),
    "mill": ("mill", "MillBoard"),
    "track": ("track", "TrackBoard"),
    "goose": ("goose", "GooseBoard"),
    "tricktrack": ("tricktrack", "TricktrackBoard"),
    "ur": ("ur", "UrBoard"),
}


def board_for(game: Game, rules: AnyRules, colours: Sequence[str], facing: int = 0) -> Board[Any]:
    """The board of a game, with each seat's pawn colour, turned so that seat `facing` sits at the bottom."""
    module, name = _BOARDS[game.board]
    kind: type[Board[Any]] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(rules, colours, facing)
