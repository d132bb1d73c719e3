"""`spellendoos` without a subcommand: open the box."""

from __future__ import annotations

import argparse
import sys

from game.cli.flags import UsageError, match_from
from game.play.match import USUAL_LEVEL
from game.storage.store import Store, default_folder


def main(flags: argparse.Namespace) -> int:
    if not flags.kiosk and (flags.idle or flags.config):
        raise UsageError("--idle and --config need --kiosk")
    if flags.data_dir and flags.data_dir.exists() and not flags.data_dir.is_dir():
        raise UsageError(f"--data-dir must be a folder, and {flags.data_dir} is a file")
    match = match_from(flags, USUAL_LEVEL)

    from game.scenes import doors
    from game.scenes.app import App
    from game.scenes.menu.menu import Menu
    from game.ui.window import NoDisplayError, Window

    store = Store(flags.data_dir or default_folder())
    try:
        window = Window(flags.size, fullscreen=flags.fullscreen or (store.settings.fullscreen and not flags.size))
    except NoDisplayError as error:
        print(f"spellendoos: {error}", file=sys.stderr)
        return 1
    app = App(window, store, seed=flags.seed, language=flags.lang, mute=flags.mute)
    app.scenes.reset(Menu(app.services), *([doors.table_for(app.services, match)] if match else []))
    app.run()
    return 0
