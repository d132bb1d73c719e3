"""The loop at home, where the box is one window among others."""

from pathlib import Path

import pygame

from game.ai.worker import Thinker
from game.app.desktop import ScreenSaver, WindowMemory
from game.app.loop import App
from game.storage.store import Store
from game.ui.intents import Intent
from game.ui.window import Window


class HomeApp(App):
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
        super().__init__(window, store, worker=worker, seed=seed, language=language, mute=mute)
        self._window_memory, self._screen_saver = WindowMemory(window, store), ScreenSaver(window)
        self._dropped: Path | None = None

    def notice(self, event: pygame.Event) -> None:
        """Of several files that are dropped together, the first opens."""
        super().notice(event)
        self._window_memory.notice(event)
        if event.type == pygame.DROPFILE:
            self._dropped = self._dropped or Path(event.file)

    def handle(self, intent: Intent) -> None:
        self._screen_saver.notice(intent)
        super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._window_memory.update(seconds)
        self._screen_saver.update(seconds)
        if self._dropped:
            from game.app.dropped_files import open_dropped

            path, self._dropped = self._dropped, None
            open_dropped(self.services, self.scenes, path)

    def close(self) -> None:
        self._window_memory.keep()
        super().close()
