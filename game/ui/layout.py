"""Rows, columns and grids that size themselves.

A screen is a tree of widgets. A widget fills the slot that it is given, unless it has a `width` or `height` of its own:
then it stands in the middle of the slot. A container without a size asks for what its children ask together.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, TypedDict, Unpack

from pygame import FRect

from game.ui.canvas import ALIGNMENT, Align, Canvas, Point, centred

ACROSS, DOWN = 0, 1  # the two axes


class Size(NamedTuple):
    """Between `least` and `most`, the widgets in a row or column divide the room by their shares."""

    least: float = 0
    most: float = math.inf
    share: float = 1


FILL = Size()


def share(weight: float) -> Size:
    return Size(share=weight)


def at_most(most: float) -> Size:
    return Size(most=most)


def preferably(size: float) -> Size:
    """This much, unless that leaves the others less than their least."""
    return Size(most=size, share=1e6)


class Edges(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


Margin: TypeAlias = Edges | tuple[float, float]  # or one figure for both sides, and one for top and bottom


class Placing(TypedDict, total=False):
    width: Size | float
    height: Size | float
    margin: Margin


@dataclass(kw_only=True, eq=False)
class Widget:
    width: Size | float | None = None
    height: Size | float | None = None
    margin: Margin = (0, 0)
    key: str = ""  # lets the focus stay on it when the screen is made anew; without one it takes no input
    enabled: bool = True
    within: FRect | None = None  # the window that it scrolls in
    box: FRect = field(init=False, repr=False)  # once it has been placed

    def content_size(self, axis: int) -> Size:
        return FILL

    def slot_size(self, axis: int) -> Size:
        """The room that it asks for, with its margins."""
        size = self.width if axis == ACROSS else self.height
        if size is None:
            size = self.content_size(axis)
        least, most, weight = size if isinstance(size, Size) else (size, size, 1)
        margins = self._edges[axis] + self._edges[axis + 2]
        return Size(least + margins, most + margins, weight)

    @property
    def _edges(self) -> tuple[float, ...]:
        return self.margin if isinstance(self.margin, Edges) else (*self.margin, *self.margin)

    def place(self, slot: FRect) -> Iterator[Widget]:
        """Take a box within `slot`. The result is all that is to be drawn there, from back to front."""
        left, top, right, bottom = self._edges
        taken = centred(slot, min(slot.w, self.slot_size(ACROSS).most), min(slot.h, self.slot_size(DOWN).most))
        self.box = FRect(taken.x + left, taken.y + top, taken.w - left - right, taken.h - top - bottom)
        return self.contents()

    def contents(self) -> Iterator[Widget]:
        yield self

    def covers(self, position: Point) -> bool:
        return self.box.collidepoint(position) and (self.within is None or self.within.collidepoint(position))

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        """Draw it; the form adds the ring around the focused one."""

    def activate(self, position: Point | None) -> None:
        """It was tapped at `position`, or confirmed with a key or button."""

    def adjust(self, step: int) -> bool:
        """Left or right was pressed; False lets the focus move on instead."""
        return False


class Space(Widget):
    """Takes up room. Its box tells where something goes that is no widget, such as a board."""

    def contents(self) -> Iterator[Widget]:
        yield from ()


class Layers(Widget):
    """Children on top of each other, in one slot. Here and in a row or column, a child that is None is left out."""

    def __init__(self, *children: Widget | None, **placing: Unpack[Placing]) -> None:
        super().__init__(**placing)
        self.children = [child for child in children if child]

    def content_size(self, axis: int) -> Size:
        return _largest([child.slot_size(axis) for child in self.children])

    def contents(self) -> Iterator[Widget]:
        for child in self.children:
            yield from child.place(self.box)


class _Line(Widget):
    """A number among the children is that much space. With room to spare, `align` says where they stand.

    `backwards` puts the first child at the far end; it still comes first for the focus.
    """

    axis: int

    def __init__(
        self,
        *children: Widget | float | None,
        gap: float = 0,
        align: Align = "left",
        backwards: bool = False,
        **placing: Unpack[Placing],
    ) -> None:
        super().__init__(**placing)
        self._children = [child for child in children if child is not None]
        self._sizes = [c.slot_size(self.axis) if isinstance(c, Widget) else Size(c, c) for c in self._children]
        self._gap, self._align, self._backwards = gap, align, backwards
        self._gaps = gap * max(0, len(self._children) - 1)

    def content_size(self, axis: int) -> Size:
        if axis != self.axis:
            return _largest([child.slot_size(axis) for child in self._children if isinstance(child, Widget)])
        return Size(sum(s.least for s in self._sizes) + self._gaps, sum(s.most for s in self._sizes) + self._gaps)

    def contents(self) -> Iterator[Widget]:
        box, room = self.box, self.box.size[self.axis]
        lengths = _divide(room - self._gaps, self._sizes)
        done = max(0, room - self._gaps - sum(lengths)) * ALIGNMENT[self._align]
        for child, length in zip(self._children, lengths, strict=True):
            start = room - done - length if self._backwards else done
            done += length + self._gap
            if isinstance(child, Widget) and self.axis == ACROSS:
                yield from child.place(FRect(box.x + start, box.y, length, box.h))
            elif isinstance(child, Widget):
                yield from child.place(FRect(box.x, box.y + start, box.w, length))


class Row(_Line):
    axis = ACROSS


class Column(_Line):
    axis = DOWN


def grid(
    cells: Sequence[Widget | None],
    across: int,
    *,
    gap: float = 12,
    row: Size | float = FILL,
    **placing: Unpack[Placing],
) -> Widget:
    """Cells of one size, filled row by row. One that is None stays empty."""
    padded = [*cells, *[None] * (-len(cells) % across)]
    slots = [Layers(cell, width=FILL, height=FILL) for cell in padded]
    rows = (Row(*slots[first : first + across], gap=gap, height=row) for first in range(0, len(slots), across))
    return Column(*rows, gap=gap, **placing)


def pinned(child: Widget, align: Align) -> Widget:
    """A child at the top of its slot."""
    return Column(Row(child, align=align, width=FILL), height=FILL)


def in_columns(cells: Sequence[Widget | None], across: int, gaps: tuple[float, float], row: Size = FILL) -> Widget:
    """A grid that is filled column by column. The `gaps` are those between the columns and between the rows."""
    down = math.ceil(len(cells) / across)
    padded = [*cells, *[None] * (across * down - len(cells))]
    columns = (padded[first : first + down] for first in range(0, len(padded), down))
    return Row(*(grid(column, 1, gap=gaps[DOWN], row=row, height=FILL) for column in columns), gap=gaps[ACROSS])


def roomiest_grid(cells: Sequence[Widget | None], shape: float) -> Widget:
    """A grid with as many columns as give the most room to cells that are `shape` times as wide as high."""

    def fitted(box: FRect) -> Widget:
        def height(across: int) -> float:
            return min(box.w / across / shape, box.h / math.ceil(len(cells) / across))

        return grid(cells, max(range(1, len(cells) + 1), key=height))

    return Fitted(fitted)


@dataclass
class Fitted(Widget):
    """For a part that can only be made once its box is known."""

    make: Callable[[FRect], Widget]

    def contents(self) -> Iterator[Widget]:
        return self.make(self.box).place(self.box)


@dataclass
class At(Widget):
    """A child in a box that comes from elsewhere, whatever the slot."""

    where: FRect
    child: Widget

    def contents(self) -> Iterator[Widget]:
        return self.child.place(self.where)


def _largest(sizes: Sequence[Size]) -> Size:
    return Size(max(size.least for size in sizes), max(size.most for size in sizes)) if sizes else FILL


def _divide(room: float, sizes: Sequence[Size]) -> list[float]:
    """Share the room out. Those whose share breaks their limits are held to them, and the others share again."""
    lengths = {index: size.least for index, size in enumerate(sizes) if size.least == size.most}
    while free := {index: size for index, size in enumerate(sizes) if index not in lengths}:
        unit = (room - sum(lengths.values())) / sum(size.share for size in free.values())
        held = {index: min(max(unit * size.share, size.least), size.most) for index, size in free.items()}
        excess = {index: held[index] - unit * size.share for index, size in free.items()}
        total = sum(excess.values())
        lengths |= {index: held[index] for index in free if total == 0 or excess[index] * total > 0}
    return [lengths[index] for index in range(len(sizes))]
