"""The window: resizable, sharp on dense screens, and fullscreen on request."""

import ctypes
from collections.abc import Sequence
from itertools import chain

import pygame

from game.ui import screen, sdl
from game.ui.art import svg

TITLE = "Spellendoos"
SMALLEST = (640, 400)
_MINIMISED, _MAXIMISED = 0x40, 0x80  # SDL's flags


class Window:
    def __init__(self, size: tuple[int, int], *, fullscreen: bool = False, maximised: bool = False) -> None:
        """Only the display and the fonts are started here: sound and pads wait until the first frame is up."""
        screen.start_display()
        try:
            self._window = pygame.Window(TITLE, size, screen.position_for(size), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise screen.NoDisplayError(f"no window could be opened: {error}") from error
        pygame.font.init()
        self.normal_size, self.maximised = self._window.size, maximised  # what it is, or returns to from fullscreen
        self._maximised_size: tuple[int, int] | None = None
        self._window.minimum_size = (min(SMALLEST[0], self._window.size[0]), min(SMALLEST[1], self._window.size[1]))
        self._window.get_surface()  # surfaces can only be converted after this
        self.fullscreen = fullscreen
        self._asked_fullscreen = False  # of SDL, which does not hear what a window manager does by itself
        self._covering = self._window.size in pygame.display.get_desktop_sizes()
        if fullscreen:
            self._ask(True)
        elif maximised:
            self._window.maximize()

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
        if fullscreen == self.fullscreen:
            return
        self.note_shape()
        if fullscreen == self._asked_fullscreen:  # SDL would think that there is nothing to do
            self._ask(not fullscreen)
        self._ask(fullscreen)
        self.fullscreen = fullscreen
        if self.maximised and not fullscreen:
            self._window.maximize()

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

    def note_shape(self) -> None:
        """Bring `normal_size` and `maximised` up to date, at a moment when the window is not changing."""
        flags, size = self._flags(), self._window.size
        if self.fullscreen or flags & _MINIMISED:
            return
        # On X, SDL forgets that a window is maximised once it has been minimised.
        self.maximised = bool(flags & _MAXIMISED) or size == self._maximised_size
        if self.maximised:
            self._maximised_size = size
        else:
            self.normal_size, self._maximised_size = size, None

    def _flags(self) -> int:
        library = sdl.library()
        return int(library.SDL_GetWindowFlags(self.in_sdl(library))) if library else 0

    def in_sdl(self, library: ctypes.CDLL) -> ctypes.c_void_p:
        """The window as SDL's own functions take it."""
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        return ctypes.c_void_p(library.SDL_GetWindowFromID(self._window.id))

    def show_icon(self) -> None:
        self._window.set_icon(svg.load("logo", (128, 128)))

    def flip(self, changes: Sequence[pygame.Rect] | None = None) -> None:
        """Show the surface. If only some places on it have changed, sending just those to the screen is quicker."""
        if changes is None or not self._flip_only(changes):
            self._window.flip()

    def _flip_only(self, changes: Sequence[pygame.Rect]) -> bool:
        if (library := sdl.library()) is None:
            return False
        boxes = (ctypes.c_int * (4 * len(changes)))(*chain.from_iterable(changes))
        return bool(library.SDL_UpdateWindowSurfaceRects(self.in_sdl(library), boxes, len(changes)) == 0)

    def close(self) -> None:
        self._window.destroy()
