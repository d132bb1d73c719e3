"""`python -m game.tools.bundle.trial`: unpack the download far from the checkout, and let it play.

It runs without Python on its path, in a folder with spaces and accents, and draws and sounds in memory only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game import __version__
from game.resources import LEVELS
from game.rules.catalog import GAMES
from game.storage.log import LOG
from game.storage.reading import FileError
from game.storage.saves import SAVE
from game.tools.bundle.packing import CHECKOUT, DIST, download_name, unpack

PATIENCE = 120  # seconds for any one step
STARTS = 15
_OF_THE_SYSTEM = ("SYSTEMROOT", "WINEPREFIX", "WINEDEBUG")
_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class TrialError(Exception):
    """The download does not do what it should."""


class Trial:
    def __init__(self, download: Path, folder: Path) -> None:
        self.folder, self.data = folder, folder / "gegevens van Zoë"
        self.program, self.console = unpack(download, folder / "Spellen van Zoë (één, два)")
        homes = dict.fromkeys(("HOME", "USERPROFILE", "TEMP", "PATH"), str(folder))
        self._environment = {name: os.environ[name] for name in _OF_THE_SYSTEM if name in os.environ} | homes | _UNSEEN

    def says(self, wanted: str, *arguments: object, given: str = "", status: int = 0) -> str:
        done = subprocess.run(
            [self.console, *map(str, arguments)],
            input=given.encode(),
            capture_output=True,
            cwd=self.folder,
            env=self._environment,
            timeout=PATIENCE,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode != status or wanted not in said:
            raise TrialError(f"{arguments} ended with {done.returncode}, and should say {wanted!r}:\n{said}")
        return said

    @contextmanager
    def running(self, command: Sequence[object], **more: str) -> Iterator[Callable[[Callable[[], object]], None]]:
        """Gives a function that waits, while the program runs, until something holds."""

        def wait_until(condition: Callable[[], object]) -> None:
            deadline = time.monotonic() + PATIENCE
            while not condition():
                if program.poll() is not None or time.monotonic() > deadline:
                    raise TrialError(f"{command} did not get there; its status is {program.returncode}")
                time.sleep(0.002)

        arguments = [*map(str, command), "--data-dir", str(self.data)]
        with subprocess.Popen(arguments, cwd=self.folder, env=self._environment | more) as program:
            try:
                yield wait_until
            finally:
                program.kill()

    def steps_of(self, game: str) -> int:
        try:
            return SAVE.from_file(self.data / "saves" / f"{game}.toml").index
        except FileError:
            return 0

    def commands(self) -> None:
        level = shutil.copy(min(LEVELS.glob("*/*.toml")), self.folder / "één puzzel.toml")
        self.says(f"spellendoos {__version__}", "--version")
        self.says("'schaak'", "--game", "schaak", status=2)
        self.says("verdict: solvable", "check", level)
        self.says("", "screenshot", "--level", level, "--lang", "nl", "--out", "één.png")
        if not (self.folder / "één.png").exists():
            raise TrialError("there is no screenshot")

    def engine(self) -> None:
        """Level 5 reads each game's tables. A game with dice has to be thrown for first."""
        replies = self.says("", "engine", given="".join(f"new {game}\nbest 5 ms=20\n" for game in GAMES)).splitlines()
        errors = [reply for reply in replies if reply.startswith("error") and "dice" not in reply]
        if errors or len(replies) != 2 * len(GAMES):
            raise TrialError(f"the engine answered {replies}")

    def computers(self) -> None:
        """A thinking process that fails, or that opens a window instead of thinking, leaves its mark in the log."""
        with self.running([self.program, "--game", "dammen", "--players", "cpu3,cpu3", "--size", "800x480"]) as wait:
            wait(lambda: self.steps_of("dammen") >= 4)
        if (self.data / LOG).exists():
            raise TrialError((self.data / LOG).read_text(encoding="utf-8", errors="replace"))

    def dropped_save(self) -> None:
        steps = self.steps_of("dammen")
        save = (self.data / "saves" / "dammen.toml").rename(self.folder / "één spel.toml")
        with self.running([self.program, save]) as wait:
            wait(lambda: self.steps_of("dammen") > steps)

    def soak(self) -> None:
        self.says("no exception, no stuck screen", "soak", "--frames", 10_000)

    def start_up(self, command: Sequence[object]) -> float:
        """Seconds until the first frame, which SDL's unseen driver writes to a file."""
        began = time.perf_counter()
        with self.running([*command, "--size", "1920x1080"], SDL_VIDEO_DUMMY_SAVE_FRAMES="1") as wait:
            wait(lambda: any(self.folder.glob("*.bmp")))
            seconds = time.perf_counter() - began
        for frame in self.folder.glob("*.bmp"):
            frame.unlink()
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.bundle.trial", description="Let the download play.")
    parser.add_argument("folder", nargs="?", type=Path, default=DIST, help="where the download is (default: dist)")
    parser.add_argument("--time", action="store_true", help="instead, time its start against the checkout's")
    flags = parser.parse_args()
    if not (download := flags.folder / download_name()).exists():
        sys.exit(f"There is no {download}: build it first.")
    with TemporaryDirectory(prefix="spellendoos-", ignore_cleanup_errors=True) as folder:
        trial = Trial(download, Path(folder))
        if flags.time:
            source = sys.executable, CHECKOUT / "main.py"
            starts = [(trial.start_up([trial.program]), trial.start_up(source)) for _ in range(STARTS)]
            frozen, plain = (1000 * median(times) for times in zip(*starts, strict=True))
            print(f"bundle {frozen:.0f} ms, checkout {plain:.0f} ms: {frozen / plain:.2f} x (target: 1.5 x)")
            return
        for step in (trial.commands, trial.engine, trial.computers, trial.dropped_save, trial.soak):
            step()
            print(f"{step.__name__}: ok", flush=True)


if __name__ == "__main__":
    main()
