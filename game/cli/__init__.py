"""The command line. A subcommand's module, and pygame, are imported only when they are needed."""

import errno
import os
import stat
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli import no_console
from game.cli.flags import StoppedError, UsageError, parse, short_line
from game.rules.written import RulesError
from game.storage.reading import FileError

FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    unread = no_console.is_unread()
    try:
        with no_console.answer_in_a_box(arguments):
            return _run(arguments)
    except (UsageError, RulesError, FileError, StoppedError) as error:
        if sys.stderr:
            print(f"spellendoos: {short_line(str(error))}", file=sys.stderr)
        if unread:
            no_console.tell(error, arguments, fault=False)
        return FAILED if isinstance(error, StoppedError) else BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):  # the reader has seen enough, as `head` has
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would fail too
            return 0
        if not unread:
            raise
        no_console.tell(error, arguments, fault=True)
        return FAILED


def _run(arguments: Sequence[str]) -> int:
    try:
        flags = parse(arguments)
        status: int = import_module(f"game.cli.{flags.command}").main(flags)
        return status
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _is_closed_pipe(error: Exception) -> bool:
    """Windows has no word for it, and calls such a write invalid."""
    if sys.platform == "win32" and sys.stdout and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)
