"""The SDL that pygame has loaded, for the few calls that pygame lacks. The game also works if it cannot be found."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    return _loaded("SDL2.dll", pygame.base.__file__, "SDL_InitSubSystem")


@cache
def mixer_library() -> ctypes.CDLL | None:
    return _loaded("SDL2_mixer.dll", pygame.mixer.__file__, "Mix_OpenAudioDevice")


def _loaded(dll: str, extension: str, function: str) -> ctypes.CDLL | None:
    """Asks the system and searches no folder: a bundle may hold a second copy, which knows nothing of our window.

    Windows gives a loaded library by its name. Linux and macOS find its functions through pygame's extension module.
    """
    with suppress(OSError):
        if sys.platform == "win32":
            module_handle = ctypes.WinDLL("kernel32").GetModuleHandleW
            module_handle.restype = ctypes.c_void_p
            handle = module_handle(dll)
            found = ctypes.CDLL(dll, handle=handle) if handle else None
        else:
            found = ctypes.CDLL(extension)
        if hasattr(found, function):
            return found
    return None
