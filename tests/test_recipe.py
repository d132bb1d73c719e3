"""docs/adding-a-game.md is true: a copy of the project gets its game and a variant of every family, and no more."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.catalog import GAMES
from game.rules.crossing import Halma

ROOT = Path(__file__).parent.parent
MOST_LINES = 60
CATALOG, END_OF_GAMES = "game/rules/catalog.py", ")\n# fmt: on\n"

# The page's game gets another id here, so that the project is free to take it up for real.
NEW = "made-up"
PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8").replace("halma-samen", NEW)
RECIPE = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))

# One game of each family, and all of the enclosing games, which share no search.
PARENTS = {(game.family, game.family == "enclosing" and type(game.rules())): game for game in reversed(GAMES.values())}
HEIRS = {f"{game.id}-too": game for game in PARENTS.values()}
EMPTY_SUBCLASS = """
def _heir(parent_id):
    parent = next(game for game in _GAMES if game.id == parent_id)

    def make(options):
        rules = parent.make(options)
        rules.__class__ = type("Heir", (type(rules),), {})
        return rules

    return parent._replace(id=f"{parent_id}-too", make=make)
"""


def add(root, name, text):
    """An entry of the catalog goes at the end of its games, and anything else at the end of its file."""
    path = root / name
    old = path.read_text(encoding="utf-8") if path.exists() else ""
    if name == CATALOG:
        assert old.count(END_OF_GAMES) == 1
        path.write_text(old.replace(END_OF_GAMES, text + END_OF_GAMES), encoding="utf-8")
    else:
        path.write_text(f"{old}\n{text}", encoding="utf-8")


def add_heirs(root):
    entries = ", ".join(f"_heir({parent.id!r})" for parent in HEIRS.values())
    source = (root / CATALOG).read_text(encoding="utf-8")
    heirs = f"{END_OF_GAMES}{EMPTY_SUBCLASS}\n_GAMES += ({entries})\n"
    (root / CATALOG).write_text(source.replace(END_OF_GAMES, heirs), encoding="utf-8")
    for number, (game_id, parent) in enumerate(HEIRS.items()):
        for language in ("nl", "en"):
            add(root, f"assets/text/{language}/games.toml", f'[{game_id}]\nname = "Heir {number}"\npitch = "Again"\n')
        for folder in ("rules", "lessons"):
            add(root, f"assets/{folder}/{game_id}.toml", f'like = "{parent.id}"\n')


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for folder in ("game", "assets", "levels", "tests"):
        shutil.copytree(ROOT / folder, root / folder)
    for name, text in RECIPE.items():
        add(root, name, text)
    add_heirs(root)
    command = [sys.executable, "-m", "tests.recipe_visit", NEW, *HEIRS]
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_variant_is_short_with_all_its_texts():
    assert 0 < sum(text.count("\n") for text in RECIPE.values()) <= MOST_LINES


def test_the_added_games_play_think_save_and_are_offered(report):
    """One test, so that the copy is made and run once however the tests are shared out."""
    assert list(report) == [NEW, *HEIRS]
    for game_id, seen in report.items():
        assert seen["card_opens"], game_id
        assert len(seen["played"]) >= 2, game_id
        assert seen["reloaded"] == seen["played"], game_id
        assert seen["ends"], game_id
        assert set(seen["thought"]) <= set(seen["legal"]), game_id
        assert seen["at_night"] == (game_id == NEW or max(HEIRS[game_id].player_counts) > 1), game_id
    parent = Halma(10)
    jumps_over_own = set(report[NEW]["legal"]) - {move.text for move in parent.moves(parent.start())}
    assert set(report[NEW]["thought"][2:]) <= jumps_over_own
    assert any("either colour" in text for text in report[NEW]["words"])
