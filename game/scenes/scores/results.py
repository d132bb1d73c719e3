"""Wins, draws and losses: a list of names, and beside it the games of one of them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.play.match import LEVELS
from game.rules.catalog import GAMES
from game.scenes.names import game_name, shown_name
from game.storage.scores import Record, Scores
from game.ui.canvas import Canvas, columns, rows
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, INK, MUTED
from game.ui.texts import Texts
from game.ui.widgets import FINGER, Drawing, Plate, Stepper, Title

T = TypeVar("T")
NAMES_A_PAGE, GAMES_A_PAGE = 7, 7
COLUMNS = (2.6, 1.15, 1.15, 1.15, 1.8)  # game, wins, draws, losses, level beaten
DIM = "#4b7775"


class Pages(Generic[T]):
    """A list of any length, a page at a time."""

    def __init__(self, items: Sequence[T], size: int) -> None:
        self._items, self._size = items, size
        self._page, self._count = 0, math.ceil(len(items) / size)

    @property
    def shown(self) -> Sequence[T]:
        return self._items[self._page * self._size : (self._page + 1) * self._size]

    def stepper(self, texts: Texts, box: FRect, key: str) -> Iterator[Widget]:
        if self._count > 1:
            yield placed(
                box, Stepper("", texts("scores.page", n=self._page + 1, total=self._count), self._turn, key=key)
            )

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._count


class Records:
    def __init__(self, texts: Texts, scores: Scores) -> None:
        self._texts, self._scores = texts, scores
        self.names = scores.names
        self._names = Pages(self.names, NAMES_A_PAGE)
        self._choose(next(iter(self.names), ""))

    def _choose(self, name: str) -> None:
        self.chosen = name
        games = sorted(self._scores.games_of(name).items(), key=lambda item: (-item[1].wins, item[0]))
        self._games = Pages(games, GAMES_A_PAGE)

    def _caption(self, name: str) -> str:
        return shown_name(self._texts, name) or self._texts("scores.nameless")

    def widgets(self, box: FRect) -> Iterator[Widget]:
        names, sheet = columns(box, 1, 2.2, gap=24)
        *boxes, last = rows(names, NAMES_A_PAGE + 1, 10)
        for name, row in zip(self._names.shown, boxes, strict=False):
            paint = partial(self._draw_name, name, self._scores.total(name).wins)
            yield placed(row, Drawing(paint, partial(self._choose, name), key=f"name:{name}"))
        yield from self._names.stepper(self._texts, last, "names")
        yield from self._sheet(sheet)

    def _draw_name(self, name: str, wins: int, canvas: Canvas, row: FRect) -> None:
        canvas.plate(row, "lit" if name == self.chosen else "card")
        canvas.text(self._caption(name), FRect(row.x + 22, row.y + 4, row.w - 140, row.h - 8), 32, face="bold")
        canvas.icon("trophy", (row.right - 34, row.centery), 32, GOLD if wins else DIM)
        canvas.text(str(wins), FRect(row.right - 118, row.y, 60, row.h), 32, face="bold", align="right")

    def _sheet(self, sheet: FRect) -> Iterator[Widget]:
        texts, inner = self._texts, sheet.inflate(-48, -36)
        yield placed(sheet, Plate("sheet", 28))
        yield placed(FRect(inner.x + 16, inner.y, inner.w - 32, 76), Title(self._caption(self.chosen), 54, "left"))
        head, total, *lines = rows(FRect(inner.x, inner.y + 78, inner.w, inner.h - FINGER - 88), GAMES_A_PAGE + 2, 4)
        yield placed(head, Drawing(self._draw_head))
        yield placed(
            total, Drawing(partial(_draw_record, texts("scores.total"), self._scores.total(self.chosen), "lit"))
        )
        for (game, record), line in zip(self._games.shown, lines, strict=False):
            caption = game_name(texts, GAMES[game]) if game in GAMES else game
            yield placed(line, Drawing(partial(_draw_record, caption, record, "glass")))
        yield from self._games.stepper(texts, FRect(inner.centerx - 220, inner.bottom - FINGER, 440, FINGER), "games")

    def _draw_head(self, canvas: Canvas, row: FRect) -> None:
        for field, cell in zip(Record._fields, columns(row, *COLUMNS, gap=4)[1:], strict=True):
            canvas.text(self._texts(f"scores.{field}"), cell, 24, face="bold", colour=MUTED, align="centre")


def _draw_record(caption: str, record: Record, style: str, canvas: Canvas, row: FRect) -> None:
    name, *counts, level = columns(row, *COLUMNS, gap=4)
    canvas.plate(row, style, 14)
    canvas.text(caption, FRect(name.x + 16, name.y, name.w - 16, name.h), 30, face="bold")
    for count, colour, cell in zip(record[:3], (GOLD, INK, INK), counts, strict=True):
        canvas.text(str(count), cell, 32, face="bold", colour=colour if count else MUTED, align="centre")
    for star in LEVELS:
        beaten, x = star <= record.level_beaten, level.centerx + (star - (len(LEVELS) + 1) / 2) * 34
        canvas.icon("star" if beaten else "star_outline", (x, level.centery), 30, GOLD if beaten else DIM)
