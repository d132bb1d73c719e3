"""The screen that the window opens on: starting SDL's display, and finding a place that fits."""

import ctypes
import os

import pygame
from pygame import Rect

from game.ui import sdl

USUAL_SHARE = 0.84  # of the desktop, for a window that nobody has given a size
LEAST = (320, 240)
TITLE_BAR, BORDER = 0.05, 0.005  # of the desktop's height; they grow with its scaling, which SDL does not tell
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # sharp, and windows are measured in pixels as the desktop is
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that gives the window its focus counts
}


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


def start_display() -> None:
    """Comes before the rest of this module, and does nothing a second time."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"no window could be opened: {error}") from error
    if _is_unseen() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found to open a window on")


def _is_unseen() -> bool:
    return pygame.display.get_driver() in _UNSEEN_DRIVERS


def desktop() -> Rect:
    return Rect((0, 0), next(iter(pygame.display.get_desktop_sizes()), (1600, 900)))


def _free_area() -> Rect:
    """The desktop without its task bar or dock."""
    library, bounds = sdl.library(), (ctypes.c_int * 4)()
    known = library and library.SDL_GetDisplayUsableBounds(0, bounds) == 0
    return Rect(*bounds) if known and bounds[2] > 0 and bounds[3] > 0 else desktop()


def room() -> Rect:
    """Where the inside of a window can be, with its frame in sight."""
    free, title, border = _free_area(), round(TITLE_BAR * desktop().h), round(BORDER * desktop().h)
    return Rect(free.x + border, free.y + title, free.w - 2 * border, free.h - title - border)


def size_that_fits(asked: tuple[int, int] | None, remembered: tuple[int, int] | None) -> tuple[int, int]:
    """A size that was `asked` for stands if the screen has that many pixels. Any size shrinks in proportion."""
    screen, space = desktop(), room()
    if asked and (_is_unseen() or screen.contains((0, 0), asked)):
        return asked
    sixteenth = int(min(screen.w / 16, screen.h / 9) * USUAL_SHARE)
    width, height = asked or remembered or (16 * sixteenth, 9 * sixteenth)
    scale = min(1, space.w / width, space.h / height)
    return max(LEAST[0], round(width * scale)), max(LEAST[1], round(height * scale))


def position_for(size: tuple[int, int]) -> tuple[int, int]:
    """In the middle of the room, or of the screen if it is too large for that."""
    space = room()
    if size[0] > space.w or size[1] > space.h:
        return pygame.WINDOWPOS_CENTERED, pygame.WINDOWPOS_CENTERED
    if pygame.display.get_driver() == "x11":  # where a new window's position is that of its frame
        space.topleft = _free_area().topleft
    return space.centerx - size[0] // 2, space.centery - size[1] // 2
