"""Molen, Grote Molen, Kleine Molen and Boter, Kaas en Eieren."""

import pytest

from tests.rules.position import Position

SMALL = ("kleine-molen", "boter-kaas-en-eieren")
LARGE = ("molen", "grote-molen")
FOUR_EACH = "b2,c4,d2,f6|b6,d5,e4,f2"  # on points that both large boards have


def takes(game, move):
    """The pieces that a move may take."""
    return {text.partition("x")[2] for text in game.legal if text.startswith(move + "x")}


def test_the_mill_figure_has_16_lines_and_the_open_grid_30_rows():
    assert len(Position("molen").rules.rows) == len(Position("grote-molen", board="classic").rules.rows) == 16
    assert len(Position("grote-molen").rules.rows) == 30


def test_a_mill_takes_any_piece_even_from_a_mill():
    game = Position("molen", "a1,d1|b6,d6,f6,e3 hand=5,5")
    assert takes(game, "@g1") == {"b6", "d6", "f6", "e3"}
    assert "@g1" not in game.legal


def test_protected_mills_lose_a_piece_only_when_there_is_no_other():
    assert takes(Position("molen", "a1,d1|b6,d6,f6,e3 hand=5,5", protect_mills="yes"), "@g1") == {"e3"}
    assert takes(Position("molen", "a1,d1|b6,d6,f6 hand=5,5", protect_mills="yes"), "@g1") == {"b6", "d6", "f6"}


def test_two_mills_at_once_take_one_piece():
    game = Position("molen", "a1,d1,g4,g7|b6,d6 hand=4,4").play("@g1xb6")
    assert (game.show, game.seat) == ("a1,d1,g1,g4,g7|d6", 1)


def test_no_line_crosses_the_middle_of_the_mill_figure():
    assert "@e4" in Position("molen", "b4,c4|a1,g7 hand=7,7").legal
    assert Position("molen", FOUR_EACH).legal_from("c4") == {"c4-b4", "c4-c3", "c4-c5"}


def test_a_piece_does_not_make_a_mill_with_the_point_that_it_leaves():
    assert "d1-g1" in Position("molen", "a1,d1,c5,e5|b6,d6,f4").legal


def test_exactly_three_pieces_may_fly_once_the_hand_is_empty():
    assert len(Position("molen", "a1,d2,e5|b6,d6,f4").legal_from("a1")) == 18
    assert Position("molen", "a1,d2,e5,g7|b6,d6,f4").legal_from("a1") == {"a1-a4", "a1-d1"}
    assert Position("molen", "a1,d2,e5|b6,d6,f4 hand=1,1").legal_from("a1") == set()


def test_on_the_open_grid_only_a_mill_made_by_moving_takes():
    assert "@e4" in Position("grote-molen", "c4,d4|b2,b3 hand=7,7").legal
    assert takes(Position("grote-molen", "c4,d4,e3,f6|b2,b3,c6"), "e3-e4") == {"b2", "b3", "c6"}
    assert takes(Position("grote-molen", "c4,d4,f6|b2,b3,c6"), "f6-b4") == {"b2", "b3", "c6"}


def test_on_the_open_grid_a_mill_has_no_gap_and_is_never_diagonal():
    assert {"f6-f4", "f6-b4"} - Position("grote-molen", "c4,d4,f6|b2,b3,c6").legal == {"f6-b4"}
    assert "f2-e5" in Position("grote-molen", "c3,d4,f2|b2,b3,c6").legal


@pytest.mark.parametrize("game_id", LARGE)
def test_two_pieces_left_lose(game_id):
    assert Position(game_id, "c3,d3,f4|b6,d6,e4").play("f4-e3xe4").outcome == (0, "end.two_left")


def test_pieces_in_hand_count_as_pieces_left():
    assert Position("molen", "a1,d1|b6,d6 hand=2,2").play("@g1xb6").outcome is None
    assert Position("molen", "a1,d1|b6,d6 hand=2,1").play("@g1xb6").outcome == (0, "end.two_left")


@pytest.mark.parametrize(
    ("game_id", "written", "move"),
    [("molen", "a4,d1,d6,g4|a1,a7,g1,g7", "d6-d7"), ("grote-molen", "b4,c4,d2,e3|b2,b3,c2,c3", "e3-d3")],
)
def test_a_player_who_cannot_move_loses(game_id, written, move):
    assert Position(game_id, written).play(move).outcome == (0, "end.shut_in")


@pytest.mark.parametrize("game_id", LARGE)
def test_mill_games_are_drawn_by_repetition_or_after_a_hundred_quiet_moves(game_id):
    assert Position(game_id, FOUR_EACH).play("c4-c3 e4-e3 c3-c4 e3-e4 " * 2).outcome == (None, "end.repetition")
    game = Position(game_id, FOUR_EACH + " quiet=98").play("c4-c3")
    assert game.outcome is None
    assert game.play("e4-e3").outcome == (None, "end.no_progress")


@pytest.mark.parametrize(("picks", "reason"), [("a1", "place_first"), ("g1 b6", "protected"), ("g1 a1", "take_enemy")])
def test_mill_refusals(picks, reason):
    game = Position("molen", "a1,d1|b6,d6,f6,e3 hand=5,5", protect_mills="yes")
    assert game.refusal(picks) == f"refusal.{reason}"


@pytest.mark.parametrize("game_id", SMALL)
@pytest.mark.parametrize("moves", ["@c3 @c4 @d3 @d4 @e3", "@c3 @d3 @c4 @d4 @c5", "@c3 @c4 @d4 @d3 @e5"])
def test_three_in_a_row_wins_while_placing(game_id, moves):
    assert Position(game_id).play(moves).outcome == (0, "end.three_in_a_row")


def test_only_kleine_molen_steps_diagonally():
    written = "c3,d4,e4|c4,d3,d5"
    assert Position("kleine-molen", written).legal_from("d4") == {"d4-c5", "d4-e3", "d4-e5"}
    assert Position("boter-kaas-en-eieren", written).legal == {"e4-e3", "e4-e5"}


@pytest.mark.parametrize("game_id", SMALL)
def test_the_centre_can_be_barred_for_the_first_pawn_only(game_id):
    game = Position(game_id, centre_first="no")
    assert game.refusal("d4") == "refusal.centre_first"
    assert "@d4" in game.play("@c3").legal


@pytest.mark.parametrize("game_id", SMALL)
def test_small_games_are_drawn_by_repetition_or_sixty_moves_after_the_last_placement(game_id):
    game = Position(game_id).play("@c3 @c4 @e4 @d3 @d4 @d5")
    assert game.state.quiet == 0
    assert game.play("e4-e3 d5-c5 e3-e4 c5-d5 " * 2).outcome == (None, "end.repetition")
    game = Position(game_id, "c3,d4,e4|c4,d3,d5 quiet=58").play("e4-e3")
    assert game.outcome is None
    assert game.play("d5-c5").outcome == (None, "end.no_progress")


def best_play(rules):
    """The seat that can force a win from the start, if any, worked back from the won positions."""
    following, winners, waiting = {}, {}, [rules.start()]
    for state in waiting:
        if (key := (state.cells, state.seat)) not in following:
            fresh = type(state)(cells=state.cells, seat=state.seat, hands=state.hands)
            states = [rules.apply(fresh, move) for move in rules.legal(fresh)]
            following[key] = [(new.cells, new.seat) for new in states]
            waiting += states
            if not states:
                winners[key] = rules.outcome(fresh).winner
    known = 0
    while known < len(winners):
        known = len(winners)
        for (cells, seat), keys in following.items():
            results = {winners.get(key) for key in keys}
            if seat in results or results == {1 - seat}:
                winners[cells, seat] = seat if seat in results else 1 - seat
    return winners.get((rules.start().cells, 0))


@pytest.mark.parametrize("game_id", SMALL)
@pytest.mark.parametrize(("centre_first", "winner"), [("yes", 0), ("no", None)])
def test_with_best_play_only_the_centre_opening_wins(game_id, centre_first, winner):
    assert best_play(Position(game_id, centre_first=centre_first).rules) == winner
