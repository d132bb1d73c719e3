"""The result of a match, beside its final position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.view.effects import Particles
from game.boards.view.marks import Marks
from game.scenes.avatars import draw_avatar, seat_look
from game.scenes.names import verdict
from game.scenes.page import Answer, Page
from game.scenes.scene import Services
from game.scenes.table.confetti import confetti
from game.ui.canvas import Canvas, rows
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Title

if TYPE_CHECKING:
    from game.scenes.table.play import PlayTable


class ResultPage(Page):
    unseen_seconds = 0.5  # a press that was meant to hurry the last move must not start a rematch

    def __init__(self, services: Services, table: PlayTable) -> None:
        super().__init__(services)
        self.table, self.match = table, table.match
        self.shower: Particles | None = None

    @property
    def winner(self) -> int | None:
        return self.match.outcome.winner if self.match.outcome else None

    def answers(self) -> Sequence[Answer]:
        """What can be done next; the first has the focus."""
        rematch = "result.rematch" if self.match.game.sides else "result.rematch_in_turn"
        text = "result.again" if self.match.rules.seats == 1 else rematch
        again = Answer(text, partial(self.table.restart, rotate=True), "swap", "primary")
        return [again, *self.looking_back(), Answer("result.menu", self.scenes.home, "home")]

    def looking_back(self) -> list[Answer]:
        answers = [Answer("result.replay", self._replay, "eye")] * bool(self.match.index)
        return answers + [Answer("result.undo", self._undo, "undo")] * (self.match.undo_point() is not None)

    def _replay(self) -> None:
        self.routes.replay(self.match)

    def _undo(self) -> None:
        self.scenes.pop()
        self.table.undo()

    def back(self) -> None:
        self.scenes.home()

    def words(self) -> tuple[str, str]:
        """The headline and the reason."""
        return verdict(self.texts, self.match)

    def draw_emblem(self, canvas: Canvas, box: FRect) -> None:
        if self.winner is not None:
            draw_avatar(canvas, seat_look(self.match, self.winner), (box.centerx, box.centery + 34), 124)
            canvas.icon("crown", (box.centerx, box.centery - 62), 76, GOLD)
            return
        for seat in range(self.match.rules.seats):
            x = box.centerx + (seat - (self.match.rules.seats - 1) / 2) * 140
            draw_avatar(canvas, seat_look(self.match, seat), (x, box.centery), 112)

    def compose(self) -> Iterator[Widget]:
        column, answers = self.table.tabletop.panel, self.answers()
        inner, (headline, reason) = column.inflate(-56, -56), self.words()
        yield placed(column, Plate("sheet", 32))
        yield placed(FRect(inner.x, inner.y, inner.w, 44), Label(self.table.title(), 32, "bold", MUTED, "centre"))
        yield placed(FRect(inner.x, inner.y + 50, inner.w, 210), Drawing(self.draw_emblem))
        yield placed(FRect(inner.x, inner.y + 264, inner.w, 150), Title(headline, 60))
        yield placed(FRect(inner.x, inner.y + 418, inner.w, 130), Label(reason, 32, align="centre", top=True))
        height = min(len(answers) * (FINGER + 18) - 14, inner.h - 552)
        boxes = rows(FRect(inner.x, inner.bottom - height, inner.w, height), len(answers), 14)
        for answer, box in zip(answers, boxes, strict=True):
            yield placed(
                box, Button(self.texts(answer.text), answer.action or self.back, answer.icon, answer.style, 30)
            )

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def enter(self, canvas: Canvas) -> None:
        self.table.tabletop.lay_out(canvas)
        super().enter(canvas)
        if self.shower is None:
            players = self.match.players
            cheer = self.winner is not None and (players[self.winner].human or not any(p.human for p in players))
            self.services.sound.play("win" if cheer else "draw" if self.winner is None and len(players) > 1 else "lose")
            self.shower = (
                confetti(canvas, self.table.tabletop.area) if cheer and not self.services.calm else Particles()
            )

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.UNDO and any(answer.action == self._undo for answer in self.answers()):
            self._undo()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        falling = bool(self.shower and self.shower.update(seconds))
        return self.table.tabletop.update(seconds, self.services.speed) or falling

    def draw_background(self, canvas: Canvas) -> None:
        self.table.tabletop.draw(canvas, Marks())
        if self.shower:
            self.shower.draw(canvas.surface)
