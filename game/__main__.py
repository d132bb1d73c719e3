"""Start Spellendoos with `python -m game`."""

import sys

if __name__ == "__main__":
    from game.cli import main

    sys.exit(main())
