"""The level editor: draw, check, test-play, name and save."""

from functools import partial

from pygame import FRect

from game.boards.view.marks import HINT
from game.modes.checker import Checker
from game.modes.puzzles import drop_unfinished, has_been_played, match_for
from game.play.draft import Brush, Cell, Draft
from game.play.purpose import Source
from game.play.puzzle import Puzzle
from game.resources import LANGUAGES
from game.rules.solo import LARGEST
from game.scenes.page import confirm
from game.scenes.puzzles.editor_grid import EditorGrid, cells_between, draw_brush
from game.scenes.puzzles.opening import PuzzlePage
from game.scenes.puzzles.shapes import SHAPES, Shapes
from game.scenes.scene import Services
from game.storage.levels import Entry
from game.ui.canvas import Canvas
from game.ui.intents import DIRECTIONS, Action, Intent
from game.ui.layout import Column, Fitted, Layers, Row, Widget, share
from game.ui.palette import ALERT, GOLD, INK, MUTED
from game.ui.widgets import FINGER, Button, Drawing, Icon, Label, Plate, Tile

GRID_KEY, PANEL, GAP = "grid", 466, 14
_HISTORY = {Action.UNDO: -1, Action.REDO: 1}
_BRUSH_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1}
_STATUS_LOOKS = {
    **dict.fromkeys(("too_few", "unchecked"), ("pencil", MUTED)),
    **dict.fromkeys(("solvable", "proved"), ("check", HINT)),
    **dict.fromkeys(("checking", "refining"), ("clock", INK)),
    "unsolvable": ("cross", ALERT),
    "unknown": ("question", GOLD),
}


class Editor(PuzzlePage):
    """`entry` is the own level to change; without one it begins on an empty cross."""

    first_focus = GRID_KEY

    def __init__(self, services: Services, entry: Entry | None = None) -> None:
        super().__init__(services)
        self.level_id = entry.id if entry else None
        self._stored = entry.level if entry else None
        self.draft = Draft(entry.level if entry else SHAPES[0])
        self.checker = Checker(services.worker, self.draft)
        self.brush = Brush.PIECE
        self.cursor: Cell = LARGEST // 2, LARGEST // 2

    @property
    def name(self) -> str:
        return self.draft.names.get(self.texts.language, "")

    def enter(self, canvas: Canvas) -> None:
        self.draft.end_stroke()
        super().enter(canvas)

    def close(self) -> None:
        super().close()
        self.checker.stop()

    @property
    def unsaved_work(self) -> bool:
        return self.draft.unsaved

    def update(self, seconds: float) -> bool:
        if changed := self.checker.update():
            self.refresh()
        return changed

    # What the buttons do

    def back(self) -> None:
        if self.draft.unsaved:
            confirm(self.services, "editor.discard", self.scenes.pop)
        else:
            self.scenes.pop()

    def _take_brush(self, brush: Brush) -> None:
        self.brush = brush
        self.form.cursor.at = GRID_KEY

    def _test(self) -> None:
        if level := self.draft.level:
            self.checker.stop()  # the table needs the worker
            self.routes.puzzle(match_for(Puzzle(level, Source.TRIAL)), self.draft.learn)

    def _ask_shape(self) -> None:
        self.scenes.push(Shapes(self.services, self.draft.replace))

    def _ask_name(self, *, then_save: bool = False) -> None:
        def named(name: str) -> None:
            if name != self.name or not name:
                self.draft.names = dict.fromkeys(LANGUAGES, name or self.texts("editor.default_name"))
            if then_save:
                self._save()

        self.routes.name_entry(self.texts("editor.name"), self.name, named)

    def _save(self) -> None:
        if not self.name:
            self._ask_name(then_save=True)
        elif self.checker.status == "unsolvable":
            confirm(self.services, "editor.unsolvable", self._overwrite)
        else:
            self._overwrite()

    @property
    def _board_changed(self) -> bool:
        level = self.draft.level
        return level is not None and self._stored is not None and level.options != self._stored.options

    def _overwrite(self) -> None:
        if self._board_changed and has_been_played(self.services.store, self.level_id or ""):
            confirm(self.services, "confirm.other_board", self._write)
        else:
            self._write()

    def _write(self) -> None:
        if level := self.draft.level:
            if self.level_id and self._board_changed:
                drop_unfinished(self.services.store, self.level_id)
            self.level_id, self._stored = self.services.store.save_level(level, self.level_id)
            self.draft.mark_saved()
            self.services.sound.play("notice")

    # Input

    def handle(self, intent: Intent) -> None:
        action, brushes = intent.action, list(Brush)
        if action in _HISTORY:
            self.services.sound.play("select" if self.draft.can_step(_HISTORY[action]) else "refusal")
            self.draft.step(_HISTORY[action])
        elif action in _BRUSH_STEPS:
            self.services.sound.play("menu")
            self._take_brush(brushes[(brushes.index(self.brush) + _BRUSH_STEPS[action]) % len(brushes)])
        elif not (self._point(intent) or self._steer(intent)):
            super().handle(intent)
        self.refresh()

    def _point(self, intent: Intent) -> bool:
        """True if the pointer is on the grid, and not on its way from a button."""
        if intent.action == Action.RELEASE:
            self.draft.end_stroke()
        cell = self.grid.cell_at(self.canvas.units(intent.position))
        if cell is None or self.form.pressed or intent.action not in (Action.PRESS, Action.POINT):
            return False
        before = self.draft.sketch
        if intent.action == Action.PRESS:
            self.draft.begin_stroke(cell, self.brush)
        else:
            for passed in cells_between(self.cursor, cell):
                self.draft.extend_stroke(passed)
        self.cursor, self.form.cursor.at = cell, GRID_KEY
        if self.draft.sketch != before:
            self.services.sound.play("pick")
        return True

    def _steer(self, intent: Intent) -> bool:
        """True if a key or button acted on the grid. Going back, or off its right edge, leads to the buttons."""
        if self.form.cursor.at != GRID_KEY or intent.device.kind not in ("keyboard", "pad"):
            return False
        dx, dy = DIRECTIONS.get(intent.action, (0, 0))
        x, y = self.cursor[0] + dx, self.cursor[1] + dy
        if intent.action == Action.CONFIRM:
            self.draft.begin_stroke(self.cursor, self.brush)
            self.draft.end_stroke()
        elif intent.action == Action.BACK or x == LARGEST:
            self.form.cursor.at = f"brush:{self.brush}"
        elif (dx or dy) and x >= 0 and 0 <= y < LARGEST:
            self.cursor = x, y
        else:
            return bool(dx or dy)
        self.services.sound.play("pick" if intent.action == Action.CONFIRM else "tick")
        return True

    def prompts(self) -> list[tuple[Action, str]]:
        drawing = [(Action.CONFIRM, "editor.paint"), (Action.BACK, "editor.to_buttons")]
        shared = [(Action.NEXT, "editor.next_brush"), (Action.UNDO, "table.undo")]
        return (drawing if self.form.cursor.at == GRID_KEY else super().prompts()) + shared

    # The screen

    def compose(self) -> Widget:
        return self.titled(self.texts("editor.title"), Fitted(self._desk))

    def _desk(self, box: FRect) -> Widget:
        side = min(box.h - 8, box.w - PANEL - 26)
        self.grid = EditorGrid(self.draft.sketch, self.cursor, key=GRID_KEY, width=side)
        return Row(self.grid, 26, self._panel(), height=side)

    def _panel(self) -> Widget:
        texts, draft = self.texts, self.draft
        caption = self.name or texts("editor.unnamed")
        name = Button(caption, self._ask_name, "pencil", "paper", key="name", height=FINGER)
        history = Row(
            Button("", partial(draft.step, -1), "undo", enabled=draft.can_step(-1)),
            Button("", partial(draft.step, 1), "redo", enabled=draft.can_step(1)),
            Button(texts("editor.shape"), self._ask_shape, "puzzle", width=share(2.1)),
            gap=8,
            height=FINGER,
        )
        brushes = Row(*map(self._brush, Brush), gap=6, height=140)
        return Column(name, brushes, history, self._status(), *self._finishing(), gap=GAP, width=PANEL)

    def _finishing(self) -> tuple[Widget, Widget]:
        texts, checker, ready = self.texts, self.checker, self.draft.level is not None
        check = Button(texts("editor.check"), checker.start, "computer", size=28, key="check", enabled=ready)
        if checker.busy:
            check = Button(texts("editor.stop"), checker.stop, "pause", size=28, key="check")
        test = Button(texts("editor.test"), self._test, "play", size=28, key="test", enabled=ready)
        save = Button(texts("editor.save"), self._save, "save", "primary", enabled=ready)
        if self.level_id and not self.draft.unsaved:
            save = Button(texts("editor.saved"), self.back, "check", key="save")
        return Row(Layers(check, width=share(1.1)), test, gap=8, height=FINGER), Layers(save, height=FINGER + 8)

    def _brush(self, brush: Brush) -> Widget:
        chosen = brush == self.brush
        sample = Drawing(lambda canvas, box: draw_brush(canvas, brush, box.center, 80))
        caption = Label(self.texts(f"editor.brush.{brush}"), 24, colour=GOLD if chosen else INK, height=36)
        face = Plate("lit" if chosen else "card", 18, Column(sample, caption, margin=(2, 8)))
        return Tile(face, partial(self._take_brush, brush), key=f"brush:{brush}")

    def _status(self) -> Widget:
        status, level, sketch = self.checker.status, self.draft.level, self.draft.sketch
        icon, colour = _STATUS_LOOKS[status]
        par = level and Puzzle(level, Source.TRIAL).par
        words = Label(self.texts(f"editor.status.{status}", n=par), 34, "bold", colour)
        counts = self.texts("editor.counts", pieces=sketch.pieces, points=len(sketch.marks))
        figures = Label(counts, 27, colour=MUTED, height=44)
        contents = Column(20, Icon(icon, 72, colour, height=92), words, 6, figures, 14)
        return Plate("glass", 20, Row(24, contents, 24))
