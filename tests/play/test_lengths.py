"""The table of minutes is complete, and what it lacks has the catalog's guess."""

import tomllib

import pytest

from game.play.lengths import PATH, known_minutes, minutes, modelled, name_of, rounded
from game.play.rule_sets import named_sets, quick_options, usual_options
from game.rules.catalog import GAMES, Option

TABLE = tomllib.loads(PATH.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_is_known_and_every_named_set_is_measured(game):
    advice = f"run: python -m game.tools.lengths {game.id}"
    assert game.id in TABLE, advice
    for option in game.options:
        assert all(known_minutes(game, {option.name: value}) for value in option.choices), advice
    for rule_set in named_sets(game):
        for count in game.player_counts:
            options = {**rule_set.options, "players": str(count)}
            assert minutes(game, options) == TABLE[game.id]["measured"][name_of(game, options)]["minutes"], advice


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.short_options])
def test_the_quick_set_is_quicker(game):
    game = GAMES[game]
    assert minutes(game, quick_options(game)) < minutes(game, usual_options(game))


def test_what_the_table_lacks_has_the_catalogs_guess():
    track = GAMES["hindernis"]
    assert minutes(track._replace(id="new", minutes=40), {"players": "2"}) == 20
    varied = track._replace(options=(*track.options, Option("ladders", "no", ("no", "yes"))))
    assert minutes(varied, {"ladders": "yes"}) == track.minutes
    assert minutes(varied, {"ladders": "no"}) == minutes(track, {}) != track.minutes


def test_a_model_multiplies_the_factors_that_apply():
    factors = {"defaults": 10, "a=1": 2, "a=11": 7, "b=1": 3, "a=1 b=1": 0.5}
    cases = ([], ["a=1"], ["a=11", "b=1"], ["a=1", "b=1"], ["c=1"])
    assert [modelled(factors, changed) for changed in cases] == [10, 20, 210, 30, None]


def test_long_estimates_are_rounded_to_five_minutes():
    assert [rounded(estimate) for estimate in (0.3, 1.6, 14.4, 15.2, 17.6, 101.9)] == [1, 2, 14, 15, 20, 100]
