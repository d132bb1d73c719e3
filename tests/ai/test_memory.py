from game.ai.bitboards import bits
from tests.ai.duels import computer, set_up


def test_what_was_remembered_for_one_game_goes_when_another_is_played():
    mills, draughts = set_up("molen"), set_up("dammen")
    computer(2)(mills)
    remembered = bits.cache_info().currsize
    computer(1)(mills)
    assert bits.cache_info().currsize >= remembered > 0
    computer(1)(draughts)
    assert bits.cache_info().currsize == 0
