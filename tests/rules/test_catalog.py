"""Unknown games, options, moves and written positions are refused with their cause."""

import pytest

from game.rules.catalog import GAMES, GROUPS, find_game, read_options
from game.rules.written import RulesError
from tests.rules.position import Position


def test_every_group_has_a_game():
    assert {game.group for game in GAMES.values()} == set(GROUPS)


def test_options_that_are_not_chosen_get_their_default():
    assert find_game("ur").settle(read_options(["pieces=3"])) == {"pieces": "3", "rules": "leaflet"}


@pytest.mark.parametrize(
    ("game_id", "word", "cause"),
    [
        ("schaken", "pieces=3", "there is no game 'schaken'"),
        ("ur", "pieces", "NAME=VALUE"),
        ("ur", "pieces=4", "pieces must be one of 7, 5, 3, 2"),
        ("ur", "players=2", "its options are pieces, rules"),
        ("go-dam", "pieces=3", "it has none"),
        ("solo", "board=oxo", "unknown mark 'x'"),
        ("solo", "board=...", "no pieces"),
        ("solo", "board=" + "o" * 14, "at most 13 x 13"),
        ("solo", "finish=a1", "not a point of the board"),
    ],
)
def test_a_bad_game_or_option(game_id, word, cause):
    with pytest.raises(RulesError, match=cause):
        find_game(game_id).rules(read_options([word]))


@pytest.mark.parametrize(
    ("game_id", "written", "cause"),
    [
        ("dammen", "31", "each of 2 seats"),
        ("dammen", "31|31", "names 31 twice"),
        ("dammen", "31|51", "no point '51'"),
        ("dammen", "31|1 turn=2", "turn must be a number from 0 to 1"),
        ("dammen", "31|1 dice=3", "no field 'dice'"),
        ("molen", "a1|d1 hand=3", "a number for each seat"),
        ("ur", "1,2,3,4,5,6,7,8|", "only 7 pieces"),
        ("hindernis", "1,2,3,4,5|||", "only 4 pawns"),
        ("hindernis", "h5|||", "an end square"),
        ("ganzenbord", "64:1|0:1|0:1|0:1", "a square must be a number from 0 to 63"),
        ("ganzenbord", "0:1|0:1|0:1|0:1 wait=1", "a number for each seat"),
    ],
)
def test_a_bad_written_position(game_id, written, cause):
    with pytest.raises(RulesError, match=cause):
        Position(game_id, written)


def test_an_illegal_move_is_named():
    with pytest.raises(RulesError, match=r"'31-22' is not a legal move$"):
        Position("dammen").play("31-22")


def test_no_move_is_legal_after_the_end():
    with pytest.raises(RulesError, match="the game is over"):
        Position("dammen", "28|23").play("28x19:23 19-14")
