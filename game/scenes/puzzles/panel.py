"""The figures and buttons beside a puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.modes.puzzle_keeping import SOLO, best_of, keeps_results
from game.play.puzzle import Attempt
from game.scenes.names import game_name
from game.scenes.page import draw_key_cap
from game.scenes.puzzles.art import stars
from game.scenes.puzzles.words import origin
from game.scenes.scene import Services
from game.storage.progress import Best
from game.ui.canvas import Canvas, columns
from game.ui.layout import Row, Space, Widget, placed
from game.ui.palette import ALERT, GOLD, INK, MUTED
from game.ui.widgets import Button, Label, draw_layout

FIGURES_HEIGHT = 310


@dataclass
class Figure(Widget):
    caption: str
    value: str
    colour: str = INK

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box = self.box
        canvas.plate(box, "card")
        value = FRect(box.x, box.y + 6, box.w, 84)
        canvas.text(self.value, value, 66, face="title", colour=self.colour, align="centre")
        canvas.text(self.caption, FRect(box.x + 4, value.bottom, box.w - 8, 40), 26, colour=MUTED, align="centre")


@dataclass
class Record(Widget):
    text: str
    best: Best

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box = self.box
        canvas.plate(box)
        canvas.text(self.text, FRect(box.x + 22, box.y + 4, box.w - 190, box.h - 8), 28)
        draw_layout(canvas, Row(Space(), stars(self.best, 42), 20), box)


@dataclass(kw_only=True)
class ShortcutButton(Button):
    """On its upper edge stands the key or pad button that works it, if there is one."""

    cap: str | None = None

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        super().draw(canvas, focused, pressed)
        if self.cap:
            draw_key_cap(canvas, self.cap, self.box.x + 12, self.box.y - 4)


def figures(services: Services, attempt: Attempt, box: FRect) -> Iterator[Widget]:
    """Where the puzzle is from, the moves against par, and the best result so far."""
    texts, puzzle = services.texts, attempt.puzzle
    about = f"{game_name(texts, SOLO)}  ·  {origin(texts, puzzle)}"
    yield placed(FRect(box.x, box.y - 4, box.w, 44), Label(about, 30, "bold", MUTED, "centre"))
    moves, par, pieces = columns(FRect(box.x, box.y + 56, box.w, 142), 1, 1.25, 1, gap=10)
    yield placed(moves, Figure(texts("puzzles.moves"), str(attempt.moves), INK if attempt.within_par else ALERT))
    caption = texts("puzzles.best_possible" if puzzle.level.par_proved else "puzzles.par")
    yield placed(par, Figure(caption, str(puzzle.par or texts("puzzles.none")), GOLD))
    yield placed(pieces, Figure(texts("puzzles.pieces"), str(attempt.pieces)))
    row = FRect(box.x, box.y + 210, box.w, 84)
    if keeps_results(puzzle):
        best = best_of(services.store, puzzle)
        yield placed(
            row, Record(texts("puzzles.best", n=best.moves) if best.solved else texts("puzzles.unsolved"), best)
        )
    else:
        yield placed(row, Label(texts("puzzles.chain_counts_once"), 26, colour=MUTED, align="centre"))
