"""The window: resizable, sharp on dense screens, and fullscreen on request."""

import os

import pygame

from game.ui.art import svg

TITLE = "Spellendoos"
SMALLEST = (640, 400)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, *, fullscreen: bool = False, covering: bool = False
    ) -> None:
        """Only the display and the fonts are started here: sound and pads wait until the first frame is up.

        Without a `size`, a `covering` window is as large as the desktop: X needs a window manager to go fullscreen.
        """
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found to open a window on")
            size = size or (_desktop_size() if covering else _fitting_size())
            self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(f"no window could be opened: {error}") from error
        pygame.font.init()
        self._window.minimum_size = (min(SMALLEST[0], self._window.size[0]), min(SMALLEST[1], self._window.size[1]))
        self._window.get_surface()  # surfaces can only be converted after this
        self.fullscreen = False
        self._asked_fullscreen = False  # of SDL, which does not hear what a window manager does by itself
        self._covering = self._window.size in pygame.display.get_desktop_sizes()
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels of the surface for each point that the mouse counts in."""
        return self.surface.width / max(1, self._window.size[0])

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            if fullscreen == self._asked_fullscreen:  # SDL would think that there is nothing to do
                self._ask(not fullscreen)
            self._ask(fullscreen)
            self.fullscreen = fullscreen

    def _ask(self, fullscreen: bool) -> None:
        self._asked_fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resized(self) -> None:
        """A window that comes to cover a screen, or stops doing so, has entered or left fullscreen."""
        covering = self._window.size in pygame.display.get_desktop_sizes()
        if covering != self._covering:
            self.fullscreen = self._covering = covering

    def show_icon(self) -> None:
        self._window.set_icon(svg.load("logo", (128, 128)))

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _desktop_size() -> tuple[int, int]:
    return next(iter(pygame.display.get_desktop_sizes()), (1600, 900))


def _fitting_size() -> tuple[int, int]:
    """The largest 16:9 window that leaves some of the desktop free."""
    width, height = _desktop_size()
    sixteenth = int(min(width / 16, height / 9) * 0.84)
    return 16 * sixteenth, 9 * sixteenth
