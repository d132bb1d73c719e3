"""How fast the program starts and draws, against a floor that is measured in the same run.

Every measurement gets a process of its own (see `game.bench.probes`), so that none profits from another's caches.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import game

STARTS = 9
FULL_HD, ULTRA_HD = "1920x1080", "3840x2160"

# Both print the time once their first frame is on the screen, and stop.
_EMPTY_WINDOW = """
import os, time, pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("black")
window.flip()
print(time.time(), flush=True)
os._exit(0)
"""
MENU = """
import os, sys, time
from game.cli import main
from game.ui.window import Window
flip = Window.flip
Window.flip = lambda *arguments: (flip(*arguments), print(time.time(), flush=True), os._exit(0))
main(["--size", "1920x1080", "--data-dir", sys.argv[1]])
"""


@cache
def _has_sound_device() -> bool:
    trial = subprocess.run([sys.executable, "-c", "import pygame; pygame.mixer.init()"], capture_output=True)
    return trial.returncode == 0


def _python(*arguments: str) -> str:
    """Run this copy of the game. Without a display it draws in memory, and without a device it mixes there."""
    unseen = sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    defaults = {"SDL_VIDEODRIVER": "dummy"} if unseen else {}
    if not _has_sound_device():
        defaults["SDL_AUDIODRIVER"] = "dummy"
    environment = defaults | dict(os.environ) | {"PYTHONPATH": str(Path(game.__file__).parent.parent)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # players start from compiled modules, and so does the floor
    done = subprocess.run([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


def start_up(code: str, folder: str) -> float:
    began = time.time()
    return float(_python("-c", code, folder)) - began


def probe(name: str, *arguments: str) -> Any:
    return json.loads(_python("-m", "game.bench.probes", name, *arguments))


def _worst(figures: dict[str, float]) -> tuple[str, float]:
    return max(figures.items(), key=lambda entry: entry[1])


def run() -> None:
    print("| | Measured | Floor | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        starts = [(start_up(_EMPTY_WINDOW, folder), start_up(MENU, folder)) for _ in range(STARTS)]
    floor, menu = (1000 * median(times) for times in zip(*starts, strict=True))
    print(f"| Process start to the menu's first frame | {menu:.0f} ms | {floor:.0f} ms | {menu / floor:.1f} | 5 x |")
    frames = probe("frames", FULL_HD)
    (name, slowest), floor = _worst(frames["games"]), frames["floor"]
    figures = f"{slowest:.2f} ms | {floor:.2f} ms | {slowest / floor:.1f}"
    print(f"| CPU per frame, 99th percentile, worst game ({name}) | {figures} | 6 x |")
    visits = {size: probe("visits", size) for size in (FULL_HD, ULTRA_HD)}
    for size, target in ((FULL_HD, "150 ms"), (ULTRA_HD, "1 s")):
        name, slowest = _worst(visits[size]["games"])
        print(f"| Opening a game at {size}, slowest ({name}) | {slowest:.0f} ms | | | {target} |")
    still = probe("still", FULL_HD)
    print(f"| A still board, mixer open ({still['frames']} redraws) | {100 * still['load']:.1f}% of a core | | | 2% |")
    print(f"| Peak memory after the menu and all games | {visits[FULL_HD]['memory']} MB | | | 200 MB |")
    print(f"\nVideo driver: {still['driver']}; audio driver: {still['audio']}")
