"""The command line. A subcommand's module, and pygame, are imported only when they are needed."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.flags import UsageError, parse
from game.rules.written import RulesError

BAD_USAGE, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        flags = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = import_module(f"game.cli.{flags.command}").main(flags)
    except (UsageError, RulesError) as error:
        print(f"spellendoos: {error}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
