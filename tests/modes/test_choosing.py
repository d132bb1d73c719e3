"""Which games the menu's wishes leave, and which are related."""

from game.modes.choosing import related
from game.rules.catalog import GAMES


def test_the_catalog_knows_which_games_have_dice():
    assert [game.id for game in GAMES.values() if game.luck != bool(game.rules().possible_throws)] == []


def test_related_games_begin_with_the_nearest_kin_and_keep_to_the_list():
    nearest = {
        "dammen": "engels-dammen",
        "molen": "grote-molen",
        "kleine-molen": "boter-kaas-en-eieren",
        "ganzenbord": "verlies-je-hoofd-niet",
        "wolf-en-schapen": "wolven-en-schapen",
        "ur": "tricktrack",
    }
    assert {name: related(GAMES[name], [*nearest, *nearest.values()])[0].id for name in nearest} == nearest
    listed = related(GAMES["vos-en-ganzen"], ("solo", "ur", "vos-en-ganzen", "go-dam"))
    assert [game.id for game in listed] == ["go-dam", "ur", "solo"]
    assert related(GAMES["ur"], ["ur"]) == []
