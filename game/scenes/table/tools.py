"""The small buttons at the foot of the table's panel."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.scenes.page import draw_key_cap
from game.scenes.scene import Services
from game.ui.canvas import Canvas
from game.ui.intents import Action
from game.ui.layout import Widget, placed
from game.ui.palette import MUTED
from game.ui.widgets import Button

CAPTION = 36
WIDE = 300  # from this width a button has its name on it


class ToolButton(NamedTuple):
    icon: str
    text: str  # a key into the texts
    shortcut: Action
    action: Callable[[], object]
    enabled: bool = True

    def widget(self, services: Services, box: FRect) -> Widget:
        face = FRect(box.x, box.y, box.w, box.h - CAPTION)
        text = services.texts(self.text) if box.w >= WIDE else ""
        return placed(
            face, _Captioned(text, self.action, self.icon, enabled=self.enabled, tool=self, services=services)
        )


@dataclass(kw_only=True)
class _Captioned(Button):
    """Under the button stands its key or pad button; for a pointer or finger, its name."""

    tool: ToolButton
    services: Services

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        super().draw(canvas, focused, pressed)
        devices, box = self.services.devices, self.box
        if devices.last.kind in ("mouse", "touch"):
            caption = FRect(box.x - 3, box.bottom, box.w + 6, CAPTION)
            canvas.text(
                "" if self.text else self.services.texts(self.tool.text), caption, 24, colour=MUTED, align="centre"
            )
        elif cap := devices.label(self.tool.shortcut, devices.last):
            width = max(36, canvas.width_of(cap, 24, "bold") + 18)
            draw_key_cap(canvas, cap, box.centerx - width / 2, box.bottom + CAPTION / 2 + 3)
