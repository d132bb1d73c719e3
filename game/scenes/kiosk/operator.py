"""The operator's way in: a gesture, the PIN, and the panel with the play counts and Exit."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules.catalog import GAMES
from game.scenes.names import game_name
from game.scenes.page import Overlay
from game.scenes.scene import Services
from game.storage.kiosk import LONGEST_PIN
from game.storage.store import Store
from game.ui.canvas import Canvas, centred, columns, rows
from game.ui.intents import Action, Intent
from game.ui.layout import Widget, placed
from game.ui.palette import ALERT, DARK_INK, GOLD, INK, MUTED
from game.ui.widgets import FINGER, Button, Drawing, Label, Plate, Title

CORNER = FRect(0, 0, 150, 150)
HOLD_SECONDS = 3
SEQUENCE = (Action.UP, Action.UP, Action.DOWN, Action.DOWN, Action.LEFT, Action.RIGHT, Action.LEFT, Action.RIGHT)
SEQUENCE_PAUSE = 2  # seconds between two presses, after which the sequence begins again
FIRST_WAIT, LONGEST_WAIT = 2, 300  # seconds after a wrong PIN; each one doubles it
COUNT_COLUMNS, COUNT_HEIGHT = 3, 72


class Gesture:
    """Holding the top left corner with finger or mouse, or pressing `SEQUENCE` on keys or a pad."""

    def __init__(self) -> None:
        self._presses: deque[Action] = deque(maxlen=len(SEQUENCE))
        self._holding = False
        self._seconds = 0.0  # since the last press

    def notice(self, intent: Intent, canvas: Canvas) -> None:
        in_corner = CORNER.collidepoint(canvas.units(intent.position))
        if intent.action == Action.POINT:
            self._holding &= in_corner
        elif not intent.repeat:
            self._holding, self._seconds = intent.action == Action.PRESS and in_corner, 0
            self._presses.append(intent.action)

    def update(self, seconds: float) -> bool:
        """True, once, when the gesture has been made."""
        self._seconds += seconds
        made = tuple(self._presses) == SEQUENCE or (self._holding and self._seconds >= HOLD_SECONDS)
        if made or self._seconds > SEQUENCE_PAUSE:
            self._presses.clear()
        self._holding &= not made
        return made


class Lock:
    """It outlives the visits, so that walking away and coming back gives no free guesses."""

    def __init__(self, pin: str) -> None:
        self.wait = 0.0  # seconds until the next guess
        self._pin, self._penalty = pin, FIRST_WAIT

    def opens(self, guess: str) -> bool:
        if self.wait > 0:
            return False
        if guess == self._pin:
            self._penalty = FIRST_WAIT
            return True
        self.wait, self._penalty = self._penalty, min(2 * self._penalty, LONGEST_WAIT)
        return False

    def update(self, seconds: float) -> None:
        self.wait = max(0.0, self.wait - seconds)


class OperatorPage(Overlay):
    """The kiosk closes it when it is left alone."""


class PinPad(OperatorPage):
    first_focus = "5"

    def __init__(self, services: Services, lock: Lock, disk: Store) -> None:
        super().__init__(services)
        self._lock, self._disk = lock, disk
        self._digits = ""
        self._wait = math.ceil(lock.wait)  # as it is shown

    def enter(self, canvas: Canvas) -> None:
        self.services.devices.typing = True
        super().enter(canvas)

    def leave(self) -> None:
        self.services.devices.typing = False

    def compose(self) -> Iterator[Widget]:
        sheet = centred(self.canvas.box, 660, 930)
        inner = sheet.inflate(-90, -80)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.x + 110, inner.y, inner.w - 220, FINGER), Title(self.texts("kiosk.pin"), 56))
        field = FRect(inner.x, inner.y + 108, inner.w, 100)
        yield placed(field, Plate("paper"))
        yield placed(field, Drawing(self._draw_digits))
        message = self.texts("kiosk.wrong_pin", n=self._wait) if self._wait else self.texts("kiosk.staff_only")
        colour = ALERT if self._wait else MUTED
        yield placed(FRect(inner.x, field.bottom + 6, inner.w, 84), Label(message, 28, colour=colour, align="centre"))
        keys = FRect(inner.x, field.bottom + 96, inner.w, inner.bottom - field.bottom - 96)
        *upper, erase, zero, check = (key for row in rows(keys, 4, 14) for key in columns(row, 1, 1, 1, gap=14))
        for digit, box in zip("1234567890", [*upper, zero], strict=True):
            yield placed(box, Button(digit, partial(self._type, digit), size=56))
        yield placed(erase, Button("", self._erase, "backspace"))
        yield placed(check, Button("", self._try, "check", "disabled" if self._wait else "primary"))
        yield placed(FRect(inner.right - 96, inner.y, 96, FINGER), Button("", self.back, "cross"))

    def _draw_digits(self, canvas: Canvas, box: FRect) -> None:
        if not self._digits:
            canvas.icon("lock", box.center, 48, DARK_INK)
        for number in range(len(self._digits)):
            canvas.icon("dot", (box.centerx + (number - (len(self._digits) - 1) / 2) * 44, box.centery), 36, DARK_INK)

    def handle(self, intent: Intent) -> None:
        if intent.action == Action.TYPE:
            self._type(intent.text)
            self.form.cursor.at = "check"
        elif intent.action in (Action.ERASE, Action.UNDO):
            self._erase()
        super().handle(intent)

    def _type(self, text: str) -> None:
        self._digits = (self._digits + "".join(filter(str.isdecimal, text)))[:LONGEST_PIN]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        guess, self._digits = self._digits, ""
        if guess and self._lock.opens(guess):
            self.scenes.pop()
            self.scenes.push(OperatorPanel(self.services, self._disk))
        else:
            self.services.sound.play("refusal")

    def update(self, seconds: float) -> bool:
        if self._wait == math.ceil(self._lock.wait):
            return False
        self._wait = math.ceil(self._lock.wait)
        self.refresh()
        return True


class OperatorPanel(OperatorPage):
    first_focus = "back"

    def __init__(self, services: Services, disk: Store) -> None:
        super().__init__(services)
        offered = services.installation.games
        counts = {game: disk.counts.get(game, 0) for game in GAMES if game in offered or game in disk.counts}
        self.counts = dict(sorted(counts.items(), key=lambda item: -item[1]))
        self._notices = disk.take_notices()  # which no visitor is troubled with

    def compose(self) -> Iterator[Widget]:
        texts, height = self.texts, math.ceil(len(self.counts) / COUNT_COLUMNS) * COUNT_HEIGHT
        sheet = centred(self.canvas.box, 1380, height + 420)
        inner = sheet.inflate(-90, -80)
        yield placed(sheet, Plate("sheet", 32))
        yield placed(FRect(inner.x, inner.y, inner.w, 80), Title(texts("kiosk.panel"), 60))
        total = texts("kiosk.plays", n=sum(self.counts.values()))
        yield placed(FRect(inner.x, inner.y + 84, inner.w, 50), Label(total, 32, "bold", GOLD, "centre"))
        grid = FRect(inner.x, inner.y + 150, inner.w, height)
        parts = columns(grid, *[1] * COUNT_COLUMNS, gap=16)
        cells = [cell for part in parts for cell in rows(part, height // COUNT_HEIGHT, 8)]
        for (game_id, count), cell in zip(self.counts.items(), cells, strict=False):
            yield from self._count(cell, game_name(texts, GAMES[game_id]), count)
        for notice in self._notices[-1:]:
            trouble = texts(notice.key, file=notice.file, n=notice.n)
            yield placed(FRect(inner.x, grid.bottom + 8, inner.w, 76), Label(trouble, 26, colour=ALERT, align="centre"))
        back, leave = columns(centred(FRect(inner.x, inner.bottom - 96, inner.w, 96), 900, 96), 1, 1, gap=24)
        yield placed(back, Button(texts("kiosk.close"), self.back, "back", "primary"))
        yield placed(leave, Button(texts("kiosk.exit"), self.scenes.quit, "power", "danger"))

    def _count(self, cell: FRect, name: str, count: int) -> Iterator[Widget]:
        yield placed(cell, Plate("glass", 16))
        yield placed(
            FRect(cell.x + 18, cell.y, cell.w - 130, cell.h),
            Label(name, 28, colour=INK if count else MUTED, align="left"),
        )
        figure = FRect(cell.right - 110, cell.y, 94, cell.h)
        yield placed(figure, Label(str(count), 32, "bold", GOLD if count else MUTED, "right"))
