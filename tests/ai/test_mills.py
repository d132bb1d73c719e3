import pytest

from game.rules.core import Outcome
from tests.ai.duels import at_random, computer, play_out, set_up


@pytest.mark.parametrize(
    "name", ["molen", "molen protect_mills=yes", "grote-molen", "grote-molen protect_mills=yes board=classic"]
)
def test_it_beats_random_play_with_every_option(name):
    assert play_out(set_up(name), at_random(), computer(4)).winner == 1


@pytest.mark.parametrize(
    ("name", "position"),
    [("molen", "a1,g1,b2,f2,c3,e3,d2|a7,d6,g7,c5"), ("grote-molen", "b2,d2,f2,c3,e3,b4|b6,d6,f6,e5")],
)
def test_it_converts_a_won_ending_against_a_defender_that_flies(name, position):
    assert play_out(set_up(name, position), computer(5, looks=60), computer(4)) == Outcome(0, "end.two_left")


def test_it_takes_the_piece_that_threatens_a_mill():
    match = set_up("molen", "a1,d1,e5|b6,d6,e3 hand=6,6")
    assert computer(5, looks=30)(match).text in ("@g1xb6", "@g1xd6")
