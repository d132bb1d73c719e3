"""Run by `test_recipe.py` in its copy of the project: tries the games that it is given, and prints what it saw."""

import json
import sys
from pathlib import Path
from random import Random

from game.ai.effort import never
from game.ai.worker import think
from game.play.lesson import lesson_for
from game.play.manual import pages
from game.play.match import LEVELS, Match, Player
from game.play.sample import play_randomly
from game.rules.catalog import GAMES
from game.storage.store import Store
from tests.driver import Box, Mouse

FOLDER = Path("data")


def thoughts(game):
    """What each level plays at the first real decision of a game."""
    match, random = Match(game, seed=0), Random(0)
    while match.must_throw or len(match.legal) < 2:
        match = Match(game, seed=random.getrandbits(32)) if match.outcome else play_randomly(match, 1, random)
    moves = [think(game.id, match.options, match.state, level, 0, 0.01, cancelled=never) for level in LEVELS]
    return {"legal": [move.text for move in match.legal], "thought": moves}


def visit(box, mouse, game):
    """Open its card in the menu, make two steps at its table, and leave."""
    menu = box.scene
    mouse.use(game.id)
    seen = {"card_opens": box.scene is not menu and box.services.texts(f"games.{game.id}.name") in box.words()}
    match = box.sit(game.id, None, [Player()] * game.rules().seats).match
    for _ in range(2):
        mouse.enter(match.legal[0].picks)
        box.settle()
    box.app.draw()
    box.scenes.home()
    box.tick()
    return seen | {"played": [move.text for move in match.moves]}


def night_games(box, mouse):
    box.services.routes.night()
    box.tick()
    mouse.use("games")
    return [key for key in box.scene.form.live if key in GAMES]


def main(game_ids):
    box = Box(folder=FOLDER)
    mouse = Mouse(box)
    report = {game_id: visit(box, mouse, GAMES[game_id]) for game_id in game_ids}
    at_night = night_games(box, mouse)
    box.close()
    store = Store(FOLDER)
    for game_id, seen in report.items():
        game = GAMES[game_id]
        keys = [part.text for page in pages(game) for part in page.paragraphs] + [lesson_for(game).steps[0].text]
        seen |= thoughts(game) | {
            "words": [box.services.texts(key) for key in keys],
            "at_night": game_id in at_night,
            "reloaded": [move.text for move in store.load(game_id).moves],
            "ends": bool(play_randomly(Match(game, seed=0), 20_000, Random(0)).outcome),
        }
    store.close()
    print(json.dumps(report))


if __name__ == "__main__":
    main(sys.argv[1:])
