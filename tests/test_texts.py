"""Both languages are complete, and say everything that the rules and the catalog can ask for."""

import re
from pathlib import Path
from string import Formatter

import pytest

import game.play.match
import game.play.picker
import game.rules
from game.resources import ASSETS
from game.rules.catalog import GAMES, GROUPS, PAWN_COLOURS
from game.ui.texts import LANGUAGES, Texts, topic

TOPICS = sorted({path.stem for path in (ASSETS / "text").glob("*/*.toml")})
NOTE_TOPICS = ("prompt", "refusal", "pass", "notice", "end", "figure", "standing")
LONGEST = {
    r"games\..+\.pitch": 48,
    r"options\.\w+\.label": 24,
    r"options\.\w+\.(?!label|help)\w+": 22,
    r"prompt\..+": 60,
    r"figure\..+": 16,
    r"choice\..+": 20,
}

each_language = pytest.mark.parametrize("language", LANGUAGES)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def keys_of(language, names):
    """The keys as code asks for them: a singular and its plural are one."""
    return {re.sub(r"\.(one|other)$", "", key) for name in names for key in topic(language, name)}


@pytest.mark.parametrize("name", TOPICS)
def test_both_languages_have_the_same_keys_and_blanks(name):
    dutch, english = ({key: blanks(text) for key, text in topic(language, name).items()} for language in LANGUAGES)
    assert dutch == english


@each_language
@pytest.mark.parametrize("name", TOPICS)
def test_no_text_is_empty_and_every_singular_has_a_plural(language, name):
    texts = topic(language, name)
    assert [key for key, text in texts.items() if not text.strip()] == []
    assert {key.removesuffix("one") + "other" for key in texts if key.endswith(".one")} <= set(texts)


@each_language
def test_every_key_that_the_rules_emit_has_a_text(language):
    sources = [
        *Path(game.rules.__file__).parent.glob("*.py"),
        *map(Path, (game.play.match.__file__, game.play.picker.__file__)),
    ]
    pattern = re.compile(rf'"((?:{"|".join(NOTE_TOPICS)})\.\w+)"')
    emitted = {key for source in sources for key in pattern.findall(source.read_text(encoding="utf-8"))}
    assert emitted == keys_of(language, NOTE_TOPICS)


@each_language
def test_every_game_group_side_and_option_has_a_text(language):
    wanted = {f"groups.{group}" for group in GROUPS} | {f"sides.{colour}" for colour in PAWN_COLOURS}
    for entry in GAMES.values():
        wanted |= {f"games.{entry.id}.name", f"games.{entry.id}.pitch", *(f"sides.{side}" for side in entry.sides)}
        for option in entry.options:
            words = [choice for choice in option.choices if not choice.isdigit()]
            wanted |= {f"options.{option.name}.{part}" for part in ("label", "help", *words) if option.choices}
    assert wanted - keys_of(language, ("games", "groups", "sides", "options")) == set()


def test_games_keep_their_dutch_names():
    assert all(Texts("nl")(f"games.{name}.name") == Texts("en")(f"games.{name}.name") for name in GAMES)


@each_language
@pytest.mark.parametrize(("pattern", "longest"), LONGEST.items())
def test_short_texts_fit_their_place(language, pattern, longest):
    texts = topic(language, pattern.partition("\\")[0])
    filled = [text.format(n=360) if "steps" in key else text.format(n=24) for key, text in texts.items()]
    sized = [text for key, text in zip(texts, filled, strict=True) if re.fullmatch(pattern, key)]
    assert sized
    assert [text for text in sized if len(text) > longest] == []


@pytest.mark.parametrize(
    ("language", "counted"),
    [("en", ["0 points", "1 point", "2 points", "21 points"]), ("nl", ["0 punten", "1 punt", "2 punten", "21 punten"])],
)
def test_only_one_takes_the_singular(language, counted):
    assert [Texts(language)("night.total", n=n) for n in (0, 1, 2, 21)] == counted
