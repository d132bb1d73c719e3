"""The pause menu. It also holds every tool of the table, for sticks with only two buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.claims import pad_of, person_behind, toggle_claim
from game.scenes.names import seat_name
from game.scenes.page import Overlay, confirm
from game.scenes.scene import Services
from game.ui.canvas import centred, columns, rows
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, MUTED
from game.ui.widgets import FINGER, Button, Label, Plate, Title

if TYPE_CHECKING:
    from game.scenes.table.play import PlayTable

STAND_IN_LEVEL = 3  # of the computer that takes over a seat
HEAD, ROW, USUAL_ROWS = 340, FINGER + 14, 5

Item = tuple[str, str, Callable[[], object], bool]  # caption, icon, action, enabled


class Pause(Overlay):
    """Every command keeps its place: one that cannot be used now is dimmed, and the sheet grows downwards."""

    def __init__(self, services: Services, table: PlayTable, *, unplugged: Device | None = None) -> None:
        super().__init__(services)
        self.table, self.match = table, table.match
        self._unplugged = {unplugged} if unplugged else set()
        self._device = services.devices.last  # the one that is working the menu

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.PAUSE:
            self.back()
            return
        if intent.action == Action.UNPLUGGED:
            self._unplugged.add(intent.device)
        elif intent.action != Action.PLUGGED and intent.device != self._device:
            focus, self._device = self.form.cursor.at, intent.device
            self.refresh()
            if intent.action == Action.CONFIRM and self.form.cursor.at != focus:
                return  # the command that had the focus is not for this device
        super().handle(intent)

    def _news(self) -> str | None:
        devices = self.services.devices
        if not self._unplugged.issubset(devices.pads):
            return "pause.unplugged"
        if any(other in self.services.claims for pad in self._unplugged for other in devices.lookalikes(pad)):
            return "pause.mixed_up"
        if self._unplugged:
            return "pause.plugged"
        return "pause.saved" if self.table.saved else None

    def compose(self) -> Iterator[Widget]:
        items = list(self.items())
        count = (len(items) + 1) // 2
        sheet = centred(self.canvas.box, 1080, HEAD + USUAL_ROWS * ROW)
        sheet.h = HEAD + count * ROW
        inner = sheet.inflate(-90, -70)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.x, inner.y - 10, inner.w, 90), Title(self.texts("pause.title")))
        if news := self._news():
            colour = ALERT if news in ("pause.unplugged", "pause.mixed_up") else MUTED
            yield placed(
                FRect(inner.x, inner.y + 84, inner.w, 64), Label(self.texts(news), 28, colour=colour, align="centre")
            )
        yield placed(
            FRect(inner.x, inner.y + 160, inner.w, 96), Button(self.texts("pause.resume"), self.back, "play", "primary")
        )
        grid = FRect(inner.x, inner.y + 276, inner.w, inner.h - 276)
        boxes = [box for row in rows(grid, count, 14, FINGER) for box in columns(row, 1, 1, gap=14)]
        for (caption, icon, action, enabled), box in zip(items, boxes, strict=False):
            yield placed(box, Button(caption, action, icon, size=30, enabled=enabled))

    def items(self) -> Iterator[Item]:
        table, texts, match = self.table, self.texts, self.match
        for tool in table.tools():
            if tool.shortcut != Action.PAUSE:
                caption = texts(
                    tool.text.replace("table.", "pause.", 1) if tool.text.startswith("table.") else tool.text
                )
                yield caption, tool.icon, partial(self.then, tool.action), tool.enabled
        yield texts("pause.settings"), "gear", self.routes.settings, True
        yield texts("pause.menu"), "home", self.scenes.home, True
        yield texts("pause.restart"), "restart", partial(confirm, self.services, "confirm.restart", table.restart), True
        seat = None if match.outcome else person_behind(self.services, match, self._device)
        yield self._way_out(seat)
        if table.tabletop.view.board.can_turn and match.rules.seats > 1:
            turn = partial(table.tabletop.turn_to, (table.tabletop.facing + 1) % match.rules.seats)
            yield texts("pause.turn"), "turn", partial(self.then, turn), not self.services.settings.face_player
        people = sum(player.human for player in match.players)
        if people == match.rules.seats == 2:
            yield texts("pause.draw"), "people", self._asking("draw", match.agree_draw, ""), not match.outcome
        if self._device.kind == "pad" and people > 1 and seat is not None:
            player = match.players[seat]
            key = "pause.release" if pad_of(self.services, player) == self._device else "pause.claim"
            claim = partial(toggle_claim, self.services, self._device, player)
            yield texts(key, name=seat_name(texts, match, seat)), "pad", claim, True

    def _way_out(self, seat: int | None) -> Item:
        match = self.match
        question = "leave" if match.rules.seats > 2 else "resign"
        caption = self.texts(f"pause.{question}")
        if seat is None:
            return caption, "flag", self.back, False
        change = partial(match.hand_over, seat, STAND_IN_LEVEL) if question == "leave" else partial(match.resign, seat)
        return caption, "flag", self._asking(question, change, seat_name(self.texts, match, seat)), True

    def _asking(self, question: str, change: Callable[[], object], name: str) -> Callable[[], None]:
        def carry_out() -> None:
            change()
            self.table.changed()
            self.scenes.pop_to(self.table)

        return partial(confirm, self.services, f"confirm.{question}", carry_out, name=name)

    def then(self, action: Callable[[], object]) -> None:
        """Close the menu, and do something at the table."""
        self.back()
        action()
