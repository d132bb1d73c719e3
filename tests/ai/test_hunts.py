import pytest

from game.rules.core import Outcome
from game.rules.hunts import FLOCK, HUNTER
from tests.ai.duels import at_random, computer, play_out, set_up


@pytest.mark.parametrize("name", ["vos-en-ganzen", "vos-en-ganzen geese_back=yes"])
def test_the_geese_shut_in_a_fox_that_thinks(name):
    assert play_out(set_up(name), computer(5, looks=60), computer(3)) == Outcome(FLOCK, "end.shut_in")


def test_the_sheep_beat_wolves_that_think():
    assert play_out(set_up("wolven-en-schapen"), computer(5, looks=30), computer(3)).winner == FLOCK


@pytest.mark.parametrize("name", ["vos-en-ganzen", "vos-en-ganzen geese_back=yes", "wolven-en-schapen"])
def test_the_hunters_finish_off_a_careless_flock(name):
    assert play_out(set_up(name), at_random(), computer(3)).winner == HUNTER


def test_the_fox_takes_the_longer_of_two_captures():
    match = set_up("vos-en-ganzen", "c1,d1,e1,c2,d2,e2,e4,c4,c5|d4 turn=1")
    most = max(len(move.victims) for move in match.legal)
    assert most > min(len(move.victims) for move in match.legal)
    assert len(computer(5, looks=20)(match).victims) == most
