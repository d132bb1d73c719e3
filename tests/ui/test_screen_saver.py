"""On a real X server, where there is one to start: what SDL says of the screen saver is not what X does."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

import pytest

WAIT_FOR_THE_SAVER = """
import ctypes, pygame
from game.ui.screen_saver import allow_screen_saver
from game.ui.window import Window
from tests.waiting import wait_until

x, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x.XOpenDisplay.restype = ctypes.c_void_p
display, info, on = ctypes.c_void_p(x.XOpenDisplay(None)), (ctypes.c_long * 8)(), 1

def is_on():
    pygame.event.pump()
    extension.XScreenSaverQueryInfo(display, ctypes.c_ulong(x.XDefaultRootWindow(display)), info)
    return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_long)).value == on

window = Window((640, 400))
x.XSetScreenSaver(display, 1, 1, 1, 1)
assert not is_on()
allow_screen_saver(True, window)
wait_until(is_on)
"""


@pytest.mark.skipif(not (shutil.which("xvfb-run") and find_library("Xss")), reason="needs Xvfb and libXss")
def test_the_saver_comes_on_a_plain_x_desktop():
    done = subprocess.run(
        ["xvfb-run", "-a", sys.executable, "-c", WAIT_FOR_THE_SAVER],
        env=os.environ | {"SDL_VIDEODRIVER": "x11", "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
