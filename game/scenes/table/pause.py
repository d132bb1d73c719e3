"""The pause menu. It also holds every tool of the table, for sticks with only two buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.claims import pad_of, toggle_claim
from game.scenes.names import seat_name
from game.scenes.page import Overlay, confirm
from game.scenes.scene import Services
from game.scenes.settings import SettingsPage
from game.ui.canvas import centred, columns, rows
from game.ui.intents import Action, Device, Intent
from game.ui.palette import ALERT, MUTED
from game.ui.widgets import FINGER, Button, Label, Plate, Title, Widget

if TYPE_CHECKING:
    from game.scenes.table.play import PlayTable

STAND_IN_LEVEL = 3  # of the computer that takes over a seat

Item = tuple[str, str, Callable[[], object], bool]  # caption, icon, action, enabled


class Pause(Overlay):
    def __init__(self, services: Services, table: PlayTable, *, unplugged: Device | None = None) -> None:
        super().__init__(services)
        self.table, self.match = table, table.match
        self._missing = {unplugged} if unplugged else set()
        self._returned = False

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.PAUSE:
            self.back()
            return
        if intent.action == Action.UNPLUGGED:
            self._missing.add(intent.device)
        elif intent.action == Action.PLUGGED and intent.device in self._missing:
            self._missing.remove(intent.device)
            self._returned = True
        super().handle(intent)

    def compose(self) -> Iterator[Widget]:
        items = list(self.items())
        count = (len(items) + 1) // 2
        sheet = centred(self.canvas.box, 1080, 340 + count * (FINGER + 14))
        inner = sheet.inflate(-90, -70)
        yield Plate(sheet, "sheet", 32)
        yield Title(FRect(inner.x, inner.y - 10, inner.w, 90), self.texts("pause.title"))
        news = "pause.unplugged" if self._missing else "pause.plugged" if self._returned else "pause.saved"
        if news != "pause.saved" or self.table.saved:
            colour = ALERT if self._missing else MUTED
            yield Label(FRect(inner.x, inner.y + 84, inner.w, 64), self.texts(news), 28, colour=colour, align="centre")
        yield Button(
            FRect(inner.x, inner.y + 160, inner.w, 96), self.texts("pause.resume"), self.back, "play", "primary"
        )
        grid = FRect(inner.x, inner.y + 276, inner.w, inner.h - 276)
        boxes = [box for row in rows(grid, count, 14) for box in columns(row, 1, 1, gap=14)]
        for (caption, icon, action, enabled), box in zip(items, boxes, strict=False):
            yield Button(box, caption, action, icon, size=30, enabled=enabled)

    def items(self) -> Iterator[Item]:
        table, texts, match = self.table, self.texts, self.match
        for tool in table.tools():
            if tool.shortcut != Action.PAUSE:
                caption = texts(
                    tool.text.replace("table.", "pause.", 1) if tool.text.startswith("table.") else tool.text
                )
                yield caption, tool.icon, partial(self.then, tool.action), tool.enabled
        if table.top.view.board.can_turn and match.rules.seats > 1 and not self.services.settings.face_player:
            turn = partial(table.top.turn_to, (table.top.facing + 1) % match.rules.seats)
            yield texts("pause.turn"), "turn", partial(self.then, turn), True
        yield texts("pause.settings"), "gear", lambda: self.scenes.push(SettingsPage(self.services)), True
        yield texts("pause.restart"), "restart", partial(confirm, self.services, "confirm.restart", table.restart), True
        if (seat := self._person) is not None:
            yield from self._personal_items(seat)
        yield texts("pause.menu"), "home", self.scenes.home, True

    @property
    def _person(self) -> int | None:
        """The person whose turn it is, or comes first."""
        match = self.match
        order = [(match.state.seat + step) % match.rules.seats for step in range(match.rules.seats)]
        return None if match.outcome else next((seat for seat in order if match.players[seat].human), None)

    def _personal_items(self, seat: int) -> Iterator[Item]:
        services, texts, match = self.services, self.texts, self.match
        name, device = seat_name(texts, match, seat), services.devices.last
        question, change = ("resign", partial(match.resign, seat))
        if match.rules.seats > 2:
            question, change = "leave", partial(match.hand_over, seat, STAND_IN_LEVEL)
        yield texts(f"pause.{question}"), "flag", self._asking(question, change, name), True
        if match.rules.seats == 2 and all(player.human for player in match.players):
            yield texts("pause.draw"), "people", self._asking("draw", match.agree_draw, name), True
        if device.kind == "pad" and sum(player.human for player in match.players) > 1:
            key = "pause.release" if pad_of(services, match.players[seat]) == device else "pause.claim"
            yield texts(key, name=name), "pad", partial(toggle_claim, services, device, match.players[seat]), True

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
