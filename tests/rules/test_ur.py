"""Koningsspel van Ur."""

import pytest

from tests.rules.position import Position


def ur(written=None, pieces=2, **options):
    return Position("ur", written, pieces=pieces, **options)


def test_the_first_to_throw_two_begins_with_a_new_throw():
    game = ur().play("roll:4 roll:0 roll:3 roll:2")
    assert game.thrower == 1
    assert game.play("roll:3").legal == {"0-3"}


def test_pieces_pass_each_other_but_share_no_square():
    assert ur("1,3| dice=2").legal == {"3-5"}
    assert ur("1,3| dice=3").legal == {"1-4", "3-6"}


def test_only_the_middle_lane_has_captures():
    assert ur("3|5 dice=2").play("3-5").show == "5|"
    assert ur("1|3 dice=2").play("1-3").show == "3|3"
    assert ur("11|13 dice=2").play("11-13").show == "13|13"


@pytest.mark.parametrize("rules", ["leaflet", "finkel"])
def test_square_8_is_safe(rules):
    assert ur("6,off|8 dice=2", rules=rules).legal == {"pass"}


def test_a_zero_costs_a_piece_from_the_own_lanes():
    game = ur("4,7,13,14| dice=0", pieces=5)
    assert game.legal == {"x4", "x13", "x14"}
    assert (game.play("x4").show, game.thrower) == ("7,13,14|", 1)
    assert ur("7| dice=0").legal == {"pass"}


@pytest.mark.parametrize(
    ("rules", "move", "thrower"),
    [
        ("leaflet", "3-4", 0),
        ("leaflet", "7-8", 1),
        ("leaflet", "13-14", 0),
        ("finkel", "7-8", 0),
        ("finkel", "11-12", 1),
    ],
)
def test_which_squares_give_another_throw(rules, move, thrower):
    assert ur(f"{move.split('-')[0]}| dice=1", rules=rules).play(move).thrower == thrower


def test_a_piece_captures_on_12_and_may_then_go_the_same_number_again():
    game = ur("11|12 dice=1").play("11-12")
    assert (game.show, game.legal) == ("12|", {"12-13", "pass"})
    assert game.refusal("hand:0") == "refusal.same_piece"
    assert game.play("pass").thrower == 1


def test_a_doubled_four_turns_back_to_14_and_throws_again():
    assert ur("8| dice=4").play("8-12 12-14").thrower == 0


def test_a_doubling_that_cannot_be_played_is_not_offered():
    assert ur("11,13| dice=1").play("11-12").thrower == 1


@pytest.mark.parametrize(
    ("square", "roll", "legal"),
    [
        (14, 1, {"14-off"}),
        (14, 2, {"pass"}),
        (14, 3, {"14-13", "pass"}),
        (14, 4, {"14-12", "pass"}),
        (13, 3, {"13-14", "pass"}),
        (13, 4, {"pass"}),
    ],
)
def test_leaving_takes_the_exact_throw_and_a_higher_one_may_turn_back(square, roll, legal):
    assert ur(f"{square},off| dice={roll}").legal == legal


def test_a_player_with_a_forward_move_may_not_pass():
    assert ur("14| dice=3").legal == {"0-3", "14-13"}


def test_coming_back_captures_on_12_without_doubling_and_throws_again_on_14():
    game = ur("14|12 dice=4").play("14-12")
    assert (game.show, game.thrower) == ("12|", 1)
    assert ur("13| dice=3").play("13-14").thrower == 0


def test_the_museum_has_no_opening_no_penalty_and_no_turning_back():
    assert ur(rules="finkel").play("roll:3").legal == {"0-3"}
    assert ur("3| dice=0", rules="finkel").legal == {"pass"}
    assert ur("14,off| dice=3", rules="finkel").legal == {"pass"}


def test_the_first_to_bring_all_pieces_off_wins():
    assert ur("5|13,off turn=1 dice=2").play("13-off").outcome == (1, "end.all_off")


@pytest.mark.parametrize(
    ("written", "picks", "reason"),
    [
        ("3,7| dice=0", "7", "own_lane"),
        ("6|8 dice=2", "6", "safe_square"),
        ("2| dice=2", "hand:0", "own_piece"),
        ("14| dice=2", "14:0", "exact_throw"),
        ("5,6| dice=2", "5 9", "wrong_distance"),
    ],
)
def test_refusals(written, picks, reason):
    assert ur(written).refusal(picks) == f"refusal.{reason}"
