"""The player's own levels: play, edit or delete one, or make a new one."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.modes.puzzle_keeping import drop_unfinished
from game.play.puzzle import Puzzle, Source
from game.scenes.page import confirm
from game.scenes.puzzles import opening
from game.scenes.puzzles.level_map import Stop
from game.scenes.puzzles.words import puzzle_name
from game.scenes.scene import Services
from game.storage.levels import Entry
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.layout import Widget, placed
from game.ui.palette import MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate

ACROSS, DOWN, GAP = 4, 2, 18
PER_PAGE = ACROSS * DOWN


class OwnPuzzles(opening.PuzzlePage):
    first_focus = "plus"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.page = 0

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.entries) / PER_PAGE))

    def enter(self, canvas: Canvas) -> None:
        self.entries = self.services.store.own_levels()
        self.page = min(self.page, self.pages - 1)
        super().enter(canvas)

    def compose(self) -> Iterator[Widget]:
        yield from self.header(self.texts("puzzles.own"))
        body = self.body
        bar = FRect(body.x, body.bottom - FINGER - 10, body.w, FINGER + 4)
        shelf = FRect(body.x, body.y, body.w, bar.y - body.y - GAP)
        cards = [card for row in rows(shelf, DOWN, GAP) for card in columns(row, *[1] * ACROSS, gap=GAP)]
        for entry, card in zip(self.entries[self.page * PER_PAGE :], cards, strict=False):
            yield from self._card(entry, card)
        if not self.entries:
            yield from self._invitation(centred(shelf, 1000, 560))
        yield placed(
            centred(bar, 460, bar.h),
            Button(self.texts("editor.new"), partial(self.routes.editor, None), "plus", "primary"),
        )
        if self.pages > 1:
            previous, count, following = columns(FRect(bar.right - 380, bar.y, 380, bar.h), 1, 1.4, 1)
            yield placed(previous, Button("", partial(self._leaf, -1), "left"))
            yield placed(count, Label(self.texts("puzzles.out_of", n=self.page + 1, total=self.pages), align="centre"))
            yield placed(following, Button("", partial(self._leaf, 1), "right"))

    def _invitation(self, sheet: FRect) -> Iterator[Widget]:
        picture, words, note = rows(sheet.inflate(-120, -80), 3)
        yield placed(sheet, Plate("glass", 32))
        yield placed(picture, Drawing(lambda canvas, box: canvas.icon("pencil", box.center, 120, MUTED)))
        yield placed(words, Label(self.texts("editor.empty"), 40, "bold", align="centre"))
        yield placed(note, Label(self.texts("editor.folder"), 28, colour=MUTED, align="centre"))

    def _card(self, entry: Entry, card: FRect) -> Iterator[Widget]:
        puzzle, inner = Puzzle(entry.level, Source.OWN, entry.id), card.inflate(-24, -24)
        name, best = puzzle_name(self.texts, puzzle), self.services.store.progress.best(entry.id)
        yield placed(card, Plate("card"))
        picture = FRect(inner.topleft, (inner.w, inner.h - FINGER - 8))
        action = partial(opening.play, self.services, puzzle)
        yield placed(picture, Stop(entry.level, name, best, self.thumbnails, action, key=f"play:{entry.id}"))
        edit, delete = columns(FRect(inner.x, inner.bottom - FINGER, inner.w, FINGER), 1, 1)
        yield placed(edit, Button("", partial(self.routes.editor, entry), "pencil", key=f"edit:{entry.id}"))
        ask = partial(confirm, self.services, "editor.delete", partial(self._delete, entry), name=name)
        yield placed(delete, Button("", ask, "trash", key=f"delete:{entry.id}"))

    def _leaf(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.thumbnails.forget_orders()

    def _delete(self, entry: Entry) -> None:
        drop_unfinished(self.services.store, entry.id)
        self.services.store.delete_level(entry.id)
