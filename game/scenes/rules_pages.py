"""The rules of one game, a page at a time, with diagrams drawn from real positions."""

from functools import lru_cache, partial

from pygame import FRect, Surface

from game.boards.view.still import diagram
from game.play import manual
from game.play.match import Match
from game.rules.catalog import Game
from game.scenes.names import game_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui import typeset
from game.ui.canvas import SMALLEST_TEXT
from game.ui.intents import Action, Intent
from game.ui.layout import DOWN, FILL, Column, Fitted, Layers, Row, Widget, pinned, share
from game.ui.palette import DARK_INK, MUTED
from game.ui.widgets import FINGER, Button, Icon, Label, Picture, Plate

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
        self._diagram = lru_cache(maxsize=1)(partial(_diagram, game))

    @property
    def page(self) -> manual.RulesPage:
        return self.pages[self.number]

    def turn(self, step: int) -> None:
        if 0 <= self.number + step < len(self.pages):
            self.number += step
            self.scenes.refresh()

    def handle(self, intent: Intent) -> None:
        if intent.action in _TURNS:
            self.services.sound.play("menu")
            self.turn(_TURNS[intent.action])
        elif intent.action == Action.RULES:
            self.back()
        else:
            super().handle(intent)

    def compose(self) -> Widget:
        texts, last = self.texts, self.number == len(self.pages) - 1
        caption, icon = (texts("ui.done"), "check") if last else (texts("ui.next"), "right")
        turning = Row(
            Button(texts("ui.previous"), partial(self.turn, -1), "left", enabled=self.number > 0, width=276),
            Label(f"{self.number + 1} / {len(self.pages)}", 32, "bold", MUTED, width=208),
            Button(caption, self.back if last else partial(self.turn, 1), icon, "primary", key="right", width=276),
            height=FINGER,
        )
        return self.titled(game_name(texts, self.game), Fitted(self._spread), 20, turning)

    def _spread(self, box: FRect) -> Widget:
        """A ruling has a pencil, and a footnote says what it is."""
        heading = Label(self.texts(self.page.title), 48, "title", HEADING_INK, "left", height=66)
        rulings = any(paragraph.ruling for paragraph in self.page.paragraphs)
        footnote = _paragraph(self.texts("rules.about_rulings"), SMALLEST_TEXT, 60, ruling=True) if rulings else None
        words = Column(heading, 8, Fitted(self._paragraphs, margin=(0, 2)), footnote, margin=(36, 22))
        if not self.page.diagram:
            return Plate("paper", 28, words, width=1100)
        width = min(box.w - NARROWEST_PAPER, box.h * (WIDE_TABLE if self._has_dice else 1))
        picture = Picture(partial(self._diagram, self.number), width=share(width))
        return Row(picture, Plate("paper", 28, words, width=share(box.w - width)), gap=24)

    def _paragraphs(self, box: FRect) -> Widget:
        """All at the largest size at which they fit together."""
        for size in range(LARGEST_TEXT, SMALLEST_TEXT - 1, -1):
            column = Column(*(self._set(each, size, box.w) for each in self.page.paragraphs), gap=PARAGRAPH_GAP)
            if column.wants[DOWN].least <= box.h:
                break
        return Column(column, height=FILL)

    def _set(self, paragraph: manual.Paragraph, size: int, width: float) -> Widget:
        text, unit = self.texts(paragraph.text), self.canvas.unit
        if paragraph.ruling:
            text, width = self.texts("rules.ruling", text=text), width - RULING_INDENT
        pixels = round(size * unit)
        height = len(typeset.wrap(text, "text", pixels, round(width * unit))) * pixels * typeset.LEADING + 1
        return _paragraph(text, size, height / unit, ruling=paragraph.ruling)


def _paragraph(text: str, size: int, height: float, *, ruling: bool) -> Widget:
    pencil = Icon("pencil", 26, RULING_INK, width=36, height=36)
    indent = Layers(pinned(pencil, "left"), width=RULING_INDENT) if ruling else None
    return Row(indent, Label(text, size, "text", RULING_INK if ruling else DARK_INK, "left", top=True), height=height)


def _diagram(game: Game, page: int, size: tuple[int, int]) -> Surface:
    wanted = manual.pages(game)[page].diagram
    assert wanted is not None
    return diagram(Match(game, wanted.options, position=wanted.position), size, wanted.move, numbers=wanted.numbers)
