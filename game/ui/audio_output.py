"""The sound output, opened and closed beside the frame loop.

Opening one can take seconds, or fail while outputs are listed all the same. A failed try makes SDL announce every
output again, so those announcements are no reason for another: the tries go by the clock, ever further apart.
"""

import atexit
import ctypes
import threading
import time

import pygame

from game.ui.sdl import library, mixer_library

RATE = 32000
CHANNELS = 16
BUFFER = 512  # samples: 16 ms between a knock on screen and in the ear
FIRST_WAIT, LONGEST_WAIT = 1.0, 20.0  # seconds between two tries; each failure doubles it
CLOSING_SECONDS = 0.5  # that the end of the program waits for a device
_SDL_INIT_AUDIO, _AUDIO_S16LSB = 0x10, 0x8010


class AudioOutput:
    """Keeps the mixer open on the system's default output whenever there is one, from its making until `close`."""

    def __init__(self) -> None:
        self.ready = False  # only now may the mixer be used
        self.tries = 0
        self._closed, self._lost = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="sound", daemon=True)
        self._thread.start()

    def lose(self) -> None:
        """The device has gone: move to the default output."""
        if self.ready:
            self.ready = False
            self._lost.set()

    def close(self) -> None:
        self.ready = False
        self._closed.set()
        self._lost.set()
        self._thread.join(CLOSING_SECONDS)
        if self._thread.is_alive():  # inside a driver, which must not be unloaded under it as the program ends
            atexit.unregister(pygame.quit)

    def _keep_open(self) -> None:
        wait = FIRST_WAIT
        while True:
            opened = _open_mixer()
            self.tries += 1
            if opened:
                since, self.ready = time.monotonic(), not self._closed.is_set()
                self._lost.wait()
                pygame.mixer.quit()
                if time.monotonic() - since > LONGEST_WAIT:  # one that comes and goes is backed off from too
                    wait = FIRST_WAIT
                self._lost.clear()
            if self._closed.wait(wait):
                return
            wait = min(2 * wait, LONGEST_WAIT)


def _open_mixer() -> bool:
    """pygame holds Python's lock while it opens a device, which stops every thread. A call through ctypes does not."""
    try:
        sdl, mixer = library(), mixer_library()
        if sdl and mixer and not _open_device(sdl, mixer):
            return False
        pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)  # it takes over a device that is open
        pygame.mixer.set_num_channels(CHANNELS)
    except (pygame.error, NotImplementedError):  # no device, or a pygame without a mixer
        return False
    return True


def _open_device(sdl: ctypes.CDLL, mixer: ctypes.CDLL) -> bool:
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO) != 0:
        return False
    if mixer.Mix_OpenAudioDevice(RATE, _AUDIO_S16LSB, 1, BUFFER, None, 0) != 0:
        sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
        return False
    return True
