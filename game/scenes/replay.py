"""A finished match again, step by step, with its move list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.play.match import Match
from game.play.record import MatchRecord
from game.rules.core import CHOICE, Move
from game.scenes.avatars import draw_avatar, seat_look
from game.scenes.names import choice_name
from game.scenes.scene import Services
from game.scenes.table.panel import CARD_GAP, player_cards
from game.scenes.table.table import Table
from game.scenes.table.tools import ToolButton
from game.ui.canvas import Canvas, rows
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, INK, MUTED
from game.ui.widgets import Drawing, Label, Plate

ROW_HEIGHT, CARD_HEIGHT = 60, 78
_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}


class ReplayTable(Table):
    def __init__(self, services: Services, played: Match) -> None:
        match = MatchRecord.of(played)._replace(undone=()).replay()
        match.go_to(0)
        super().__init__(services, match)
        self.running = False

    def tools(self) -> Sequence[ToolButton]:
        begun, more, end = self.match.index > 0, self.match.index < len(self.match.line), len(self.match.line)
        toggle = ("pause", "replay.stop") if self.running else ("play", "replay.play")
        return (
            ToolButton("first", "replay.first", Action.PREVIOUS, partial(self._jump, 0), begun),
            ToolButton("left", "replay.back", Action.LEFT, partial(self._step, -1), begun),
            ToolButton(*toggle, Action.CONFIRM, self._toggle, more),
            ToolButton("right", "replay.on", Action.RIGHT, partial(self._step, 1), more),
            ToolButton("last", "replay.last", Action.NEXT, partial(self._jump, end), more),
            ToolButton("cross", "replay.close", Action.BACK, self.back),
        )

    def handle(self, intent: Intent) -> None:
        if intent.action in _STEPS:
            self._step(_STEPS[intent.action])
        elif intent.action == Action.SCROLL:
            self._jump(self.match.index + round(intent.amount))
        else:
            super().handle(intent)

    def _toggle(self) -> None:
        self.running = not self.running
        self.refresh()

    def _jump(self, index: int) -> None:
        self.running = False
        self.go_to(index)

    def _step(self, step: int) -> None:
        self.running = False
        if step < 0:
            self.go_to(self.match.index - 1)
        elif self.match.index < len(self.match.line):
            self.tabletop.view.finish()
            self.play(self.match.line[self.match.index])

    def offered(self) -> Sequence[Move]:
        return ()

    def think(self) -> None:
        """Every move is known already."""

    def automatic(self) -> Move | None:
        return self.match.line[self.match.index] if self.running and self.match.index < len(self.match.line) else None

    def changed(self) -> None:
        self.running &= self.match.index < len(self.match.line)

    @property
    def keeps_people_waiting(self) -> bool:
        return False

    def panel(self, box: FRect) -> Iterator[Widget]:
        match, box = self.match, FRect(box.x, box.y, box.w, box.h + 108)
        cards = FRect(box.x, box.y, box.w, match.rules.seats * (CARD_HEIGHT + CARD_GAP) - CARD_GAP)
        yield from player_cards(self.services, match, self.shown, cards, None)
        count = self.texts("replay.step", n=match.index, total=len(match.line))
        yield placed(FRect(box.x, cards.bottom + 4, box.w, 46), Label(count, 30, "bold", GOLD, "centre"))
        sheet = FRect(box.x, cards.bottom + 54, box.w, box.bottom - cards.bottom - 54)
        yield placed(sheet, Plate())
        room = int((sheet.h - 12) // ROW_HEIGHT)
        first = max(0, min(match.index - 1 - room // 2, len(match.line) - room))
        for index, row in zip(range(first, len(match.line)), rows(sheet.inflate(-12, -12), room, 0), strict=False):
            yield placed(
                row, Drawing(partial(self._draw_step, index), partial(self._jump, index + 1), key=f"step{index}")
            )

    def _draw_step(self, index: int, canvas: Canvas, box: FRect) -> None:
        match, move = self.match, self.match.line[index]
        if index == match.index - 1:
            canvas.plate(box, "lit", 16)
        canvas.text(str(index + 1), FRect(box.x + 4, box.y, 70, box.h), 26, colour=MUTED, align="right")
        draw_avatar(canvas, seat_look(match, match.states[index].seat), (box.x + 110, box.centery), 40)
        words = FRect(box.x + 146, box.y, box.w - 156, box.h)
        canvas.text(self._caption(move), words, 30, face="bold", colour=INK if index < match.index else MUTED)

    def _caption(self, move: Move) -> str:
        if move.odds:
            return self.texts("replay.throw", dice=" + ".join(map(str, move.dice)))
        if move.picks[0].startswith(CHOICE):
            return choice_name(self.texts, move.picks[0])
        return move.text.replace(":", ": ").replace(",", ", ")
