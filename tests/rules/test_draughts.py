"""Dammen, Engels dammen and Slagdam."""

import pytest

from tests.rules.position import Position

ALL_THREE = ("dammen", "engels-dammen", "slagdam")
FOUR_KINGS = "K47,36|K4,15"


def test_a_man_steps_forward_only():
    assert Position("dammen", "28|1").legal == {"28-22", "28-23"}


def test_a_man_must_capture_and_may_do_so_backward():
    assert Position("dammen", "28,45|33").legal == {"28x39:33"}


def test_a_king_slides_along_free_diagonals():
    assert Position("dammen", "K46,28|1").legal_from("46") == {"46-41", "46-37", "46-32"}


def test_a_king_captures_from_afar_and_chooses_his_landing():
    assert Position("dammen", "K46|19").legal == {"46x14:19", "46x10:19", "46x5:19"}


def test_own_pieces_and_two_in_a_row_are_not_jumped():
    assert Position("dammen", "K46,41|37,32").legal == {"41-36"}


def test_the_most_pieces_must_be_taken_and_a_king_counts_as_one():
    assert Position("dammen", "27,45|32,33,K40").legal == {"27x29:32,33"}
    assert Position("dammen", "28|22,K23").legal == {"28x17:22", "28x19:23"}


def test_two_captures_can_share_both_ends():
    assert Position("dammen", fen="W:WK4:B13,20,32,37").legal == {"4x15:13,20,32", "4x15:13,20,37"}


def test_a_capture_may_end_where_it_began_and_both_ways_round_are_one_move():
    game = Position("dammen", fen="W:WK2:B7,8,17,18")
    assert "2x2:7,8,17,18" in game.legal
    assert len(game.rules.find(game.state, "2x2:7,8,17,18").routes) == 2


def test_a_victim_is_not_jumped_twice_and_blocks_until_the_move_ends():
    # Were the first victim lifted at once, the king could turn round and take the other as well.
    assert Position("dammen", "K28|10,41").legal == {"28x5:10", "28x46:41"}


def test_a_man_is_crowned_only_where_his_move_ends():
    assert Position("dammen", "12|8,36").play("12x3:8").show == "K3|36"
    assert Position("dammen", "12|8,9,36").play("12x14:8,9").show == "14|36"


def test_an_english_king_also_moves_along_rows_and_columns():
    diagonal = Position("dammen", "K46,26|1").legal
    assert Position("engels-dammen", "K46,26|1").legal - diagonal == {"46-36", "46-47", "46-48", "46-49", "46-50"}


def test_an_english_king_turns_between_straight_captures_but_a_man_keeps_to_diagonals():
    assert Position("engels-dammen", "K48|18,9").legal == {"48x10:9,18"}
    assert Position("engels-dammen", "38|28").legal == {"38-32", "38-33"}


@pytest.mark.parametrize(
    ("game_id", "outcome"),
    [
        ("dammen", (0, "end.all_captured")),
        ("engels-dammen", (0, "end.all_captured")),
        ("slagdam", (1, "end.gave_all_away")),
    ],
)
def test_losing_the_last_piece(game_id, outcome):
    assert Position(game_id, "28|23").play("28x19:23").outcome == outcome


@pytest.mark.parametrize(
    ("game_id", "outcome"),
    [("dammen", (0, "end.shut_in")), ("engels-dammen", (0, "end.shut_in")), ("slagdam", (1, "end.shut_in_wins"))],
)
def test_being_shut_in(game_id, outcome):
    assert Position(game_id, "46,47|36").play("46-41").outcome == outcome


@pytest.mark.parametrize("game_id", ALL_THREE)
def test_the_third_time_that_a_position_stands_is_a_draw_and_the_start_counts(game_id):
    game = Position(game_id, "K50,26|K1,25").play("50-44 1-7 44-50 7-1 50-44 1-7 44-50")
    assert game.outcome is None
    assert game.play("7-1").outcome == (None, "end.repetition")


@pytest.mark.parametrize("game_id", ALL_THREE)
def test_fifty_king_moves_are_a_draw_unless_a_man_moves(game_id):
    assert Position(game_id, FOUR_KINGS + " quiet=48").play("47-42").outcome is None
    assert Position(game_id, FOUR_KINGS + " quiet=49").play("47-42").outcome == (None, "end.no_progress")
    assert Position(game_id, FOUR_KINGS + " quiet=49").play("36-31").outcome is None


def test_a_win_goes_before_a_draw_on_the_same_move():
    assert Position("dammen", "K46,47|36 quiet=49").play("46-41").outcome == (0, "end.shut_in")


@pytest.mark.parametrize(("fen", "plies"), [("W:WK47:BK4", 10), ("W:WK47,45:BK4", 10), ("W:WK47,45,50:BK4", 32)])
def test_a_lone_king_draws_by_holding_out(fen, plies):
    assert Position("dammen", fen=fen).wander(plies).outcome == (None, "end.lone_king")


def test_the_count_needs_a_king_on_both_sides_and_at_most_three_pieces():
    assert Position("dammen", "45,50|K4").state.ending is None
    assert Position("dammen", "K47,45,49,50|K4").state.ending is None


def test_a_capture_starts_the_shorter_count_but_restarts_none():
    assert Position("dammen", "K47,K49,13|K4 turn=1").play("4x18:13").state.ending == 10
    assert Position("dammen", "K47,13|K4 turn=1").play("4x18:13").state.ending == 9


@pytest.mark.parametrize("game_id", ["engels-dammen", "slagdam"])
def test_the_variants_have_no_count_against_a_lone_king(game_id):
    assert Position(game_id, "K47|K4").wander(11).outcome is None


@pytest.mark.parametrize(
    ("written", "picks", "reason"),
    [
        (None, "25", "pick_piece"),
        (None, "20", "not_yours"),
        (None, "46", "stuck"),
        (None, "32 20", "occupied"),
        (None, "32 23", "unreachable"),
        ("28,45|1", "28 33", "not_backward"),
        ("28,45|33", "45", "must_capture"),
        ("28,45|33", "28 22", "must_capture"),
        ("27,45|32,33,40", "45", "capture_most"),
        ("27|32,33", "27 38 42", "capture_on"),
    ],
)
def test_refusals(written, picks, reason):
    assert Position("dammen", written).refusal(picks) == f"refusal.{reason}"
