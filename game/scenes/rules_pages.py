"""The rules of one game, a page at a time, with diagrams drawn from real positions."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface

from game.boards.view.still import diagram
from game.play import manual
from game.play.match import Match
from game.play.rule_sets import rule_options
from game.rules.catalog import Game, Options
from game.scenes.names import game_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui import typeset
from game.ui.canvas import SMALLEST_TEXT
from game.ui.intents import Action, Intent
from game.ui.layout import DOWN, FILL, Column, Fitted, Layers, Row, Widget, pinned, share
from game.ui.palette import DARK_INK, MUTED
from game.ui.widgets import FINGER, Button, Icon, Label, Picture, Plate

HEADING_INK = "#8a3f12"
MARKS = {"ruling": ("pencil", "#14606a"), "house_rule": ("home", "#8c1d4f")}  # the icon and the ink of each
LARGEST_TEXT, PARAGRAPH_GAP, MARK_INDENT = 38, 20, 44
NARROWEST_PAPER, WIDE_TABLE = 780, 1.3  # a diagram with trays and dice is so many times as wide as high
_TURNS = {Action.LEFT: -1, Action.PREVIOUS: -1, Action.RIGHT: 1, Action.NEXT: 1}


class RulesPages(Page):
    first_focus = "right"

    def __init__(self, services: Services, game: Game, options: Options) -> None:
        super().__init__(services)
        self.game, self.pages = game, manual.pages(game, options)
        self._has_dice = bool(game.rules().possible_throws)
        self.number = 0
        self._diagram = lru_cache(maxsize=1)(partial(_diagram, game, self.pages))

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
        heading = Label(self.texts(self.page.title), 48, "title", HEADING_INK, "left", height=66)
        words = Column(heading, 8, Fitted(self._paragraphs, margin=(0, 2)), margin=(36, 22))
        if not self.page.diagram:
            return Plate("paper", 28, words, width=1100)
        width = min(box.w - NARROWEST_PAPER, box.h * (WIDE_TABLE if self._has_dice else 1))
        picture = Picture(partial(self._diagram, self.number), width=share(width))
        return Row(picture, Plate("paper", 28, words, width=share(box.w - width)), gap=24)

    def _paragraphs(self, box: FRect) -> Widget:
        """All at the largest size at which they fit together, above the footnotes."""
        notes = Column(*(self._set(text, mark, SMALLEST_TEXT, box.w) for text, mark in self._footnotes()), gap=8)
        worded = [
            (self.texts(f"rules.{mark}", text=self.texts(text)) if mark else self.texts(text), mark)
            for text, mark, _ in self.page.paragraphs
        ]
        for size in range(LARGEST_TEXT, SMALLEST_TEXT - 1, -1):
            column = Column(*(self._set(text, mark, size, box.w) for text, mark in worded), gap=PARAGRAPH_GAP)
            if column.wants[DOWN].least + PARAGRAPH_GAP + notes.wants[DOWN].least <= box.h:
                break
        return Column(Column(column, height=FILL), notes, height=FILL)

    def _footnotes(self) -> Iterator[tuple[str, manual.Mark]]:
        """What a ruling is, under each page that has one; and under the last page, what a player can change."""
        texts = self.texts
        if any(paragraph.mark == "ruling" for paragraph in self.page.paragraphs):
            yield texts("rules.about_rulings"), "ruling"
        if self.page is self.pages[-1] and (options := rule_options(self.game)):
            keys = ((f"rules.subject.{option.name}", f"options.{option.name}.label") for option in options)
            subjects = dict.fromkeys(texts(subject if subject in texts else label) for subject, label in keys)
            yield texts("rules.about_house_rules", subjects=", ".join(subjects)), "house_rule"

    def _set(self, text: str, mark: manual.Mark | None, size: int, width: float) -> Widget:
        unit, indent, ink = self.canvas.unit, None, DARK_INK
        if mark:
            icon, ink = MARKS[mark]
            indent = Layers(pinned(Icon(icon, 26, ink, width=36, height=36), "left"), width=MARK_INDENT)
            width -= MARK_INDENT
        pixels = round(size * unit)
        height = len(typeset.wrap(text, "text", pixels, round(width * unit))) * pixels * typeset.LEADING + 1
        return Row(indent, Label(text, size, "text", ink, "left", top=True), height=height / unit)


def _diagram(game: Game, pages: list[manual.RulesPage], number: int, size: tuple[int, int]) -> Surface:
    wanted = pages[number].diagram
    assert wanted is not None
    return diagram(Match(game, wanted.options, position=wanted.position), size, wanted.move, numbers=wanted.numbers)
