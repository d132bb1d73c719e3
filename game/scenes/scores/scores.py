"""The page of the scores: one tab for the players, and one for each kind of dice."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.scenes.page import Page
from game.scenes.scene import Services
from game.scenes.scores.results import Records
from game.scenes.scores.throws import Chart
from game.storage.scores import DICE
from game.ui.canvas import centred, columns
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Title

PLAYERS = "players"
TABS = (PLAYERS, *DICE)


class ScoresPage(Page):
    first_focus = PLAYERS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        scores = services.store.scores
        self.tab = PLAYERS
        self.records = Records(self.texts, scores)
        self._charts = {dice: Chart(self.texts, scores.tally(dice), dice) for dice in DICE}

    def handle(self, intent: Intent) -> None:
        if intent.action in (Action.NEXT, Action.PREVIOUS):
            self._open(TABS[(TABS.index(self.tab) + (1 if intent.action == Action.NEXT else -1)) % len(TABS)])
            self.services.sound.play("menu")
            self.refresh()
        else:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), (Action.NEXT, "scores.next_tab")]

    def _open(self, tab: str) -> None:
        self.tab = self.form.cursor.at = tab

    def compose(self) -> Iterator[Widget]:
        body = self.body
        yield from self.header(self.texts("scores.title"))
        for tab, box in zip(TABS, columns(FRect(body.topleft, (body.w, FINGER)), *[1] * len(TABS)), strict=True):
            caption, style = self.texts(f"scores.{tab}.tab"), "lit" if tab == self.tab else "glass"
            yield placed(box, Button(caption, partial(self._open, tab), style=style, size=30, key=tab))
        box = FRect(body.x, body.y + FINGER + 20, body.w, body.h - FINGER - 20)
        if self.tab == PLAYERS:
            yield from self.records.widgets(box) if self.records.names else self._empty(box, "trophy")
        else:
            chart = self._charts[self.tab]
            yield from chart.widgets(box) if chart.total else self._empty(box, "dice")

    def _empty(self, box: FRect, icon: str) -> Iterator[Widget]:
        middle = centred(box, 1000, 440)
        yield placed(box, Plate())
        yield placed(middle, Drawing(lambda canvas, box: canvas.icon(icon, (box.centerx, box.y + 100), 180, GOLD)))
        yield placed(FRect(middle.x, middle.y + 210, middle.w, 90), Title(self.texts(f"scores.{self.tab}.empty"), 56))
        advice = FRect(middle.x, middle.y + 310, middle.w, 130)
        yield placed(advice, Label(self.texts(f"scores.{self.tab}.advice"), 34, colour=MUTED, align="centre", top=True))
