"""The one loop: events in, time on, a frame out."""

from __future__ import annotations

import time
from random import Random

import pygame

from game.ai.worker import Thinker, Worker
from game.scenes.manager import Manager
from game.scenes.page import Dialog, cloth
from game.scenes.scene import LOUDEST, Services
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.devices import Devices
from game.ui.intents import Action, Intent
from game.ui.sound import Sound
from game.ui.texts import Texts, system_language
from game.ui.window import Window

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.1  # a stall or a jump of the clock counts as no more than this
SPARE_TIME = 0.002  # a frame that took less than this also synthesises a little of the sounds
RESIZE_SECONDS = 0.15  # how long a new size must hold before everything is drawn anew for it
_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    """`language` and `mute` come from the command line: they hold until the player changes that setting."""

    def __init__(
        self,
        window: Window,
        store: Store,
        *,
        worker: Thinker | None = None,
        seed: int | None = None,
        language: str | None = None,
        mute: bool = False,
    ) -> None:
        self.window = window
        self.scenes = Manager()
        texts = Texts(language or store.settings.language or system_language())
        self.services = Services(store, texts, Sound(), Devices(), worker or Worker(), self.scenes, Random(seed))
        self.canvas = Canvas(window.surface)
        self._settings = store.settings
        self._apply_sound_and_pads(self._settings)
        self.services.sound.muted = mute or store.settings.muted
        self._size, self._size_held = self.canvas.size, 0.0
        self._stale = True

    def run(self) -> None:
        try:
            self.tick(0)
            self.start_devices()
            clock = pygame.time.Clock()
            while not self.scenes.quitting:
                self.tick(clock.tick(FRAMES_A_SECOND) / 1000)
        finally:
            self.close()

    def start_devices(self) -> None:
        """What is too slow to do before the first frame."""
        self.window.show_icon()
        self.services.devices.start()
        self.services.sound.start()

    def close(self) -> None:
        services = self.services
        for service in (services.worker, services.store, services.sound, services.devices):
            service.close()

    def tick(self, seconds: float, *, draw: bool = True) -> bool:
        """One frame. True if it was drawn: a picture that has not changed is not."""
        began, seconds = time.perf_counter(), min(seconds, LONGEST_STEP)
        self._follow_window(seconds)
        self._settle()
        for intent in self._intents(seconds):
            self.handle(intent)
            self._settle()
        self._stale |= self.scenes.update(seconds)
        self._tell_storage_notices()
        self._settle()
        drawing = self._stale and draw
        if drawing:
            self.draw()
        if time.perf_counter() - began < SPARE_TIME:
            self.services.sound.warm_up()
        return drawing

    def draw(self) -> None:
        surface = self.window.surface
        if surface.size == self.canvas.size:
            self.scenes.draw(self.canvas)
        else:  # still being resized
            pygame.transform.scale(cloth(self.canvas.size), surface.size, surface)
        self.window.flip()
        self._stale = False

    def _intents(self, seconds: float) -> list[Intent]:
        devices, intents = self.services.devices, []
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.close_requested()
            self._stale |= event.type in _REPAINT_EVENTS
            self.services.sound.handle(event)
            intents += devices.translate(event, self.window.density, self.canvas.size)
        return intents + devices.update(seconds)

    def close_requested(self) -> None:
        self.scenes.quit()

    def handle(self, intent: Intent) -> None:
        self._stale = True
        if intent.action == Action.FULLSCREEN:
            self.window.set_fullscreen(not self.window.fullscreen)
            self.services.store.change_settings(fullscreen=self.window.fullscreen)
        else:
            self.scenes.top.handle(intent)

    def _settle(self) -> None:
        self._follow_settings()
        self._stale |= self.scenes.settle(self.canvas, fade=not self.services.calm)

    def _follow_window(self, seconds: float) -> None:
        surface = self.window.surface
        self._size_held = self._size_held + seconds if surface.size == self._size else 0.0
        self._size = surface.size
        if surface.size == self.canvas.size:
            self.canvas.surface = surface
        elif self._size_held >= RESIZE_SECONDS or not self.scenes.stack:
            self.canvas = Canvas(surface)

    def _follow_settings(self) -> None:
        """Settings take effect at once, whoever changed them."""
        old, new = self._settings, self.services.settings
        if new is old:
            return
        self._settings = new
        if new.fullscreen != old.fullscreen:
            self.window.set_fullscreen(new.fullscreen)
        if (new.volume, new.bindings) != (old.volume, old.bindings):
            self._apply_sound_and_pads(new)

    def _apply_sound_and_pads(self, settings: Settings) -> None:
        self.services.sound.volume = settings.volume / LOUDEST
        self.services.devices.bindings = {model: dict(controls) for model, controls in settings.bindings.items()}

    def _tell_storage_notices(self) -> None:
        texts = self.services.texts
        for notice in self.services.store.take_notices():
            self.scenes.push(Dialog(self.services, texts("ui.notice"), texts(notice.key, file=notice.file)))
