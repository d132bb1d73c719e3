from game.ai.bitboards import bits
from game.ai.rows import solution
from tests.ai.duels import computer, set_up


def test_what_was_remembered_for_one_game_goes_when_another_is_played():
    mills, draughts = set_up("molen"), set_up("dammen")
    computer(2)(mills)
    remembered = bits.cache_info().currsize
    computer(1)(mills)
    assert bits.cache_info().currsize >= remembered > 0
    computer(1)(draughts)
    assert bits.cache_info().currsize == 0


def test_a_solved_game_is_kept_once_and_only_while_it_is_played():
    for options in ("centre_first=yes", "centre_first=no"):
        computer(1)(set_up(f"kleine-molen {options}"))
    assert solution.cache_info().currsize == 1
    computer(1)(set_up("dammen"))
    assert solution.cache_info().currsize == 0
