"""Every game from the menu to its result screen, with each kind of device alone."""

from random import Random

import pytest

from game.play.match import Player
from game.rules.catalog import GAMES
from game.scenes.names import verdict
from game.scenes.table.result import ResultPage
from game.scenes.table.table import Table
from game.storage.store import Setup
from tests.conftest import DEVICES

LONG_GAME = 40  # steps; after those the devices take turns, so that each step of a game is entered by one of them


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_played_to_its_result(box, person, game):
    seats = game.player_counts[0]
    options = game.short_options | ({"players": str(seats)} if len(game.player_counts) > 1 else {})
    box.store.remember_setup(game.id, Setup(options, (Player(),) * seats, by_lots=True))
    box.store.change_settings(solo_warning=False)
    person.use(game.id)
    person.use("start")
    box.until(lambda: isinstance(box.scene, Table))
    match, random = box.scene.match, Random(2)
    box.settle()
    while isinstance(box.scene, Table):
        index, move = match.index, match.next_throw() if match.must_throw else random.choice(match.legal)
        route = random.choice(move.routes or [move.picks])
        if index < LONG_GAME or index // 5 % len(DEVICES) == DEVICES.index(type(person).__name__):
            person.enter(route)
        else:
            box.scene.play(move)
        assert match.line[index] == move
        box.settle()
    assert isinstance(box.scene, ResultPage)
    assert match.outcome == match.rules.outcome(match.state) is not None
    assert verdict(box.services.texts, box.scene.match)[1] in box.words()
