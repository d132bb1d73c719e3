"""`spellendoos screenshot`: the real scene, drawn without a display. It reads and writes no player's files."""

import argparse
import os
from random import Random

from game.cli.flags import UsageError, match_from
from game.play.match import HUMAN
from game.play.sample import play_randomly
from game.rules.written import quoted

SIZE = (1920, 1080)
SETTLING_FRAMES = 30  # enough for every card of the menu to get its picture


def main(flags: argparse.Namespace) -> int:
    flags.seed = flags.seed or 0
    match = match_from(flags, HUMAN)
    if flags.plies and match is None:
        raise UsageError("--plies needs --game")
    if flags.out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UsageError(f"--out must end in .png or .jpg, not {quoted(flags.out.name)}")
    os.environ["SDL_VIDEODRIVER"] = "dummy"

    import pygame

    from game.ai.worker import InlineWorker
    from game.app.loop import App
    from game.storage.store import Store
    from game.ui.window import Window

    app = App(Window(flags.size or SIZE), Store(None), worker=InlineWorker(), seed=flags.seed, language=flags.lang)
    app.services.store.change_settings(reduced_motion=True, solo_warning=False)
    if match:
        play_randomly(match, flags.plies, Random(flags.seed))
    app.open_menu(match)
    for _ in range(SETTLING_FRAMES):
        app.tick(0.1 if match and match.outcome else 0)
    try:
        pygame.image.save(app.window.surface, flags.out)
    except (pygame.error, OSError) as error:
        raise UsageError(f"cannot write {flags.out}: {error}") from error
    return 0
