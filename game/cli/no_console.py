"""What the program says to somebody who started it with a double click, and so has no console to read.

Any part of the program may be what is broken, so each step here imports what it needs, and may fail alone.
"""

import argparse
import io
import locale
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from game.cli.flags import COMMANDS, UsageError, own_parser, short_line
from game.resources import FROZEN, LANGUAGES

TITLE = "Spellendoos"
LINE = 80  # characters; SDL's box does not wrap its text
_ANSWERED_IN_TEXT = frozenset({*COMMANDS, "-h", "--help", "--version"})
_ERROR_ICON, _INFORMATION_ICON, _IN_FRONT = 0x10, 0x40, 0x10000  # of Windows


def is_unread() -> bool:
    """Whether errors go nowhere or, from a bundle, to anything but a terminal, a pipe or a file made for them.

    A desktop sends them to nothing, to its journal, or to a log that has other lines in it.
    """
    if sys.stderr is None:
        return True
    if not FROZEN:
        return False
    with suppress(OSError, ValueError):
        os.get_terminal_size(sys.stderr.fileno())  # on Windows `isatty` also holds for NUL
        return False
    status = os.fstat(sys.stderr.fileno())
    return not (stat.S_ISFIFO(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_size == 0))


@contextmanager
def answer_in_a_box(arguments: Sequence[str]) -> Iterator[None]:
    """A windowed program on Windows has no output at all, so what `check` or `--version` prints is shown."""
    if sys.stdout is not None or _ANSWERED_IN_TEXT.isdisjoint(arguments):
        yield
        return
    answer = io.StringIO()
    try:
        with redirect_stdout(answer), redirect_stderr(answer):
            yield
    finally:
        if answer.getvalue():
            message_box(answer.getvalue(), error=False)


def tell(error: Exception, arguments: Sequence[str], *, fault: bool) -> None:
    """Log it, and show it. A kiosk or a command that a service runs must end, and not wait for a click."""
    flags = _what_can_be_read(arguments)
    cause = short_line(f"{type(error).__name__}: {error}" if fault else str(error))
    log = _log(error if fault else cause, flags.data_dir)
    if sys.stderr is None or not (flags.kiosk or _ANSWERED_IN_TEXT.intersection(arguments)):
        message_box(_message(cause, log, flags.lang, fault=fault), error=True)


def _what_can_be_read(arguments: Sequence[str]) -> argparse.Namespace:
    """The flags that matter here, from a command line that may have mistakes."""
    parser = own_parser("", "")
    parser.add_argument("--data-dir", type=Path, nargs="?")
    parser.add_argument("--lang", nargs="?")
    flags = argparse.Namespace(data_dir=None, lang=None, kiosk="--kiosk" in arguments)
    with suppress(UsageError):
        parser.parse_known_args([word for word in arguments if word not in ("-h", "--help")], flags)
    return flags


def _log(error: Exception | str, folder: Path | None) -> Path | None:
    """Add to the log in the data folder or, if that fails, in the usual one. The result is the log that took it."""
    with suppress(Exception):
        from game.storage.log import LOG, log_fault
        from game.storage.store import default_folder

        for place in filter(None, (folder, default_folder())):
            if log_fault(place, error):
                return place / LOG
    return None


def _message(cause: str, log: Path | None, language: str | None, *, fault: bool) -> str:
    paragraphs = [cause, str(log or "")]
    with suppress(Exception):
        from game.ui.texts import Texts, system_language

        texts = Texts(language if language and language in LANGUAGES else system_language())
        noted = f"{texts('start.noted')}\n{log}" if log else ""
        paragraphs = [texts("start.fault" if fault else "start.mistake"), cause, noted]
    return "\n\n".join(filter(None, paragraphs))


def fit_for_x(message: str, encoding: str) -> str:
    """SDL's box on X garbles letters beyond Latin-1, and ends a line at one that the locale's `encoding` lacks."""
    return message.encode("latin-1", "replace").decode("latin-1").encode(encoding, "replace").decode(encoding)


def message_box(message: str, *, error: bool) -> None:
    """Wait until it has been read. Nothing is shown where there is no screen, or SDL is told to use none."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    with suppress(Exception):
        if sys.platform == "win32":
            import ctypes

            style = _IN_FRONT | (_ERROR_ICON if error else _INFORMATION_ICON)
            ctypes.windll.user32.MessageBoxW(None, message, TITLE, style)
        else:
            import textwrap

            import pygame

            pygame.display.quit()  # or a fullscreen window would hide the box
            text = fit_for_x(message, locale.getencoding()) if sys.platform == "linux" else message
            wrapped = "\n".join(textwrap.fill(line, LINE) for line in text.splitlines())
            pygame.display.message_box(TITLE, wrapped, "error" if error else "info")
