"""A folder is all that a language takes. Each test runs a copy of the program that has a few more of them."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.resources import ASSETS, FIRST_LANGUAGES, LEVELS

ADDED = {
    "de/menu.toml": (ASSETS / "text/nl/menu.toml").read_text(encoding="utf-8"),
    "fr/language.toml": 'name = "Français"\ndecimal_mark = ","',
    "fr/night.toml": 'total.one = "{n} point"\ntotal.other = "{n} points"',
    "fr/setup.toml": '\ufeffplayer = "Joueur {n}"',
    "fr/levels.toml": 'hop-hop = "Saute-mouton"',
    "fr/rules/halma-dam.toml": 'start = "Comme aux {dames}"',
    "fr/lessons/halma-dam.toml": 'jump = "Saute {"',
    "pl/night.toml": 'total = { one = "1 punkt", few = "{n} punkty", many = "{n} punktów", other = "{n} punktu" }',
    "pl/scores.toml": 'throws = { one = "1 rzut", other = "rzuty: {n}" }',
    "qq/night.toml": 'total = { one = "1 q", other = "{n} qs" }',
}
IMPORTS = """
import json, sys
from game.play.lesson import lesson_for
from game.play.manual import pages
from game.play.people import person
from game.resources import LANGUAGES
from game.rules.catalog import GAMES
from game.storage.kiosk import KIOSK
from game.storage.levels import campaign, level_text, parse_level
from game.storage.settings import Settings, changed
from game.ui.texts import Texts, language_name, system_language
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    shutil.copytree(ASSETS.parent / "game", root / "game")
    shutil.copytree(LEVELS, root / "levels")
    shutil.copytree(ASSETS, root / "assets", ignore=shutil.ignore_patterns("text"))
    for language in FIRST_LANGUAGES:
        shutil.copytree(ASSETS / "text" / language, root / "assets/text" / language)
    for name, text in ADDED.items():
        (root / "assets/text" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "assets/text" / name).write_text(text, encoding="utf-8")
    return root


def run(copy, *arguments):
    system = os.environ | {"LANGUAGE": "frr:pl_PL:nl"}
    return subprocess.run([sys.executable, *arguments], cwd=copy, env=system, check=True, stdout=subprocess.PIPE).stdout


def values(copy, *expressions):
    return json.loads(run(copy, "-c", f"{IMPORTS}\nprint(json.dumps([{', '.join(expressions)}]))"))


def test_the_flag_takes_a_language_of_one_file_and_only_that_file_shows(copy):
    def picture(language, *flags):
        run(copy, "-m", "game", "screenshot", "--lang", language, "--size", "800x480", "--out", "shot.png", *flags)
        return (copy / "shot.png").read_bytes()

    assert picture("de") != picture("en")
    assert picture("de", "--game", "ganzenbord") == picture("en", "--game", "ganzenbord")


def test_the_settings_the_kiosk_and_the_system_can_choose_it(copy):
    assert values(
        copy,
        "[language_name(language) for language in LANGUAGES]",
        "changed(Settings(), {'language': 'de'}).language",
        "KIOSK.from_bytes(b'language = \"DE\"').language",
        "system_language()",
    ) == [["Nederlands", "English", "de", "Français", "pl", "qq"], "de", "de", "pl"]


def test_a_player_without_a_name_is_one_person_in_it_too(copy):
    assert values(copy, "person('Joueur 2')", "person('Speler 2')", "person('Spieler 2')") == [2, 2, "Spieler 2"]


def test_each_text_that_it_lacks_is_english(copy):
    assert values(
        copy,
        "Texts('fr')(pages(GAMES['halma-dam'])[0].title)",
        "Texts('fr')(pages(GAMES['halma-dam'])[0].paragraphs[1].text)",
        "[Texts('fr')(step.text)[:12] for step in lesson_for(GAMES['halma-dam']).steps[:2]]",
        "Texts('fr').decimal(0.5, 1)",
        "['settings.pace.help' in Texts('fr'), 'settings.none' in Texts('fr')]",
    ) == ["The goal", "Comme aux {dames}", ["Take all you", "Saute {"], "0,5", [True, False]]


@pytest.mark.parametrize(
    ("language", "key", "counted"),
    [
        ("fr", "night.total", ["0 point", "1 point", "2 points", "5 points", "22 points"]),
        ("pl", "night.total", ["0 punktów", "1 punkt", "2 punkty", "5 punktów", "22 punkty"]),
        ("pl", "scores.throws", ["rzuty: 0", "1 rzut", "rzuty: 2", "rzuty: 5", "rzuty: 22"]),
        ("qq", "night.total", ["0 qs", "1 q", "2 qs", "5 qs", "22 qs"]),
        ("fr", "scores.throws", ["0 throws", "1 throw", "2 throws", "5 throws", "22 throws"]),
    ],
)
def test_a_text_is_counted_by_the_rule_of_its_own_language(copy, language, key, counted):
    assert values(copy, *(f"Texts({language!r})({key!r}, n={n})" for n in (0, 1, 2, 5, 22))) == counted


def test_babel_is_loaded_only_for_a_plural_in_an_added_language(copy):
    asked = ("Texts('nl')('night.total', n=0)", "Texts('fr')('scores.throws', n=0)", "Texts('fr')('setup.player', n=1)")
    loaded = "'babel' in sys.modules"
    assert values(copy, *asked, loaded, "Texts('fr')('night.total', n=0)", loaded)[-3::2] == [False, True]


def test_it_names_the_levels_of_the_campaign_or_leaves_them_english(copy):
    names = values(copy, "[entry.level.name('fr') for entry in campaign()[0].levels[:3:2]]")
    assert names == [["Saute-mouton", "Block"]]


@pytest.mark.parametrize(
    ("name", "french"),
    [('"Rij"', "Rij"), ('{ nl = "Rij", en = "Row" }', "Row"), ('{ nl = "Rij", en = "Row", fr = "Rang" }', "Rang")],
)
def test_a_level_file_is_written_as_it_was_read(copy, name, french):
    text = f'format = 1\nname = {name}\nboard = """\noo.\n"""\n'
    assert values(copy, f"level_text(parse_level({text!r}))", f"parse_level({text!r}).name('fr')") == [text, french]
