"""Letting the system's screen saver come, and holding it off."""

import ctypes
from contextlib import suppress

import pygame

from game.ui import sdl
from game.ui.window import Window

_X_EXTENSION = "libXss.so.1"  # the system's own: PyInstaller would bundle one that is named in the call


class _XWindow(ctypes.Structure):
    """`SDL_SysWMinfo`, as it is filled in on X."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("system", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 56),
    )


def allow_screen_saver(allowed: bool, window: Window) -> None:
    pygame.display.set_allow_screensaver(allowed)
    if allowed and pygame.display.get_driver() == "x11":
        _resume_on_x(window)


def _resume_on_x(window: Window) -> None:
    """Where the desktop has no D-Bus service for its screen saver, SDL 2 suspends X's own and never resumes it."""
    info, library = _XWindow(pygame.get_sdl_version()), sdl.library()
    if library and library.SDL_GetWindowWMInfo(window.in_sdl(library), ctypes.byref(info)):
        with suppress(OSError):  # without this library SDL has not suspended it either
            ctypes.CDLL(_X_EXTENSION).XScreenSaverSuspend(ctypes.c_void_p(info.display), False)
