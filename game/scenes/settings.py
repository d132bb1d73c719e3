"""The settings, and the buttons of a pad. Every change takes effect at once and is remembered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.resources import LANGUAGES
from game.scenes.page import Page
from game.scenes.scene import SPEEDS, Services
from game.storage.settings import LOUDEST
from game.ui.canvas import centred, columns, rows
from game.ui.intents import Action, Device, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import GOLD, MUTED
from game.ui.texts import language_name
from game.ui.widgets import FINGER, Button, Label, Stepper

SWITCHES = (
    "muted",
    "reduced_motion",
    "fullscreen",
    "show_moves",
    "auto_move",
    "numbers",
    "face_player",
    "solo_warning",
)
OF_THE_MACHINE = ("volume", "muted", "fullscreen")
PAD_ACTIONS = (
    *(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.CONFIRM, Action.BACK, Action.PAUSE),
    *(Action.PREVIOUS, Action.NEXT, Action.UNDO, Action.REDO, Action.HINT, Action.RULES),
)
LISTEN_SECONDS = 5


def _two_columns(box: FRect, count: int) -> list[FRect]:
    """Boxes down the left column, then down the right one."""
    halves = columns(centred(box, min(box.w, 1640), box.h), 1, 1, gap=28)
    return [row for half in halves for row in rows(half, (count + 1) // 2, 14, FINGER + 16)]


class SettingsPage(Page):
    first_focus = "language"

    def compose(self) -> Iterator[Widget]:
        yield from self.header(self.texts("settings.title"))
        machine, body = self.services.installation.machine_settings, self.body
        names = [n for n in ("language", "pace", "volume", *SWITCHES) if machine or n not in OF_THE_MACHINE]
        boxes = _two_columns(FRect(body.x, body.y + 20, body.w, body.h - 130), len(names) + 1)
        for name, box in zip(names, boxes, strict=False):
            label, step = self.texts(f"settings.{name}.label"), partial(self._step, name)
            yield placed(box, Stepper(label, self._caption(name), step, key=name))
        if machine:
            yield placed(boxes[len(names)], Button(self.texts("settings.pad.label"), self._open_pad, "pad", size=30))
        if (key := f"settings.{self.form.cursor.at}.help") in self.texts:
            yield placed(
                FRect(body.x, body.bottom - 100, body.w, 90), Label(self.texts(key), 30, colour=MUTED, align="centre")
            )

    def handle(self, intent: Intent) -> None:
        """Left and right change a value, so up and down run through both columns."""
        through = {Action.UP: Action.PREVIOUS, Action.DOWN: Action.NEXT}
        super().handle(intent._replace(action=through.get(intent.action, intent.action)))

    def _value(self, name: str) -> object:
        """What is in force, which a flag may have made differ from what is stored."""
        sound, window = self.services.sound, self.services.window
        live = {"language": self.texts.language, "muted": sound.muted, "fullscreen": window.fullscreen}
        return live.get(name, getattr(self.services.settings, name))

    def _caption(self, name: str) -> str:
        value = self._value(name)
        if name == "language":
            return language_name(str(value))
        if isinstance(value, bool):
            return self.texts("ui.on" if value else "ui.off")
        return self.texts(f"settings.{name}.{value}") if isinstance(value, str) else str(value)

    def _step(self, name: str, step: int) -> None:
        lists: dict[str, Sequence[object]] = {"language": LANGUAGES, "pace": list(SPEEDS), "volume": range(LOUDEST + 1)}
        choices = lists.get(name, (False, True))
        value = choices[(choices.index(self._value(name)) + step) % len(choices)]
        self.services.change_setting(name, value)

    def _open_pad(self) -> None:
        self.scenes.push(PadPage(self.services))


class PadPage(Page):
    """Pick an action, then press the button that it should be on."""

    first_focus = Action.CONFIRM.name

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._listening: Action | None = None
        self._patience = 0.0

    @property
    def _pad(self) -> Device | None:
        devices = self.services.devices
        return devices.last if devices.last in devices.pads else next(iter(devices.pads), None)

    def compose(self) -> Iterator[Widget]:
        texts, body, pad = self.texts, self.body, self._pad
        yield from self.header(texts("settings.pad.label"))
        if pad is None:
            yield placed(body, Label(texts("settings.pad.none"), 38, align="centre"))
            return
        boxes = _two_columns(FRect(body.x, body.y, body.w, body.h - 90), len(PAD_ACTIONS) + 1)
        for action, box in zip(PAD_ACTIONS, boxes, strict=False):
            caption = f"{self._name(action)}:  {self.services.devices.label(action, pad) or '–'}"
            style = "gold" if action == self._listening else "card"
            yield placed(box, Button(caption, partial(self._listen, action), style=style, size=30, key=action.name))
        yield placed(boxes[-1], Button(texts("settings.pad.reset"), partial(self._reset, pad), "restart", size=30))
        asking = self._listening
        message = texts("settings.pad.press", action=self._name(asking)) if asking else texts("settings.pad.help")
        yield placed(
            FRect(body.x, body.bottom - 80, body.w, 80), Label(message, 32, "bold", GOLD if asking else MUTED, "centre")
        )

    def _name(self, action: Action) -> str:
        return self.texts(f"settings.action.{action.name.lower()}")

    def _listen(self, action: Action | None) -> None:
        self._listening, self._patience = action, LISTEN_SECONDS
        self.services.devices.listen(partial(self._bind, action) if action else None)

    def _bind(self, action: Action, pad: Device, control: str) -> None:
        self.services.devices.bind(pad, control, action)
        self.services.change_setting("bindings", self.services.devices.bindings)
        self._patience = 0

    def _reset(self, pad: Device) -> None:
        self.services.devices.reset_bindings(pad)
        self.services.change_setting("bindings", self.services.devices.bindings)

    def handle(self, intent: Intent) -> None:
        if self._listening and intent.action == Action.BACK:
            self._patience = 0
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        """Listening ends by itself, for a pad has no button left to cancel it with."""
        self._patience -= seconds
        if self._listening and self._patience <= 0:
            self._listen(None)
            self.refresh()
            return True
        return False

    def leave(self) -> None:
        self._listen(None)
