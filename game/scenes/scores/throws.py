"""A bar chart of how often each throw fell, against how often fair dice would give it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.core import Move
from game.ui.canvas import Canvas, centred, columns
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, INK, MUTED
from game.ui.texts import Texts
from game.ui.widgets import Drawing, Label, Plate, Title

Tally = Sequence[tuple[Move, int]]
WIDEST_BAR, CAPTIONS = 84, 150
PRECISE_BELOW = 100  # a smaller expected number is shown with a decimal


class Bar(NamedTuple):
    thrown: int
    expected: float


def bar_of(some: Tally, tally: Tally) -> Bar:
    """`some` throws of a tally, taken together."""
    chance = sum(throw.odds for throw, _ in some) / sum(throw.odds for throw, _ in tally)
    return Bar(sum(count for _, count in some), chance * sum(count for _, count in tally))


def bars(tally: Tally) -> dict[int, Bar]:
    """By what the dice add up to."""
    totals = sorted({sum(throw.dice) for throw, _ in tally})
    return {total: bar_of([entry for entry in tally if sum(entry[0].dice) == total], tally) for total in totals}


class Chart:
    def __init__(self, texts: Texts, tally: Tally, dice: str) -> None:
        self._texts, self._dice = texts, dice
        self.bars = bars(tally)
        self.total = bar_of(tally, tally).thrown
        doubles = [entry for entry in tally if len(set(entry[0].dice)) < len(entry[0].dice)]
        self._doubles = bar_of(doubles, tally) if doubles else None

    def _number(self, expected: float) -> str:
        return self._texts.decimal(expected, 1 if expected < PRECISE_BELOW else 0)

    def widgets(self, box: FRect) -> Iterator[Widget]:
        texts, inner = self._texts, box.inflate(-64, -40)
        yield placed(box, Plate("sheet", 28))
        count, about = columns(FRect(inner.topleft, (inner.w, 76)), 1, 1.6)
        yield placed(count, Title(texts("scores.throws", n=self.total), 54, "left"))
        remark = texts(f"scores.{self._dice}.about")
        if self._doubles:
            remark += "\n" + texts("scores.doubles", n=self._doubles.thrown, fair=self._number(self._doubles.expected))
        yield placed(about, Label(remark, 28, align="right"))
        yield placed(FRect(inner.x, inner.y + 100, inner.w, inner.h - 150), Drawing(self._draw))
        note = FRect(inner.x, inner.bottom - 40, inner.w, 40)
        yield placed(note, Label(texts("scores.reassurance"), 26, colour=MUTED, align="centre"))

    def _draw(self, canvas: Canvas, box: FRect) -> None:
        plot = FRect(box.x + CAPTIONS + 30, box.y, box.w - CAPTIONS - 30, box.h - 150)
        for row, (key, style, colour) in enumerate((("thrown", "gold", GOLD), ("expected", "button", MUTED))):
            line = FRect(box.x + 34, plot.bottom + 70 + 40 * row, CAPTIONS - 10, 38)
            self._draw_bar(canvas, FRect(box.x, line.y + 7, 24, 30), style, line.bottom - 7)
            canvas.text(self._texts(f"scores.{key}"), line, 26, face="bold", colour=colour)
        scale = plot.h / max(max(bar) for bar in self.bars.values())
        for (total, bar), column in zip(self.bars.items(), columns(plot, *[1] * len(self.bars), gap=0), strict=True):
            width = min(WIDEST_BAR, column.w * 0.38)
            for left, count, style in ((-width - 2, bar.thrown, "gold"), (2, bar.expected, "button")):
                shape = FRect(column.centerx + left, plot.bottom - count * scale, width, count * scale + 24)
                self._draw_bar(canvas, shape, style, plot.bottom)
            self._draw_captions(canvas, FRect(column.x, plot.bottom + 12, column.w, 136), total, bar)
        canvas.surface.fill(MUTED, canvas.pixels(FRect(plot.x, plot.bottom, plot.w, 2)))

    @staticmethod
    def _draw_bar(canvas: Canvas, shape: FRect, style: str, floor: float) -> None:
        """A plate that is cut off at the floor, so that only its top is rounded."""
        if shape.y < floor:
            with canvas.clipped(FRect(shape.x - 1, shape.y, shape.w + 2, floor - shape.y)):
                canvas.plate(shape, style, min(10, shape.w / 4))

    def _draw_captions(self, canvas: Canvas, box: FRect, total: int, bar: Bar) -> None:
        face = centred(FRect(box.x, box.y, box.w, 52), 60, 52)
        canvas.text(str(total), face, 42, face="title", colour=INK, align="centre")
        for row, (text, colour) in enumerate(((str(bar.thrown), GOLD), (self._number(bar.expected), MUTED))):
            line = FRect(box.x + 2, box.y + 58 + 40 * row, box.w - 4, 38)
            canvas.text(text, line, 28, face="bold", colour=colour, align="centre")
