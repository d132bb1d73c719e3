"""A lesson: a minute of guided play on the real board."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.boards.view.marks import Marks
from game.play.lesson import Step, lesson_for
from game.play.match import Match
from game.play.picker import IN_FINGERS
from game.rules.captures import following
from game.rules.catalog import Game
from game.rules.core import Move
from game.rules.picture import Note
from game.scenes.names import say
from game.scenes.scene import Services
from game.scenes.table.move_entry import Picked
from game.scenes.table.panel import CARD_HEIGHT, player_card
from game.scenes.table.table import Table
from game.scenes.table.tools import ToolButton
from game.ui.canvas import Canvas
from game.ui.form import draw_focus
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import DARK_INK, GOLD
from game.ui.widgets import Button, Label, Plate

PAUSE_AFTER_STEP = 0.9  # time to see what a move did, before the board changes


class LessonTable(Table):
    def __init__(self, services: Services, game: Game) -> None:
        self.lesson = lesson_for(game)
        self.number = 0
        self._replies: deque[str] | None = None  # once the learner has done the step: what still plays itself
        self._pause = PAUSE_AFTER_STEP
        super().__init__(services, Match(game, self.lesson.options, position=self.lesson.steps[0].position))

    @property
    def done(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[min(self.number, len(self.lesson.steps) - 1)]

    @property
    def _reading(self) -> bool:
        return self.done or (self._replies is None and not self.step.moves)

    def tools(self) -> Sequence[ToolButton]:
        return [ToolButton("cross", "lesson.stop", Action.BACK, self.back)]

    def offered(self) -> Sequence[Move]:
        if self.done or self._replies is not None:
            return ()
        return [move for move in self.match.legal if move.text in self.step.moves]

    def entered(self, move: Move) -> None:
        self._replies = deque(self.step.replies)
        self.play(move)

    def picked(self, result: Picked) -> None:
        """The rules would give a wrong reason for a move that is legal, but not the lesson's."""
        if isinstance(result, Note) and result != IN_FINGERS and self.entry and self._was_legal(*self.entry.refused):
            self.refuse(self.texts("lesson.not_this"))
        else:
            super().picked(result)

    def _was_legal(self, *picks: str) -> bool:
        *before, last = picks
        return any(last == move.picks[0] or last in following(move, tuple(before)) for move in self.match.legal)

    def automatic(self) -> Move | None:
        return self.match.rules.find(self.match.state, self._replies.popleft()) if self._replies else None

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._replies is None or self._replies or self.tabletop.view.busy:
            return changed
        self._pause -= seconds * min(self.services.speed, 4)
        if self._pause <= 0:
            self._next_step()
        return changed or self._pause <= 0

    def _next_step(self) -> None:
        self.number, self._replies, self._pause = self.number + 1, None, PAUSE_AFTER_STEP
        self.services.sound.play("win" if self.done else "notice")
        if not self.done and self.step.position is not None:
            self.set_match(Match(self.match.game, self.lesson.options, position=self.step.position))
        else:
            self.go_to(self.match.index)

    def _go_on(self) -> None:
        if self.done:
            self.back()
        elif self.step.replies:
            self._replies = deque(self.step.replies)
            self.refresh()
        else:
            self._next_step()

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.CONFIRM and self._reading:
            self._go_on()
        else:
            super().handle(intent)

    def mark(self, marks: Marks) -> None:
        if not self.done and self._replies is None:
            marks.pointed = self.step.marks

    def panel(self, box: FRect) -> Iterator[Widget]:
        texts, match, steps = self.texts, self.match, len(self.lesson.steps)
        count = texts("lesson.finished") if self.done else texts("lesson.step", n=self.number + 1, total=steps)
        yield placed(FRect(box.x, box.y, box.w, 50), Label(count, 32, "bold", GOLD, "centre"))
        card = FRect(box.x, box.y + 56, box.w, CARD_HEIGHT)
        yield player_card(self.services, match, self.shown, self.shown.seat, card, on_turn=True)
        paper = FRect(box.x, card.bottom + 12, box.w, 400)
        yield placed(paper, Plate("paper", 28))
        words = texts("lesson.well_done" if self.done else self.step.text)
        yield placed(paper.inflate(-56, -40), Label(words, 38, colour=DARK_INK, align="centre"))
        picking = self.entry is not None and len(self.entry.picker.picked) > 1
        prompt = say(texts, match, self.entry.picker.prompt()) if self.entry and picking else ""
        remark = FRect(box.x, paper.bottom + 16, box.w, box.bottom - paper.bottom - 16)
        yield placed(remark, Label(self.remark or prompt, 32, "bold", self.remark_colour, "centre", top=True))

    def buttons(self, row: FRect) -> Iterator[Widget]:
        if self._reading:
            caption = self.texts("ui.done" if self.done else "ui.go_on")
            yield placed(
                row, Button(caption, partial(self._go_on), "check" if self.done else "right", "primary", 36, key="on")
            )
        else:
            yield from super().buttons(row)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.services.devices.last.kind != "touch" and (button := self.form.live.get("on")):
            draw_focus(canvas, button)
