"""One chapter of the campaign, as boards along a winding trail."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.play.level import Level
from game.scenes.puzzles.art import UNLIT, Thumbnails, draw_stars, stars_of
from game.storage.progress import Best
from game.ui.art.plates import STYLES
from game.ui.canvas import Canvas, Point, centred, columns, rows
from game.ui.layout import Widget
from game.ui.palette import DARK_INK, GOLD, INK, MUTED

TRAIL_ROWS = 3
NAME_HEIGHT, BEND, DOT_SPACING = 52, 36, 24  # BEND is the room at each side for the trail to turn in


def stops(box: FRect, count: int) -> list[FRect]:
    """Left to right, then back again on the next row."""
    across = math.ceil(count / TRAIL_ROWS)
    lines = [columns(row, *[1] * across, gap=4) for row in rows(box.inflate(-2 * BEND, 0), TRAIL_ROWS, 6)]
    return [cell for number, line in enumerate(lines) for cell in line[:: (-1) ** number]][:count]


def picture_box(stop: FRect) -> FRect:
    """A narrow stop has room below its picture for a name of two lines."""
    size = min(stop.w - 24, stop.h - NAME_HEIGHT)
    return FRect(stop.centerx - size / 2, stop.y + 4, size, size)


@dataclass
class Trail(Widget):
    """It is golden beyond each level that is solved."""

    stops: Sequence[FRect]
    solved: Sequence[bool]

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        for (here, there), solved in zip(pairwise(self.stops), self.solved, strict=False):
            for dot in self._dots(picture_box(here), picture_box(there)):
                canvas.icon("dot", (dot.x, dot.y), 20, GOLD if solved else UNLIT)

    def _dots(self, here: FRect, there: FRect) -> Iterator[Vector2]:
        start, end = Vector2(here.center), Vector2(there.center)
        if start.y == end.y:
            count = round(start.distance_to(end) / DOT_SPACING)
            yield from (start.lerp(end, step / count) for step in range(count))
            return
        radius, side = (end.y - start.y) / 2, 1 if start.x > self.box.centerx else -1
        reach = self.stops[0].w / 2 + BEND / 2
        middle = Vector2(start.x + side * (reach - radius), start.y + radius)
        count = round(math.pi * radius / DOT_SPACING)
        yield from (middle + Vector2(0, -radius).rotate(side * 180 * step / count) for step in range(count + 1))


@dataclass
class Stop(Widget):
    """A level's board with its name and stars."""

    level: Level
    name: str
    best: Best
    thumbnails: Thumbnails
    action: Callable[[], object]
    number: int = 0
    locked: bool = False
    next: bool = False  # where the player is to go on

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box, picture = self.box, picture_box(self.box).move(0, 3 * pressed)
        if self.next:
            canvas.plate(centred(box, min(box.w, picture.w + 70), box.h + 4), "lit", 22)
        self.thumbnails.draw(canvas, self.level, picture.center, picture.w, dim=self.locked)
        if self.number:
            badge = FRect(picture.x - 8, picture.y + 4, max(44, canvas.width_of(str(self.number), 24, "bold") + 16), 44)
            canvas.plate(badge, "gold" if self.next else "card", 22)
            ink = DARK_INK if self.next else MUTED if self.locked else INK
            canvas.text(str(self.number), badge, 24, face="bold", colour=ink, align="centre")
        if self.locked:
            canvas.icon("lock", picture.center, 52, MUTED)
        else:
            draw_stars(canvas, (picture.centerx, picture.bottom - 8), 34, stars_of(self.best))
        colour = GOLD if focused or self.next else MUTED if self.locked else INK
        name = FRect(box.x, picture.bottom + 11, box.w, box.h - picture.h - 15)
        canvas.text(self.name, name, 27, face="bold", colour=colour, align="centre", top=True)

    def activate(self, position: Point | None) -> None:
        self.action()


@dataclass
class ChapterTab(Widget):
    """Its number, over a bar that fills as its levels are solved."""

    number: int
    share: float
    chosen: bool
    action: Callable[[], object]

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        box, style = self.box, "lit" if self.chosen else "card"
        canvas.plate(box, style, 18)
        colour = GOLD if self.chosen else STYLES[style].ink
        number = FRect(box.x, box.y + 4, box.w, box.h - 28)
        canvas.text(str(self.number), number, 38, face="title", colour=colour, align="centre")
        bar = FRect(box.x + 14, box.bottom - 22, box.w - 28, 10)
        canvas.plate(bar, "glass", 5)
        if self.share:
            canvas.plate(FRect(bar.topleft, (max(bar.h, bar.w * self.share), bar.h)), "gold", 5)

    def activate(self, position: Point | None) -> None:
        self.action()
