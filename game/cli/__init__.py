"""The command line."""

import sys

from game.cli.engine import serve


def main() -> int:
    serve(sys.stdin, sys.stdout)
    return 0
