"""What the screens ask of the worker."""

import inspect

import pytest

from game.ai.worker import InlineWorker, think
from game.play.match import LEVELS, Player
from tests.driver import Keys, Mouse


class Overheard(InlineWorker):
    """Notes the arguments of every question for a move by name, and answers at once."""

    def __init__(self):
        self.questions = []

    def submit(self, function, *args, **more):
        if function is think:
            self.questions.append(inspect.signature(think).bind_partial(*args).arguments)
            args = (*args[:-1], 0.01)
        return super().submit(function, *args, **more)


@pytest.fixture
def questions(box):
    box.services.worker = Overheard()
    return box.services.worker.questions


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_thinks_at_the_level_of_its_seat_and_takes_its_time(box, questions, level):
    table = box.sit("dammen", players=[Player(), Player(level=level)])
    Mouse(box).enter(("32", "28"))
    box.settle()
    (asked,) = questions
    assert (asked["game_id"], asked["level"], asked["seconds"]) == ("dammen", level, None)
    assert asked["state"] == table.match.states[1]


def test_computers_at_one_table_each_have_their_own_level_and_the_options_of_the_match(box, questions):
    box.show_match("molen", {"protect_mills": "yes"}, [Player(level=4), Player(level=2)])
    box.until(lambda: len(questions) == 4)
    assert [asked["level"] for asked in questions] == [4, 2, 4, 2]
    assert all(asked["options"] == {"protect_mills": "yes"} for asked in questions)


def test_a_hint_comes_from_the_strongest_level_whoever_the_opponent_is(box, questions):
    table = box.sit("dammen", players=[Player(), Player(level=1)])
    Keys(box).press("y")
    (asked,) = questions
    assert (asked["level"], asked["state"]) == (max(LEVELS), table.match.state)
    assert asked["seconds"] >= 0.5


def test_nobody_thinks_for_two_people(box, questions):
    box.sit("dammen")
    Mouse(box).enter(("32", "28"))
    box.settle()
    assert questions == []
