"""Manners on a desktop at home: the window comes back as it was left, and the screen saver gets its turn."""

import math

import pygame

from game.app.presence import is_by_a_person
from game.storage.store import Store
from game.storage.window_shape import WindowShape
from game.ui.intents import Intent
from game.ui.screen_saver import allow_screen_saver
from game.ui.window import Window

SHAPE_SECONDS = 0.5  # that a shape has to hold: a window may get its new size before it is called maximised
SCREEN_SAVER_SECONDS = 10 * 60
_SHAPE_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class WindowMemory:
    """Keeps what the player does to the window. A size from a flag, or one that was made to fit, is not kept."""

    def __init__(self, window: Window, store: Store) -> None:
        self._window, self._store = window, store
        self._shape = WindowShape(*window.normal_size, window.maximised)
        self._wait = math.inf

    def notice(self, event: pygame.Event) -> None:
        if event.type in _SHAPE_EVENTS:
            self._wait = SHAPE_SECONDS

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self.keep()

    def keep(self) -> None:
        self._wait = math.inf
        self._window.note_shape()
        shape = WindowShape(*self._window.normal_size, self._window.maximised)
        if shape != self._shape:
            self._shape = shape
            self._store.remember_window(shape)


class ScreenSaver:
    """It is held off while people play, because the system does not count a pad's presses as somebody being there."""

    def __init__(self, window: Window) -> None:
        self._window, self._away = window, 0.0

    def notice(self, intent: Intent) -> None:
        if is_by_a_person(intent):
            self._away = 0

    def update(self, seconds: float) -> None:
        self._away += seconds
        allowed = self._away >= SCREEN_SAVER_SECONDS
        if allowed != pygame.display.get_allow_screensaver():
            allow_screen_saver(allowed, self._window)
