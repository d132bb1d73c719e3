"""The rules of one game, a page at a time, with diagrams drawn from real positions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface

from game.boards.view.still import diagram
from game.play import manual
from game.play.match import Match
from game.rules.catalog import Game
from game.scenes.names import game_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui import typeset
from game.ui.canvas import SMALLEST_TEXT, Canvas, centred, columns
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import DARK_INK, MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate

HEADING_INK, RULING_INK = "#8a3f12", "#14606a"
LARGEST_TEXT, PARAGRAPH_GAP, RULING_INDENT = 38, 20, 44
NARROWEST_PAPER, WIDE_TABLE = 780, 1.3  # a diagram with trays and dice is so many times as wide as high
_TURNS = {Action.LEFT: -1, Action.PREVIOUS: -1, Action.RIGHT: 1, Action.NEXT: 1}


class RulesPages(Page):
    first_focus = "right"

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self.game, self.pages = game, manual.pages(game)
        self._has_dice = bool(game.rules().possible_throws)
        self.number = 0
        self._diagram: Surface | None = None

    @property
    def page(self) -> manual.RulesPage:
        return self.pages[self.number]

    def turn(self, step: int) -> None:
        if 0 <= self.number + step < len(self.pages):
            self.number, self._diagram = self.number + step, None
            self.scenes.refresh()

    def handle(self, intent: Intent) -> None:
        if intent.action in _TURNS:
            self.services.sound.play("menu")
            self.turn(_TURNS[intent.action])
        elif intent.action == Action.RULES:
            self.back()
        else:
            super().handle(intent)

    def compose(self) -> Iterator[Widget]:
        texts, body = self.texts, self.body
        yield from self.header(game_name(texts, self.game))
        spread = FRect(body.x, body.y, body.w, body.h - FINGER - 20)
        paper = centred(spread, 1100, spread.h)
        if self.page.diagram:
            width = min(spread.w - NARROWEST_PAPER, spread.h * (WIDE_TABLE if self._has_dice else 1))
            picture, paper = columns(spread, width, spread.w - width, gap=24)
            yield placed(picture, Drawing(self._draw_diagram))
        inner = paper.inflate(-72, -44)
        yield placed(paper, Plate("paper", 28))
        yield placed(
            FRect(inner.x, inner.y, inner.w, 66), Label(texts(self.page.title), 48, "title", HEADING_INK, align="left")
        )
        yield from self._paragraphs(FRect(inner.x, inner.y + 76, inner.w, inner.h - 76))
        before, count, after = columns(
            centred(FRect(body.x, body.bottom - FINGER, body.w, FINGER), 760, FINGER), 3, 2, 3
        )
        last = self.number == len(self.pages) - 1
        yield placed(before, Button(texts("ui.previous"), partial(self.turn, -1), "left", enabled=self.number > 0))
        yield placed(count, Label(f"{self.number + 1} / {len(self.pages)}", 32, "bold", MUTED, "centre"))
        onward = self.back if last else partial(self.turn, 1)
        yield placed(
            after,
            Button(
                texts("ui.done" if last else "ui.next"), onward, "check" if last else "right", "primary", key="right"
            ),
        )

    def _paragraphs(self, box: FRect) -> Iterator[Widget]:
        """All at the largest size at which they fit together. A ruling has a pencil, and a footnote says what it is."""
        texts = self.texts
        if any(paragraph.ruling for paragraph in self.page.paragraphs):
            box = FRect(box.x, box.y, box.w, box.h - 62)
            note = FRect(box.x + RULING_INDENT, box.bottom + 2, box.w - RULING_INDENT, 60)
            yield placed(note, Drawing(_draw_pencil_beside))
            yield placed(
                note, Label(texts("rules.about_rulings"), SMALLEST_TEXT, colour=RULING_INK, top=True, align="left")
            )
        parts = [
            (texts("rules.ruling", text=texts(p.text)) if p.ruling else texts(p.text), p.ruling)
            for p in self.page.paragraphs
        ]
        for size in range(LARGEST_TEXT, SMALLEST_TEXT - 1, -1):
            heights = [self._height(text, size, box.w - RULING_INDENT * ruling) for text, ruling in parts]
            if sum(heights) + PARAGRAPH_GAP * (len(parts) - 1) <= box.h:
                break
        y = box.y
        for (text, ruling), height in zip(parts, heights, strict=True):
            part = FRect(box.x + RULING_INDENT * ruling, y, box.w - RULING_INDENT * ruling, height)
            if ruling:
                yield placed(part, Drawing(_draw_pencil_beside))
            yield placed(part, Label(text, size, colour=RULING_INK if ruling else DARK_INK, top=True, align="left"))
            y += height + PARAGRAPH_GAP

    def _height(self, text: str, size: int, width: float) -> float:
        unit = self.canvas.unit
        pixels = round(size * unit)
        return (len(typeset.wrap(text, "text", pixels, round(width * unit))) * pixels * typeset.LEADING + 1) / unit

    def _draw_diagram(self, canvas: Canvas, box: FRect) -> None:
        size, wanted = canvas.pixels(box).size, self.page.diagram
        if wanted and (self._diagram is None or self._diagram.size != size):
            match = Match(self.game, wanted.options, position=wanted.position)
            self._diagram = diagram(match, size, wanted.move, numbers=wanted.numbers)
        if self._diagram:
            canvas.image(self._diagram, box.center)


def _draw_pencil_beside(canvas: Canvas, box: FRect) -> None:
    canvas.icon("pencil", (box.x - RULING_INDENT / 2 - 4, box.y + 18), 26, RULING_INK)
