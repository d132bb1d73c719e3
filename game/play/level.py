"""A Solo puzzle."""

from collections.abc import Mapping
from typing import NamedTuple

from game.resources import ENGLISH
from game.rules.solo import Solo


class Level(NamedTuple):
    names: Mapping[str, str]  # by language; a file's single name stands under each
    board: str  # the rows from the top with `/` between them, as `Solo` takes them
    finish: str = ""
    par: int | None = None
    par_proved: bool = False  # no solution has fewer moves than `par`
    solution: tuple[str, ...] = ()

    @property
    def options(self) -> dict[str, str]:
        """The options that make a match of Solo play this level."""
        return {"board": self.board, "finish": self.finish}

    def name(self, language: str) -> str:
        """In English where it has none in that language."""
        return self.names.get(language, self.names.get(ENGLISH, ""))

    def rules(self) -> Solo:
        return Solo(self.board, self.finish)
