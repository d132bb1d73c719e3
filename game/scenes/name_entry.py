"""Typing a name: on a real keyboard, or on one on the screen for pads and fingers."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.intents import Action, Intent
from game.ui.palette import DARK_INK
from game.ui.widgets import Button, Label, Plate, Widget

LONGEST_NAME = 16
KEY_ROWS = ("1234567890-'", "qwertyuiopéë", "asdfghjklèïö", "zxcvbnmüáçñ.")
SUGGESTIONS = 5


class NameEntry(Page):
    """`done` gets the name, which may be empty. Going back changes nothing."""

    first_focus = "check"

    def __init__(
        self, services: Services, title: str, name: str, done: Callable[[str], object], known: Sequence[str] = ()
    ) -> None:
        super().__init__(services)
        self.title, self.name, self._done, self._known = title, name, done, known[:SUGGESTIONS]
        self._shifted = False

    def enter(self, canvas: Canvas) -> None:
        self.services.devices.typing = True
        super().enter(canvas)

    def leave(self) -> None:
        self.services.devices.typing = False

    @property
    def _capital(self) -> bool:
        """Words begin with a capital by themselves; shift turns that round."""
        return (not self.name or self.name[-1] in " -") != self._shifted

    def compose(self) -> Iterator[Widget]:
        yield from self.header(self.title)
        box = centred(self.body, 1340, self.body.h - 20)
        field = FRect(box.x + 220, box.y, box.w - 440, 110)
        yield Plate(field, "paper")
        yield Label(field.inflate(-30, -10), self.name + "|", 56, "bold", DARK_INK, "centre")
        known = FRect(box.centerx - 134 * len(self._known), box.y + 130, 268 * len(self._known), 84)
        for name, cell in zip(self._known, columns(known, *[1] * len(self._known)), strict=True):
            yield Button(cell, name, partial(self._finish, name), style="card", size=30, key=f"known:{name}")
        *letter_rows, last = rows(FRect(box.x, box.y + 240, box.w, box.h - 240), len(KEY_ROWS) + 1, 12, 108)
        for letters, row in zip(KEY_ROWS, letter_rows, strict=True):
            for letter, cell in zip(letters, columns(row, *[1] * len(letters)), strict=True):
                shown = letter.upper() if self._capital else letter
                yield Button(cell, shown, partial(self._type, shown), size=44, key=f"letter:{letter}")
        shift, space, erase, done = columns(last, 2, 5, 2, 3)
        yield Button(shift, "", self._shift, "shift", "gold" if self._shifted else "button")
        yield Button(space, self.texts("setup.space"), partial(self._type, " "), key="space")
        yield Button(erase, "", self._erase, "backspace")
        yield Button(done, self.texts("ui.done"), lambda: self._finish(self.name), "check", "primary")

    def prompts(self) -> list[tuple[Action, str]]:
        on_pad = [(Action.UNDO, "setup.erase"), (Action.PAUSE, "ui.done")]
        return super().prompts() + (on_pad if self.services.devices.last.kind == "pad" else [])

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.TYPE:
            self._type(intent.text)
            self.form.cursor.at = "check"
        elif intent.action in (Action.ERASE, Action.UNDO):
            self._erase()
        elif intent.action == Action.PAUSE:
            self._finish(self.name)
        super().handle(intent)

    def _type(self, text: str) -> None:
        name = unicodedata.normalize("NFC", self.name + "".join(filter(str.isprintable, text))).lstrip()
        if len(name) > LONGEST_NAME:
            self.services.sound.play("refusal")
        self.name, self._shifted = name[:LONGEST_NAME], False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self, name: str) -> None:
        self.scenes.pop()
        self._done(" ".join(name.split()))
