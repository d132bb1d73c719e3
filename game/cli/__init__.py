"""The command line. A subcommand's module, and pygame, are imported only when they are needed."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.flags import UsageError, parse, short_line
from game.rules.written import RulesError
from game.storage.reading import FileError

BAD_USAGE, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except (UsageError, RulesError, FileError) as error:
        print(f"spellendoos: {short_line(str(error))}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough, as `head` has
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would fail too
        return 0


def _run(arguments: Sequence[str]) -> int:
    try:
        flags = parse(arguments)
        status: int = import_module(f"game.cli.{flags.command}").main(flags)
        return status
    finally:
        if sys.stdout:
            sys.stdout.flush()
