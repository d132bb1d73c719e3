"""Tricktrack."""

import pytest

from tests.rules.position import Position


def running(white, black, dice):
    """White has thrown, and all his pieces that are not listed are off the board."""
    return Position("tricktrack", f"{white}{',off' * (14 - white.count(','))}|{black} dice={dice}")


def test_the_leaflets_opening():
    game = Position("tricktrack").play("roll:3+5 0/3 0/5 roll:3+6 0/6 0/3")
    assert game.show == "5|3,6"


def test_the_leaflets_bearing_off():
    game = running("19,19", "", "3+6").play("19/3")
    assert game.legal == {"19/6"}
    assert game.play("19/6").show.startswith("22,off")


def test_a_double_is_played_twice():
    game = Position("tricktrack").play("roll:4+4 0/4 0/4")
    assert (game.show, game.thrower) == ("4,4|", 1)


def test_pieces_in_hand_enter_before_any_other_moves():
    game = Position("tricktrack", f"{'10,' * 14}| dice=3+5")
    assert game.legal == {"0/3", "0/5"}
    assert game.refusal("10") == "refusal.enter_first"
    assert game.play("0/3").legal == {"3/5", "10/5"}


def test_one_piece_may_play_both_dice_and_hits_on_the_way():
    assert running("1", "3,3,4", "2+3").legal == {"1/3"}
    assert running("1", "3,3,4", "2+3").play("1/3 4/2").show.endswith("|3,3")


def test_a_player_without_a_playable_die_passes():
    game = running("1", "3,3,4,4", "2+3")
    assert game.legal == {"pass"}
    assert game.play("pass").thrower == 1


def test_both_dice_must_be_played_if_some_order_allows_it():
    assert running("1,10", "7,7,8,8,17,17", "1+6").legal == {"1/1", "10/6"}


def test_if_only_one_die_can_be_played_it_is_the_higher_and_the_turn_ends():
    game = running("1", "6,6", "2+3")
    assert game.legal == {"1/3"}
    assert game.play("1/3").thrower == 1


def test_the_lower_die_is_played_when_the_higher_cannot_be():
    assert running("1", "4,4,6,6", "2+3").legal == {"1/2"}


def test_even_the_last_piece_takes_the_higher_die():
    assert running("23", "", "2+6").legal == {"23/6"}


def test_nothing_is_borne_off_until_all_are_home_which_is_judged_before_each_die():
    game = running("18,22", "", "1+3")
    assert "22/3" not in game.legal
    assert game.play("18/1").legal == {"22/3"}


def test_another_piece_on_the_same_point_may_still_move():
    assert running("19,22", "", "3+3").play("19/3").legal == {"22/3"}


def test_a_higher_die_bears_off_only_from_the_rearmost_point():
    assert running("21,21,23", "", "5+6").legal == {"21/5", "21/6"}


def test_a_piece_that_has_moved_still_counts_as_the_rearmost():
    assert running("20,23", "", "1+6").legal == {"20/6", "23/1"}


def test_the_first_to_bear_off_all_pieces_wins():
    assert running("23,24", "20", "1+2").play("24/1 23/2").outcome == (0, "end.all_off")


@pytest.mark.parametrize(
    ("white", "black", "dice", "picks", "reason"),
    [
        ("1,10", "3,3", "2+3", "1 3", "closed"),
        ("1,10", "", "2+3", "1 9", "wrong_distance"),
        ("1,10", "", "2+3", "1 6", "one_die_at_a_time"),
        ("10,24", "", "2+3", "24", "not_all_home"),
        ("21,21,23", "", "5+6", "23", "rearmost_first"),
        ("1,10", "7,7,8,8,17,17", "1+6", "10 11", "both_dice"),
        ("1", "6,6", "2+3", "1 3", "higher_die"),
    ],
)
def test_refusals(white, black, dice, picks, reason):
    assert running(white, black, dice).refusal(picks) == f"refusal.{reason}"


def test_the_dice_are_not_added_while_bearing_off():
    assert running("19,19", "", "1+2").play("19/1").refusal("20") == "refusal.moved_already"


def test_when_either_die_bears_a_piece_off_the_player_is_asked_which():
    assert running("23,23", "", "3+6").refusal("23 off:0 23") == "prompt.which_die"
