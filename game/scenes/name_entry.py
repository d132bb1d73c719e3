"""Typing a name: on a real keyboard, or on one on the screen for pads and fingers."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.play.people import alike
from game.scenes.names import shown_name
from game.scenes.page import Page
from game.scenes.scene import Services
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.fonts import can_draw
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, DARK_INK
from game.ui.widgets import Button, Label, Plate

LONGEST_NAME = 16
KEY_ROWS = ("1234567890-'", "qwertyuiopéë", "asdfghjklèïö", "zxcvbnmüáçñ.")
SUGGESTIONS = 5


class NameEntry(Page):
    """`done` gets the name, which may be empty, and is not one of those `taken`. Going back changes nothing."""

    first_focus = "check"

    def __init__(
        self,
        services: Services,
        title: str,
        name: str,
        done: Callable[[str], object],
        known: Sequence[str] = (),
        taken: Sequence[str] = (),
    ) -> None:
        super().__init__(services)
        self.title, self.name, self._done, self._taken = title, name, done, taken
        suggestions = dict.fromkeys(shown_name(self.texts, other) for other in known if can_draw(other))
        self._known = list(suggestions)[:SUGGESTIONS]
        self._shifted = False
        self._refusal = ""  # a key into the texts; it stands in the place of the suggestions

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
        yield placed(field, Plate("paper"))
        yield placed(field.inflate(-30, -10), Label(self.name + "|", 56, "bold", DARK_INK, "centre"))
        yield from self._under_the_name(FRect(box.x, box.y + 130, box.w, 84))
        *letter_rows, last = rows(FRect(box.x, box.y + 240, box.w, box.h - 240), len(KEY_ROWS) + 1, 12, 108)
        for letters, row in zip(KEY_ROWS, letter_rows, strict=True):
            for letter, cell in zip(letters, columns(row, *[1] * len(letters)), strict=True):
                shown = letter.upper() if self._capital else letter
                yield placed(cell, Button(shown, partial(self._type, shown), size=44, key=f"letter:{letter}"))
        shift, space, erase, done = columns(last, 2, 5, 2, 3)
        yield placed(shift, Button("", self._shift, "shift", "gold" if self._shifted else "button"))
        yield placed(space, Button(self.texts("setup.space"), partial(self._type, " "), key="space"))
        yield placed(erase, Button("", self._erase, "backspace"))
        yield placed(done, Button(self.texts("ui.done"), lambda: self._finish(self.name), "check", "primary"))

    def _under_the_name(self, row: FRect) -> Iterator[Widget]:
        if self._refusal:
            yield placed(row, Label(self.texts(self._refusal), 36, "bold", ALERT, "centre"))
            return
        cells = columns(centred(row, 268 * len(self._known), row.h), *[1] * len(self._known))
        for name, cell in zip(self._known, cells, strict=True):
            yield placed(cell, Button(name, partial(self._finish, name), style="card", size=30, key=f"known:{name}"))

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

    def _refuse(self, why: str = "") -> None:
        self.services.sound.play("refusal")
        self._refusal = why

    def _type(self, text: str) -> None:
        self._refusal, self._shifted = "", False
        for letter in filter(str.isprintable, text[: 4 * LONGEST_NAME]):
            name = unicodedata.normalize("NFC", self.name + letter).lstrip()
            if name and (unicodedata.combining(name[0]) or not can_draw(name[-1])):
                self._refuse("setup.no_such_letter")
            elif len(name) > LONGEST_NAME:
                self._refuse()
                return
            else:
                self.name = name

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _erase(self) -> None:
        self.name, self._refusal = self.name[:-1], ""

    def _finish(self, name: str) -> None:
        name = " ".join(name.split())
        if name and any(alike(name, other) for other in self._taken):
            self._refuse("setup.name_taken")
            return
        self.scenes.pop()
        self._done(name)
