"""The pause menu of a puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.play.puzzle import Source
from game.scenes.table.pause import Item, Pause

if TYPE_CHECKING:
    from game.scenes.puzzles.table import PuzzleTable


class PuzzlePause(Pause):
    table: PuzzleTable

    def items(self) -> Iterator[Item]:
        """Nobody resigns a puzzle, and the way out of a test play leads to the editor with its unsaved work."""
        table, texts, way_out = self.table, self.texts, self.table.way_out
        for caption, icon, action, enabled in super().items():
            if icon == "restart":
                yield caption, icon, partial(self.then, table.ask_restart), enabled
            elif icon == "flag":
                yield texts(way_out.text), way_out.icon, way_out.action or self.back, True
            elif icon != "home" or table.puzzle.source != Source.TRIAL:
                yield caption, icon, action, enabled
        yield self._help()

    def _help(self) -> Item:
        table = self.table
        if table.can_rewind:
            return self.texts("puzzles.rewind"), "first", partial(self.then, table.rewind), True
        possible = not (table.hopeless or table.match.outcome)
        return self.texts("puzzles.show"), "eye", partial(self.then, table.show_me), possible
