"""Hoekdam, Halma-Dam and Gold Rush."""

import pytest

from tests.rules.position import Position, span


def test_hoekdam_steps_forward_or_sideways():
    assert Position("hoekdam", "28|3").legal == {"28-23", "28-22", "28-33"}
    assert Position("hoekdam", "46|28 turn=1").legal == {"28-32", "28-22", "28-33"}
    assert Position("hoekdam", "28|3").refusal("28 32") == "refusal.not_backward"


def test_hoekdam_jumps_enemies_in_the_same_three_directions():
    assert Position("hoekdam", "28|22,23,32,33").legal == {"28-17", "28-19", "28-39"}


def test_halma_goes_any_way_but_jumps_no_own_piece():
    assert Position("halma-dam", "28,22|33").legal_from("28") == {"28-23", "28-32", "28-39"}


def test_a_chain_may_turn_and_stop_anywhere_and_captures_nothing():
    game = Position("halma-dam", "46|41,32,22")
    assert game.legal == {"46-37", "46-28", "46-17"}
    assert game.play("46-17").show == "17|22,32,41"


def test_a_chain_cannot_end_where_it_began():
    assert Position("halma-dam", "48|42,43,32,33").legal == {"48-37", "48-28", "48-39"}


def test_a_player_without_a_move_passes():
    game = Position("halma-dam", "46|41,37")
    assert game.legal == {"pass"}
    assert game.play("pass").seat == 1


@pytest.mark.parametrize("pieces", [20, 15, 10])
def test_halma_starts_on_the_back_rows(pieces):
    assert Position("halma-dam", pieces=pieces).show == f"{span(51 - pieces, 50)}|{span(1, pieces)}"


def test_gold_rush_jumps_both_colours_but_never_the_barrier():
    assert Position("gold-rush", "d3,c3|e3").legal_from("d3") == {"d3-d2", "d3-b3", "d3-f3"}


def test_gold_rush_has_diagonals_only_where_the_board_draws_them():
    assert Position("gold-rush", "c3|d7").legal == {"c3-b3", "c3-d3", "c3-c2", "c3-b4", "c3-d2"}
    assert Position("gold-rush", "c2|d7").legal == {"c2-c1", "c2-c3", "c2-d2"}


def test_distances():
    hoekdam, gold_rush = Position("hoekdam").rules, Position("gold-rush").rules
    assert [hoekdam.distance[0][hoekdam.grid.point(name)] for name in ("46", "36", "41", "47", "5")] == [9, 8, 8, 8, 0]
    assert gold_rush.distance[0][gold_rush.grid.point("d3")] == 5  # c3, b4, c5, d6, d7


@pytest.mark.parametrize(
    ("game_id", "written", "options", "move"),
    [
        ("hoekdam", "3,4,5,9,10,14,15,20,30|28", {}, "30-25"),
        ("halma-dam", f"{span(1, 9)},14|28", {"pieces": 10}, "14-10"),
        ("gold-rush", "b5,c6,c7,d5,d6,d7,e5,e6,e7|d3", {}, "b5-c5"),
    ],
)
def test_filling_the_far_camp_wins(game_id, written, options, move):
    game = Position(game_id, written, **options)
    assert game.outcome is None
    assert game.play(move).outcome == (0, "end.camp_filled")


def test_only_a_new_lowest_figure_restarts_the_count():
    assert Position("halma-dam", "28|18 quiet=39").play("28-23").outcome is None
    assert Position("halma-dam", "28|18 quiet=37").play("28-33 18-12").outcome is None
    assert Position("halma-dam", "28|18 quiet=37").play("28-33 18-12 33-28").outcome is not None


@pytest.mark.parametrize(
    ("written", "move", "outcome"),
    [
        ("8,28|21,22", "28-33", (1, "end.fewer_at_home")),
        ("16|22", "16-21", (0, "end.fewer_steps")),
        ("21|25", "21-26", (None, "end.counted_equal")),
    ],
)
def test_the_count_after_forty_moves_without_progress(written, move, outcome):
    assert Position("halma-dam", written + " quiet=39").play(move).outcome == outcome
