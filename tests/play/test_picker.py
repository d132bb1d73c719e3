import pytest

from game.play.match import Match
from game.play.picker import Picker
from game.rules.catalog import GAMES
from game.rules.picture import Note


def picker_for(game, position, holding=None):
    match = Match(GAMES[game], position=position)
    return Picker(match.rules, match.state, match.legal, holding)


def test_the_only_piece_that_can_move_starts_in_the_fingers():
    picker = picker_for("dammen", "32,50|28,1")
    assert (picker.selected, picker.targets, picker.back()) == ("32", ["23"], False)


def test_another_piece_can_be_picked_instead_and_the_same_piece_is_put_down():
    picker = picker_for("dammen", "32,50|1")
    assert (picker.pick("32"), picker.pick("50"), picker.selected) == (None, None, "50")
    assert (picker.pick("50"), picker.selected) == (None, None)


def test_a_refusal_says_why_and_keeps_the_picks():
    picker = picker_for("dammen", "32,50|28,1")
    assert picker.pick("50") == Note("refusal.must_capture")
    assert picker.picked == ("32",)


def test_a_capture_can_be_entered_by_its_last_square():
    assert picker_for("dammen", "32|28,19,1").pick("14").text == "32x14:19,28"


def test_two_captures_with_the_same_ends_can_be_told_apart_by_a_hop():
    picker = picker_for("dammen", "K4|13,20,32,37")
    assert (picker.pick("27"), picker.pick("15").text) == (None, "4x15:13,20,32")


@pytest.mark.parametrize(
    ("answer", "route"),
    [("27", "4 27 38 15"), ("38", "4 27 38 15"), ("32", "4 27 38 15"), ("31", "4 31 42 15"), ("37", "4 31 42 15")],
)
def test_their_end_asks_which_and_any_landing_or_victim_of_one_answers(answer, route):
    picker = picker_for("dammen", "K4|13,20,32,37")
    assert (picker.pick("15"), picker.prompt()) == (None, Note("prompt.which_way", n=2))
    assert [way.route for way in picker.ways] == [("27", "38", "15"), ("31", "42", "15")]
    assert picker.pick("13") == picker.pick("15") == Note("refusal.which_way")
    assert picker.pick(answer).picks == tuple(route.split())


def test_the_question_can_be_taken_back():
    picker = picker_for("dammen", "K4|13,20,32,37")
    picker.pick("15")
    assert (picker.back(), picker.ways, picker.picked, picker.back()) == (True, [], ("4",), False)


def test_the_end_of_a_shorter_capture_says_to_take_the_most():
    assert picker_for("dammen", "32|28,19,27,17,7,45").pick("14") == Note("refusal.capture_most", n=3)


def test_a_mill_waits_for_its_victim():
    picker = picker_for("molen", "a1,d1|a7,d7 hand=7,7")
    assert (picker.pick("g1"), picker.prompt(), picker.targets) == (None, Note("prompt.take"), ["a7", "d7"])
    assert picker.pick("b2") == Note("refusal.take_enemy")
    assert picker.pick("d7").text == "@g1xd7"


def test_a_piece_that_has_just_jumped_stays_in_the_fingers_if_it_can_jump_on():
    assert picker_for("solo", "d4,d5,a3,b3", holding="d4").selected == "d4"
    assert picker_for("solo", "d4,a3,b3,g5,f5", holding="d4").selected is None
