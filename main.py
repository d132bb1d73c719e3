"""Start Spellendoos from a checkout, or in a bundle."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # a bundle starts itself again to think, and then must not open a window
        from multiprocessing import freeze_support

        freeze_support()

    from game.cli import main

    sys.exit(main())
