"""A lesson: a minute of guided play on the real board."""

from collections.abc import Sequence

from pygame import FRect

from game.boards.view.marks import Marks
from game.modes.lesson_run import LessonRun
from game.rules.core import Move
from game.rules.picture import Note, Place
from game.scenes.table.cards import player_card
from game.scenes.table.panel import BUTTONS_HEIGHT, CARD_HEIGHT, SidePanel
from game.scenes.table.parts import Command, Commands, Movers, Parts
from game.scenes.table.table import Table
from game.ui.canvas import Canvas
from game.ui.form import draw_focus
from game.ui.intents import Action, Intent
from game.ui.layout import Column, Edges, Layers, Widget
from game.ui.palette import DARK_INK, GOLD
from game.ui.widgets import Button, Drawing, Label, Plate

PAUSE_AFTER_STEP = 0.9  # time to see what a move did, before the board changes


def lesson_parts(run: LessonRun, table: Table) -> Parts:
    learner = LessonMovers(table, run)
    return Parts(learner, LessonCommands(table), LessonPanel(table, learner))


class LessonMovers(Movers):
    def __init__(self, table: Table, run: LessonRun) -> None:
        self._table, self.run = table, run
        self._pause = PAUSE_AFTER_STEP

    def offered(self) -> Sequence[Move]:
        return self.run.offered

    def entering(self, move: Move) -> Move:
        """A throw gives what the lesson needs."""
        self.run.do_step()
        return move

    def explain(self, picks: tuple[Place, ...], why: Note) -> Note:
        """The rules would give a wrong reason for a move that is legal, but not the lesson's."""
        return Note("lesson.not_this") if self.run.is_legal(picks) else why

    def automatic(self) -> Move | None:
        return self.run.next_reply()

    def update(self, seconds: float) -> bool:
        if self.run.replies is None or self.run.replies or self._table.tabletop.view.busy:
            return False
        self._pause -= seconds * min(self._table.services.speed, 4)
        if over := self._pause <= 0:
            self._next_step()
        return over

    def _next_step(self) -> None:
        table, self._pause = self._table, PAUSE_AFTER_STEP
        self.run.next_step()
        table.services.sound.play("win" if self.run.done else "notice")
        if self.run.match is table.match:
            table.go_to(table.match.index)
        else:
            table.set_match(self.run.match)

    def go_on(self) -> None:
        """From a step that is only read."""
        if self.run.done:
            self._table.back()
        elif self.run.step.replies:
            self.run.do_step()
            self._table.refresh()
        else:
            self._next_step()

    def handle(self, intent: Intent) -> bool:
        if spent := intent.action == Action.CONFIRM and self.run.reading:
            self.go_on()
        return spent

    def mark(self, marks: Marks) -> None:
        if self.run.open:
            marks.pointed = self.run.step.marks


class LessonCommands(Commands):
    def __init__(self, table: Table) -> None:
        self._table = table

    def bar(self) -> Sequence[Command]:
        return [Command("close", self._table.texts("lesson.stop"), "cross", self._table.back, shortcut=Action.BACK)]


class LessonPanel(SidePanel):
    def __init__(self, table: Table, learner: LessonMovers) -> None:
        super().__init__(table)
        self._learner, self._run = learner, learner.run

    def middle(self) -> Widget:
        texts, table, run = self.texts, self.table, self._run
        count = texts("lesson.finished" if run.done else "lesson.step", n=run.number + 1, total=len(run.lesson.steps))
        words = Label(texts("lesson.well_done" if run.done else run.step.text), 38, colour=DARK_INK, margin=(28, 20))
        picking = table.entry is not None and len(table.entry.picker.picked) > 1
        return Column(
            Label(count, 32, "bold", GOLD, height=50, margin=Edges(bottom=6)),
            player_card(table, table.shown.seat, CARD_HEIGHT, on_turn=True),
            Plate("paper", 28, words, height=400, margin=Edges(top=12, bottom=16)),
            Label(table.remark or (self.prompt() if picking else ""), 32, "bold", table.remark_colour, top=True),
            Layers(self._onward() if run.reading else self.choices(), height=BUTTONS_HEIGHT, margin=Edges(top=12)),
        )

    def _onward(self) -> Widget:
        text, icon = ("ui.done", "check") if self._run.done else ("ui.go_on", "right")
        button = Button(self.texts(text), self._learner.go_on, icon, "primary", 36, key="on")

        def draw_ring(canvas: Canvas, box: FRect) -> None:
            if self.table.services.devices.last.kind != "touch":
                draw_focus(canvas, button)

        return Layers(button, Drawing(draw_ring))
